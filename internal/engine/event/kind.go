// Package event is smart events: templates whose instances evolve through
// states, tell their news through the boards of rooms, and hand out actions to
// single agents and to groups.
package event

import (
	"sync"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// End is the To of a transition that ends the event.
const End = -1

// Definitions is the fixed part of a scenario's events. It is shared and never changed.
type Definitions struct {
	Kinds    []Kind
	Primings []Priming

	indexing sync.Once
	named    map[string]int // 1 + an index
}

// Kind is the template of an event.
type Kind struct {
	Name, Label string
	Space       *state.Namespace
	Block       int32
	// Places are where it happens; each instance draws one.
	Places []state.ID
	// Start is when it first happens by itself, Every how long until the next
	// time, and Lasts how long an instance goes on at most.
	Start, Every, Lasts state.Duration
	state.Starts
	// States has one unnamed state when none were written.
	States []State
	Rows   []Row
	Groups []Group
}

// Stateless reports whether the event was written with no states.
func (k *Kind) Stateless() bool { return k.States[0].Name == "" }

// State is one stage of an event's evolution.
type State struct {
	Name  string
	Level int32
	// Region lists the grid's rooms that hear of it; nil means the room that it is in.
	Region []int
	Next   []Transition
	// News words it for the journal.
	News *state.Expression
	// Do is the event's own tree, started on entering the state.
	Do *action.Tree
	// Seen moves those who see it, and Heard those who only hear of it.
	// Impression is what seeing it does to the opinion of its place.
	Seen, Heard, Impression agents.Effect
	Site                    int32
	// Effect is shown on its tiles, of which Spread gives the number. People keep off them when it Blocks.
	Effect string
	Spread *state.Expression
	Blocks bool
}

// Transition is taken once all its parts hold.
type Transition struct {
	After state.Duration
	When  *state.Expression
	To    int
}

// Row maps an agent and a state to an action: a tree, or else a rule.
type Row struct {
	Pos    problem.Pos
	Who    state.Filter
	States []int // nil for any
	Tree   *action.Tree
	Rule   int
	// With binds some of the rule's participants.
	With []action.Binding
	// Words describes the action.
	Words string
}

// Group is a tree that needs all its roles cast.
type Group struct {
	Name   string
	States []int // nil for any
	When   *state.Expression
	Roles  []Role
	Tree   *action.Tree
}

// Role is a part in a group, for Fewest to Most agents, in slots from Slot on.
type Role struct {
	Pos                problem.Pos
	Name               string
	Who                state.Filter
	Fewest, Most, Slot int
}

// Occasion is what can prime a trait.
type Occasion uint8

// The occasions.
const (
	OnEntering Occasion = iota
	OnMeeting
	OnHearing
)

// Priming brings a trait to the fore of the agents who hold it.
type Priming struct {
	On   Occasion
	Site int32
	// Rooms are entered, Other is met, or an event of at least Level is heard
	// of: any, or the one with the index Event-1.
	Rooms  []int
	Level  int32
	Event  int
	Other  *state.Expression
	Met    state.Filter
	When   *state.Expression
	Traits []state.Trait
}
