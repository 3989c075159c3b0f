// Package event is smart events: templates whose instances evolve through
// states, tell their news through the boards of rooms, and hand out actions to
// single agents and to groups.
package event

import (
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/lang"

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
	// Places are where it happens, along with whatever is made that fits one of MadePlaces. Each instance draws one.
	Places     []state.ID
	MadePlaces []MadePlace
	// Start is when it first happens by itself, Every how long until the next
	// time, and Lasts how long an instance goes on at most.
	Start, Every, Lasts lang.Duration
	state.Starts
	// States has one unnamed state when none were written.
	States []State
	Rows   []Row
	Groups []Group
}

// MadePlace describes the made things or agents at which an event can happen.
type MadePlace struct {
	Type string
	Tags []string
	Who  traits.Filter
}

func (p *MadePlace) fits(w *state.World, id state.ID) bool {
	a := w.Actor(id)
	return w.Entities[id].Type == p.Type && state.HasTags(w.States[id].Tags, p.Tags) && (a == nil || p.Who.HasTraits(w, a))
}

// hasPlaces reports whether the event says where it happens.
func (k *Kind) hasPlaces() bool { return len(k.Places) > 0 || len(k.MadePlaces) > 0 }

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
	News *lang.Expression
	// Do is the event's own tree, started on entering the state.
	Do *action.Tree
	// Seen moves those who see it, and Heard those who only hear of it.
	// Impression is what seeing it does to the opinion of its place.
	Seen, Heard, Impression agents.Effect
	Site                    int32
	// Effect is shown on its tiles, of which Spread gives the number. People keep off them when it Blocks.
	Effect string
	Spread *lang.Expression
	Blocks bool
}

// Transition is taken once all its parts hold.
type Transition struct {
	After lang.Duration
	When  *lang.Expression
	To    int
}

// Row maps an agent and a state to an action: a tree, or else a rule.
type Row struct {
	Pos    problem.Pos
	Who    traits.Filter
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
	When   *lang.Expression
	Roles  []Role
	Tree   *action.Tree
}

// Role is a part in a group, for Fewest to Most agents, in slots from Slot on.
type Role struct {
	Pos                problem.Pos
	Name               string
	Who                traits.Filter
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

// AnyEvent is the Event of a priming that names none.
const AnyEvent = -1

// Priming makes a trait the primed one, in the agents who hold it.
type Priming struct {
	On   Occasion
	Site int32
	// Rooms are for OnEntering.
	Rooms []int
	// Other and Met are for OnMeeting: who must be met, if anyone is named, and what traits they must have.
	Other *lang.Expression
	Met   traits.Filter
	// Level and Event are for OnHearing: the least level, and the kind in the first block or AnyEvent.
	Level int32
	Event int

	When   *lang.Expression
	Traits []state.Trait
}

// Index gives the index of the kind with a name, or -1.
func (d *Definitions) Index(name string) int {
	d.indexing.Do(func() {
		d.named = make(map[string]int, len(d.Kinds))
		for i := range d.Kinds {
			d.named[d.Kinds[i].Name] = i + 1
		}
	})
	return d.named[norm.NFC.String(name)] - 1
}
