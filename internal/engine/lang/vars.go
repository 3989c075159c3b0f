package lang

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// WorldFields are the fields that world has, besides the scenario's vars.
var WorldFields = []string{"time", "hour"}

func varsOf(n *state.Namespace) map[string]int { return n.Vars }

func (s Scope) worldField(name string) (expr.Term, error) {
	i, choices := s.Names.Lookup(name, varsOf)
	if i >= 0 {
		return expr.Term{
			Kind: expr.Any,
			Eval: func(env expr.Env) expr.Value { return *FrameOf(env).worldValue(i) },
			Store: func(env expr.Env, v expr.Value) expr.Value {
				*FrameOf(env).worldValue(i) = v
				return expr.Value{}
			},
		}, nil
	}
	const hour = 3600 * state.TicksPerSecond
	switch name {
	case "time":
		return NumberTerm(func(f *Frame) float64 { return float64(f.World.Now) / state.TicksPerSecond }), nil
	case "hour":
		return NumberTerm(func(f *Frame) float64 { return float64((f.World.Clock+f.World.Now)%(24*hour)) / hour }), nil
	}
	choices = append(choices, WorldFields...)
	return expr.Term{}, fmt.Errorf("the scenario has no var %q under vars:%s", name, message.Hint(name, choices))
}

func (f *Frame) worldValue(index int) *expr.Value {
	return &f.World.Values[f.World.Blocks.Var(index, f.Block())]
}

// WorldVar gives what world.name means in a namespace, or nil.
func (f *Frame) WorldVar(names *state.Namespace, name string) *expr.Value {
	for ; names != nil; names = names.Parent {
		if i, declared := names.Vars[name]; declared {
			return f.worldValue(i)
		}
	}
	return nil
}

func (s Scope) eventField(name string) (expr.Term, error) {
	term := expr.Term{Kind: expr.Any, Eval: func(env expr.Env) expr.Value {
		f := FrameOf(env)
		return f.World.Events.Field(f.Event, name)
	}}
	switch {
	case slices.Contains(s.EventVars, name) || s.Lenient:
		term.Store = func(env expr.Env, v expr.Value) expr.Value {
			f := FrameOf(env)
			f.World.Events.SetField(f.Event, name, v)
			return expr.Value{}
		}
	case !slices.Contains(EventFields, name):
		return term, fmt.Errorf("the event has no var %q%s", name, message.Hint(name, slices.Concat(s.EventVars, EventFields)))
	}
	return term, nil
}
