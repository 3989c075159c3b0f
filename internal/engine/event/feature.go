package event

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is the steps and functions that events add to the language. The engine makes the Manager itself,
// because events have a phase of the tick.
var Feature = action.Feature{
	Steps: []*action.Step{trigger, plan},
	Functions: map[string]lang.Function{
		"happening": {Usage: `happening("Event") or happening("Event", "state")`, About: "Whether an event is live, in one of the states if any are named.", Fewest: 1, Most: 9, Compile: happening},
		"expects":   {Usage: `expects("Event")`, About: "The plan for an event that self knows of, or nil.", Fewest: 1, Most: 1, Compile: expects},
	},
}

// Of gives a world's Manager.
func Of(w *state.World) *Manager { return state.ComponentOf[*Manager](w) }

var trigger = &action.Step{
	About:     "Starts an event on the next tick.",
	Params:    []action.Param{{Name: "trigger", Kind: action.EventName}, {Name: "at", Kind: action.Target}, {Name: "with", Kind: action.EventValues}},
	Actorless: true,
	Start: func(c *action.Call) behavior.Status {
		t, status := triggerOf(c, "trigger")
		if status != behavior.Success {
			return status
		}
		if err := Of(c.World).Trigger(t); err != nil {
			return c.Fault("%v", err)
		}
		return behavior.Success
	},
}

// triggerOf reads a step's event, at: and with:. The With holds until the next call.
func triggerOf(c *action.Call, step string) (Trigger, behavior.Status) {
	m := Of(c.World)
	at, ok := c.TargetOr("at", expr.Value{})
	if !ok {
		return Trigger{}, behavior.Failure
	}
	kind := m.nearest(c.Arg(step).Events, state.ID(at.Ref), c.Self, c.Block())
	if kind < 0 {
		return Trigger{}, c.Fail("this place has no such event", 0)
	}
	m.with = m.with[:0]
	for _, b := range c.Arg("with").Bindings {
		v, ok := c.Eval(b.Value)
		if !ok {
			return Trigger{}, behavior.Failure
		}
		m.with = append(m.with, state.Var{Name: b.Name, Value: v})
	}
	return Trigger{Event: kind, At: at, By: c.Self, With: m.with}, behavior.Success
}

func happening(s lang.Scope, args []expr.Term) (expr.Term, error) {
	words, err := lang.Quoted(args, "the name of an event or state")
	if err != nil {
		return expr.Term{}, err
	}
	kind, err := kindNamed(s, words[0])
	if err != nil {
		return expr.Term{}, err
	}
	states := words[1:]
	for _, name := range states {
		if known := s.Events[kind].States; !slices.Contains(known, name) {
			return expr.Term{}, fmt.Errorf("the event %s has no state %q%s", words[0], name, message.Hint(name, known))
		}
	}
	return expr.Term{Kind: expr.Bool, Eval: func(env expr.Env) expr.Value {
		f := lang.FrameOf(env)
		return expr.BoolOf(f.World.Events.Happening(f.World.Blocks.Event(kind, f.Block()), states))
	}}, nil
}

func kindNamed(s lang.Scope, name string) (int, error) {
	kind, names := s.Names.Lookup(name, func(n *state.Namespace) map[string]int { return n.Events })
	if kind < 0 {
		return kind, fmt.Errorf("there is no event %q%s", name, message.Hint(name, names))
	}
	return kind, nil
}
