package action

import (
	"cmp"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/learn"
	"github.com/limbic/limbic/internal/engine/state"
)

// Step is something that a tree can do. Its state is the Word of its cell.
type Step struct {
	// About is a line for editors to show.
	About string
	// Params are its keys. The first is its name.
	Params []Param
	// Actorless leaves can run with nobody to act them.
	Actorless bool
	// IsCause marks one that can be the cause of a mood, an opinion or a priming.
	IsCause bool
	// Walks marks one that goes to a target.
	Walks bool
	// HasState gives it a value of its own in each run, beyond the Word.
	HasState bool
	Tick     func(*Call) behavior.Status
	// Halt, when set, is told that it was interrupted.
	Halt func(*Call)
	// Stop, when set, cleans up after a leaf that was running, however it ends.
	Stop func(*Call)
}

// Param is one key of a leaf.
type Param struct {
	Name string
	Kind ParamKind
	// Words are the choices of a Word. A Target also accepts them, and then has no Value.
	Words []string
	// Low and High bound a Number.
	Low, High float64
}

// ParamKind tells the loader how to read a key.
type ParamKind uint8

// The kinds of parameter, with the fields of Arg that they fill.
const (
	Test        ParamKind = iota // Value
	Number                       // Value
	Target                       // Value or Word
	AnyValue                     // Value
	Time                         // Duration
	Lines                        // Lines
	Emotions                     // Effect
	Assignments                  // Bindings
	Word                         // Word
	Tag                          // Word
	PropName                     // Word
	EffectName                   // Word
	EventName                    // Events
	EventValues                  // Bindings
	Traits                       // Traits
	LessonName                   // Lesson
)

// Arg is a compiled parameter. One that was not written is zero.
type Arg struct {
	Value    *state.Expression
	Duration state.Duration
	Lines    []*state.Expression
	Effect   agents.Effect
	Word     string
	// Events has several when only placed scenarios have an event of that name.
	Events   []int
	Lesson   *learn.Lesson
	Bindings []Binding
	// Stores are what Assignments assign to, one for each binding.
	Stores []expr.Term
	Traits []state.Trait
}

// Steps makes the table of built-in leaves, by name.
func Steps() map[string]*Step {
	table := map[string]*Step{}
	for _, leaf := range []*Step{
		check, chance, wait, set, trigger, tag, untag, restore,
		say, feel, soothe, show, tell, read, prime,
		goTo, wander, follow, face, leave, appear,
		take, drop, hold,
		explore, rehearse, headFor, try, readFace,
	} {
		table[leaf.Params[0].Name] = leaf
	}
	return table
}

// Call is one tick of a leaf.
type Call struct {
	*state.Frame
	// Actor is nil only for an Actorless leaf.
	Actor *state.Actor
	Args  []Arg
	Cell  *behavior.Cell

	scheduler *Scheduler
	run       *Run
	node      int
}

// Starting reports whether this is the leaf's first tick.
func (c *Call) Starting() bool { return c.Cell.Status != behavior.Running }

// Until keeps the leaf running, and asks for its next tick.
func (c *Call) Until(time int32) behavior.Status {
	c.scheduler.runner.WakeAt(time)
	return behavior.Running
}

// Wait is Until for a wait that the agent chose, in which it is not stuck.
func (c *Call) Wait(until int32) behavior.Status {
	c.run.Waiting = true
	return c.Until(until)
}

// State gives the value of a leaf that Keeps.
func (c *Call) State() *expr.Value { return &c.run.Slots[c.run.Tree.Nodes[c.node].Slot] }

// Names gives the namespace of a leaf that Keeps.
func (c *Call) Names() *state.Namespace { return c.run.Tree.Nodes[c.node].Names }

// Value evaluates a parameter, or draws one of its Lines. One that was not written is nil.
func (c *Call) Value(param int) (expr.Value, bool) {
	x, lines := c.Args[param].Value, c.Args[param].Lines
	if len(lines) > 1 {
		x = lines[c.Random.Below(len(lines))]
	} else if len(lines) == 1 {
		x = lines[0]
	}
	if x == nil {
		return expr.Value{}, true
	}
	return c.Eval(x)
}

// Feel moves the actor's mood, if there is an actor.
func (c *Call) Feel(effect agents.Effect) {
	if c.Actor != nil {
		c.World.Mind(c.Actor).Feel(effect, c.cause(agents.Felt, 0))
	}
}

// Fault fails the leaf, and reports a mistake in the scenario once.
func (c *Call) Fault(format string, args ...any) behavior.Status {
	c.Check(c.run.Tree.Nodes[c.node].Pos, expr.Fail(format, args...))
	return behavior.Failure
}

// Target evaluates a parameter that must name something.
func (c *Call) Target(param int) (expr.Value, bool) {
	v, ok := c.Eval(c.Args[param].Value)
	if ok && v.Kind != expr.Ref {
		c.Note(c.Args[param].Value.Source, v)
	}
	return v, ok && v.Kind == expr.Ref
}

// Number evaluates a parameter, or gives fallback when it was not written.
func (c *Call) Number(param int, fallback float64) (float64, bool) {
	if c.Args[param].Value == nil {
		return fallback, true
	}
	v, ok := c.Eval(c.Args[param].Value)
	p := &c.run.Tree.Nodes[c.node].Step.Params[param]
	return min(max(v.Num, p.Low), p.High), ok
}

func (c *Call) token() state.Token { return state.Token{Run: c.run.Serial, Node: int32(c.node)} }

// cause blames the leaf and its rule, and its event unless someone is named.
func (c *Call) cause(way agents.Way, who state.ID) agents.Cause {
	why := agents.Cause{Way: way, Who: cmp.Or(who, c.run.Event), Site: c.run.Tree.Nodes[c.node].Site}
	if c.run.Tree.Purpose == ForRule {
		why.Rule = int32(c.run.Tree.Part) + 1
	}
	return why
}
