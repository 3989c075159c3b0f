package state

import (
	"image"
	"iter"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

func (w *World) indexThings() {
	for id := range w.All() {
		if entity := &w.States[id]; entity.Carrier != 0 || entity.OffMap {
			w.summaries[id].loose = true
		} else if w.Is(id, Thing) || w.Is(id, Spot) {
			w.settleThing(id)
		}
	}
	w.things.Pack()
}

// PutAt puts a thing on a tile, wherever it was.
func (w *World) PutAt(id ID, tile image.Point) {
	if s := &w.summaries[id]; !s.loose && s.tile.wide() == tile {
		return
	}
	w.lift(id)
	w.States[id].Moved = tile.Sub(w.Entities[id].Tile)
	w.settleThing(id)
}

// PutWith makes a thing go wherever an agent goes.
func (w *World) PutWith(id ID, carrier *Actor) {
	w.lift(id)
	w.States[id].Carrier = carrier.ID
}

// TakeOffMap leaves a thing in existence, but nowhere.
func (w *World) TakeOffMap(id ID) {
	w.lift(id)
	w.States[id].OffMap = true
}

// lift takes a thing from its tile or its carrier.
func (w *World) lift(id ID) {
	if s := &w.summaries[id]; !s.loose {
		w.things.Remove(int32(id), s.eye.wide())
		s.loose = true
	}
	if w.summaries[id].blocking {
		w.unblock(id)
		w.Crowd.Reopened++
	}
	w.States[id].Carrier, w.States[id].Stowed, w.States[id].OffMap = 0, false, false
}

// settleThing works out which room a thing is in, and lets it be seen.
func (w *World) settleThing(id ID) {
	f, eye := &w.summaries[id], w.Entities[id].Tile.Add(w.States[id].Moved)
	f.tile, f.loose = pointOf(eye), false
	// The ground as it started gives the same answer whenever this is worked out.
	ground := w.Definitions.Grid
	cell := ground.Cell(eye)
	var buffer [32]grid.Cell
	if access := w.accessOn(ground, expr.RefOf(id), buffer[:0]); len(access) > 0 {
		if ground.Opaque(cell) {
			eye = w.Grid.Tile(access[0])
		}
		cell = access[0]
	}
	f.room, f.eye = w.Rooms[w.Grid.Room(cell)], pointOf(eye)
	if w.Is(id, Thing) {
		w.things.Add(int32(id), eye)
		w.block(id)
	}
}

// block makes a solid thing block where it is now.
func (w *World) block(id ID) {
	if s := &w.summaries[id]; w.Entities[id].Solid && !s.blocking {
		s.blocking = true
		for part := range w.partsOf(id) {
			for _, slot := range w.Crowd.Obstruct(part) {
				w.FollowBody(w.slots[slot])
			}
		}
	}
}

// unblock frees the tiles that a thing blocks. It must come before the thing is moved.
func (w *World) unblock(id ID) {
	if s := &w.summaries[id]; s.blocking {
		s.blocking = false
		for part := range w.partsOf(id) {
			for cell := range w.Grid.CellsIn(part) {
				w.Grid.Unblock(cell)
			}
		}
	}
}

func (w *World) standsInDoorway(id ID) bool {
	return w.Exists(id) && w.summaries[id].blocking && w.Grid.Doorway(w.Grid.Cell(w.summaries[id].tile.wide()))
}

// Footprint gives the tiles that a thing stands on, or last stood on.
func (w *World) Footprint(id ID) image.Rectangle {
	return w.Entities[id].Footprint.Add(w.States[id].Moved)
}

// partsOf yields the tiles of a thing's Footprint that it fills.
func (w *World) partsOf(id ID) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		box, parts := w.Footprint(id), w.Entities[id].Parts
		if parts == nil {
			yield(box)
		}
		for _, part := range parts {
			if !yield(part.Add(box.Min)) {
				return
			}
		}
	}
}

// Portable reports whether an entity exists and CanBeCarried.
func (w *World) Portable(id ID) bool { return w.Exists(id) && w.CanBeCarried(w.Entities[id]) }

// CanBeCarried reports whether an entity is a thing, and neither a door nor a large piece of furniture.
func (d *Definitions) CanBeCarried(e *Entity) bool {
	isSmall := e.Footprint.Dx()*e.Footprint.Dy() == 1
	return e.Kind == Thing && e.Door == nil && (isSmall || !e.Solid && d.Grid.Walkable(e.Tile))
}

// Home gives the place where the map has a thing.
func (w *World) Home(id ID) expr.Value {
	cell := w.Grid.Cell(w.Entities[id].Tile)
	return Pinpoint(w.Rooms[w.Grid.Room(cell)], cell)
}

// SeatOf gives the thing with a pose that an actor has stopped on, or zero.
func (w *World) SeatOf(a *Actor) ID {
	if w.Body(a).Moving() {
		return 0
	}
	var buffer [8]nearby
	for _, n := range w.things.Within(w.Crowd.Tile(a.Index), 0, buffer[:0]) {
		if id := ID(n.Number()); FindVar(w.States[id].Vars, "pose") != nil {
			return id
		}
	}
	return 0
}

// Displaced reports whether a thing is anywhere but where it started.
func (w *World) Displaced(id ID) bool {
	entity := &w.States[id]
	return entity.Carrier != 0 || entity.OffMap || entity.Moved != image.Point{}
}
