package state

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

type nearby = crowd.Nearby

// The most that one look takes in, nearest first, so that a crowd costs no more than a room.
const (
	mostPeopleSeen = 16
	mostThingsSeen = 40
)

// Eyes find what can be seen. Its results are valid until its next use.
type Eyes struct {
	tiles  []image.Point
	nearby []nearby
	people []*Actor
	seen   []agents.Thing
}

// Onlookers lists the nearest of the actors who can see a tile, leaving one out.
func (eyes *Eyes) Onlookers(w *World, tile image.Point, except ID) []*Actor {
	return eyes.watchersWithin(w, tile, except, w.FarthestSight, mostPeopleSeen)
}

// Watchers lists all the others who see a target, nearest first.
func (eyes *Eyes) Watchers(w *World, target expr.Value) []*Actor {
	tile, onMap := w.seenAt(target)
	if !onMap {
		return nil
	}
	return eyes.watchersWithin(w, tile, ID(target.Ref), w.FarthestSight+1, len(w.slots))
}

// Tried counts those who were near enough to be tried, the last time that it looked.
func (eyes *Eyes) Tried() int { return len(eyes.nearby) }

func (eyes *Eyes) watchersWithin(w *World, tile image.Point, except ID, radius, most int) []*Actor {
	eyes.people = eyes.people[:0]
	for n := range w.Crowd.Nearest(tile, radius, &eyes.nearby) {
		if len(eyes.people) == most {
			break
		}
		if w.actorIDs[n.Number()] == except || !w.Grid.Sees(tile, tile.Add(n.Offset())) {
			continue
		}
		if a := w.slots[n.Number()]; !a.EyesShut && a.Character.Sight.covers(w.Body(a).Heading, n.Offset().Mul(-1)) {
			eyes.people = append(eyes.people, a)
		}
	}
	return eyes.people
}

// InView lists the people and then the things that an actor sees.
func (eyes *Eyes) InView(w *World, a *Actor) []agents.Thing {
	if a.EyesShut {
		return nil
	}
	from, sight, heading := w.Crowd.Tile(a.Index), &a.Character.Sight, w.Body(a).Heading
	outlook := w.Grid.OutlookFrom(from)
	isVisible := func(n nearby) bool { return outlook.Sees(n.Offset()) && sight.faces(heading, n.Offset()) }
	isVisibleDoor := func(n nearby) bool {
		return len(w.Doors) > 0 && w.Grid.IsDoor(w.Grid.Cell(from.Add(n.Offset()))) && w.seesDoor(a, ID(n.Number()))
	}
	eyes.seen = eyes.seen[:0]
	for n := range w.Crowd.Nearest(from, sight.Range, &eyes.nearby) {
		if n.Number() != a.Index && isVisible(n) {
			at := pointOf(from.Add(n.Offset()))
			eyes.seen = append(eyes.seen, agents.Thing{ID: w.actorIDs[n.Number()], X: at.x, Y: at.y})
		}
		if len(eyes.seen) == mostPeopleSeen {
			break
		}
	}
	eyes.nearby = w.things.Around(from, sight.Range, eyes.nearby[:0])
	eyes.nearby = slices.DeleteFunc(eyes.nearby, func(n nearby) bool { return !isVisible(n) && !isVisibleDoor(n) })
	slices.Sort(eyes.nearby)
	for _, n := range eyes.nearby[:min(len(eyes.nearby), mostThingsSeen)] {
		eyes.seen = append(eyes.seen, agents.Thing{ID: ID(n.Number())})
	}
	// In a loop of their own, the waits for these summaries overlap.
	for i := range eyes.seen {
		t := &eyes.seen[i]
		s := &w.summaries[t.ID]
		t.Class, t.Place = s.class, s.room
		if s.kind == Thing {
			t.X, t.Y, t.Own = s.tile.x, s.tile.y, s.owned && slices.Contains(a.Character.Owns, t.ID)
		}
	}
	return eyes.seen
}

// Surroundings gives the room that an actor is in, and those that it leads to.
func (eyes *Eyes) Surroundings(w *World, a *Actor) (room agents.Thing, neighbours []agents.Thing) {
	id := w.summaries[a.ID].room
	eyes.seen = eyes.seen[:0]
	for _, n := range w.Grid.Neighbours(w.Entities[id].Rooms[0]) {
		eyes.seen = append(eyes.seen, w.Appearance(w.Rooms[n], a.ID))
	}
	return w.Appearance(id, a.ID), eyes.seen
}

// Appearance gives an entity as a viewer would see it now.
func (w *World) Appearance(id, viewer ID) agents.Thing {
	tile, _ := w.Locate(expr.RefOf(id))
	t := agents.Thing{ID: id, Class: w.summaries[id].class, X: int16(tile.X), Y: int16(tile.Y), Own: w.Owns(viewer, id)}
	if w.summaries[id].kind != Room {
		t.Place = w.RoomOf(id)
	}
	return t
}

// Owns reports whether an agent owns a thing or room.
func (w *World) Owns(agent, id ID) bool {
	a := w.Actor(agent)
	return a != nil && w.summaries[id].owned && slices.Contains(a.Character.Owns, id)
}

// InSight reports whether one tile can be seen from another.
func (w *World) InSight(from, to image.Point) bool {
	return grid.Distance(from, to) <= w.SightRadius*grid.Straight && w.Grid.Sees(from, to)
}

// Sees reports whether a target is within an actor's Sight, with no wall between.
func (w *World) Sees(a *Actor, target expr.Value) bool {
	tile, ok := w.seenAt(target)
	return ok && w.SeesTile(a, tile) || w.seesDoor(a, ID(target.Ref))
}

// seesDoor reports whether an actor sees any part of a door. The middle of a thick one is hidden while it is locked.
func (w *World) seesDoor(a *Actor, id ID) bool {
	if len(w.Doors) == 0 || !w.IsDoor(id) {
		return false
	}
	for cell := range w.Grid.CellsIn(w.Footprint(id)) {
		if w.SeesTile(a, w.Grid.Tile(cell)) {
			return true
		}
	}
	return false
}

// SeesTile is Sees for a tile of the grid.
func (w *World) SeesTile(a *Actor, tile image.Point) bool {
	from := w.Crowd.Tile(a.Index)
	return w.Present(a) && !a.EyesShut && a.Character.Sight.covers(w.Body(a).Heading, tile.Sub(from)) && w.Grid.Sees(from, tile)
}

// Near reports whether a target is within so many tiles of an actor, with no wall between.
func (w *World) Near(a *Actor, target expr.Value, tiles int) bool {
	return w.Present(a) && w.NearTile(w.Crowd.Tile(a.Index), target, tiles)
}

// NearTile is Near for someone who would stand on a tile.
func (w *World) NearTile(from image.Point, target expr.Value, tiles int) bool {
	to, ok := w.seenAt(target)
	return ok && isWithin(to.Sub(from), tiles) && w.Grid.Sees(from, to)
}

// seenAt is Locate, but for a thing on a wall gives the tile in front of it.
func (w *World) seenAt(target expr.Value) (image.Point, bool) {
	if id := ID(target.Ref); w.Is(id, Thing) && !w.summaries[id].loose {
		return w.summaries[id].eye.wide(), true
	}
	return w.Locate(target)
}

// MovesOnSight reports whether an entity has an effect when it is Seen. It is quicker than asking the entity.
func (w *World) MovesOnSight(id ID) bool { return w.summaries[id].movesOnSight }
