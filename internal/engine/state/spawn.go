package state

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

func (w *World) spawn(a *Actor) error {
	character := a.Character
	spawn := character.Spawn
	if !w.Exists(spawn) {
		spawn = 0
	}
	if character.Away || w.Appear(a, spawn) {
		return nil
	}
	e := w.Entities[a.ID]
	return fmt.Errorf("%s: there is no free tile for %s to start on", e.Pos, e.Name)
}

// Appear puts an absent actor on the map at a place, or anywhere in its block for
// zero. It starts in a part that is sealed off only when that is the place itself.
func (w *World) Appear(a *Actor, at ID) bool { return w.appearAt(a, expr.RefOf(at)) }

// fullGround is a cell from which no free tile could be walked to, and when that was found.
type fullGround struct {
	known          bool
	cell           grid.Cell
	time, reopened int32
}

// HasRoomAt reports whether someone new could stand at a place, or anywhere that can be walked to from it.
func (w *World) HasRoomAt(place expr.Value) bool {
	var buffer [32]grid.Cell
	access := w.Access(place, buffer[:0])
	// A whole crowd may ask on every tick, so ground that is full is searched only once in each.
	isElsewhere := func(cell grid.Cell) bool { return !w.Grid.Connected(w.full.cell, cell) }
	isRecent := w.full.known && w.full.time == w.Now && w.full.reopened == w.Crowd.Reopened
	if len(access) == 0 || isRecent && !slices.ContainsFunc(access, isElsewhere) {
		return false
	}
	if w.Crowd.HasRoom(access) {
		return true
	}
	w.full = fullGround{known: true, cell: access[0], time: w.Now, reopened: w.Crowd.Reopened}
	return false
}

func (w *World) appearAt(a *Actor, at expr.Value) bool {
	cell, ok := w.startAt(a, at)
	if !ok {
		return false
	}
	w.Crowd.Place(a.Index, cell)
	a.CameFrom = -1
	w.enter(a, w.Grid.Room(cell))
	// Staggered, so that a crowd does not all decide on one tick.
	a.DecideAt = w.Now + 1 + int32(a.Random.Below(2*TicksPerSecond))
	return true
}

func (w *World) startAt(a *Actor, place expr.Value) (grid.Cell, bool) {
	if place.Ref == 0 {
		return w.startAnywhere(a)
	}
	if cell, ok := w.SpotFor(a, place, 0, &a.Random); ok {
		return cell, true
	}
	tile, _ := w.Locate(place)
	return w.Crowd.FreeNear(a.Index, tile)
}

// startAnywhere deals actors out among the rooms of their block's main ground:
// that from which most can be walked to.
func (w *World) startAnywhere(a *Actor) (grid.Cell, bool) {
	block, count := w.BlockOf(a.ID), w.RoomsPerBlock()
	// The middle of a room is in its part with the most reach, so one of them is on the main ground.
	middles := make([]grid.Cell, count)
	for room := range middles {
		middles[room] = w.Grid.Cell(w.Entities[w.Rooms[room]].Tile.Add(w.Blocks.Origin(block)))
	}
	main := slices.MaxFunc(middles, w.Grid.CompareReach)
	for i := count - 1; i >= 0; i-- {
		room := (i + int(a.Index)) % count
		if !w.Grid.Connected(main, middles[room]) {
			continue
		}
		if cell, ok := w.Crowd.SpotAmong(a.Index, main, w.Grid.Floor(w.Blocks.Room(room, block)), &a.Random); ok {
			return cell, true
		}
	}
	return w.Crowd.FreeNear(a.Index, w.Grid.Tile(main))
}
