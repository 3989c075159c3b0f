package action

import (
	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is one part of the scenario language, with the state that it needs. The engine lists them all.
type Feature struct {
	Steps     []*Step
	Functions map[string]lang.Function
	Fields    map[string]lang.Field
	Setters   map[string]lang.Setter
	// New makes its state for a world, and appends to the hooks that it needs. It is nil when there is no state.
	New func(*Scheduler) state.Component
}

// Step is something that a tree can do. While it runs, the Word of its cell is its own.
type Step struct {
	// About is a line for editors to show.
	About string
	// Params are its keys. The first is its name.
	Params []Param
	// Actorless steps can run with nobody to act them.
	Actorless bool
	// IsCause marks one that can be the cause of a mood, an opinion or a priming.
	IsCause bool
	// Walks marks one that goes to a target: that of its first parameter, or of those that are Destinations.
	Walks bool
	// Unlocks marks one that can open a way that is locked.
	Unlocks bool
	// HasState gives it a value of its own in each run, beyond the Word.
	HasState bool
	// Check, when set, says what is wrong with the keys that are given together, or gives "".
	Check func(given func(key string) bool) string

	// Start is its first tick, and Tick each later one. One that ends at once needs no Tick,
	// and one that does the same on every tick needs no Start.
	Start, Tick func(*Call) behavior.Status
	// Halt, when set, is told that it was interrupted.
	Halt func(*Call)
	// Stop, when set, cleans up however it ends.
	Stop func(*Call)
}

// Name gives the key that a tree calls the step by.
func (s *Step) Name() string { return s.Params[0].Name }

// Param is one key of a leaf.
type Param struct {
	Name string
	Kind ParamKind
	// Words are the choices of a Word. A Target also accepts them, and then has no Value.
	Words []string
	// Low and High bound a Number.
	Low, High float64
	// Destination marks a further Target that the step may walk to.
	Destination bool
}

// ParamKind tells the loader how to read a key.
type ParamKind uint8

// The kinds of parameter, with the fields of Arg that they fill.
const (
	Test         ParamKind = iota // Value
	Number                        // Value
	Target                        // Value or Word
	AnyValue                      // Value
	Time                          // Duration
	Lines                         // Lines
	Emotions                      // Effect
	Assignments                   // Bindings
	Word                          // Word
	Tag                           // Word
	PropName                      // Word
	EffectName                    // Word
	EventName                     // Events
	EventValues                   // Bindings
	Traits                        // Traits
	LessonName                    // Index
	TemplateName                  // Index
	Item                          // Value, or in Word a type of thing
	Goods                         // as for an Item, or Bindings of vars to amounts
	Subject                       // Value, or in Word the full name of a rule or an event
	Alterations                   // Bindings of a deed's fields, and in Word any rule's full name
	Invention                     // as for Alterations, with a rule
)

// Arg is a compiled parameter. One that was not written is zero.
type Arg struct {
	Given    bool
	Value    *lang.Expression
	Duration lang.Duration
	Lines    []*lang.Expression
	Effect   agents.Effect
	Word     string
	// Events has several when only placed scenarios have an event of that name.
	Events []int
	// Index is among the first block's lessons, or among the templates.
	Index    int
	Bindings []Binding
	// Stores are what Assignments assign to, one for each binding.
	Stores []expr.Term
	Traits []state.Trait
}
