package view

import (
	"time"

	"github.com/limbic/limbic/internal/base/problem"
)

// NodeStatus is how a node of a tree stands.
type NodeStatus uint8

// The statuses. Idle nodes have not been reached on this pass.
const (
	Idle NodeStatus = iota
	Running
	Succeeded
	Failed
	Halted
)

// Tree is a behaviour tree as it runs. It has no nodes when there is none.
type Tree struct {
	// Title names the rule, routine, row or group. Trees with the same Key have the same shape.
	Title, Key string
	// Ended says that this is the last tree, shown as it finished.
	Ended bool
	// Nodes are in pre-order, so the root is first and parents precede children.
	Nodes []Node
	// Roles pairs each participant or role with who plays it.
	Roles []Pair
	// Vars are the live values that the tree mentions.
	Vars []Pair
}

// Node is one node of a tree.
type Node struct {
	Parent int // -1 for the root
	// Kind is its key, such as "sequence" or "go_to", and Detail what follows
	// the key, such as "printer". Details can be long.
	Kind, Detail string
	Who          string // the role that it names, if any
	Leaf         bool
	Status       NodeStatus
	Pos          problem.Pos
	// Place names it for a Breakpoint.
	Place string
}

// Event describes an event.
type Event struct {
	ID          ID
	Name, Place string
	Level       int
	Region      []string
	// Ended says that it is over, and shown as it finished.
	Ended bool
	// Age is the time since it started, and InState since its last change.
	Age, InState time.Duration
	// States is its state machine, empty when it has none; State indexes it.
	States []State
	State  int
	Vars   []Pair
	Rows   []Row
	Groups []Group
	// Audience is everyone who has heard of it.
	Audience []Listener
}

// State is one state of an event.
type State struct {
	Name  string
	Level int
	Next  []Transition
}

// Transition leads out of a state.
type Transition struct {
	To   int    // index into States, or -1 for the end
	When string // such as "after 20s"
}

// Row is a row of an event's action table.
type Row struct {
	// Who words its filter, such as "vocation: teacher". State is "" for any.
	Who, State, Action string
	// Actors are running it now.
	Actors []string
}

// Group is a row of an event's group table.
type Group struct {
	Name string
	// Missing says why it cannot be cast, when it cannot.
	Missing string
	// Dormant says that it belongs to other states of the event.
	Dormant bool
	// Tree has nodes once the group has been cast.
	Tree Tree
}

// Listener is an agent who has heard of an event.
type Listener struct {
	ID   ID
	Name string
	// Primed is its primed trait, which is the one that events go by, such as "vocation: teacher".
	Primed string
	// Board says how it hears, such as "in the Hall" or "subscribes to School".
	Board string
	Doing string
	// Acting says that the event gave it what it is doing.
	Acting bool
}
