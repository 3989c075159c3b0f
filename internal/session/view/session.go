// Package view is all that the window knows of a simulation: plain copies of
// its state to read, and commands to change it. Looking changes nothing.
//
// Methods that fill a value reuse its slices, so a caller that keeps one value
// from frame to frame allocates little.
package view

import (
	"io/fs"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Tick is the simulated time that one Step takes.
const Tick = 50 * time.Millisecond

// ID names a room, thing or agent (positive) or something that happened
// (negative). Zero is nothing. IDs hold until Setting.Version changes; names
// hold for good.
type ID int32

// Session is a running scenario. It is for one goroutine.
type Session interface {
	Past
	Explainer
	Census

	// Step advances by one Tick.
	Step()
	// Now is the simulated time since the start.
	Now() time.Duration
	// Do applies a command at once, between two ticks. The error is a sentence for the user.
	Do(Command) error
	// Refresh applies files saved since the last call. It never blocks.
	Refresh()
	// Tune runs on with one of a rule's numbers changed, as if its file said so.
	// It reloads, which can take a tenth of a second: call it when a drag ends.
	Tune(number string, value float64) error
	// WriteBack saves the tuned numbers into their files, and Untune forgets them.
	WriteBack() error
	Untune() error
	Status() Status
	Hash() string
	Close()

	// Setting is shared and must not be changed.
	Setting() *Setting
	Find(name string) ID
	// Scene gives all that moves, or in a repeated scenario what a sight asks for.
	Scene(sight Sight, into *Scene)
	// Subject describes a room, thing or agent, and reports whether it exists.
	Subject(id ID, into *Subject) bool
	Memory(agent ID, into *Memory)
	// Tree gives the tree that drives an agent, or else the last one that did.
	Tree(agent ID, into *Tree)
	// Event describes a live event, or how the one that it last described has ended.
	// It reports whether it could.
	Event(instance ID, into *Event) bool
	// Lessons appends what agents have learnt about finding their way.
	Lessons(into []Lesson) []Lesson
	// Decision gives the decision table that an agent last used, and reports whether there is one.
	Decision(agent ID, into *Decision) bool
	// Knowers appends everyone who remembers something, by its Vertex.Name, earliest first.
	Knowers(memory string, into []Knower) []Knower
	// Journal appends the latest lines, at most limit and oldest first. With an
	// agent it gives only lines about that agent, and more kinds of them.
	Journal(agent ID, limit int, into []Line) []Line
}

// Setting is what changes only when files are reloaded.
type Setting struct {
	Version int // grows with every reload
	Name    string
	Card    Card
	Seed    uint64
	// Clock is the time of day at the start of the run.
	Clock time.Duration
	// Map and Rooms are those of the first block, when there are Blocks. Its name is left off theirs.
	Map    *tiled.Map
	Blocks Blocks
	// Art holds the scenario's own pictures: a sprite, prop or effect whose
	// name ends in ".png" is a path in it. Other names are built in.
	Art    fs.FS
	Rooms  []Room
	Rules  []Rule
	Events []EventKind
}

// Card introduces a scenario. Without an About there is none.
type Card struct {
	About      string
	Watch, Try []string
}

// Room is a room of the map.
type Room struct {
	ID          ID
	Name, Label string
	Cells       []int32 // y*Map.Width + x, ascending
}

// Rule is a rule that can be forced.
type Rule struct {
	Name    string
	Prefers Mood // neutral on the axes that it does not name
	Numbers []Number
}

// Number is a number of a rule that can be tuned.
type Number struct {
	// Key is for Tune. Label is its place in the rule, such as "result anger by".
	Key, Label       string
	Value, Low, High float64
	// Tuned says that its file still has another value. Source is its file:line.
	Tuned  bool
	Source string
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

// Status tells how the files on disk stand.
type Status struct {
	// Serial grows whenever the rest changes.
	Serial int
	// Watching is false for an embedded scenario, which has no files to edit.
	Watching bool
	// Message is one short line, such as "rules.yaml reloaded: changed rule Argue".
	Message string
	// Unsaved counts the tuned numbers that have not been written back.
	Unsaved int
	// Broken says that the last save was refused and the old rules run on.
	Broken bool
	// Problems are the last save's errors and warnings, then the expressions
	// that failed while running.
	Problems problem.List
}
