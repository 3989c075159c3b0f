package view

import (
	"io/fs"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Setting is what changes only when files are reloaded.
type Setting struct {
	Version int // grows with every reload
	Name    string
	Card    Card
	Seed    uint64
	// Clock is the time of day at the start of the run.
	Clock time.Duration
	// Map and Rooms are those of the first block, when there are Blocks. The rooms' names have no block prefix.
	Map    *tiled.Map
	Blocks Blocks
	// Art holds the scenario's own pictures: a sprite, prop or effect whose
	// name ends in ".png" is a path in it. Other names are built in.
	Art      fs.FS
	Rooms    []Room
	Rules    []Rule
	Tunables []Tunable
	Events   []EventKind
	// Bonds names the kinds of bond.
	Bonds []string
	// Stories names the kinds of story.
	Stories []string
}

// Card introduces a scenario. Without an About there is none.
type Card struct {
	About      string
	Watch, Try []string
	// Hints are shown in turn over the world, once someone has been selected.
	Hints []string
}

// Room is a room of the map.
type Room struct {
	ID          ID
	Name, Label string
	Cells       []int32 // y*Map.Width + x, ascending
	// InBlocks gives its ID in each block, when there are Blocks.
	InBlocks []ID
}

// Rule is a rule that can be forced.
type Rule struct {
	Name    string
	Prefers Mood // neutral on the axes that it does not name
}

// Tunable is a rule, a routine, a named tree or an event, with its numbers.
type Tunable struct {
	Name    string
	Numbers []Number
}

// Number is one that can be tuned.
type Number struct {
	// Key is for Tune. Label is its place in the rule, such as "result anger by".
	Key, Label       string
	Value, Low, High float64
	Whole            bool
	// Before and After are the text on each side of one that is part of an expression or a time.
	Before, After string
	// Tuned says that its file still has another value.
	Tuned bool
	Pos   problem.Pos
}

// EventKind is an event that can be triggered.
type EventKind struct {
	Name  string
	Block int
	// Label words the button, such as "Ring a phone".
	Label string
	// Places are where it can happen. With none, it happens where the command says.
	Places []Place
}

// Place is somewhere that an event can happen.
type Place struct {
	Name, Label string
	Owner       string // the agent who owns it, if any
}
