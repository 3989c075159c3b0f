// Package lang gives the names in expressions their meaning. A [Scope] says which names an expression
// may use where it is written, and a [Frame] is what they stand for as it runs. Features add a [Function]
// or a [Field] of their own.
package lang

import (
	"cmp"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Expression is a compiled expression with its place in a file.
type Expression struct {
	expr.Term
	Pos problem.Pos
	// Parts are what a rule's test joins with &&, to tell a player which one fails.
	Parts []*Expression
}

// Frame is what an expression can see while it runs.
type Frame struct {
	World *state.World
	// Self acts now, in the tree of Lead.
	Self, Lead state.ID
	// Slots hold participants, roles and parameters.
	Slots []expr.Value
	// Event is the live event that the expression belongs to.
	Event state.ID
	// Home is the block of an expression that has no agent and no event.
	Home int32
	// Random is nil when only looking, which must draw nothing.
	Random *random.Stream
	// Watching says that it draws on a stream of its own, and must leave the world as it is.
	Watching bool
	// Thinking is set while minds work in parallel. Others' moods are then read
	// as published, faults wait in Faults, and lists that are too long in Overworked.
	Thinking   bool
	Faults     []problem.Problem
	Overworked []string
	// Describe words a version of a deed or event.
	Describe func(agents.Version) string
	// Readings collects the values that expressions read, while Noting.
	Noting   bool
	Readings []Reading
	// Missed collects what was passed over as taken: for a rule, or by nearest() when it is Seeking something to reserve.
	Seeking Seeking
	Missed  []state.ID
	Eyes    state.Eyes

	lists expr.Lists
	// subject is the entity whose field is being read, and belief the deed.
	subject expr.Value
	belief  agents.Belief
}

// Seeking is what the result of nearest() is wanted for.
type Seeking uint8

// The purposes that make a difference.
const (
	ToUse Seeking = iota
	ToReserve
	// ToQueue will take one that is reserved, if none is free.
	ToQueue
	// ToTake passes over what the agent has in its arms already.
	ToTake
)

// Lists implements expr.Env.
func (f *Frame) Lists() *expr.Lists { return &f.lists }

// Reading is a part of an expression, and the value that it had.
type Reading struct {
	Source string
	Value  expr.Value
}

// Note implements expr.Env.
func (f *Frame) Note(source string, v expr.Value) {
	// What is read of each item of a list would crowd out the rest.
	if !f.Noting || f.lists.Testing() {
		return
	}
	if v.Kind == expr.List {
		v = expr.TextOf(v.Words(f))
	}
	f.Readings = append(f.Readings, Reading{source, v})
}

// Eval runs an expression, and reports a failure as a fault.
func (f *Frame) Eval(x *Expression) (expr.Value, bool) {
	v := x.Eval(f)
	return v, v.Kind != expr.Failed || f.Check(x.Pos, v)
}

// Holds runs a test. A missing test holds, and one that fails does not.
func (f *Frame) Holds(x *Expression) bool {
	if x == nil {
		return true
	}
	v, _ := f.Eval(x)
	return v.True()
}

// Check reports a failed value as a fault, and says whether the value is good.
func (f *Frame) Check(at problem.Pos, v expr.Value) bool {
	if v.Kind != expr.Failed {
		return true
	}
	f.Note("the result", v)
	fault := problem.Problem{Pos: at, Message: v.Text, Warning: true}
	if f.Thinking {
		f.Faults = append(f.Faults, fault)
	} else if f.Random != nil {
		f.World.Report(fault)
	}
	return false
}

// NameOf implements expr.Env. A name in the frame's own block is given without the block's prefix.
func (f *Frame) NameOf(ref int32) string {
	name := f.World.NameOf(state.ID(ref))
	if block, rest, _ := f.World.Blocks.Split(name); block == f.Block() {
		return rest
	}
	return name
}

// HasType implements expr.Env.
func (f *Frame) HasType(ref int32, kind string) bool {
	e := f.World.Entity(state.ID(ref))
	return e != nil && e.Type == kind
}

// Phrases implements expr.Env.
func (f *Frame) Phrases() *expr.PhraseCache { return f.World.Phrases() }

// LabelOf implements expr.Env. A deed is worded as self remembers it.
func (f *Frame) LabelOf(ref int32) string {
	if e := f.World.Entity(state.ID(ref)); e != nil {
		return e.Label
	}
	if a := f.World.Actor(f.Self); a != nil && f.Describe != nil {
		if memory, ok := f.World.Peek(a).Memory(state.ID(ref)); ok {
			return f.Describe(memory.Version())
		}
	}
	return "something"
}

// Mood gives an actor's mood. While minds think, another's is as it was when they began.
func (f *Frame) Mood(a *state.Actor) agents.Mood {
	if f.Thinking && a.ID != f.Self {
		return f.World.Published(a)
	}
	return f.World.Peek(a).Mood()
}

// FrameOf gives the frame that a term of this package runs in.
func FrameOf(env expr.Env) *Frame {
	f, _ := env.(*Frame)
	return f
}

// Block gives the block whose names and vars the frame's expressions mean: that
// of its event, else of its lead, else of self, and with none of those its Home.
func (f *Frame) Block() int32 {
	w := f.World
	if w.Blocks.Count <= 1 {
		return 0
	}
	if f.Event != 0 {
		if block, live := w.Events.BlockOf(f.Event); live {
			return block
		}
	}
	if who := cmp.Or(f.Lead, f.Self); who != 0 {
		return w.BlockOf(who)
	}
	return f.Home
}
