package walking

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// mostGoals is how many goals a pursuit holds, so that dithering between a few is seen for what it is.
const mostGoals = 4

// detourAfter is how long a way that has grown longer must shrink again before that counts as getting nearer.
const detourAfter = 30 * state.TicksPerSecond

// Pursuit is how an actor's walks are going. It outlasts steps and runs,
// because a walk that cannot work is usually begun again.
type Pursuit struct {
	// Goals are the targets that it has tried for and not got to, the latest last.
	Goals []Goal
	// Bound is the target of the walk that it last set off on.
	Bound expr.Value
	// Fruitless is how many ticks it has tried for without getting nearer to any, up to CountedTo.
	Fruitless, CountedTo int32
	// FailingSince and FailedAt are the first and last of a series of failed walks, or zero.
	FailingSince, FailedAt int32
	// Yielding says that it stands still so that someone who is after it can catch up.
	Yielding bool
}

// Goal is a target that an actor has not got to.
type Goal struct {
	Target expr.Value
	// Steps is how long the way was when last measured, and Fewest the least that it has been. Both are zero until then.
	Steps, Fewest int32
	// GrewAt is when the way last grew longer.
	GrewAt  int32
	Setback Setback
}

// Setback is a walk that failed. Another like it fails with no search until RetryAt.
type Setback struct {
	Why     Hindrance
	Attempt Attempt
	RetryAt int32
}

// Attempt is what the outcome of a search for a way depends on, other people aside.
type Attempt struct {
	From, Aim          grid.Cell
	KeepAway, Reopened int32
}

// Hindrance is why a walk failed.
type Hindrance uint8

// The hindrances.
const (
	Unhindered Hindrance = iota
	Walled
	// CutOff is by tiles that are dangerous for now.
	CutOff
	NoSpot
	LockedOut
)

// End forgets every goal.
func (p *Pursuit) End() { *p = Pursuit{Goals: p.Goals[:0]} }

// Restart begins the count of fruitless time again.
func (p *Pursuit) Restart() { p.Fruitless, p.FailingSince, p.FailedAt = 0, 0, 0 }

func (p *Pursuit) indexOf(target expr.Value) int {
	return slices.IndexFunc(p.Goals, func(g Goal) bool { return g.Target == target })
}

// Fail notes a failed walk. The time since the one before counts as fruitless, however it was spent.
func (p *Pursuit) Fail(now int32) {
	if p.FailedAt == 0 || now-p.FailedAt > state.LongestPause {
		p.FailingSince = now
	}
	p.FailedAt, p.Fruitless = now, max(p.Fruitless, now-p.FailingSince)
}

// Arrive notes that a target is reached, which is progress if it took a walk.
// Of the other goals, only those that have just failed are worth remembering.
func (p *Pursuit) Arrive(target expr.Value, walked bool, now int32) {
	p.Goals = slices.DeleteFunc(p.Goals, func(g Goal) bool {
		return g.Target == target || walked && (g.Setback.Why == Unhindered || now-g.Setback.RetryAt > state.LongestPause)
	})
	p.Yielding = false
	if walked {
		p.Restart()
	}
}

// pursue notes that an actor tries for a target, and gives its goal.
func pursue(w *state.World, a *state.Actor, target expr.Value) *Goal {
	p := &Of(w, a).Pursuit
	measureWay(w, a)
	if w.Now-p.CountedTo > state.LongestPause {
		p.End()
	}
	p.CountedTo = w.Now
	goal := Goal{Target: target}
	if i := p.indexOf(target); i >= 0 {
		goal = p.Goals[i]
		p.Goals = slices.Delete(p.Goals, i, i+1)
	} else if len(p.Goals) == mostGoals {
		p.Goals = slices.Delete(p.Goals, 0, 1)
	}
	p.Goals = append(p.Goals, goal)
	return &p.Goals[len(p.Goals)-1]
}

// measureWay brings the pursuit of an actor who is on an errand up to date.
func measureWay(w *state.World, a *state.Actor) {
	if Of(w, a).Errand.Token == (state.Token{}) {
		return
	}
	p, body := &Of(w, a).Pursuit, w.Body(a)
	bound, elapsed := p.indexOf(p.Bound), w.Now-p.CountedTo
	p.CountedTo = w.Now
	if bound < 0 || p.Yielding {
		return
	}
	p.Fruitless += elapsed
	if body.State != crowd.Walking {
		return
	}
	goal := &p.Goals[bound]
	steps := int32(len(body.Path)) + 1
	if steps > goal.Steps {
		goal.GrewAt = w.Now
	}
	onDetour := steps < goal.Steps && w.Now-goal.GrewAt >= detourAfter
	if goal.Fewest == 0 || steps < goal.Fewest || onDetour {
		goal.Fewest = steps
		p.Restart()
	}
	goal.Steps, goal.Setback = steps, Setback{}
}

func (p *Pursuit) serialize(ar *state.Archive) {
	codec.List(ar.Coder, &p.Goals, func(g *Goal) {
		ar.Value(&g.Target)
		ar.Need(g.Target.Ref > 0, "an agent's goal is nowhere")
		codec.Within(ar.Coder, &g.Setback.Why, int(Unhindered), int(LockedOut)+1)
		tried := &g.Setback.Attempt
		codec.Ints(ar.Coder, &tried.From, &tried.Aim)
		codec.Ints(ar.Coder, &g.Steps, &g.Fewest, &g.GrewAt, &g.Setback.RetryAt, &tried.KeepAway, &tried.Reopened)
	})
	ar.Need(len(p.Goals) <= mostGoals, "an agent has too many goals")
	ar.Value(&p.Bound)
	codec.Ints(ar.Coder, &p.Fruitless, &p.CountedTo, &p.FailingSince, &p.FailedAt)
	ar.Bools(&p.Yielding)
}
