package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func wayShape(way string) shape {
	switch way {
	case "done":
		return shapeDiamond
	case "seen":
		return shapeDisc
	case "read":
		return shapeSquare
	case "heard":
		return shapeTriangle
	}
	return shapePerson
}

func (s *drawState) knowerSide() int {
	if len(s.Versions) > 0 {
		return s.sized(0.66, 15, 24) // a letter must fit
	}
	if s.afar {
		return s.sized(2.4, 6, 11)
	}
	return s.sized(0.66, 11, 24)
}

// knowerSpot returns where the mark of a knower or teller goes: over their head, or on the thing that was read. On
// a repeated map those out of sight are not in the scene, so it uses the reported position.
func (s *drawState) knowerSpot(id view.ID, reported view.Point) (vec, bool) {
	if f := figureOf(s.figures, id); f != nil {
		if s.detail == detailDots {
			return middle(f.body), true
		}
		return vecOf(s.overhead(f).Sub(image.Pt(0, s.knowerSide()/2+s.ink.px(1)))), true
	}
	if s.repeated {
		return s.toScreen(reported), reported != view.Point{}
	}
	found, ok := s.findID(id)
	return s.projection.toScreen(found.at), ok
}

// dimWorld darkens the map while a rumour is on show, so that its marks stand out on any floor.
func (s *drawState) dimWorld() {
	if len(s.Knowers) > 0 {
		s.ink.fill(s.bounds, palette.Fade(shade, 0.42))
	}
}

// drawRumour takes the place of the badges: it marks who knows the chosen memory, and who told whom.
func (s *drawState) drawRumour() {
	const crowd = 14
	opacity := clamp(crowd/float64(len(s.Knowers)), 0.45, 0.9)
	for _, k := range s.Knowers {
		if len(s.Versions) > 0 {
			s.drawTelling(k, 1.8, palette.Fade(palette.Version(k.Version), opacity))
		} else {
			s.drawTelling(k, 1.4, palette.Fade(white, opacity))
		}
	}
	for _, k := range s.Chain {
		s.drawTelling(k, 3.2, recallColor)
	}
	for _, k := range s.Knowers {
		s.drawFormerKnower(k.From)
		if !slices.Contains(s.Chain, k) {
			s.drawKnower(k, false)
		}
	}
	for _, k := range s.Chain {
		s.drawKnower(k, true)
	}
}

func (s *drawState) drawTelling(k view.Knower, width float64, c color.NRGBA) {
	from, told := s.knowerSpot(k.From, k.TellerAt)
	to, found := s.knowerSpot(k.Agent, k.At)
	length := to.minus(from).length()
	clearance := float64(s.knowerSide()) * 0.7
	if !told || !found || length < 2*clearance+2 {
		return
	}
	from, to = from.towards(to, clearance/length), to.towards(from, clearance/length)
	s.ink.arrow(from, to, width*s.ink.scale, (6+2*width)*s.ink.scale, c)
}

func (s *drawState) drawKnower(k view.Knower, lit bool) {
	f := figureOf(s.figures, k.Agent)
	at, found := s.knowerSpot(k.Agent, k.At)
	if f == nil {
		if !s.afar || !found {
			return
		}
		f = &figure{} // from afar people are dots, which have no figure
	}
	side := s.knowerSide()
	f.badge = centredOn(at.rounded(), image.Pt(side, side))
	if lit {
		halo := f.badge.Inset(-s.ink.px(5))
		s.ink.stamp(stamp{shape: shapeDisc, size: halo.Size()}, at.rounded(), palette.Fade(shade, 0.85))
		s.ink.stamp(stamp{shape: shapeDisc, size: halo.Size(), stroke: s.ink.px(2)}, at.rounded(), recallColor)
		f.badge = halo
	}
	if len(s.Versions) > 0 {
		s.drawVersionMark(k.Version, at.rounded(), side)
	} else {
		s.ink.outlined(wayShape(k.Way), at.rounded(), side, palette.Mood(k.Opinion))
	}
	s.occupied.add(f.badge)
}

// drawFormerKnower draws a ring over a teller who has forgotten it or made it up, so that their arrow starts from something.
func (s *drawState) drawFormerKnower(teller view.ID) {
	f := figureOf(s.figures, teller)
	if f == nil || slices.ContainsFunc(s.Knowers, func(k view.Knower) bool { return k.Agent == teller }) {
		return
	}
	at, _ := s.knowerSpot(teller, view.Point{})
	f.badge = centredOn(at.rounded(), image.Pt(s.knowerSide(), s.knowerSide()))
	s.ink.stamp(stamp{shape: shapeDisc, size: f.badge.Size(), inset: s.ink.px(1), stroke: s.ink.px(2)}, at.rounded(), palette.Text)
}

func (s *drawState) onChain(id view.ID) bool {
	return slices.ContainsFunc(s.Chain, func(k view.Knower) bool { return k.Agent == id || k.From == id })
}
