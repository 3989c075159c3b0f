package action

import (
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/expr"
)

// Describe words the memory of a deed or event, such as "Ada using the printer".
func (d *Director) Describe(memory agents.Memory) string {
	s := d.Stage
	name := d.EventName(memory)
	if memory.Actor == 0 {
		if room := s.Entity(memory.Place); room != nil {
			return "the " + Spaced(name) + " in " + s.PlaceWords(room)
		}
		return "the " + Spaced(name)
	}
	phrase := "doing " + name
	if i := slices.IndexFunc(s.Rules, func(r agents.Rule) bool { return r.Name == name }); i >= 0 && d.Script.Rules[i].Doing != nil {
		var slots [agents.MaxParticipants]expr.Value
		slots[0] = expr.RefOf(memory.With)
		// With no Describe, news within news reads as "something".
		frame := d.NewFrame()
		frame.Self, frame.Lead, frame.Slots, frame.Describe = memory.Actor, memory.Actor, slots[:], nil
		if text := d.Script.Rules[i].Doing.Eval(&frame); text.Kind == expr.Text {
			phrase = text.Text
		}
	}
	if _, tags := s.Model.Describe(memory.Class); len(tags) > 1 {
		phrase += ", in vain"
	}
	return s.Entity(memory.Actor).Label + " " + phrase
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
	for _, r := range strings.ReplaceAll(name, "_", " ") {
		if unicode.IsUpper(r) && previous != ' ' {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return words.String()
}
