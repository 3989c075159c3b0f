package state

import (
	"iter"

	"github.com/limbic/limbic/agents"
)

// Subject is what a memory of a deed or an event is of.
type Subject struct {
	// Name is the full name of a rule or an event, or agents.LieTag.
	Name string
	// Rule is the index of the rule, or -1 if the scenario has none of that name.
	Rule            int
	Failed, Planned bool
}

// IsLie reports whether it is a lie that someone was caught telling.
func (s Subject) IsLie() bool { return s.Name == agents.LieTag && s.Rule < 0 }

// SubjectOf reads the class of such a memory.
func (w *World) SubjectOf(class agents.Class) Subject {
	_, tags := w.Model.Describe(class)
	s := Subject{Rule: -1}
	for _, tag := range tags {
		switch {
		case tag == agents.FailedTag && len(tags) > 1:
			s.Failed = true
		case tag == agents.PlannedTag && len(tags) > 1:
			s.Planned = true
		default:
			s.Name = tag
		}
	}
	if rule, isRule := w.Names.Rules[s.Name]; isRule && !s.Planned {
		s.Rule = rule
	}
	return s
}

// Minds lists every mind, the dormant ones included.
func (w *World) Minds() iter.Seq[*agents.Mind] {
	return func(yield func(*agents.Mind) bool) {
		for _, a := range w.slots {
			if a != nil && !yield(w.Peek(a)) {
				return
			}
		}
	}
}
