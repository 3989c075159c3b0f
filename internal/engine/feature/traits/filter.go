package traits

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Filter picks agents. Every part must hold; within a trait, any value will do.
type Filter struct {
	// Traits match any value held, and Primed only the one that is primed.
	Traits, Primed []state.Trait
	When           *lang.Expression
	// Words describes it, such as "vocation: teacher".
	Words string
}

// Passes reports whether an actor passes a filter. It makes the actor the frame's self.
func (filter *Filter) Passes(f *lang.Frame, a *state.Actor) bool {
	if !filter.HasTraits(f.World, a) {
		return false
	}
	f.Self = a.ID
	return f.Holds(filter.When)
}

// HasTraits is Passes without the filter's When.
func (filter *Filter) HasTraits(w *state.World, a *state.Actor) bool {
	for _, wanted := range filter.Traits {
		if _, ok := HeldOf(a, wanted); !ok {
			return false
		}
	}
	return len(filter.Primed) == 0 || slices.ContainsFunc(filter.Primed, func(wanted state.Trait) bool {
		return wanted.Name == Of(w, a).Name && slices.Contains(wanted.Values, Of(w, a).Value)
	})
}

// HeldOf gives the first of the wanted values that an actor holds. With none
// named, any value of the trait will do.
func HeldOf(a *state.Actor, wanted state.Trait) (expr.Value, bool) {
	held := valuesOf(a, wanted.Name)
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

// Prime primes the first of the wanted traits that an actor holds,
// and reports whether it holds any.
func Prime(w *state.World, a *state.Actor, wanted []state.Trait, why agents.Cause) bool {
	for _, trait := range wanted {
		if value, ok := HeldOf(a, trait); ok {
			if primed := (state.Var{Name: trait.Name, Value: value}); primed != Of(w, a).Var {
				*Of(w, a) = Primed{primed, agents.Cause{Way: why.Way, Who: why.Who, Site: why.Site, Time: w.Now}}
				w.Log(state.Entry{Kind: "prime", Agent: w.NameOf(a.ID), Text: PrimedWords(w, a)})
			}
			return true
		}
	}
	return false
}

// PrimedWords words an actor's primed trait, such as "vocation: teacher".
func PrimedWords(w *state.World, a *state.Actor) string {
	if Of(w, a).Name == "" {
		return ""
	}
	return Of(w, a).Name + ": " + Of(w, a).Value.Words(nil)
}

func valuesOf(a *state.Actor, name string) []expr.Value {
	for _, t := range a.Character.Traits {
		if t.Name == name {
			return t.Values
		}
	}
	return nil
}

// ValueOf gives the primed value of a trait, or else its first.
func ValueOf(a *state.Actor, w *state.World, name string) (expr.Value, bool) {
	if Of(w, a).Name == name {
		return Of(w, a).Value, true
	}
	return HeldOf(a, state.Trait{Name: name})
}
