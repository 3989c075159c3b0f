package scene

import (
	"image"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// pursuit is what the camera is heading for.
type pursuit struct {
	id view.ID
	// name finds it again once a reload has renumbered everything.
	name       string
	renumbered bool
	// A lasting pursuit goes on after the camera has caught up.
	lasting bool
	begun   bool
	// reveal is to be pursued if the next frame finds it out of sight.
	reveal view.ID
	// place, when set, is a point of the map to head for instead.
	place *vec
}

// subject is a room, thing, agent or event, and where it is in map pixels.
type subject struct {
	Target
	name string
	at   vec
}

// find gives the first subject that matches.
func (s *shot) find(matches func(id view.ID, name string) bool) (subject, bool) {
	for i := range s.Scene.Actors {
		if a := &s.Scene.Actors[i]; matches(a.ID, a.Name) {
			return subject{Target{a.ID, view.KindAgent, a.Label}, a.Name, s.inPixels(s.positionOf(a))}, true
		}
	}
	for i := range s.Scene.Things {
		if t := &s.Scene.Things[i]; matches(t.ID, t.Name) {
			return subject{thingTarget(t), t.Name, middle(s.groundOf(t.Footprint))}, true
		}
	}
	for i := range s.Scene.Events {
		if e := &s.Scene.Events[i]; matches(e.ID, e.Name) {
			return subject{eventTarget(e), e.Name, s.inPixels(e.At)}, true
		}
	}
	for i := range s.rooms.all {
		if r := &s.rooms.all[i]; matches(r.ID, r.Name) {
			return subject{r.target(), r.Name, middle(s.groundOf(r.extent))}, true
		}
	}
	return subject{}, false
}

func (s *shot) findID(wanted view.ID) (subject, bool) {
	if wanted == 0 {
		return subject{}, false
	}
	found, ok := s.find(func(id view.ID, _ string) bool { return id == wanted })
	if block := s.blocks.Of(wanted); !ok && block > 0 {
		for i := range s.rooms.all {
			if r := s.roomIn(&s.rooms.all[i], block); r.ID == wanted {
				return subject{r.target(), r.Name, middle(s.groundOf(r.extent))}, true
			}
		}
	}
	return found, ok
}

func (s *shot) moveCamera(elapsed time.Duration) {
	p, c := &s.pursuit, &s.camera
	if p.id != 0 || p.reveal != 0 {
		s.look(image.Rectangle{})
	}
	// The spread of a memory is best seen whole.
	tooSmall := s.Afar() || s.distant() && len(s.Knowers) == 0
	if found, ok := s.findID(p.reveal); ok && (tooSmall || !c.fitted &&
		!c.lens().toScreen(found.at).rounded().In(c.bounds.Inset(round(revealMargin*c.uiScale)))) {
		*p = (pursuit{id: found.ID})
		if tooSmall && !s.repeated {
			s.glideTo(c.framing(found.at, c.zoomFor(roomTile)), c.zoomFor(roomTile))
		}
	}
	if p.place != nil {
		p.reveal = 0
		if c.glide(*p.place, elapsed.Seconds()) {
			*p = pursuit{}
		}
		return
	}
	goal, ok := s.findID(p.id)
	if p.renumbered && p.begun {
		goal, ok = s.find(func(_ view.ID, name string) bool { return name == p.name })
	}
	if !ok {
		*p = pursuit{}
		return
	}
	if !p.begun {
		zoom := c.zoom
		switch {
		case s.Afar():
			zoom = c.zoomFor(1.6 * streetTile)
		case s.distant():
			zoom = c.zoomFor(roomTile)
		case c.fitted:
			zoom = max(zoom, c.zoomFor(closeUpTile))
		}
		c.aim(goal.at, zoom)
	}
	*p = pursuit{id: goal.ID, name: goal.name, lasting: p.lasting, begun: true}
	if c.glide(goal.at, elapsed.Seconds()) && !p.lasting {
		*p = pursuit{}
	}
}
