package gossip

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/state"
)

var tell = &action.Step{
	IsCause: true,
	About:   "Passes a memory on to this agent: as it is, altered by as:, or invented by that:.",
	Params: []action.Param{
		{Name: "tell", Kind: action.Target}, {Name: "about", Kind: action.Subject},
		{Name: "as", Kind: action.Alterations}, {Name: "that", Kind: action.Invention},
	},
	Check: func(given func(string) bool) string {
		if given("that") && (given("about") || given("as")) {
			return "that: invents a deed, so it goes with neither about: nor as:"
		}
		return ""
	},
	Walks: true,
	Tick: func(c *action.Call) behavior.Status {
		listener, status := partner(c, "tell")
		if listener == nil {
			return status
		}
		record := Of(c.World)
		t := record.begin(c.Actor, listener, toldTopic(c, listener))
		if len(t.Story) == 0 && !c.Arg("that").Given {
			return c.Fail("there is nothing to tell %s", listener.ID)
		}
		if status := walking.Approach(c, expr.RefOf(listener.ID), action.Earshot, 1); status != behavior.Success {
			return status
		}
		if err := record.falsify(c, t); err != nil {
			return c.Fault("%v", err)
		}
		record.deliver(c, t)
		return behavior.Success
	},
	Stop: walking.Stop,
}

// shrugs answer a question with nothing. Each person has their own, so that keeping a secret sounds like not knowing.
var shrugs = [...]string{"I couldn't say.", "No idea, sorry.", "That's news to me.", "Don't ask me.", "I know nothing about it."}

var ask = &action.Step{
	IsCause: true,
	About:   "Asks this agent what they believe of a deed or a rule, or for any news.",
	Params:  []action.Param{{Name: "ask", Kind: action.Target}, {Name: "about", Kind: action.Subject}},
	Walks:   true,
	Tick: func(c *action.Call) behavior.Status {
		other, status := partner(c, "ask")
		if other == nil {
			return status
		}
		if c.Has("about") && topicFor(c, other, c.Actor) == 0 {
			return c.Fail("there is nothing to ask %s about", other.ID)
		}
		if status := walking.Approach(c, expr.RefOf(other.ID), action.Earshot, 1); status != behavior.Success {
			return status
		}
		w, record, topic := c.World, Of(c.World), topicFor(c, other, c.Actor)
		putQuestion(c, other, topic)
		if secret := record.coveredSecret(c, other); secret != 0 {
			topic = secret
		}
		t := record.begin(other, c.Actor, topic)
		if len(t.Story) > 0 {
			if err := record.coverUp(c.Scheduler, t); err != nil {
				return c.Fault("%v", err)
			}
		}
		if len(t.Story) == 0 || w.Peek(other).IsSecret(topic) && !t.Lie {
			speech.Mention(w, other, shrugs[int(other.ID)%len(shrugs)])
			return c.Fail("%s has nothing to say", other.ID)
		}
		record.deliver(c, t)
		return behavior.Success
	},
	Stop: walking.Stop,
}

// partner gives the other agent of a step, or nil and how the step ends.
func partner(c *action.Call, step string) (*state.Actor, behavior.Status) {
	target, ok := c.Target(step)
	w, id := c.World, state.ID(target.Ref)
	switch other := w.Actor(id); {
	case !ok:
		return nil, behavior.Failure
	case id > 0 && !w.Exists(id):
		return nil, c.Fail("%s is gone", id)
	case other == nil || other == c.Actor:
		return nil, c.Fault("%s needs another agent to listen, and %s is none", step, w.NameOf(id))
	default:
		return other, behavior.Success
	}
}

// topicFor gives what a step's about: comes to in the teller's mind, or with none their news for the listener.
func topicFor(c *action.Call, teller, listener *state.Actor) state.ID {
	mind, about := c.World.Peek(teller), c.Arg("about")
	switch {
	case !about.Given:
		return mind.StrikingAt(listener.ID, c.World.Now)
	case about.Word != "":
		return mind.Answer(about.Word, listener.ID)
	}
	topic, _ := c.Target("about")
	return state.ID(topic.Ref)
}

