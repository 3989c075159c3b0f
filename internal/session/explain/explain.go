// Package explain explains what agents do, in sentences. It works nothing out for
// itself: it words the state, and the notes that the engine takes as it runs.
// For a moment that nobody was watching, it replays the past with notes on.
package explain

import (
	"fmt"

	"github.com/limbic/limbic/internal/scenario"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

// How far back a replay looks: from the start of a run for what ended before
// it, and from now for the steps that have failed.
const (
	beforeStart = 5 * state.TicksPerSecond
	beforeNow   = 60 * state.TicksPerSecond
)

// Answer answers a question at a player's moment. It leaves the player's engine
// taking notes on the agent, which changes nothing in the run.
func Answer(p *history.Player, q view.Question) (view.Explanation, error) {
	if q.Topic == view.WhyOpinion || q.Topic == view.WhyKnown || q.Topic == view.WhyJudged {
		return origin(p, q)
	}
	t, err := tellerAt(p.Engine, q.Agent)
	if err != nil {
		return view.Explanation{}, err
	}
	if err := watch(p, t.actor); err != nil {
		return view.Explanation{}, err
	}
	t.trace, t.player = p.Engine.Scheduler.Trace, p
	if q.Topic == view.WhyNot {
		return t.whyNot(q.About)
	}
	return t.whyThis(), nil
}

// watch gives the player's engine a trace on an actor that covers what it is doing.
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
	scout := scoutWith(p, notes)
	if err := scout.Seek(min(began-beforeStart, p.Now()-1)); err != nil {
		return err
	}
	scout.RunTo(began)
	err := scout.Seek(max(p.Now()-beforeNow, began))
	scout.RunTo(p.Now())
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

func scoutWith(p *history.Player, notes *action.Trace) *history.Player {
	scout := p.Scout()
	scout.OnEngine = func(e *scenario.Engine) { e.Scheduler.Trace = notes }
	return scout
}

func tellerAt(e *scenario.Engine, agent string) (*teller, error) {
	a, err := e.World.ActorNamed(agent)
	if err != nil {
		return nil, err
	}
	return &teller{Reader: snapshot.Reader{Engine: e}, actor: a, name: e.World.NameOf(a.ID), who: e.World.The(a.ID)}, nil
}

func (t *teller) whyThis() view.Explanation {
	x := view.Explanation{Headline: fmt.Sprintf("%s is %s.", t.who, t.Doing(t.actor))}
	if draw := t.ownDraw(); draw != nil {
		x.Chances = chances(draw)
	}
	section(&x, "What led to it", t.lead())
	if draw := t.recall(); draw != nil {
		section(&x, "Who and what", t.of(draw).participants(draw, draw.Chosen))
	}
	if draw := t.ownDraw(); draw != nil {
		section(&x, "The other rules", t.of(draw).otherRules(draw))
	}
	section(&x, "Steps that failed", t.failures())
	section(&x, "Feelings", t.feelings())
	section(&x, "Strongest opinions", t.opinions())
	return x
}

func section(x *view.Explanation, title string, steps []view.Step) {
	if len(steps) > 0 {
		x.Sections = append(x.Sections, view.Step{Text: title, Steps: steps})
	}
}
