package scene

import (
	"image"
	"image/color"
	"path"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

var alarmColor = palette.Emotion("anger")

// inPlay reports whether an event shows: from afar only a serious one does.
func (s *shot) inPlay(e *view.Marker) bool {
	return !s.afar || e.Serious() || e.ID == s.Hovered
}

// colorOf tells serious events from the rest, on a repeated map.
func (s *shot) colorOf(e *view.Marker) color.NRGBA {
	if s.repeated && e.Serious() {
		return alarmColor
	}
	return eventColor
}

// drawBeacons puts a glow round each event that shows from afar, and its name beside it where there is room.
func (s *shot) drawBeacons() {
	const mostNamed, layers = 8, 7
	named := 0
	for i := 0; i < len(s.Scene.Events) && s.afar; i++ {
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
		if named < mostNamed && s.crowding.free(box) {
			s.ink.tag(label, box, palette.Mix(alarmColor, white, 0.6), palette.Fade(shade, 0.88))
			s.crowding.take(box)
			named++
		}
	}
}
