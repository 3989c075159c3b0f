package stage

import (
	"image"

	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/world"
)

func (s *Stage) indexThings() {
	for id := range ID(len(s.Entities)) {
		if state := &s.States[id]; state.Carrier != 0 || state.Removed {
			s.figures[id].loose = true
		} else if s.Is(id, Thing) || s.Is(id, Spot) {
			s.settleThing(id)
		}
	}
	s.things.Pack()
}

// settleThing works out which room a thing is in, and lets it be seen.
func (s *Stage) settleThing(id ID) {
	f, eye := &s.figures[id], s.Entities[id].Tile.Add(s.States[id].Moved)
	f.tile, f.loose = pointOf(eye), false
	cell := s.Grid.Cell(eye)
	var buffer [32]world.Cell
	if access := s.Access(expr.RefOf(id), buffer[:0]); len(access) > 0 {
		if s.Grid.Opaque(cell) {
			eye = s.Grid.Tile(access[0])
		}
		cell = access[0]
	}
	f.room, f.eye = s.Rooms[s.Grid.Room(cell)], pointOf(eye)
	if s.Is(id, Thing) {
		s.things.Add(int32(id), eye)
	}
}

// Portable reports whether an entity is a thing that blocks nobody's way.
func (s *Stage) Portable(id ID) bool {
	if !s.Is(id, Thing) {
		return false
	}
	e := &s.Entities[id]
	return e.Footprint.Dx()*e.Footprint.Dy() == 1 || s.Grid.Walkable(e.Tile)
}

// Take puts a thing into an actor's arms, in place of what was there.
func (s *Stage) Take(a *Actor, id ID) {
	s.Drop(a, s.Crowd.Tile(a.Index))
	s.things.Remove(int32(id), s.figures[id].eye.wide())
	s.States[id].Carrier, s.figures[id].loose, a.Carries = a.ID, true, id
}

// Drop puts what an actor carries on a tile.
func (s *Stage) Drop(a *Actor, at image.Point) {
	if id := a.Carries; id != 0 {
		s.States[id].Carrier, a.Carries = 0, 0
		s.States[id].Moved = at.Sub(s.Entities[id].Tile)
		s.settleThing(id)
	}
}

// Restore puts a thing back where the map has it, wherever it has got to.
func (s *Stage) Restore(id ID) {
	state := &s.States[id]
	if carrier := s.Actor(state.Carrier); carrier != nil {
		carrier.Carries = 0
	} else if !state.Removed {
		s.things.Remove(int32(id), s.figures[id].eye.wide())
	}
	state.Carrier, state.Removed, state.Moved = 0, false, image.Point{}
	s.settleThing(id)
}

// Home gives the place where the map has a thing.
func (s *Stage) Home(id ID) expr.Value {
	cell := s.Grid.Cell(s.Entities[id].Tile)
	return Pinpoint(s.Rooms[s.Grid.Room(cell)], cell)
}

// SeatOf gives the thing with a pose that an actor has stopped on, or zero.
func (s *Stage) SeatOf(a *Actor) ID {
	if s.Body(a).Moving() {
		return 0
	}
	var buffer [8]nearby
	for _, n := range s.things.Within(s.Crowd.Tile(a.Index), 0, buffer[:0]) {
		if id := ID(n.Number()); FindVar(s.States[id].Vars, "pose") != nil {
			return id
		}
	}
	return 0
}
