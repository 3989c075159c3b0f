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
	if isAboutOrigin(q) {
		return origin(p, q, !p.Off)
	}
	ex, err := explainerAt(p.Engine, q.Agent)
	if err != nil {
		return view.Explanation{}, err
	}
	if err := watch(p, ex.actor); err != nil {
		return view.Explanation{}, err
	}
	return ex.answer(p, q)
}

func isAboutOrigin(q view.Question) bool {
	return q.Topic == view.WhyOpinion || q.Topic == view.WhyKnown || q.Topic == view.WhyJudged
}

// answer answers WhyThis or WhyNot from the trace that the player's engine is keeping.
func (ex *explainer) answer(p *history.Player, q view.Question) (view.Explanation, error) {
	ex.trace, ex.player = p.Engine.Scheduler.Trace, p
	if q.Topic == view.WhyNot {
		return ex.whyNot(q.About)
	}
	return ex.whyThis(), nil
}

// watch starts a trace on an actor if there is none, and fills it in.
func watch(p *history.Player, a *state.Actor) error {
	if p.Engine.Scheduler.TraceOf(a.ID) != nil {
		return nil
	}
	trace, missed := startTrace(p, a)
	if p.Off {
		return nil
	}
	notes, err := missed.replay(p)
	trace.Backfill(notes)
	return err
}

// stretch is the past that a new trace has missed: an agent's run began at one tick, and the trace at another.
type stretch struct {
	agent      string
	began, now int32
}

func startTrace(p *history.Player, a *state.Actor) (*action.Trace, stretch) {
	scheduler := p.Engine.Scheduler
	missed := stretch{agent: p.Engine.World.NameOf(a.ID), began: p.Now(), now: p.Now()}
	if run := scheduler.RunOf(a); run != nil {
		missed.began = run.Began
	}
	scheduler.Trace = &action.Trace{Agent: missed.agent}
	return scheduler.Trace, missed
}

// replay takes notes on the start of the run, and on the last minute.
func (s stretch) replay(p *history.Player) (*action.Trace, error) {
	notes := &action.Trace{Agent: s.agent}
	viewer := tracingViewer(p, notes)
	if err := viewer.Seek(min(s.began-beforeStart, s.now-1)); err != nil {
		return notes, err
	}
	viewer.RunTo(s.began)
	err := viewer.Seek(max(s.now-beforeNow, s.began))
	viewer.RunTo(s.now)
	return notes, err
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
