package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// highlight is the colour that marks something as selected or hovered.
func (s *drawState) highlight(id view.ID) (color.NRGBA, bool) {
	switch id {
	case 0:
	case s.Selected:
		return palette.Accent, true
	case s.Hovered:
		return white, true
	}
	return color.NRGBA{}, false
}

// drawFloorMarks draws what lies on the floor. It goes under people and furniture, except when the sky would tint it.
func (s *drawState) drawFloorMarks() {
	for i := range s.nearby {
		if r := &s.nearby[i]; r.ID == s.Selected {
			s.outlineRoom(r, palette.Accent, 0.12)
		}
	}
	s.drawEventRegions()
	s.drawRipples(true)
	s.drawWay()
}

func (s *drawState) drawRings() {
	if f := figureOf(s.figures, s.Player); f != nil && s.Player != s.Selected {
		s.drawRing(f, palette.Emotion("happiness"))
	}
	for _, id := range [2]view.ID{s.Hovered, s.Selected} {
		if f := figureOf(s.figures, id); f != nil {
			c, _ := s.highlight(id)
			s.drawRing(f, c)
		}
	}
}

func (s *drawState) drawRing(f *figure, c color.NRGBA) {
	width := s.sized(1.5, 16, 288) / 2 * 2
	at := f.anchor.Sub(image.Pt(0, round(2*s.artZoom)))
	size := image.Pt(width, width*6/10)
	if s.detail == detailDots {
		at, size = middle(f.body).rounded(), image.Pt(width, width)
	}
	rim := s.ink.px(1)
	stroke := s.sized(0.06, 2, 4)
	s.ink.stamp(stamp{shape: shapeDisc, size: size}, at, palette.Fade(c, 0.3))
	s.ink.stamp(stamp{shape: shapeDisc, size: size, stroke: stroke + 2*rim}, at, palette.Fade(shade, 0.6))
	s.ink.stamp(stamp{shape: shapeDisc, size: size, inset: rim, stroke: stroke}, at, palette.Mix(c, white, 0.3))
}

// drawWay draws the selected agent's path as dots. They are spaced from the far end, so that they stay still as
// the agent walks.
func (s *drawState) drawWay() {
	if len(s.Way) == 0 {
		return
	}
	from := s.toScreen(s.Way[len(s.Way)-1])
	side := s.sized(0.14, 3, 8)
	spacing := max(s.tile/2, 8*s.ink.scale)
	s.ink.outlined(shapeDisc, from.rounded(), 2*side+s.ink.px(2), palette.Accent)
	s.ink.outlined(shapeDisc, from.rounded(), side, white)
	var corners []vec
	for _, corner := range slices.Backward(s.Way[:len(s.Way)-1]) {
		corners = append(corners, s.toScreen(corner))
	}
	if walker, found := s.findID(s.Selected); found {
		corners = append(corners, s.projection.toScreen(walker.at))
	}
	next := spacing
	for _, to := range corners {
		length := to.minus(from).length()
		for ; next <= length; next += spacing {
			if at := from.towards(to, next/length); s.near(at, 1) {
				s.ink.outlined(shapeDisc, at.rounded(), side, white)
			}
		}
		from = to
		next -= length
	}
}
