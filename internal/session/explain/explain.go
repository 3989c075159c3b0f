// Package explain explains what agents do, in sentences. It works nothing out for
// itself: it words the state, and the notes that the engine takes as it runs.
// For a moment that nobody was watching, it replays the past with notes on.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

const (
	// beforeStart is how long before the current run a replay begins, to see how the previous run ended.
	beforeStart = 5 * state.TicksPerSecond
	// beforeNow is how far back it looks for steps that failed.
	beforeNow = 60 * state.TicksPerSecond
)

// Answer answers a question at a player's moment. It leaves the player's engine
// taking notes on the agent, which changes nothing in the run.
func Answer(p *history.Player, q view.Question) (view.Explanation, error) {
	if q.Topic == view.WhyOpinion || q.Topic == view.WhyKnown || q.Topic == view.WhyJudged {
		return origin(p, q)
	}
	ex, err := explainerAt(p.Engine, q.Agent)
	if err != nil {
		return view.Explanation{}, err
	}
	if err := watch(p, ex.actor); err != nil {
		return view.Explanation{}, err
	}
	ex.trace, ex.player = p.Engine.Scheduler.Trace, p
	if q.Topic == view.WhyNot {
		return ex.whyNot(q.About)
	}
	return ex.whyThis(), nil
}

// watch starts a trace on an actor, and fills it in by replaying the start of the actor's run and the last minute.
func watch(p *history.Player, a *state.Actor) error {
	scheduler := p.Engine.Scheduler
	if scheduler.TraceOf(a.ID) != nil {
		return nil
	}
	notes, began := &action.Trace{Agent: p.Engine.World.NameOf(a.ID)}, p.Now()
	if run := scheduler.RunOf(a); run != nil {
		began = run.Began
	}
	scheduler.Trace = notes
	if noReplay(p) != "" {
		return nil
	}
	viewer := tracingViewer(p, notes)
	if err := viewer.Seek(min(began-beforeStart, p.Now()-1)); err != nil {
		return err
	}
	viewer.RunTo(began)
	err := viewer.Seek(max(p.Now()-beforeNow, began))
	viewer.RunTo(p.Now())
	return err
}

// noReplay words why an answer cannot replay the past, or gives "" when it can.
func noReplay(p *history.Player) string {
	switch {
	case p.Off:
		return "History is off"
	case p.Large():
		return "A replay of so many people would take too long"
	}
	return ""
}

func tracingViewer(p *history.Player, notes *action.Trace) *history.Player {
	viewer := p.Viewer()
	viewer.OnEngine = func(e *scenario.Engine) { e.Scheduler.Trace = notes }
	return viewer
}

func explainerAt(e *scenario.Engine, agent string) (*explainer, error) {
	a, err := e.World.ActorNamed(agent)
	if err != nil {
		return nil, err
	}
	return explainerOf(e, a), nil
}

func explainerOf(e *scenario.Engine, a *state.Actor) *explainer {
	return &explainer{Reader: snapshot.Reader{Engine: e}, actor: a, name: e.World.NameOf(a.ID), who: e.World.The(a.ID)}
}

func (ex *explainer) whyThis() view.Explanation {
	doing := ex.Doing(ex.actor)
	// A rule with no wording goes by its name.
	if doing == ex.actor.Doing {
		doing = "doing " + doing
	}
	x := view.Explanation{Headline: fmt.Sprintf("%s is %s.", ex.who, doing)}
	if draw := ex.ownDraw(); draw != nil {
		x.Chances = chances(draw)
	}
	section(&x, "What led to it", ex.lead())
	section(&x, "What you did", ex.meddling())
	if draw := ex.recall(); draw != nil {
		section(&x, "Who and what", ex.of(draw).participants(draw, draw.Chosen))
	}
	if draw := ex.ownDraw(); draw != nil {
		section(&x, "The other rules", ex.of(draw).otherRules(draw))
	}
	section(&x, "Steps that failed", ex.failures())
	section(&x, "Feelings", ex.feelings())
	section(&x, "Strongest opinions", ex.opinions())
	return x
}

// mostActs is how many of the user's latest acts on an agent are named, and how many of those on the world around it.
const mostActs = 3

// meddling names them, oldest first.
func (ex *explainer) meddling() (steps []view.Step) {
	onAgent, onWorld := 0, 0
	for _, mark := range slices.Backward(ex.player.Line.Marks) {
		tick := state.Ticks(mark.At.Seconds())
		switch {
		case mark.Kind != view.CommandMark || tick > ex.World.Now:
			continue
		case mark.About == ex.name && onAgent < mostActs:
			onAgent++
		case !ex.World.Is(ex.World.Find(mark.About), state.Agent) && onWorld < mostActs:
			onWorld++
		default:
			continue
		}
		steps = append(steps, ex.sayAt(tick, problem.Pos{}, "you%s.", strings.TrimPrefix(mark.Text, "You")))
	}
	slices.Reverse(steps)
	if ex.actor.Controlled {
		steps = append(steps, ex.say(problem.Pos{}, "You are playing %s, who starts nothing unless told to.", ex.who))
	}
	return steps
}

func section(x *view.Explanation, title string, steps []view.Step) {
	if len(steps) > 0 {
		x.Sections = append(x.Sections, view.Step{Text: title, Steps: steps})
	}
}
