package scene

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// entity is a room, thing, agent or event, with its position in map pixels.
type entity struct {
	Target
	name  string
	at    vec
	block int
}

// find returns the first entity that matches.
func (s *drawState) find(matches func(id view.ID, name string) bool) (entity, bool) {
	for i := range s.Scene.Actors {
		if a := &s.Scene.Actors[i]; matches(a.ID, a.Name) {
			return entity{Target{a.ID, view.KindAgent, a.Label}, a.Name, s.inPixels(s.positionOf(a)), a.Block}, true
		}
	}
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; matches(t.ID, t.Name) {
			return entity{thingTarget(t), t.Name, middle(s.tilesToPixels(t.Footprint)), t.Block}, true
		}
	}
	for i := range s.Scene.Events {
		if e := &s.Scene.Events[i]; matches(e.ID, e.Name) {
			return entity{eventTarget(e), e.Name, s.inPixels(e.At), e.Block}, true
		}
	}
	for i := range s.rooms.all {
		if r := &s.rooms.all[i]; matches(r.ID, r.Name) {
			return entity{r.target(), r.Name, middle(s.tilesToPixels(r.extent)), 0}, true
		}
	}
	return entity{}, false
}

func (s *drawState) findID(wanted view.ID) (entity, bool) {
	if wanted == 0 {
		return entity{}, false
	}
	if found, ok := s.find(func(id view.ID, _ string) bool { return id == wanted }); ok {
		return found, true
	}
	for i := range s.rooms.all {
		if block, ok := slices.BinarySearch(s.rooms.all[i].InBlocks, wanted); ok {
			r := s.roomIn(&s.rooms.all[i], block)
			return entity{r.target(), r.Name, middle(s.tilesToPixels(r.extent)), block}, true
		}
	}
	return entity{}, false
}
