package explain

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// recollect is trace for when the past cannot be replayed. It goes from teller to teller by what each remembers now.
func (ex *explainer) recollect(memory agents.Memory, why agents.Cause) (steps []view.Step) {
	w := ex.World
	for range mostTellers {
		teller := w.Actor(why.Who)
		if why.Way != agents.Heard || teller == nil {
			return append(steps, ex.formed(&memory, memory.ID, why, nil))
		}
		topic, version := ex.topicOf(memory.ID, why)
		telling := &action.Telling{
			Tick: why.Time, Teller: w.NameOf(teller.ID), Topic: action.Named{Name: w.KeyOf(topic), Label: ex.about(topic)},
			False: !gossip.Of(w).IsTrue(topic, version),
		}
		step := ex.formed(&memory, memory.ID, why, telling)
		steps = append(steps, step)
		if forged := ex.forgedBy(teller, topic, version, telling); forged {
			return append(steps, ex.falsehood(telling, step))
		}
		ex = explainerOf(ex.Engine, teller)
		told, remembers := w.Peek(teller).Memory(topic)
		// A source that is later than the telling is that of another version, or of learning it again.
		if !remembers || told.Source.Time > why.Time {
			return append(steps, ex.say(problem.Pos{}, "%s no longer remembers how they knew.", ex.who))
		}
		memory, why = told, told.Source
	}
	return append(steps, ex.say(problem.Pos{}, "It goes back further still."))
}

// topicOf finds the deed whose telling made or swayed a memory. Where the agent remembers none, it gives the memory itself.
func (ex *explainer) topicOf(id state.ID, telling agents.Cause) (state.ID, agents.Version) {
	mind := ex.World.Peek(ex.actor)
	for deed := range mind.Remembered(agents.EventType) {
		belief, _ := mind.Belief(deed)
		if source := belief.Source; source.Way == agents.Heard && source.Who == telling.Who && source.Time == telling.Time {
			return deed, belief.Version
		}
	}
	belief, _ := mind.Belief(id)
	return id, belief.Version
}

// forgedBy reports whether the world's record says that a teller began a version, and if so notes how in the telling.
func (ex *explainer) forgedBy(teller *state.Actor, deed state.ID, version agents.Version, t *action.Telling) bool {
	c := gossip.Of(ex.World).Case(deed)
	if c == nil {
		return false
	}
	i := slices.IndexFunc(c.Forgeries, func(f gossip.Forgery) bool { return f.By == teller.ID && f.At <= t.Tick && f.Matches(&version) })
	if i < 0 {
		return false
	}
	t.Slip = c.Forgeries[i].Slip
	believed, remembers := ex.World.Peek(teller).Belief(deed)
	switch {
	case remembers && !believed.Matches(&version):
		t.Believed = ex.Scheduler.Describe(believed.Version)
	case t.Slip || !c.Invented:
		t.Believed = "it otherwise"
	}
	return true
}
