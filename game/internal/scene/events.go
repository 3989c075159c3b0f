package scene

import (
	"image"
	"path"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

var eventColor = palette.Emotion("anticipation")

func eventTarget(e *view.Marker) Target {
	if e.State == "" {
		return Target{e.ID, view.KindEvent, path.Base(e.Name)}
	}
	return Target{e.ID, view.KindEvent, path.Base(e.Name) + ": " + e.State}
}

func (s *drawState) gatherEvents() {
	s.effects = s.effects[:0]
	for i := range s.Scene.Events {
		e := &s.Scene.Events[i]
		if !s.eventVisible(e) {
			continue
		}
		if s.needsPin(e) && s.near(s.toScreen(e.At), 8) {
			side := s.pinSide() + round(6*s.camera.uiScale)
			s.hits = append(s.hits, hit{Target: eventTarget(e), area: centredOn(s.pinOf(e), image.Pt(side, side))})
		}
		s.gatherEffects(e)
	}
}

// needsPin reports whether an event would otherwise go unseen.
func (s *drawState) needsPin(e *view.Marker) bool {
	_, shown := s.art.effect(e.Effect, 0)
	return !shown || len(e.Tiles) == 0 || s.detail == detailDots
}

func (s *drawState) pinSide() int { return s.sized(0.6, 13, 24) }

// pinOf returns where an event's pin goes: on the event's spot, or beside anyone who is standing there.
func (s *drawState) pinOf(e *view.Marker) image.Point {
	at := s.toScreen(e.At).rounded()
	for i := range s.figures {
		if f := &s.figures[i]; !f.actor.Walking && at.In(f.body) {
			return image.Pt(f.body.Min.X-s.pinSide()*2/3, at.Y)
		}
	}
	return at
}

func (s *drawState) drawEventRegions() {
	for i := range s.Scene.Events {
		e := &s.Scene.Events[i]
		if _, ok := s.highlight(e.ID); !ok {
			continue
		}
		for j := range s.nearby {
			if r := &s.nearby[j]; slices.Contains(e.Region, r.ID) {
				s.outlineRoom(r, eventColor, 0.16)
			}
		}
	}
}

// drawRipples draws spreading rings round events. With pinned it draws those of events that have a pin, which lie
// on the floor. Without, it draws those of events whose effect is small enough to be missed, which lie on top of everything.
func (s *drawState) drawRipples(pinned bool) {
	const steps = 16 // each size is a picture in the atlas
	for i := range s.Scene.Events {
		e := &s.Scene.Events[i]
		at := s.toScreen(e.At)
		obvious := !pinned && (len(e.Tiles) > 1 || e.Serious())
		if !s.eventVisible(e) || s.needsPin(e) != pinned || !s.near(at, 2) || obvious {
			continue
		}
		for ring := range 2 {
			age := float64((int(s.cycle(1600)*steps)+ring*steps/2)%steps) / steps
			width := float64(s.sized(2.4, 36, 120)/4*4) * (0.3 + 0.7*age)
			ripple := stamp{shape: shapeDisc, size: vec{width, width * 0.7}.rounded(), stroke: s.ink.px(2)}
			s.ink.stamp(ripple, at.rounded(), palette.Fade(s.colorOf(e), 1.2*(1-age)))
		}
	}
}

func (s *drawState) drawEventPins() {
	for i := range s.Scene.Events {
		e := &s.Scene.Events[i]
		c, marked := s.highlight(e.ID)
		if !s.eventVisible(e) || !s.near(s.toScreen(e.At), 2) {
			continue
		}
		if !s.needsPin(e) {
			if marked {
				s.ink.brackets(s.tilesOnScreen(image.Rect(0, 0, 1, 1).Add(tileOf(e.At))).Inset(-s.ink.px(3)), c)
			}
			continue
		}
		at := s.pinOf(e)
		side := s.pinSide()
		if marked {
			s.ink.outlined(shapeDiamond, at, side+2*s.ink.px(3), c)
		}
		s.ink.outlined(shapeDiamond, at, side, palette.Mix(s.colorOf(e), white, 0.15+0.15*s.wave(800)))
		s.occupied.add(centredOn(at, image.Pt(side, side)))
		// An exclamation mark.
		thick := max(side/7, 2)
		s.ink.fill(centredOn(at.Sub(image.Pt(0, thick/2+1)), image.Pt(thick, side/3)), shade)
		s.ink.fill(centredOn(at.Add(image.Pt(0, side/5)), image.Pt(thick, thick)), shade)
	}
}
