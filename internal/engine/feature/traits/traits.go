// Package traits is what kinds of person an agent is. Of all its traits one at a time is primed:
// it is the one that events go by.
package traits

import (
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps:     []*action.Step{prime},
	Functions: map[string]lang.Function{"has": {Usage: `has(what, "tag") or has(who, "trait", value)`, About: "Whether it has the tag, or the trait with that value.", Fewest: 2, Most: 3, Compile: has}},
	New:       newPrimings,
}

// Primed is an agent's primed trait, with the value that is.
type Primed struct {
	state.Var
	// Cause is what primed it: entering Who (Saw), meeting Who, hearing of an event, or a step (Felt).
	Cause agents.Cause
}

type primings struct{ primed *state.PerAgent[Primed] }

// Of gives an actor's primed trait.
func Of(w *state.World, a *state.Actor) *Primed { return state.ComponentOf[*primings](w).primed.Of(a) }

func newPrimings(s *action.Scheduler) state.Component {
	w := s.World
	all := &primings{state.NewPerAgent[Primed](w)}
	w.OnStart(func(a *state.Actor) { *all.primed.Of(a) = first(a.Character) })
	w.OnReload = append(w.OnReload, func(old *state.World, rename state.Renaming) {
		for a, before := range w.Survivors(old, rename) {
			if start := first(a.Character); start != first(before.Character) {
				*all.primed.Of(a) = start
			}
		}
		for _, a := range w.Actors {
			if primed := all.primed.Of(a); !slices.Contains(valuesOf(a, primed.Name), primed.Value) {
				*primed = first(a.Character)
			}
		}
	})
	return all
}

// first gives what is primed at the start: the first value of the first trait.
func first(c *state.Character) Primed {
	if len(c.Traits) == 0 {
		return Primed{}
	}
	return Primed{Var: state.Var{Name: c.Traits[0].Name, Value: c.Traits[0].Values[0]}}
}

func (all *primings) Serialize(ar *state.Archive) {
	all.primed.Serialize(ar, "traits", 1, func(p *Primed) {
		ar.Texts(&p.Name)
		ar.Value(&p.Value)
		codec.Int(ar.Coder, &p.Cause.Way)
		ar.IDs(&p.Cause.Who)
		ar.Site(&p.Cause.Site)
		codec.Int(ar.Coder, &p.Cause.Time)
	})
}

var prime = &action.Step{
	About:   "Brings a trait to the fore.",
	Params:  []action.Param{{Name: "prime", Kind: action.Traits}},
	IsCause: true,
	Start: func(c *action.Call) behavior.Status {
		holdsOne := Prime(c.World, c.Actor, c.Arg("prime").Traits, c.Cause(agents.Felt, 0))
		if !holdsOne {
			return c.Fail("%s has no such trait", c.Self)
		}
		return behavior.Success
	},
}

func has(s lang.Scope, args []expr.Term) (expr.Term, error) {
	what, err := s.Target(args[0])
	if err != nil {
		return what, err
	}
	words, err := lang.Quoted(args[1:2], "a tag or trait")
	if err != nil {
		return what, err
	}
	name := words[0]
	if len(args) == 2 {
		return expr.Map(what, expr.Bool, func(env expr.Env, v expr.Value) expr.Value {
			w := lang.FrameOf(env).World
			return expr.BoolOf(w.Exists(state.ID(v.Ref)) && slices.Contains(w.States[v.Ref].Tags, name))
		}), nil
	}
	if !s.Declared[name] {
		return what, fmt.Errorf("no agent has a trait %q%s", name, message.Hint(name, slices.Collect(maps.Keys(s.Declared))))
	}
	return expr.Combine(what, args[2], expr.Bool, func(env expr.Env, who, wanted expr.Value) expr.Value {
		w := lang.FrameOf(env).World
		a := w.Actor(state.ID(who.Ref))
		return expr.BoolOf(a != nil && slices.ContainsFunc(valuesOf(a, name), func(v expr.Value) bool { return expr.Equal(v, wanted, env) }))
	}), nil
}
