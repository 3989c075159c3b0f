package action

import (
	"strings"
	"unicode"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/stage"
)

// InVain follows the words for a deed that failed.
const InVain = ", in vain"

// Describe words the memory of a deed or event: who, and then what they were doing.
func (d *Director) Describe(memory agents.Memory) string {
	s, scribe := d.Stage, d.Stage.Scribe()
	name := d.EventName(memory)
	if s.Entity(memory.Actor) == nil {
		if room := s.Entity(memory.Place); room != nil {
			return scribe.Join("the ", d.wording().spaced(name), " in ", s.PlaceWords(room))
		}
		return scribe.Join("the ", d.wording().spaced(name))
	}
	mark := scribe.Begin()
	scribe.Add(s.Entity(memory.Actor).Label, " ")
	if i, known := s.Names.Rules[name]; known {
		scribe.Add(d.Activity(i, memory.Actor, memory.With))
	} else {
		scribe.Add("doing ", name)
	}
	if _, tags := s.Model.Describe(memory.Class); len(tags) > 1 {
		scribe.Add(InVain)
	}
	return scribe.End(mark)
}

// wording is scratch space, so that describing allocates nothing.
type wording struct {
	slots  [agents.MaxParticipants]expr.Value
	frame  stage.Frame
	events map[string]string
}

func (d *Director) wording() *wording {
	if d.Stage.Thinking() {
		return &wording{}
	}
	return &d.words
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
func (d *Director) Activity(rule int, actor, with stage.ID) string {
	w := d.wording()
	slots, frame := &w.slots, &w.frame
	for i, p := range d.Stage.Rules[rule].With {
		slots[i] = expr.TextOf(d.Script.Rules[rule].Needs[i].Words)
		switch {
		case i == 0 && with > 0:
			slots[i] = expr.RefOf(with)
		case p.Type == stage.AgentType:
			slots[i] = expr.TextOf("someone")
		}
	}
	*frame = stage.Frame{Stage: d.Stage, Self: actor, Lead: actor, Slots: slots[:]}
	if doing := d.Script.Rules[rule].Doing; doing != nil {
		if text := doing.Eval(frame); text.Kind == expr.Text {
			return text.Text
		}
	}
	return "doing " + stage.Short(d.Stage.Rules[rule].Name)
}

// EventName gives the name of the rule or event that a memory is of.
func (d *Director) EventName(memory agents.Memory) string {
	_, tags := d.Stage.Model.Describe(memory.Class)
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
	for _, r := range strings.ReplaceAll(stage.Short(name), "_", " ") {
		if unicode.IsUpper(r) && previous != ' ' {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return words.String()
}
