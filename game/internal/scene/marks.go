package scene

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// highlight is the colour that marks something as selected or hovered.
func (s *shot) highlight(id view.ID) (color.NRGBA, bool) {
	switch id {
	case 0:
	case s.Selected:
		return palette.Accent, true
	case s.Hovered:
		return white, true
	}
	return color.NRGBA{}, false
}

// drawFloorMarks draws what lies on the floor, under people and furniture.
func (s *shot) drawFloorMarks() {
	for i := range s.nearby {
		if r := &s.nearby[i]; r.ID == s.Selected {
			s.outlineRoom(r, palette.Accent, 0.12)
		}
	}
	s.drawEventRegions()
	s.drawBareThings()
	s.drawRipples(true)
	s.drawArrows()
	s.drawValues(true)
	s.drawWay()
	for _, id := range [2]view.ID{s.Hovered, s.Selected} {
		if f := figureOf(s.figures, id); f != nil {
			c, _ := s.highlight(id)
			s.drawRing(f, c)
		}
	}
}

func (s *shot) drawRing(f *figure, c color.NRGBA) {
	width := s.sized(1.5, 16, 288) / 2 * 2
	at, size := f.anchor.Sub(image.Pt(0, round(2*s.artZoom))), image.Pt(width, width*6/10)
	if s.detail == detailDots {
		at, size = middle(f.body).rounded(), image.Pt(width, width)
	}
	rim, stroke := s.ink.px(1), s.sized(0.06, 2, 4)
	s.ink.stamp(stamp{shape: shapeDisc, size: size}, at, palette.Fade(c, 0.3))
	s.ink.stamp(stamp{shape: shapeDisc, size: size, stroke: stroke + 2*rim}, at, palette.Fade(shade, 0.6))
	s.ink.stamp(stamp{shape: shapeDisc, size: size, inset: rim, stroke: stroke}, at, palette.Mix(c, white, 0.3))
}

// drawWay spaces its dots from the far end, so that they lie still as they are walked over.
func (s *shot) drawWay() {
	if len(s.Way) == 0 {
		return
	}
	from := s.toScreen(s.Way[len(s.Way)-1])
	side, spacing := s.sized(0.14, 3, 8), max(s.tile/2, 8*s.ink.scale)
	s.ink.token(shapeDisc, from.rounded(), 2*side+s.ink.px(2), palette.Accent)
	s.ink.token(shapeDisc, from.rounded(), side, white)
	walker, found := s.findID(s.Selected)
	next := spacing
	for i := len(s.Way) - 2; i >= 0 || i == -1 && found; i-- {
		to := s.lens.toScreen(walker.at)
		if i >= 0 {
			to = s.toScreen(s.Way[i])
		}
		length := to.minus(from).length()
		for ; next <= length; next += spacing {
			if at := from.towards(to, next/length); s.near(at, 1) {
				s.ink.token(shapeDisc, at.rounded(), side, white)
			}
		}
		from, next = to, next-length
	}
}
