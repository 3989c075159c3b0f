package stage

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/world"
)

// longestReach is how many tiles of furniture someone can reach across.
const longestReach = 3

// Pinpoint makes a reference to a room that also says where in it.
func Pinpoint(room ID, cell world.Cell) expr.Value {
	return expr.Value{Kind: expr.Ref, Ref: int32(room), Num: float64(cell) + 1}
}

func (s *Stage) pinpointed(ref expr.Value) (world.Cell, bool) {
	return world.Cell(ref.Num) - 1, ref.Num > 0 && int(ref.Num) <= s.Grid.Cells()
}

// IsRegion reports whether a reference is a whole room or area.
func (s *Stage) IsRegion(ref expr.Value) bool {
	_, exact := s.pinpointed(ref)
	return !exact && (s.Is(ID(ref.Ref), Room) || s.Is(ID(ref.Ref), Area))
}

// Locate gives the tile of a reference, and reports whether it is on the map.
func (s *Stage) Locate(ref expr.Value) (image.Point, bool) {
	id := ID(ref.Ref)
	if cell, ok := s.pinpointed(ref); ok {
		return s.Grid.Tile(cell), true
	}
	if !s.Exists(id) {
		return image.Point{}, false
	}
	switch f := &s.figures[id]; {
	case f.kind == Agent:
		return s.Crowd.Tile(f.index), f.room != 0
	case !f.loose:
		return f.tile.wide(), true
	}
	state := &s.States[id]
	if state.Carrier != 0 {
		return s.Locate(expr.RefOf(state.Carrier))
	}
	return s.Entities[id].Tile.Add(state.Moved), !state.Removed
}

// PlaceWords words a room for a sentence, such as "the kitchen".
func (s *Stage) PlaceWords(room *Entity) string {
	if room.Name == OutsideName {
		return "the open"
	}
	if room.Label == Short(room.Name) {
		return room.Label
	}
	return s.Scribe().Join("the ", room.Label)
}

// RoomOf gives the room that something is in, or zero. A room is in itself.
func (s *Stage) RoomOf(id ID) ID {
	switch {
	case !s.Exists(id):
		return 0
	case s.figures[id].kind == Room:
		return id
	case s.figures[id].loose && s.States[id].Carrier != 0:
		return s.figures[s.States[id].Carrier].room
	}
	return s.figures[id].room
}

// Within reports whether something is in a room or area.
func (s *Stage) Within(id, region ID) bool {
	room := s.RoomOf(id)
	if s.Is(region, Room) {
		return room == region
	}
	if s.IsZone(region) {
		tile, onMap := s.Locate(expr.RefOf(id))
		return onMap && !s.Is(id, Room) && s.Entities[region].covers(tile)
	}
	return room != 0 && s.Exists(region) && slices.Contains(s.Entities[region].Rooms, s.Entities[room].Rooms[0])
}

// IsZone reports whether an entity is an area that holds no room, and so goes by its own tiles.
func (s *Setup) IsZone(id ID) bool {
	return id > 0 && int(id) < len(s.Entities) && s.Entities[id].Zone != nil
}

// covers reports whether a zone has a tile.
func (e *Entity) covers(tile image.Point) bool { return e.Zone[tile.Sub(e.Footprint.Min)] }

// ZoneFloor lists the cells of a zone that can be stood on.
func (e *Entity) ZoneFloor(grid *world.Grid) (floor []world.Cell) {
	for y := e.Footprint.Min.Y; y < e.Footprint.Max.Y; y++ {
		for x := e.Footprint.Min.X; x < e.Footprint.Max.X; x++ {
			if tile := image.Pt(x, y); e.covers(tile) && grid.Walkable(tile) {
				floor = append(floor, grid.Cell(tile))
			}
		}
	}
	return floor
}

// People counts the agents in a room or area.
func (s *Stage) People(id ID) (n int) {
	e := &s.Entities[id]
	for _, room := range e.Rooms {
		if e.Zone == nil {
			n += len(s.Inside[room])
			continue
		}
		for _, i := range s.Inside[room] {
			if e.covers(s.Crowd.Tile(i)) {
				n++
			}
		}
	}
	return n
}

// Access appends the cells from which a thing, agent or spot is used: its own
// when that can be stood on, and otherwise those beside it.
func (s *Stage) Access(ref expr.Value, into []world.Cell) []world.Cell {
	tile, ok := s.Locate(ref)
	if !ok {
		return into
	}
	if s.Grid.Walkable(tile) {
		return append(into, s.Grid.Cell(tile))
	}
	box := image.Rectangle{tile, tile.Add(image.Pt(1, 1))}
	if id := ID(ref.Ref); s.Is(id, Thing) {
		box = s.Entities[id].Footprint.Add(s.States[id].Moved)
	}
	start := len(into)
	for reach := 1; reach <= longestReach && len(into) == start; reach++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			into = s.reachOut(image.Pt(x, box.Max.Y-1), image.Pt(0, 1), reach, into)
		}
		for y := box.Min.Y; y < box.Max.Y; y++ {
			into = s.reachOut(image.Pt(box.Min.X, y), image.Pt(-1, 0), reach, into)
			into = s.reachOut(image.Pt(box.Max.X-1, y), image.Pt(1, 0), reach, into)
		}
		for x := box.Min.X; x < box.Max.X; x++ {
			into = s.reachOut(image.Pt(x, box.Min.Y), image.Pt(0, -1), reach, into)
		}
	}
	if len(into) == start {
		return into
	}
	// What hangs on a wall is used from one side of it only.
	room := s.Grid.Room(s.Grid.Cell(tile))
	if !slices.ContainsFunc(into[start:], func(c world.Cell) bool { return s.Grid.Room(c) == room }) || room == world.Outside {
		room = s.Grid.Room(into[start])
	}
	kept := slices.DeleteFunc(into[start:], func(c world.Cell) bool { return s.Grid.Room(c) != room })
	return into[:start+len(kept)]
}

// reachOut appends the walkable cell that lies reach tiles away, unless a wall is between.
func (s *Stage) reachOut(from, direction image.Point, reach int, into []world.Cell) []world.Cell {
	if to := from.Add(direction.Mul(reach)); s.Grid.Walkable(to) && s.Grid.Sees(from, to) {
		return append(into, s.Grid.Cell(to))
	}
	return into
}

// SpotFor chooses where an actor going to a target should stop: anywhere in a
// room or area, and otherwise as near as it can, but at least keepAway steps off.
func (s *Stage) SpotFor(a *Actor, target expr.Value, keepAway int32, r *random.Stream) (world.Cell, bool) {
	if s.IsRegion(target) {
		region, from := &s.Entities[target.Ref], s.Body(a).At
		if !s.Present(a) {
			from = s.Grid.Cell(region.Tile)
		}
		return s.Crowd.SpotAmong(a.Index, from, region.Floor, r)
	}
	var buffer [32]world.Cell
	access := s.Access(target, buffer[:0])
	if !s.Present(a) {
		access = s.Grid.Unsealed(access, access[:0])
	}
	if len(access) == 0 {
		return 0, false
	}
	id := ID(target.Ref)
	if s.Is(id, Agent) || s.Exists(id) && s.States[id].Carrier != 0 {
		keepAway = max(keepAway, 1)
	}
	if own := access[0]; keepAway == 0 && s.Exists(id) && s.Entities[id].Furniture {
		if s.Available(id, a.ID) && s.Crowd.CanRest(a.Index, own) {
			return own, true
		}
		keepAway = 1
	}
	return s.Crowd.SpotNear(a.Index, access, keepAway)
}
