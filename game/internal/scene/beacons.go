package scene

import (
	"image"
	"image/color"
	"path"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

var alarmColor = palette.Emotion("anger")

// eventVisible reports whether an event is drawn. From afar, only serious events and the hovered one are.
func (s *drawState) eventVisible(e *view.Marker) bool {
	return !s.afar || e.Serious() || e.ID == s.Hovered
}

// colorOf returns an event's colour. On a repeated map, serious events have a colour of their own.
func (s *drawState) colorOf(e *view.Marker) color.NRGBA {
	if s.repeated && e.Serious() {
		return alarmColor
	}
	return eventColor
}

// drawBeacons draws a glow round each serious event when the map is seen from afar, and labels it if there is room.
func (s *drawState) drawBeacons() {
	const mostNamed, layers = 8, 7
	if !s.afar {
		return
	}
	named := 0
	for i := range s.Scene.Events {
		e := &s.Scene.Events[i]
		at := s.toScreen(e.At).rounded()
		if !e.Serious() || !at.In(s.bounds) {
			continue
		}
		for layer := range layers {
			side := s.pinSide() + s.ink.px(float64(4+layer*(1+min(e.Level, 4))))
			s.ink.stamp(stamp{shape: shapeDisc, size: image.Pt(side, side)}, at, palette.Fade(alarmColor, 0.11))
		}
		label := path.Base(e.Name) + " · " + view.BlockName(e.Block)
		size := s.ink.tagSize(label)
		box := pushedInside(standingOn(at.Add(image.Pt(0, s.pinSide()+size.Y)), size), s.bounds)
		if named < mostNamed && s.occupied.free(box) {
			s.ink.tag(label, box, palette.Mix(alarmColor, white, 0.6), palette.Fade(shade, 0.88))
			s.occupied.add(box)
			named++
		}
	}
}
