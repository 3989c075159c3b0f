// Package view is all that the window knows of a simulation: plain copies of
// its state to read, and a [Session] to give commands to. Looking changes nothing.
//
// Methods that fill a value reuse its slices, so a caller that keeps one value
// from frame to frame allocates little.
package view

import (
	"time"

	"github.com/limbic/limbic/internal/engine/command"
)

// Tick is the simulated time that one Step takes.
const Tick = 50 * time.Millisecond

// ID names a room, thing or agent (positive) or something that happened
// (negative). Zero is nothing. IDs hold until Setting.Version changes; names
// hold for good.
type ID int32

// Session is a running scenario, made of one interface for each subject. It is for one goroutine.
type Session interface {
	Runner
	Reader
	Census
	Hands
	Editor
	Explainer
	Debugger
	Storyteller
	Past
	Brancher
	Saver
	Player
}

// Runner makes time pass and applies commands.
type Runner interface {
	// Step advances by one Tick.
	Step()
	// Now is the simulated time since the start.
	Now() time.Duration
	// Do applies a command at once, between two ticks. The error is a sentence for the user.
	Do(command.Command) error
	Hash() string
	// Restart gives a new run with the same seed, under today's files and tuned numbers. Close this one then.
	Restart() (Session, error)
	Close()
}

// Reader copies out the state of this moment.
type Reader interface {
	// Setting is shared and must not be changed.
	Setting() *Setting
	// Find gives zero for what is gone.
	Find(name string) ID
	// Scene gives all that moves, or in a repeated scenario what a sight asks for.
	Scene(sight Sight, into *Scene)
	// Subject describes a room, thing or agent, and reports whether it exists.
	Subject(id ID, into *Subject) bool
	// Readings appends the needs and the numeric vars of a room, thing or agent, or for zero their means over
	// the agents of a block. Then it appends that block's numeric world vars.
	Readings(id ID, block int, into []Reading) []Reading
	Memory(agent ID, into *Memory)
	// Tree gives the tree that drives an agent, or else the last one that did.
	Tree(agent ID, into *Tree)
	// Event describes a live event, or how the one that it last described has ended.
	// It reports whether it could.
	Event(instance ID, into *Event) bool
	// RunningGroups appends the groups whose trees are running in a block.
	RunningGroups(block int, into []RunningGroup) []RunningGroup
	// Lessons appends what agents have learnt about finding their way.
	Lessons(into []Lesson) []Lesson
	// Decision gives the decision table that an agent last used, and reports whether there is one.
	Decision(agent ID, into *Decision) bool
	// Bonds appends those that the agents of a block have, to anyone.
	Bonds(block int, into []Bond) []Bond
	// Knowers appends everyone who remembers something, by its Vertex.Name, earliest first.
	Knowers(memory string, into []Knower) []Knower
	// Versions gives the accounts of a deed, by its Vertex.Name, with the true one first. It gives nil for a
	// memory that nobody can be wrong about.
	Versions(memory string) []Version
	// Journal appends the latest lines, at most limit and oldest first. With an
	// agent it gives only lines about that agent, and more kinds of them.
	Journal(agent ID, limit int, into []Line) []Line
}
