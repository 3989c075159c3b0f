package state

import (
	"github.com/limbic/limbic/agents"
)

// Hooks are how features follow what happens in a world. A feature appends to them when it is made.
type Hooks struct {
	// OnReady is told once of each new agent, when it is in its place: at the start, when it is made, or when an edit adds it.
	OnReady []func(*Actor)
	// OnEnter is told that an actor has come into a room, and OnMeet that one has met another.
	OnEnter []func(*Actor)
	OnMeet  []func(a, other *Actor)
	// OnLook is told what an actor sees. Minds look in parallel, so it may change only what is that actor's,
	// and its mind only through the backlog.
	OnLook []func(a *Actor, seen []agents.Thing, mind *Backlog)
	// OnLeave is told that an actor is about to go off the map.
	OnLeave []func(*Actor)
	// OnRemove is told that a thing or an agent is about to stop existing, by a step or by an edit.
	OnRemove []func(ID)
	// OnLog is told of each entry of the journal, and must not change it.
	OnLog []func(*Entry)
	// OnTick is called at the end of every tick.
	OnTick []func()
	// OnReload is called once the world has taken over from the one before an edit.
	OnReload []func(before *World, rename Renaming)

	// Facts give what the inspector shows of an entity, and Reasons what Why says of an actor. They must change nothing.
	Facts   []func(ID) []Fact
	Reasons []func(*Actor) []string

	onStart []func(*Actor)
}

// Fact is a line in the inspector.
type Fact struct{ Name, Value string }

// OnStart calls start for every actor that there is, and later for each one that is made.
func (w *World) OnStart(start func(*Actor)) {
	w.onStart = append(w.onStart, start)
	for _, a := range w.Actors {
		start(a)
	}
}

func (h *Hooks) ready(a *Actor) {
	for _, hook := range h.OnReady {
		hook(a)
	}
}

// Entered announces that an actor has come into a room.
func (h *Hooks) Entered(a *Actor) {
	for _, hook := range h.OnEnter {
		hook(a)
	}
}

// Met announces to each of two actors that it has met the other.
func (h *Hooks) Met(a, b *Actor) {
	for _, hook := range h.OnMeet {
		hook(a, b)
		hook(b, a)
	}
}

// EndTick announces the end of a tick.
func (h *Hooks) EndTick() {
	for _, hook := range h.OnTick {
		hook()
	}
}
