package gossip

import (
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
)

// Telling is a story on its way from one agent to another.
type Telling struct {
	Teller, Listener state.ID
	// Story has its topic first.
	Story []agents.Memory
	// Lie and Slip say how it differs from Believed, which means nothing if it is Invented.
	Lie, Slip, Invented bool
	Believed            agents.Version
	Reaction            agents.Reaction
	// Entry is what the journal says of it.
	Entry state.Entry
}

// reactionWords are for the journal.
var reactionWords = [...]string{agents.KnewAlready: "knew", agents.ChangedMind: "convinced", agents.Doubted: "doubted", agents.CaughtLying: "caught"}

// begin starts a telling of what the teller believes about a topic. Its story is empty if they do not remember that.
func (r *Record) begin(teller, listener *state.Actor, topic state.ID) *Telling {
	t := &r.telling
	*t = Telling{Teller: teller.ID, Listener: listener.ID, Story: r.world.Peek(teller).Recount(topic, t.Story[:0])}
	if len(t.Story) > 0 {
		t.Believed = t.Story[0].Version()
	}
	return t
}

// deliver says the story, which may slip, and lets both minds make what they will of it.
func (r *Record) deliver(c *action.Call, t *Telling) {
	w := r.world
	teller, listener := w.Actor(t.Teller), w.Actor(t.Listener)
	t.Story, t.Slip = w.Mind(teller).Misremember(t.Story, listener.ID)
	if t.Lie || t.Slip {
		r.forge(t)
	}
	w.Introduce(listener, teller.ID, agents.Cause{Way: agents.Saw})
	t.Reaction = w.Mind(listener).Learn(t.Story, c.Cause(agents.Heard, teller.ID))
	w.Mind(teller).Told(t.Story, listener.ID, t.Reaction)
	if t.Reaction == agents.CaughtLying {
		w.Mind(listener).CatchLie(w.NewEventID(), teller.ID, t.Story)
	}
	w.Met(teller, listener)
	speech.Mention(w, teller, c.Scheduler.Tidings(&t.Story[0], &action.Talk{Speaker: teller.ID, Listener: listener.ID}))
	if t.Lie {
		speech.MarkLie(w, teller)
	}
	r.report(c.Scheduler, t)
}

// report tells the journal, any trace on the listener, and whoever else follows tellings.
func (r *Record) report(s *action.Scheduler, t *Telling) {
	w, topic := r.world, &t.Story[0]
	var words string
	if topic.ID < 0 {
		words = s.Describe(topic.Version())
	} else {
		words = w.Entities[topic.ID].Label
	}
	if trace := s.TraceOf(t.Listener); trace != nil {
		trace.Note(r.traced(s, t, words))
	}
	// One's own deed is told without one's name.
	words = strings.TrimPrefix(words, w.Phrases().Join(w.Entities[t.Teller].Label, " "))
	t.Entry = state.Entry{
		Kind: "tell", Agent: w.NameOf(t.Teller), To: w.NameOf(t.Listener), About: w.NameOf(topic.ID), Text: words,
		State: reactionWords[t.Reaction], Lie: t.Lie, Slip: t.Slip,
	}
	w.Log(t.Entry)
	for _, hook := range r.OnTell {
		hook(t)
	}
}

func (r *Record) traced(s *action.Scheduler, t *Telling, words string) action.Telling {
	w, topic, told := r.world, t.Story[0].ID, t.Story[0].Version()
	noted := action.Telling{
		Tick: w.Now, Teller: w.NameOf(t.Teller), Topic: action.Named{Name: w.KeyOf(topic), Label: words}, Story: map[string]agents.Memory{},
		Lie: t.Lie, Slip: t.Slip, False: !r.IsTrue(topic, told), Reaction: t.Reaction,
	}
	for _, memory := range t.Story {
		noted.Story[w.KeyOf(memory.ID)] = memory
	}
	if !t.Lie && !t.Slip {
		return noted
	}
	if !t.Invented {
		noted.Believed = s.Describe(t.Believed)
	}
	noted.Altered = append(noted.Altered, w.KeyOf(topic))
	if told.Actor != 0 && (told.Actor != t.Believed.Actor || told.Class != t.Believed.Class) {
		noted.Altered = append(noted.Altered, w.KeyOf(told.Actor))
	}
	return noted
}
