package stage

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/world"
)

func (s *Stage) spawn(a *Actor) error {
	cast := &s.Setup.Actors[a.Index]
	if cast.Away || s.Appear(a, cast.Spawn) {
		return nil
	}
	e := &s.Entities[a.ID]
	return fmt.Errorf("%s: there is no free tile for %s to start on", e.Pos, e.Name)
}

// Appear puts an absent actor on the map at a place, or anywhere in its block for
// zero. It starts in a part that is sealed off only when that is the place itself.
func (s *Stage) Appear(a *Actor, at ID) bool {
	var cell world.Cell
	var ok bool
	if at == 0 {
		cell, ok = s.startAnywhere(a)
	} else {
		cell, ok = s.startAt(a, expr.RefOf(at))
	}
	if !ok {
		return false
	}
	s.Crowd.Place(a.Index, cell)
	a.CameFrom = -1
	s.enter(a, s.Grid.Room(cell))
	// Staggered, so that a crowd does not all decide on one tick.
	a.DecideAt = s.Now + 1 + int32(a.Random.Below(2*TicksPerSecond))
	return true
}

func (s *Stage) startAt(a *Actor, place expr.Value) (world.Cell, bool) {
	if cell, ok := s.SpotFor(a, place, 0, &a.Random); ok {
		return cell, true
	}
	tile, _ := s.Locate(place)
	return s.Crowd.FreeNear(a.Index, tile)
}

// startAnywhere deals actors out among the rooms of their block's main ground:
// that from which most can be walked to.
func (s *Stage) startAnywhere(a *Actor) (world.Cell, bool) {
	block, count := s.BlockOf(a.ID), len(s.Rooms)
	if s.Blocks.Count > 0 {
		count = int(s.Blocks.Rooms) + 1
	}
	// The middle of a room is in its part with the most reach, so one of them is on the main ground.
	middles := make([]world.Cell, count)
	for room := range middles {
		middles[room] = s.Grid.Cell(s.Entities[s.Rooms[room]].Tile.Add(s.Blocks.Origin(block)))
	}
	main := slices.MaxFunc(middles, s.Grid.CompareReach)
	for i := count - 1; i >= 0; i-- {
		room := (i + int(a.Index)) % count
		if !s.Grid.Connected(main, middles[room]) {
			continue
		}
		if cell, ok := s.Crowd.SpotAmong(a.Index, main, s.Grid.Floor(s.Blocks.Room(room, block)), &a.Random); ok {
			return cell, true
		}
	}
	return s.Crowd.FreeNear(a.Index, s.Grid.Tile(main))
}
