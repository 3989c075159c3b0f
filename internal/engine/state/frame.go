package state

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
)

// Expression is a compiled expression with its place in a file.
type Expression struct {
	expr.Term
	Pos problem.Pos
}

// Frame is what an expression can see while it runs.
type Frame struct {
	World *World
	// Self acts now, in the tree of Lead.
	Self, Lead ID
	// Slots hold participants, roles and parameters.
	Slots []expr.Value
	// Event is the live event that the expression belongs to.
	Event ID
	// Home is the block of an expression that has no agent and no event.
	Home int32
	// Random is nil when only looking, which must draw nothing.
	Random *random.Stream
	// Thinking is set while minds work in parallel. Others' moods are then read
	// as published, and faults wait in Faults.
	Thinking bool
	Faults   []problem.Problem
	// Describe words a memory of a deed or event.
	Describe func(agents.Memory) string
	// Readings collects the values that expressions read, while Noting.
	Noting   bool
	Readings []Reading
	// Missed collects what was passed over as taken: for a rule, or by nearest() while Reserving.
	Reserving bool
	Missed    []ID
}

// Reading is a part of an expression, and the value that it had.
type Reading struct {
	Source string
	Value  expr.Value
}

// Note implements expr.Env.
func (f *Frame) Note(source string, v expr.Value) {
	if f.Noting {
		f.Readings = append(f.Readings, Reading{source, v})
	}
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

// NameOf implements expr.Env. What is of the frame's own block goes without its prefix.
func (f *Frame) NameOf(ref int32) string {
	name := f.World.NameOf(ID(ref))
	if block, rest, _ := f.World.Blocks.Split(name); block == f.Block() {
		return rest
	}
	return name
}

// Phrases implements expr.Env.
func (f *Frame) Phrases() *expr.PhraseCache { return f.World.Phrases() }

// LabelOf implements expr.Env. A deed is worded as self remembers it.
func (f *Frame) LabelOf(ref int32) string {
	if e := f.World.Entity(ID(ref)); e != nil {
		return e.Label
	}
	if a := f.World.Actor(f.Self); a != nil && f.Describe != nil {
		if memory, ok := a.mind.Memory(ID(ref)); ok {
			return f.Describe(memory)
		}
	}
	return "something"
}

func (f *Frame) mood(a *Actor) agents.Mood {
	if f.Thinking && a.ID != f.Self {
		return f.World.shown[a.Index]
	}
	return a.mind.Mood()
}

func frameOf(env expr.Env) *Frame {
	f, _ := env.(*Frame)
	return f
}
