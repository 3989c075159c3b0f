package scene

import "github.com/limbic/limbic/internal/session/view"

// entity is a room, thing, agent or event, with its position in map pixels.
type entity struct {
	Target
	name string
	at   vec
}

// find returns the first entity that matches.
func (s *drawState) find(matches func(id view.ID, name string) bool) (entity, bool) {
	for i := range s.Scene.Actors {
		if a := &s.Scene.Actors[i]; matches(a.ID, a.Name) {
			return entity{Target{a.ID, view.KindAgent, a.Label}, a.Name, s.inPixels(s.positionOf(a))}, true
		}
	}
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; matches(t.ID, t.Name) {
			return entity{thingTarget(t), t.Name, middle(s.tilesToPixels(t.Footprint))}, true
		}
	}
	for i := range s.Scene.Events {
		if e := &s.Scene.Events[i]; matches(e.ID, e.Name) {
			return entity{eventTarget(e), e.Name, s.inPixels(e.At)}, true
		}
	}
	for i := range s.rooms.all {
		if r := &s.rooms.all[i]; matches(r.ID, r.Name) {
			return entity{r.target(), r.Name, middle(s.tilesToPixels(r.extent))}, true
		}
	}
	return entity{}, false
}

func (s *drawState) findID(wanted view.ID) (entity, bool) {
	if wanted == 0 {
		return entity{}, false
	}
	found, ok := s.find(func(id view.ID, _ string) bool { return id == wanted })
	if block := s.blocks.Of(wanted); !ok && block > 0 {
		for i := range s.rooms.all {
			if r := s.roomIn(&s.rooms.all[i], block); r.ID == wanted {
				return entity{r.target(), r.Name, middle(s.tilesToPixels(r.extent))}, true
			}
		}
	}
	return found, ok
}
