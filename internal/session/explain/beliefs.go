package explain

import (
	"fmt"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// certainty words how sure the agent is of a deed, what else it has heard, and whether it is right.
// It gives nothing for what is known at first hand and undisputed.
func (ex *explainer) certainty(deed state.ID) (steps []view.Step) {
	mind, record := ex.World.Peek(ex.actor), gossip.Of(ex.World)
	belief, isDeed := mind.Belief(deed)
	if !isDeed {
		return nil
	}
	if belief.Certainty < 1 {
		steps = append(steps, ex.say(problem.Pos{}, "%s has it on hearsay, with a certainty of %.2f.", ex.who, belief.Certainty))
	}
	for rival := range mind.Rivals(deed) {
		steps = append(steps, ex.rival(&rival))
	}
	switch c := record.Case(deed); {
	case c == nil:
	case c.Invented:
		steps = append(steps, ex.say(problem.Pos{}, "It is false: no such thing happened."))
	case !record.IsTrue(deed, belief.Version):
		steps = append(steps, ex.say(problem.Pos{}, "It is false: it was really %s.", ex.account(c.Truth, belief.Version)))
	case belief.Anonymous:
		steps = append(steps, ex.say(problem.Pos{}, "%s does not know that it was %s.", ex.who, ex.about(c.Truth.Actor)))
	}
	return steps
}

func (ex *explainer) rival(b *agents.Belief) view.Step {
	words := ex.Scheduler.Describe(b.Version)
	if b.Source.Hops == 0 {
		return ex.say(problem.Pos{}, "At first hand %s knows only of %s.", ex.who, words)
	}
	step := ex.sayAt(b.Source.Time, problem.Pos{}, "%s told of %s, which %s does not believe: its certainty is %.2f.", ex.about(b.Source.Who), words, ex.who, b.Certainty)
	step.Agent = ex.World.NameOf(b.Source.Who)
	return step
}

// account words a version, with its room and time where they differ from another's.
func (ex *explainer) account(v, other agents.Version) string {
	w, words := ex.World, ex.Scheduler.Describe(v)
	if room := w.Entity(v.Place); room != nil && v.Place != other.Place && v.IsDeed() {
		words += " in " + w.PlaceWords(room)
	}
	if v.Time != other.Time && v.IsDeed() {
		words += " " + w.When(v.Time, w.Now)
	}
	return words
}

// asItTurnedOut ends the sentence on a telling.
func asItTurnedOut(t *action.Telling) (words string) {
	if t.False {
		words = ", which was false"
	}
	if t.Reaction == agents.ChangedMind {
		words += ", and that replaced another account"
	}
	return words
}

// falsehood words where a chain of tellings begins, when that is a lie or a slip. It follows the step on that telling.
func (ex *explainer) falsehood(t *action.Telling, told view.Step) view.Step {
	teller := ex.World.The(ex.Find(t.Teller))
	step := view.Step{Pos: told.Pos, Source: told.Source, Quote: told.Quote, Agent: t.Teller, At: told.At, Timed: told.Timed}
	step.Cause = view.Cause{Who: t.Teller, Lie: !t.Slip, Slip: t.Slip}
	switch {
	case t.Slip:
		step.Text = fmt.Sprintf("That was a slip: %s remembered %s, and mixed two people up.", teller, t.Believed)
	case t.Believed == "":
		step.Text = fmt.Sprintf("That was a lie: %s made it up.", teller)
		return step
	default:
		step.Text = fmt.Sprintf("That was a lie: %s remembered %s.", teller, t.Believed)
	}
	step.Memory = t.Topic.Name
	step.More = &view.Question{Topic: view.WhyKnown, Agent: t.Teller, About: t.Topic.Name, At: state.Time(t.Tick)}
	return step
}
