package state

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
)

// Filter picks agents. Every part must hold; within a trait, any value will do.
type Filter struct {
	// Traits match any value held, and Primed only the one at the fore.
	Traits, Primed []Trait
	When           *Expression
	// Words describes it, such as "vocation: teacher".
	Words string
}

// Passes reports whether an actor passes a filter. It makes the actor the frame's self.
func (f *Frame) Passes(a *Actor, filter *Filter) bool {
	if !f.World.HasTraits(a, filter) {
		return false
	}
	f.Self = a.ID
	return f.Holds(filter.When)
}

// HasTraits is Passes without the filter's When.
func (w *World) HasTraits(a *Actor, filter *Filter) bool {
	for _, wanted := range filter.Traits {
		if _, ok := w.HeldOf(a, wanted); !ok {
			return false
		}
	}
	return len(filter.Primed) == 0 || slices.ContainsFunc(filter.Primed, func(wanted Trait) bool {
		return wanted.Name == a.Primed.Name && slices.Contains(wanted.Values, a.Primed.Value)
	})
}

// HeldOf gives the first of the wanted values that an actor holds. With none
// named, any value of the trait will do.
func (w *World) HeldOf(a *Actor, wanted Trait) (expr.Value, bool) {
	held := w.traitValues(a, wanted.Name)
	if len(wanted.Values) == 0 && len(held) > 0 {
		return held[0], true
	}
	for _, v := range wanted.Values {
		if slices.Contains(held, v) {
			return v, true
		}
	}
	return expr.Value{}, false
}

// Prime brings the first of the wanted traits that an actor holds to the fore,
// and reports whether it holds any.
func (w *World) Prime(a *Actor, wanted []Trait, why agents.Cause) bool {
	for _, trait := range wanted {
		if value, ok := w.HeldOf(a, trait); ok {
			if primed := (Var{trait.Name, value}); primed != a.Primed {
				a.Primed, a.Priming = primed, agents.Cause{Way: why.Way, Who: why.Who, Site: why.Site, Time: w.Now}
				w.Log(Entry{Kind: "prime", Agent: w.NameOf(a.ID), Text: w.PrimedWords(a)})
			}
			return true
		}
	}
	return false
}

// PrimedWords words the trait at an actor's fore, such as "vocation: teacher".
func (w *World) PrimedWords(a *Actor) string {
	if a.Primed.Name == "" {
		return ""
	}
	return a.Primed.Name + ": " + a.Primed.Value.Words(nil)
}

func (w *World) traitValues(a *Actor, name string) []expr.Value {
	for _, t := range w.Definitions.Characters[a.Index].Traits {
		if t.Name == name {
			return t.Values
		}
	}
	return nil
}

// trait gives the primed value of a trait, or else its first.
func (w *World) trait(a *Actor, name string) (expr.Value, bool) {
	if a.Primed.Name == name {
		return a.Primed.Value, true
	}
	return w.HeldOf(a, Trait{Name: name})
}
