package walking

import (
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// hindrances has the words for each, and how many ticks pass before the same walk is searched for again.
var hindrances = [...]struct {
	words string
	pause int32
}{
	Walled: {"there is no way to %s", state.TicksPerSecond},
	// The search is costly, and it is made sooner anyway when any danger ends.
	CutOff:    {"the way to %s is blocked", 5 * state.TicksPerSecond},
	NoSpot:    {"there is no spot at %s that is free and can be reached", state.TicksPerSecond},
	LockedOut: {"a locked door bars the way to %s", state.TicksPerSecond},
}

// yieldAfter is how long agents who are after each other get no nearer before one of them stands still.
const yieldAfter = 2 * state.TicksPerSecond

// longestChase is the most agents that are checked for being after each other.
const longestChase = 12

func attemptAt(c *action.Call, target expr.Value, keepAway int32) Attempt {
	w := c.World
	tile, _ := w.Locate(target)
	return Attempt{From: w.Body(c.Actor).At, Aim: w.Grid.Cell(tile), KeepAway: keepAway, Reopened: w.Crowd.Reopened}
}

// hindered fails a walk. The journal says why once, however often it is tried again.
func hindered(c *action.Call, target expr.Value, keepAway int32, why Hindrance) behavior.Status {
	w, id := c.World, state.ID(target.Ref)
	goal := pursue(w, c.Actor, target)
	if goal.Setback.Why != why {
		w.Log(state.Entry{Kind: "blocked", Agent: w.NameOf(c.Actor.ID), About: w.NameOf(id), Reason: hindranceWords(w, why, id)})
	}
	goal.Setback = Setback{Why: why, Attempt: attemptAt(c, target, keepAway), RetryAt: w.Now + hindrances[why].pause}
	return failWalk(c, target, why)
}

func failWalk(c *action.Call, target expr.Value, why Hindrance) behavior.Status {
	Of(c.World, c.Actor).Pursuit.Fail(c.World.Now)
	if Of(c.World, c.Actor).Pursuit.Fruitless >= StuckAfter {
		countStuck(c.Scheduler, c.Actor)
	}
	return c.Fail(hindrances[why].words, state.ID(target.Ref))
}

func hindranceWords(w *state.World, why Hindrance, target state.ID) string {
	return strings.Replace(hindrances[why].words, "%s", w.The(target), 1)
}

// mustYield reports whether an actor should stand still, because those whom it is
// after are after it. They could otherwise circle a wall for ever.
func mustYield(c *action.Call, target expr.Value) bool {
	p := &Of(c.World, c.Actor).Pursuit
	return IsOwn(c) && (p.Yielding || p.Fruitless >= yieldAfter) && chaseLeadsBack(c.World, c.Actor, target)
}

func yield(c *action.Call) {
	w, a := c.World, c.Actor
	if p := &Of(w, a).Pursuit; !p.Yielding {
		p.Yielding = true
		p.Restart()
		w.Crowd.Stop(a.Index)
		w.Alert(a)
	}
	c.Run.Waiting = true
}

// chaseLeadsBack reports whether a target is walking to an actor, or to someone who is, and so on.
func chaseLeadsBack(w *state.World, a *state.Actor, target expr.Value) bool {
	for range longestChase {
		id := state.ID(target.Ref)
		if w.Is(id, state.Thing) {
			id = w.States[id].Carrier
		}
		next := w.Actor(id)
		if next == a {
			return true
		}
		if next == nil || Of(w, next).Pursuit.Yielding || !w.Body(next).Moving() {
			return false
		}
		target = Of(w, next).Errand.Target
	}
	return false
}
