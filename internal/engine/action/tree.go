// Package action runs behaviour trees on the stage: it holds the leaves, gives
// the other nodes their meaning, and carries out rules from choice to memory.
package action

import (
	"sync"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Purpose is what a tree is for.
type Purpose uint8

// The purposes.
const (
	ForRule Purpose = iota
	ForRoutine
	// ForRow and ForGroup are an event's actions, and ForState its own tree.
	ForRow
	ForGroup
	ForState
)

// Tree is a compiled tree with its subtrees in place. It is shared and never changed.
type Tree struct {
	// Key names it across reloads, and Fingerprint changes when its text does.
	Key, Fingerprint string
	// Name heads it, and Title is what its agents are said to be doing.
	Name, Title string
	Purpose     Purpose
	Pos         problem.Pos
	// Part is the index of its rule, agent, row, group or state.
	Part int

	Program behavior.Program
	Nodes   []Node
	// Slots counts the values that a run needs. The first belong to Roles.
	Slots int
	Roles []state.Local
	// Watched are the fields that it reads, to show beside it.
	Watched []expr.Term

	naming sync.Once
	places []string
}

// Lead is the Who of a node that the run's own agent acts.
const Lead = -1

// Node is the meaning of one node of a Program.
type Node struct {
	// Key and Detail are how it was written; a node with no Key is plumbing.
	Key, Detail string
	// Written is Pos in brief.
	Pos     problem.Pos
	Written string
	// Site is Pos as a cause has it, for a leaf that Sways.
	Site int32
	// Who is the slot of its actor, or Lead. Role is set where who: was written.
	Who  int
	Role string

	Step *Step
	// Args follow the leaf's Params.
	Args []Arg
	// Slot is where a leaf that Keeps has its value, and Names is where it is written.
	Slot  int
	Names *state.Namespace

	// Expression is the test of a while, the count of a loop, or what is reserved.
	Expression *state.Expression
	Duration   state.Duration
	// Bindings fill slots when a scope opens. With Reserves, the first is reserved.
	Bindings []Binding
	Reserves bool
	// Table, when set, picks the child of a random node.
	Table *Table
	// Optional marks plumbing that is passed over when its Who has not been cast.
	Optional bool
}

// Binding gives a value to a slot, or to a name.
type Binding struct {
	Slot  int
	Name  string
	Value *state.Expression
}
