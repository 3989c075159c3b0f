package state

import (
	"github.com/limbic/limbic/internal/base/random"
)

// IsOpen reports whether a namespace's rules, routines and planned events are in force in a block.
func (w *World) IsOpen(n *Namespace, block int32) bool {
	return !w.closed[int(block)*len(w.Spaces)+n.Index]
}

// spaceName names an item of closed, for saves.
func (w *World) spaceName(i int) string {
	return w.Blocks.Prefix(int32(i/len(w.Spaces))) + w.Spaces[i%len(w.Spaces)].Prefix
}

// CheckHours works out again which namespaces of a block are open, and reports whether that has changed.
// isOpen tests one namespace's own hours.
func (w *World) CheckHours(block int32, isOpen func(*Namespace, *random.Stream) bool) (changed bool) {
	own := w.closed[int(block)*len(w.Spaces):]
	for _, n := range w.Spaces[1:] {
		closed := own[n.Parent.Index] || !isOpen(n, &w.hours)
		changed, own[n.Index] = changed || closed != own[n.Index], closed
	}
	return changed
}

// SpaceOf gives the namespace whose rules an actor follows now: its own while
// that is open, has rules and holds the room that it is in, and otherwise the one above.
func (w *World) SpaceOf(a *Actor) *Namespace {
	n, block := w.Entities[a.ID].Space, w.BlockOf(a.ID)
	for n.Parent != nil && (!w.IsOpen(n, block) || !w.Belongs(w.RoomOf(a.ID), n, block) || len(n.Rules) == 0) {
		n = n.Parent
	}
	return n
}

// Belongs reports whether an entity lies in a namespace of a block. All entities belong to the top namespace.
func (w *World) Belongs(id ID, n *Namespace, block int32) bool {
	return n.Parent == nil || n.Holds(w.Entities[id].Space) && w.BlockOf(id) == block
}
