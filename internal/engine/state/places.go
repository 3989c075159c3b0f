package state

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

// longestReach is how many tiles of furniture someone can reach across.
const longestReach = 3

// Pinpoint makes a reference to a room that also says where in it.
func Pinpoint(room ID, cell grid.Cell) expr.Value {
	return expr.Value{Kind: expr.Ref, Ref: int32(room), Num: float64(cell) + 1}
}

func (w *World) pinpointed(ref expr.Value) (grid.Cell, bool) {
	return grid.Cell(ref.Num) - 1, ref.Num > 0 && int(ref.Num) <= w.Grid.Cells()
}

// IsRegion reports whether a reference is a whole room or area.
func (w *World) IsRegion(ref expr.Value) bool {
	_, exact := w.pinpointed(ref)
	return !exact && (w.Is(ID(ref.Ref), Room) || w.Is(ID(ref.Ref), Area))
}

// Locate gives the tile of a reference, and reports whether it is on the map.
func (w *World) Locate(ref expr.Value) (image.Point, bool) {
	id := ID(ref.Ref)
	if cell, ok := w.pinpointed(ref); ok {
		return w.Grid.Tile(cell), true
	}
	if !w.Exists(id) {
		return image.Point{}, false
	}
	switch f := &w.summaries[id]; {
	case f.kind == Agent:
		return w.Crowd.Tile(f.slot), f.room != 0
	case !f.loose:
		return f.tile.wide(), true
	}
	entity := &w.States[id]
	if entity.Carrier != 0 {
		return w.Locate(expr.RefOf(entity.Carrier))
	}
	return w.Entities[id].Tile.Add(entity.Moved), !entity.OffMap
}

// RoomOf gives the room that something is in, or zero. A room is in itself.
func (w *World) RoomOf(id ID) ID {
	switch {
	case !w.Exists(id):
		return 0
	case w.summaries[id].kind == Room:
		return id
	case w.summaries[id].loose && w.States[id].Carrier != 0:
		return w.summaries[w.States[id].Carrier].room
	}
	return w.summaries[id].room
}

// Within reports whether something is in a room or area.
func (w *World) Within(id, region ID) bool {
	room := w.RoomOf(id)
	if w.Is(region, Room) {
		return room == region
	}
	if w.IsZone(region) {
		tile, onMap := w.Locate(expr.RefOf(id))
		return onMap && !w.Is(id, Room) && w.Entities[region].covers(tile)
	}
	return room != 0 && w.Exists(region) && slices.Contains(w.Entities[region].Rooms, w.Entities[room].Rooms[0])
}

// IsZone reports whether an entity is an area that holds no room, and so goes by its own tiles.
func (d *Definitions) IsZone(id ID) bool {
	return id > 0 && int(id) < len(d.Declared) && d.Declared[id].Zone != nil
}

// covers reports whether a zone has a tile.
func (e *Entity) covers(tile image.Point) bool { return e.Zone[tile.Sub(e.Footprint.Min)] }

// ZoneFloor lists the cells of a zone that can be stood on.
func (e *Entity) ZoneFloor(g *grid.Grid) (floor []grid.Cell) {
	for y := e.Footprint.Min.Y; y < e.Footprint.Max.Y; y++ {
		for x := e.Footprint.Min.X; x < e.Footprint.Max.X; x++ {
			if tile := image.Pt(x, y); e.covers(tile) && g.Walkable(tile) {
				floor = append(floor, g.Cell(tile))
			}
		}
	}
	return floor
}

// People counts the agents in a room or area.
func (w *World) People(id ID) (n int) {
	e := w.Entities[id]
	for _, room := range e.Rooms {
		if e.Zone == nil {
			n += len(w.Inside[room])
			continue
		}
		for _, i := range w.Inside[room] {
			if e.covers(w.Crowd.Tile(i)) {
				n++
			}
		}
	}
	return n
}

// Access appends the cells from which a thing, agent or spot is used: its own
// when that can be stood on, and otherwise those beside it.
func (w *World) Access(ref expr.Value, into []grid.Cell) []grid.Cell {
	return w.accessOn(w.Grid, ref, into)
}

