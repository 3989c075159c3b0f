package action

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Call is one tick of a step. It reads the step's parameters by name.
type Call struct {
	*lang.Frame
	// Actor is nil only for an Actorless step.
	Actor     *state.Actor
	Run       *Run
	Cell      *behavior.Cell
	Scheduler *Scheduler

	host  *host
	node  *Node
	index int
}

// Starting reports whether this is the step's first tick.
func (c *Call) Starting() bool { return c.Cell.Status != behavior.Running }

// Until keeps the step running, and asks for its next tick.
func (c *Call) Until(time int32) behavior.Status {
	c.host.runner.WakeAt(time)
	return behavior.Running
}

// Wait is Until for a wait that the agent chose, in which it is not stuck.
func (c *Call) Wait(until int32) behavior.Status {
	c.Run.Waiting = true
	return c.Until(until)
}

// State gives the value of a step that HasState.
func (c *Call) State() *expr.Value { return &c.Run.Slots[c.node.Slot] }

// Names gives the namespace that a step which HasState is written in.
func (c *Call) Names() *state.Namespace { return c.node.Names }

// Token stands for this step of this run, in what it holds.
func (c *Call) Token() state.Token { return state.Token{Run: c.Run.Serial, Node: int32(c.index)} }

func (c *Call) paramIndex(name string) int {
	for i := range c.node.Step.Params {
		if c.node.Step.Params[i].Name == name {
			return i
		}
	}
	panic(fmt.Sprintf("the step %s reads a parameter %q that it does not declare", c.node.Step.Name(), name))
}

// Arg gives a parameter as it was compiled.
func (c *Call) Arg(name string) *Arg { return &c.node.Args[c.paramIndex(name)] }

// Has reports whether a parameter was written with an expression, and not left out or given as one of its Words.
func (c *Call) Has(name string) bool { return c.Arg(name).Value != nil }

// Value evaluates a parameter, or draws one of its Lines. One that was not written is nil.
func (c *Call) Value(name string) (expr.Value, bool) {
	arg := c.Arg(name)
	switch {
	case len(arg.Lines) > 1:
		return c.Eval(arg.Lines[c.Random.Below(len(arg.Lines))])
	case len(arg.Lines) == 1:
		return c.Eval(arg.Lines[0])
	case arg.Value != nil:
		return c.Eval(arg.Value)
	}
	return expr.Value{}, true
}

// Target evaluates a parameter that must name something.
func (c *Call) Target(name string) (expr.Value, bool) {
	x := c.Arg(name).Value
	v, ok := c.Eval(x)
	if ok && v.Kind != expr.Ref {
		c.Note(x.Source, v)
	}
	return v, ok && v.Kind == expr.Ref
}

// TargetOr is Target, but gives fallback when the parameter was not written.
func (c *Call) TargetOr(name string, fallback expr.Value) (expr.Value, bool) {
	if !c.Has(name) {
		return fallback, true
	}
	return c.Target(name)
}

// Number evaluates a parameter, or gives fallback when it was not written.
func (c *Call) Number(name string, fallback float64) (float64, bool) {
	i := c.paramIndex(name)
	if c.node.Args[i].Value == nil {
		return fallback, true
	}
	v, ok := c.Eval(c.node.Args[i].Value)
	param := &c.node.Step.Params[i]
	return min(max(v.Num, param.Low), param.High), ok
}

// Onlookers lists who can see the actor, other than a participant who is unaware. The list holds until the next call.
func (c *Call) Onlookers() []*state.Actor {
	all := c.Scheduler.eyes.Onlookers(c.World, c.World.Crowd.Tile(c.Actor.Index), c.Self)
	return slices.DeleteFunc(all, func(a *state.Actor) bool { return c.Scheduler.isUnaware(a.ID, c.Run) })
}

// Feel moves the actor's mood, if there is an actor.
func (c *Call) Feel(effect agents.Effect) {
	if c.Actor != nil {
		c.World.Mind(c.Actor).Feel(effect, c.Cause(agents.Felt, 0))
	}
}

// Cause blames the step and its rule, and its event unless someone is named. What a command's tree does is the user's doing.
func (c *Call) Cause(way agents.Way, who state.ID) agents.Cause {
	if c.Run.Tree.Purpose == ForCommand && way == agents.Felt {
		way = agents.Set
	}
	why := agents.Cause{Way: way, Who: cmp.Or(who, c.Run.Event), Site: c.node.Site}
	if c.Run.Tree.Purpose == ForRule {
		why.Rule = int32(c.Run.Tree.Part) + 1
	}
	return why
}

// Fail fails the step, and gives Why the reason. A %s in the words stands for about.
func (c *Call) Fail(words string, about state.ID) behavior.Status {
	c.host.excuse = excuse{words, about}
	return behavior.Failure
}

// Fault fails the step, and reports a mistake in the scenario once.
func (c *Call) Fault(format string, args ...any) behavior.Status {
	c.Check(c.node.Pos, expr.Fail(format, args...))
	return behavior.Failure
}
