package action

import (
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// InVain follows the words for a deed that failed.
const InVain = ", in vain"

// Describe words the memory of a deed or event: who, and then what they were doing.
func (s *Scheduler) Describe(memory agents.Memory) string {
	w, phrases := s.World, s.World.Phrases()
	name := s.EventName(memory)
	if w.Entity(memory.Actor) == nil {
		if room := w.Entity(memory.Place); room != nil {
			return phrases.Join("the ", s.wording().spaced(name), " in ", w.PlaceWords(room))
		}
		return phrases.Join("the ", s.wording().spaced(name))
	}
	mark := phrases.Begin()
	phrases.Add(w.Entity(memory.Actor).Label, " ")
	if i, known := w.Names.Rules[name]; known {
		phrases.Add(s.Activity(i, memory.Actor, memory.With))
	} else {
		phrases.Add("doing ", name)
	}
	if _, tags := w.Model.Describe(memory.Class); len(tags) > 1 {
		phrases.Add(InVain)
	}
	return phrases.End(mark)
}

// wording is scratch space, so that describing allocates nothing.
type wording struct {
	slots  [agents.MaxParticipants]expr.Value
	frame  lang.Frame
	events map[string]string
}

func (s *Scheduler) wording() *wording {
	if s.World.Thinking() {
		return &wording{}
	}
	return &s.words
}

// spaced is Spaced for the names of events, which are few.
func (w *wording) spaced(name string) string {
	if w.events == nil {
		w.events = map[string]string{}
	}
	if w.events[name] == "" {
		w.events[name] = Spaced(name)
	}
	return w.events[name]
}

// Activity words a rule from the little that a memory keeps: its actor and first
// participant. One that is not known reads as "someone", or as its name in the rule.
func (s *Scheduler) Activity(rule int, actor, with state.ID) string {
	w := s.wording()
	slots, frame := &w.slots, &w.frame
	for i, p := range s.World.Rules[rule].With {
		slots[i] = expr.TextOf(s.Definitions.Rules[rule].Needs[i].Words)
		switch {
		case i == 0 && with > 0:
			slots[i] = expr.RefOf(with)
		case p.Type == state.AgentType:
			slots[i] = expr.TextOf("someone")
		}
	}
	*frame = lang.Frame{World: s.World, Self: actor, Lead: actor, Slots: slots[:]}
	if doing := s.Definitions.Rules[rule].Doing; doing != nil {
		if text := doing.Eval(frame); text.Kind == expr.Text {
			return text.Text
		}
	}
	return "doing " + state.Short(s.World.Rules[rule].Name)
}

// EventName gives the name of the rule or event that a memory is of.
func (s *Scheduler) EventName(memory agents.Memory) string {
	_, tags := s.World.Model.Describe(memory.Class)
	for _, tag := range tags {
		if tag != "failed" {
			return tag
		}
	}
	return "failed"
}

// Spaced turns a name such as "PhoneCall" or "phone_call" into "phone call".
func Spaced(name string) string {
	var words strings.Builder
	previous := ' '
	for _, r := range strings.ReplaceAll(state.Short(name), "_", " ") {
		if unicode.IsUpper(r) && previous != ' ' {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return words.String()
}
