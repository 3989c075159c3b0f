package state

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
)

// Introduce makes an actor know a room, thing or agent that it does not know yet.
func (w *World) Introduce(a *Actor, id ID, why agents.Cause) {
	if _, known := w.Peek(a).Memory(id); known || !w.Exists(id) {
		return
	}
	w.Orient(a, &w.eyes)
	w.Mind(a).Notice(w.Appearance(id, a.ID), why)
}

// Startle makes those who can see a tile look round on the next tick.
func (w *World) Startle(tile image.Point) {
	for _, a := range w.eyes.watchersWithin(w, tile, 0, w.FarthestSight, len(w.slots)) {
		a.LookAt = w.Now
		w.Alert(a)
	}
}

// Orient lets an actor's mind take in the room that it has entered, if it has not yet.
func (w *World) Orient(a *Actor, eyes *Eyes) {
	if a.NewRoom && w.Present(a) {
		a.NewRoom, a.LookAt = false, w.Now
		room, neighbours := eyes.Surroundings(w, a)
		mind := w.Mind(a)
		mind.Enter(room, neighbours)
		mind.Feel(w.Entities[room.ID].Seen, agents.Cause{Way: agents.Saw, Who: room.ID})
		if a.Fresh {
			a.Fresh = false
			w.acquaint(a)
		}
	}
}

// fillMinds gives a new world's actors their starting memories, with the room to join them to, so that these can be
// read and changed before the first tick. Those who are away stay Fresh, to find where things are when they come.
func (w *World) fillMinds() {
	var eyes Eyes
	for _, a := range w.Actors {
		if len(a.Character.Knows) == 0 {
			continue
		}
		if w.Present(a) {
			w.Mind(a).Enter(eyes.Surroundings(w, a))
			a.Fresh = false
		}
		w.acquaint(a)
	}
}

// acquaint gives an actor the memories that it has from the start. A commuter has them of both its blocks.
func (w *World) acquaint(a *Actor) {
	// An opinion that it has come to while away is later than the one that it starts with.
	var settled []ID
	for memory := range w.Peek(a).Memories() {
		if memory.Opinion != agents.Neutral() {
			settled = append(settled, memory.ID)
		}
	}
	w.teach(a, a.Character.Knows, settled)
}

// teach gives an actor some notes as memories. It leaves its opinions of the settled entities as they are.
func (w *World) teach(a *Actor, notes []Note, settled []ID) {
	own, lives := w.BlockOf(a.ID), a.Character.Lives
	w.teachOfBlock(a, notes, settled, own)
	if lives != own {
		w.teachOfBlock(a, notes, settled, lives)
	}
}

func (w *World) teachOfBlock(a *Actor, notes []Note, settled []ID, block int32) {
	why := agents.Cause{Way: agents.Knew}
	for _, note := range notes {
		about := w.InBlock(note.About, block)
		if !w.Exists(about) {
			continue
		}
		thing := w.Appearance(about, a.ID)
		thing.Own = true // which pins it
		w.Mind(a).Notice(thing, why)
		if slices.Contains(settled, about) {
			continue
		}
		for axis, value := range note.Opinion {
			w.Mind(a).Judge(about, JumpTo(axis, value), why)
		}
	}
}

// JumpTo makes the effect that sets one axis outright.
func JumpTo(axis int, value float64) agents.Effect {
	return agents.Effect{{Emotion: agents.Emotion(2*axis + 1), To: value, By: 1}}
}
