package state

import (
	"slices"

	"github.com/limbic/limbic/internal/world/grid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/crowd"
)

// NoRun is the Run of an actor that no tree drives.
const NoRun = -1

// Actor is what every agent has: a mind, a body and perhaps a tree that drives it. Features keep the rest.
type Actor struct {
	ID ID
	// Index is its slot, which numbers its body and its place in every PerAgent.
	Index     int32
	Character *Character
	// mind is reached through World.Mind, or World.Peek to read it.
	mind   *agents.Mind
	Random random.Stream

	// Run is the tree that drives it, Level how urgent that is, and Doing its rule's name.
	Run   int32
	Level int32
	Doing string
	// InGroup says that the tree drives others too.
	InGroup bool
	// Controlled says that a player has it, and so it starts nothing by itself.
	Controlled bool
	// EyesShut says that it sees nothing, whatever its Sight.
	EyesShut bool

	// FreedAt is when its last tree ended. It starts nothing of its own on that tick.
	LookAt, DecideAt, FreedAt int32
	// CameFrom is the grid's room that it was in before this one, or -1.
	CameFrom int32
	// NewRoom says that the mind has yet to take in the room that it entered.
	NewRoom bool
	// Fresh says that it is to be given the memories that it starts with when it next takes in a room.
	Fresh bool
	// Witnessed are those of the world's Deeds that the mind has yet to take in.
	Witnessed []int32 `state:"layout"`

	backlog *Backlog `state:"scratch"`
	touched bool     `state:"scratch"`
	// published is its mood at the start of the tick, which other minds may read.
	published agents.Mood `state:"scratch"`
}

// Actor gives the agent with an ID, or nil.
func (w *World) Actor(id ID) *Actor {
	if !w.Is(id, Agent) {
		return nil
	}
	return w.slots[w.summaries[id].slot]
}

// ActorAt gives the actor in a slot, or nil.
func (w *World) ActorAt(slot int32) *Actor { return w.slots[slot] }

// Leave takes an actor off the map.
func (w *World) Leave(a *Actor) {
	for _, hook := range w.OnLeave {
		hook(a)
	}
	w.exit(a)
	w.Crowd.Remove(a.Index)
	w.full = fullGround{}
}

// Carry puts an actor on a cell that nobody claims, from wherever it was.
func (w *World) Carry(a *Actor, cell grid.Cell) {
	wasAway := !w.Present(a)
	w.Crowd.Remove(a.Index)
	w.Crowd.Place(a.Index, cell)
	if wasAway {
		w.enter(a, w.Grid.Room(cell))
		w.Entered(a)
	}
	w.FollowBody(a)
}

// Body gives an actor's body.
func (w *World) Body(a *Actor) *crowd.Body { return &w.Crowd.Bodies[a.Index] }

// Present reports whether an actor is on the map.
func (w *World) Present(a *Actor) bool { return w.Body(a).State != crowd.Absent }

// FollowBody notes and announces the room that an actor has walked into, if it
// is a new one. A doorway belongs to the room that was left.
func (w *World) FollowBody(a *Actor) {
	cell := w.Body(a).At
	room := w.Grid.Room(cell)
	if w.Grid.Doorway(cell) || w.Rooms[room] == w.summaries[a.ID].room {
		return
	}
	w.exit(a)
	w.enter(a, room)
	if room != grid.Outside {
		w.Log(Entry{Kind: "enter", Agent: w.NameOf(a.ID), Room: w.NameOf(w.Rooms[room])})
	}
	w.Entered(a)
}

func (w *World) enter(a *Actor, room int) {
	w.summaries[a.ID].room = w.Rooms[room]
	at, _ := slices.BinarySearch(w.Inside[room], a.Index)
	w.Inside[room] = slices.Insert(w.Inside[room], at, a.Index)
	a.NewRoom = true
	w.Alert(a)
}

func (w *World) exit(a *Actor) {
	if figure := &w.summaries[a.ID]; figure.room != 0 {
		a.CameFrom = int32(w.Entities[figure.room].Rooms[0])
		inside := &w.Inside[a.CameFrom]
		*inside = slices.DeleteFunc(*inside, func(i int32) bool { return i == a.Index })
		figure.room = 0
	}
}
