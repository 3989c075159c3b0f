package state

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/world/grid"
)

// Door is what makes a thing a door.
type Door struct {
	// Locked is how it starts.
	Locked, SeeThrough bool
	// Its key is one thing of the first block, or any of a type. A door may have neither.
	Key     ID
	KeyType string
}

// HasKey reports whether anything opens it when it is locked.
func (d *Door) HasKey() bool { return d.Key != 0 || d.KeyType != "" }

// IsDoor reports whether an entity is a door that exists.
func (w *World) IsDoor(id ID) bool { return w.Exists(id) && w.Entities[id].Door != nil }

// Locked reports whether an entity is a door that is locked.
func (w *World) Locked(id ID) bool {
	door, isDoor := slices.BinarySearch(w.Doors, id)
	return isDoor && w.Grid.Locked(int32(door))
}

// SetLocked locks or unlocks a door.
func (w *World) SetLocked(id ID, locked bool) {
	if door, isDoor := slices.BinarySearch(w.Doors, id); isDoor && w.Locked(id) != locked {
		w.Crowd.SetLocked(int32(door), locked)
	}
}

// besideDoor appends the cells on both sides of a door.
func besideDoor(g *grid.Grid, door image.Rectangle, into []grid.Cell) []grid.Cell {
	var steps [8]grid.Cell
	for cell := range g.CellsIn(door) {
		into = append(into, slices.DeleteFunc(g.Steps(cell, steps[:0]), g.IsDoor)...)
	}
	return into
}

// doorstep finds where an actor can stand at a door, on the side that it comes from.
func (w *World) doorstep(a *Actor, beside []grid.Cell) (grid.Cell, bool) {
	nearest, shortest := beside[0], math.MaxInt
	for i := 0; i < len(beside) && w.Present(a); i++ {
		if length, ok := w.Crowd.WalkLength(a.Index, beside[i:i+1], &w.finder); ok && length < shortest {
			nearest, shortest = beside[i], length
		}
	}
	if w.Crowd.CanRest(a.Index, nearest) {
		return nearest, true
	}
	return w.Crowd.SpotNear(a.Index, []grid.Cell{nearest}, 0)
}
