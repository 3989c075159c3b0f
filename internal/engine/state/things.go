package state

import (
	"image"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

func (w *World) indexThings() {
	for id := range ID(len(w.Declared)) {
		if entity := &w.States[id]; entity.Carrier != 0 || entity.OffMap {
			w.summaries[id].loose = true
		} else if w.Is(id, Thing) || w.Is(id, Spot) {
			w.settleThing(id)
		}
	}
	w.things.Pack()
}

// settleThing works out which room a thing is in, and lets it be seen.
func (w *World) settleThing(id ID) {
	f, eye := &w.summaries[id], w.Declared[id].Tile.Add(w.States[id].Moved)
	f.tile, f.loose = pointOf(eye), false
	cell := w.Grid.Cell(eye)
	var buffer [32]grid.Cell
	if access := w.Access(expr.RefOf(id), buffer[:0]); len(access) > 0 {
		if w.Grid.Opaque(cell) {
			eye = w.Grid.Tile(access[0])
		}
		cell = access[0]
	}
	f.room, f.eye = w.Rooms[w.Grid.Room(cell)], pointOf(eye)
	if w.Is(id, Thing) {
		w.things.Add(int32(id), eye)
	}
}

// Portable reports whether an entity is a thing that blocks nobody's way.
func (w *World) Portable(id ID) bool {
	if !w.Is(id, Thing) {
		return false
	}
	e := &w.Declared[id]
	return e.Footprint.Dx()*e.Footprint.Dy() == 1 || w.Grid.Walkable(e.Tile)
}

// Take puts a thing into an actor's arms, in place of what was there.
func (w *World) Take(a *Actor, id ID) {
	w.Drop(a, w.Crowd.Tile(a.Index))
	w.things.Remove(int32(id), w.summaries[id].eye.wide())
	w.States[id].Carrier, w.summaries[id].loose, a.Carries = a.ID, true, id
}

// Drop puts what an actor carries on a tile.
func (w *World) Drop(a *Actor, at image.Point) {
	if id := a.Carries; id != 0 {
		w.States[id].Carrier, a.Carries = 0, 0
		w.States[id].Moved = at.Sub(w.Declared[id].Tile)
		w.settleThing(id)
	}
}

// Restore puts a thing back where the map has it, wherever it has got to.
func (w *World) Restore(id ID) {
	entity := &w.States[id]
	if carrier := w.Actor(entity.Carrier); carrier != nil {
		carrier.Carries = 0
	} else if !entity.OffMap {
		w.things.Remove(int32(id), w.summaries[id].eye.wide())
	}
	entity.Carrier, entity.OffMap, entity.Moved = 0, false, image.Point{}
	w.settleThing(id)
}

// Home gives the place where the map has a thing.
func (w *World) Home(id ID) expr.Value {
	cell := w.Grid.Cell(w.Declared[id].Tile)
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