func (w *World) accessOn(g *grid.Grid, ref expr.Value, into []grid.Cell) []grid.Cell {
	tile, ok := w.Locate(ref)
	if !ok {
		return into
	}
	id := ID(ref.Ref)
	if g.IsDoor(g.Cell(tile)) && w.IsDoor(id) {
		return besideDoor(g, w.Footprint(id), into)
	}
	// What lies in a door is picked up from either side, so a lock cannot shut it in.
	if g.IsDoor(g.Cell(tile)) && g.Walkable(tile) && w.Is(id, Thing) && w.States[id].Carrier == 0 {
		return besideDoor(g, g.DoorTiles(g.Cell(tile)), into)
	}
	if g.Walkable(tile) {
		return append(into, g.Cell(tile))
	}
	start := len(into)
	for reach := 1; reach <= longestReach && len(into) == start; reach++ {
		if !w.Is(id, Thing) || w.States[id].Carrier != 0 {
			into = reachAround(g, image.Rectangle{tile, tile.Add(image.Pt(1, 1))}, reach, into)
			continue
		}
		for part := range w.partsOf(id) {
			into = reachAround(g, part, reach, into)
		}
		if w.Entities[id].Parts != nil {
			slices.Sort(into[start:])
			into = into[:start+len(slices.Compact(into[start:]))]
		}
	}
	if len(into) == start {
		return into
	}
	// What hangs on a wall is used from one side of it only. What stands in a doorway is used from both.
	cell := g.Cell(tile)
	if g.Doorway(cell) || g.IsDoor(cell) {
		return into
	}
	room := g.Room(cell)
	if !slices.ContainsFunc(into[start:], func(c grid.Cell) bool { return g.Room(c) == room }) || room == grid.Outside {
		room = g.Room(into[start])
	}
	kept := slices.DeleteFunc(into[start:], func(c grid.Cell) bool { return g.Room(c) != room })
	return into[:start+len(kept)]
}

// reachAround appends the cells that reachOut finds from the edges of a box, those in front of it first.
func reachAround(g *grid.Grid, box image.Rectangle, reach int, into []grid.Cell) []grid.Cell {
	for x := box.Min.X; x < box.Max.X; x++ {
		into = reachOut(g, image.Pt(x, box.Max.Y-1), image.Pt(0, 1), reach, into)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		into = reachOut(g, image.Pt(box.Min.X, y), image.Pt(-1, 0), reach, into)
		into = reachOut(g, image.Pt(box.Max.X-1, y), image.Pt(1, 0), reach, into)
	}
	for x := box.Min.X; x < box.Max.X; x++ {
		into = reachOut(g, image.Pt(x, box.Min.Y), image.Pt(0, -1), reach, into)
	}
	return into
}

// reachOut appends the walkable cell that lies reach tiles away, unless a wall is between.
func reachOut(g *grid.Grid, from, direction image.Point, reach int, into []grid.Cell) []grid.Cell {
	if to := from.Add(direction.Mul(reach)); g.Walkable(to) && g.Sees(from, to) {
		return append(into, g.Cell(to))
	}
	return into
}

// SpotFor chooses where an actor going to a target should stop: anywhere in a
// room or area, and otherwise as near as it can, but at least keepAway steps off.
func (w *World) SpotFor(a *Actor, target expr.Value, keepAway int32, r *random.Stream) (grid.Cell, bool) {
	if w.IsRegion(target) {
		region, from := w.Entities[target.Ref], w.Body(a).At
		if !w.Present(a) {
			from = w.Grid.Cell(region.Tile)
		}
		return w.Crowd.SpotAmong(a.Index, from, region.Floor, r)
	}
	var buffer [32]grid.Cell
	access := w.Access(target, buffer[:0])
	if !w.Present(a) {
		access = w.Grid.Unsealed(access, access[:0])
	}
	if len(access) == 0 {
		return 0, false
	}
	id := ID(target.Ref)
	if keepAway == 0 && (w.IsDoor(id) || w.standsInDoorway(id)) {
		return w.doorstep(a, access)
	}
	if w.Is(id, Agent) || w.Exists(id) && w.States[id].Carrier != 0 {
		keepAway = max(keepAway, 1)
	}
	if own := access[0]; keepAway == 0 && w.Exists(id) && w.Entities[id].Furniture {
		if w.Reservations.Available(id, a.ID) && w.Crowd.CanRest(a.Index, own) {
			return own, true
		}
		keepAway = 1
	}
	return w.Crowd.SpotNear(a.Index, access, keepAway)
}
