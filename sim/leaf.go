package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Leaf is a step of your own that trees can use. What it keeps with
// [Call.SetState] and [Call.SetVar] is part of the simulation, and so of a save.
type Leaf struct {
	// Keys are what a scenario writes. The first is the step's name, which wins
	// over a built-in leaf, and the others may be left out. A step that needs
	// no value is still written with one, as in jump: true.
	Keys []Key
	// Tick is called when the step starts, and again for as long as it gives
	// Running: on each tick, or after [Call.Sleep]. One simulation never makes two calls at once.
	Tick func(c *Call) Status
	// Halt, unless nil, is called when the step is interrupted while it is Running.
	Halt func(c *Call)
}

// Key is one key of a [Leaf]. Its value is a name or an expression, or with Text words as after say:.
type Key struct {
	Name string
	Text bool
}

// Status is how a step stands.
type Status uint8

// The statuses.
const (
	Failure Status = iota
	Success
	Running
)

// Call is one call of a [Leaf]. It is valid only until that returns.
type Call struct {
	Context
	call   *action.Call
	keys   []Key
	wake   int32
	failed bool
}

// Starting reports whether this is the step's first tick.
func (c *Call) Starting() bool { return c.call.Starting() }

// Arg works out a key's value now. It is nothing when the key was left out. When
// its expression goes wrong, the step fails and [Simulation.Warnings] says why.
func (c *Call) Arg(key string) Value {
	if !slices.ContainsFunc(c.keys, func(k Key) bool { return k.Name == key }) {
		c.Fail(fmt.Errorf("it has no key %q", key))
		return Value{}
	}
	v, ok := c.call.Value(key)
	if !ok {
		c.failed = true
		return Value{}
	}
	return valueOf(c.frame.World, v)
}

// State gives what SetState last kept for this run of the step, at first nothing.
// After a Resume it is what the program that saved had kept, of whatever kind.
func (c *Call) State() Value { return Value{*c.call.State()} }

// SetState keeps a value until the step ends.
func (c *Call) SetState(v Value) {
	if err := v.mistake(); err != nil {
		c.Fail(err)
		return
	}
	*c.call.State() = v.value
}

// SetVar writes what [Context.Var] reads. An agent, thing or room can be given
// any var not named as a trait of its own, but expressions read only those that the scenario declares.
func (c *Call) SetVar(owner, name string, v Value) {
	if err := v.mistake(); err != nil {
		c.Fail(err)
		return
	}
	own, id := c.frame.WorldVar(c.names, name), c.find(owner)
	switch {
	case owner == "" && own == nil:
		c.Fail(fmt.Errorf("the scenario has no var %q under vars", name))
	case owner == "":
		*own = v.value
	case !c.frame.World.Exists(id):
		c.Fail(fmt.Errorf("nothing is named %q", owner))
	case c.hasTrait(id, name):
		c.Fail(fmt.Errorf("%s is a trait of %s, not a var", name, owner))
	default:
		state.SetVar(&c.frame.World.States[id].Vars, name, v.value)
	}
}

// hasTrait reports whether an agent has a trait. A var of that name would hide it from expressions, while casting still saw it.
func (c *Call) hasTrait(id state.ID, name string) bool {
	w := c.frame.World
	a := w.Actor(id)
	return a != nil && slices.ContainsFunc(a.Character.Traits, func(t state.Trait) bool { return t.Name == name })
}

// Feel moves the mood of Self, if there is one, with this step as the cause.
// A shift that is out of range fails the step.
func (c *Call) Feel(effect agents.Effect) {
	for _, shift := range effect {
		if err := cmp.Or(checkLevel(shift.Emotion, shift.To), checkLevel(shift.Emotion, shift.By)); err != nil {
			c.Fail(err)
			return
		}
	}
	c.call.Feel(effect)
}

// Random draws a number in [0, 1) that depends only on the run's seed and calls.
func (c *Call) Random() float64 { return c.call.Random.Float() }

// Sleep gives Running, and lets Tick go uncalled for some simulated time, which
// costs nothing. It may be called sooner, as under a reactive node.
func (c *Call) Sleep(d time.Duration) Status {
	c.wake = behavior.After(c.frame.World.Now, state.Ticks(d.Seconds()))
	return Running
}

var errNoReason = errors.New("it failed, and gave no reason")

// Fail gives Failure, and lists a mistake of the scenario in [Simulation.Warnings], with its line.
func (c *Call) Fail(err error) Status {
	c.call.Fault("%s: %v", c.keys[0].Name, cmp.Or(err, errNoReason))
	c.failed = true
	return Failure
}

func (l Leaf) compiled() *action.Step {
	// The lab runs many simulations of one scenario at once, so each call takes a Call from a pool.
	calls, keys := &sync.Pool{New: func() any { return new(Call) }}, slices.Clone(l.Keys)
	callOf := func(c *action.Call) *Call {
		call := calls.Get().(*Call)
		*call = Call{Context: Context{c.Frame, c.Names()}, call: c, keys: keys}
		return call
	}
	leaf := &action.Step{Actorless: true, IsCause: true, HasState: true}
	for _, key := range keys {
		param := action.Param{Name: key.Name, Kind: action.AnyValue}
		if key.Text {
			param.Kind = action.Lines
		}
		leaf.Params = append(leaf.Params, param)
	}
	leaf.Tick = func(c *action.Call) behavior.Status {
		if c.Starting() {
			*c.State() = expr.Value{}
		}
		call := callOf(c)
		defer calls.Put(call)
		status := l.Tick(call)
		if status > Running {
			call.Fail(fmt.Errorf("there is no status %d", status))
		}
		if status == Running && !call.failed {
			return c.Wait(call.wake)
		}
		// A leaf that returned Running has not cleaned up, but the step has failed, so halt it.
		if status == Running && l.Halt != nil {
			l.Halt(call)
		}
		return behavior.StatusOf(status == Success && !call.failed)
	}
	if l.Halt != nil {
		leaf.Halt = func(c *action.Call) {
			call := callOf(c)
			defer calls.Put(call)
			l.Halt(call)
		}
	}
	return leaf
}