// toldTopic is topicFor, except that a lie about a rule can be about one's own secret deed of it.
func toldTopic(c *action.Call, listener *state.Actor) state.ID {
	topic := topicFor(c, c.Actor, listener)
	if rule := c.Arg("about").Word; rule != "" && c.Arg("as").Given {
		return min(topic, latestSecret(c.World, c.Actor, rule))
	}
	return topic
}

// latestSecret gives the latest of someone's own secret deeds of a rule, or zero. Later deeds have lower IDs.
func latestSecret(w *state.World, a *state.Actor, rule string) (latest state.ID) {
	mind := w.Peek(a)
	for deed := range mind.OfClass(w.Model.Class(agents.EventType, rule)) {
		if mind.IsSecret(deed) {
			latest = min(latest, deed)
		}
	}
	return latest
}

// coveredSecret gives someone's latest secret of the rule that they are asked about, if they have a cover for it.
func (r *Record) coveredSecret(c *action.Call, other *state.Actor) state.ID {
	rule := c.Arg("about").Word
	if rule == "" {
		return 0
	}
	latest := latestSecret(r.world, other, rule)
	if r.coverFor(c.Scheduler, other, c.Actor, latest) == nil {
		return 0
	}
	return latest
}

// putQuestion shows and logs what is asked.
func putQuestion(c *action.Call, other *state.Actor, topic state.ID) {
	w, s, about := c.World, c.Scheduler, c.Arg("about")
	entry := state.Entry{Kind: "ask", Agent: w.NameOf(c.Self), To: w.NameOf(other.ID)}
	question, talk := "any news?", &action.Talk{Speaker: c.Self, Listener: other.ID}
	switch belief, isDeed := w.Peek(c.Actor).Belief(topic); {
	case about.Word != "":
		vague := agents.Version{Class: w.Model.Class(agents.EventType, about.Word)}
		subject := w.SubjectOf(vague.Class)
		vague.Anonymous = subject.Rule >= 0 || subject.IsLie()
		question, entry.About, entry.Text = s.Question(vague, talk), about.Word, s.Describe(vague)
	case about.Given && isDeed:
		question, entry.About, entry.Text = s.Question(belief.Version, talk), w.NameOf(topic), s.Describe(belief.Version)
	case about.Given && topic > 0:
		question, entry.About, entry.Text = w.Phrases().Join("what do you know of ", w.The(topic), "?"), w.NameOf(topic), w.The(topic)
	}
	speech.Mention(w, c.Actor, question)
	w.Log(entry)
}

var read = &action.Step{
	IsCause: true,
	About:   "Learns the notes on a thing.",
	Params:  []action.Param{{Name: "read", Kind: action.Target}},
	Walks:   true,
	Tick: func(c *action.Call) behavior.Status {
		target, ok := c.Target("read")
		w, id := c.World, state.ID(target.Ref)
		if !ok || !w.Exists(id) {
			return behavior.Failure
		}
		if status := walking.Approach(c, target, 1, 1); status != behavior.Success {
			return status
		}
		w.Introduce(c.Actor, id, agents.Cause{Way: agents.Saw})
		for _, note := range w.Entities[id].Notes {
			about := w.InBlock(note.About, w.BlockOf(id))
			if _, onMap := w.Locate(expr.RefOf(about)); onMap {
				story := [...]agents.Memory{
					{Thing: w.Appearance(about, 0), Opinion: note.Opinion},
					{Thing: w.Appearance(id, 0), Opinion: agents.Neutral()},
				}
				w.Mind(c.Actor).Learn(story[:], c.Cause(agents.Read, id))
			}
		}
		w.Log(state.Entry{Kind: "read", Agent: w.NameOf(c.Self), About: w.NameOf(id), Text: w.Entities[id].Label})
		return behavior.Success
	},
	Stop: walking.Stop,
}
