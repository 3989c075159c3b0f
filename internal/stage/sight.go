package stage

import (
	"image"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/crowd"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/fetch"
	"github.com/limbic/limbic/internal/world"
)

type nearby = crowd.Nearby

// The most that one look takes in, nearest first, so that a crowd costs no more than a room.
const (
	mostPeopleSeen = 16
	mostThingsSeen = 40
)

// Eyes is scratch space for looking. Its results are valid until its next use.
type Eyes struct {
	tiles  []image.Point
	nearby []nearby
	people []*Actor
	seen   []agents.Thing
}

// Onlookers lists the actors who can see a tile, nearest first, leaving one out.
func (s *Stage) Onlookers(tile image.Point, except ID, eyes *Eyes) []*Actor {
	eyes.people = eyes.people[:0]
	for _, n := range s.peopleInView(tile, except, eyes) {
		eyes.people = append(eyes.people, &s.Actors[n.Number()])
	}
	return eyes.people
}

func (s *Stage) peopleInView(tile image.Point, except ID, eyes *Eyes) []nearby {
	eyes.nearby = s.Crowd.Index.Within(tile, s.SightRadius, eyes.nearby[:0])
	seen := eyes.nearby[:0]
	for _, n := range eyes.nearby {
		if s.actorIDs[n.Number()] != except && s.Grid.Sees(tile, tile.Add(n.Offset())) {
			seen = append(seen, n)
			if len(seen) == mostPeopleSeen {
				break
			}
		}
	}
	return seen
}

// InView lists the people and then the things that an actor sees.
func (s *Stage) InView(a *Actor, eyes *Eyes) []agents.Thing {
	from, owns := s.Crowd.Tile(a.Index), s.Setup.Actors[a.Index].Owns
	eyes.seen = eyes.seen[:0]
	for _, n := range s.peopleInView(from, a.ID, eyes) {
		id, at := s.actorIDs[n.Number()], pointOf(from.Add(n.Offset()))
		eyes.seen = append(eyes.seen, agents.Thing{ID: id, Class: s.figures[id].class, Place: s.figures[id].room, X: at.x, Y: at.y})
	}
	limit := len(eyes.seen) + mostThingsSeen
	eyes.nearby = s.things.Within(from, s.SightRadius, eyes.nearby[:0])
	for _, n := range eyes.nearby {
		if id := ID(n.Number()); len(eyes.seen) < limit && s.Grid.Sees(from, from.Add(n.Offset())) {
			f := &s.figures[id]
			eyes.seen = append(eyes.seen, agents.Thing{ID: id, Class: f.class, Place: f.room, X: f.tile.x, Y: f.tile.y, Own: f.owned && slices.Contains(owns, id)})
		}
	}
	return eyes.seen
}

// Surroundings gives the room that an actor is in, and those that it leads to.
func (s *Stage) Surroundings(a *Actor, eyes *Eyes) (room agents.Thing, neighbours []agents.Thing) {
	id := s.figures[a.ID].room
	eyes.seen = eyes.seen[:0]
	for _, n := range s.Grid.Neighbours(s.Entities[id].Rooms[0]) {
		eyes.seen = append(eyes.seen, s.Appearance(s.Rooms[n], a.ID))
	}
	return s.Appearance(id, a.ID), eyes.seen
}

// Appearance gives an entity as a viewer would see it now.
func (s *Stage) Appearance(id, viewer ID) agents.Thing {
	tile, _ := s.Locate(expr.RefOf(id))
	t := agents.Thing{ID: id, Class: s.figures[id].class, X: int16(tile.X), Y: int16(tile.Y), Own: s.Owns(viewer, id)}
	if s.figures[id].kind != Room {
		t.Place = s.RoomOf(id)
	}
	return t
}

// Owns reports whether an agent owns a thing or room.
func (s *Stage) Owns(agent, id ID) bool {
	a := s.Actor(agent)
	return a != nil && s.figures[id].owned && slices.Contains(s.Setup.Actors[a.Index].Owns, id)
}

// InSight reports whether one tile can be seen from another.
func (s *Stage) InSight(from, to image.Point) bool {
	return world.Distance(from, to) <= s.SightRadius*world.Straight && s.Grid.Sees(from, to)
}

// Near reports whether a target is within so many tiles of an actor, with no wall between.
func (s *Stage) Near(a *Actor, target expr.Value, tiles int) bool {
	from := s.Crowd.Tile(a.Index)
	to, ok := s.Locate(target)
	if id := ID(target.Ref); s.Is(id, Thing) && s.States[id].Carrier == 0 {
		to = s.figures[id].eye.wide()
	}
	// Half a tile more makes a corner count as beside.
	return ok && s.Present(a) && world.Distance(from, to) <= tiles*world.Straight+world.Straight/2 && s.Grid.Sees(from, to)
}

// FetchToThink reads what some actors will as they think, their memories aside. It changes nothing.
func (s *Stage) FetchToThink(actors []int32, eyes *Eyes) {
	sum := 0
	for _, i := range actors {
		a := &s.Actors[i]
		sum += int(a.ID) + int(a.Run) + len(a.Witnessed) + len(a.Swaying) + int(s.Crowd.Bodies[i].At) + len(s.Setup.Actors[i].Owns)
	}
	eyes.tiles = eyes.tiles[:0]
	for _, i := range actors {
		a := &s.Actors[i]
		sum += int(a.mind.Clock)
		if a.LookAt <= s.Now || a.NewRoom {
			eyes.tiles = append(eyes.tiles, s.Crowd.Tile(i))
		}
	}
	for _, at := range eyes.tiles {
		for y := max(at.Y-s.SightRadius, 0); y < min(at.Y+s.SightRadius+1, s.Grid.Bounds().Max.Y); y++ {
			if s.Grid.Opaque(s.Grid.Cell(image.Pt(at.X, y))) {
				sum++
			}
		}
	}
	s.Crowd.Index.Fetch(eyes.tiles, s.SightRadius)
	s.things.Fetch(eyes.tiles, s.SightRadius)
	fetch.Done(sum)
}
