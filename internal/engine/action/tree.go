// Package action runs behaviour trees in a world.
//
//   - A [Tree] is compiled from a scenario, and a [Run] is one in progress. The [Scheduler] gives each run its turn.
//   - A [Feature] adds a [Step] to the language, which is given a [Call] on each of its ticks.
//   - A [Rule] is drawn with the help of a [Chooser], and remembered as a deed when it ends.
//   - A [Script] is a tree that a command gives.
//   - A [Trace] notes what happens to one agent, for Why.
package action

import (
	"sync"

	"github.com/limbic/limbic/internal/engine/lang"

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
	// ForCommand is a Script.
	ForCommand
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

	// Script is the text of a tree that a command gave.
	Script Script

	Program behavior.Program
	Nodes   []Node
	// Slots counts the values that a run needs. The first belong to Roles.
	Slots int
	Roles []lang.Local
	// Destinations are the slots that its steps walk to.
	Destinations []int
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
	// Site is Pos as a cause has it, for a step that IsCause.
	Site int32
	// Who is the slot of its actor, or Lead. Role is set where who: was written.
	Who  int
	Role string

	Step *Step
	// Args follow the leaf's Params.
	Args []Arg
	// Slot is where a step that HasState has its value, and Names is where it is written.
	Slot  int
	Names *state.Namespace

	// Expression is the test of a while, the count of a loop, or what is reserved.
	Expression *lang.Expression
	Duration   lang.Duration
	// Bindings fill slots when a scope opens. With Reserves, the first is reserved.
	Bindings []Binding
	Reserves bool
	// Seeking is what the first binding is for.
	Seeking lang.Seeking
	// Picker, when set, picks the child of a random node.
	Picker Picker
	// Optional marks plumbing that is passed over when its Who has not been cast.
	Optional bool
}

// Binding gives a value to a slot, or to a name.
type Binding struct {
	Slot  int
	Name  string
	Value *lang.Expression
}

// Picker chooses one of a node's children for an actor, in place of a draw.
type Picker interface {
	Pick(*state.World, *state.Actor) (child int)
}
