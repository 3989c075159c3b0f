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

func (s *shot) knowerSide() int {
	if s.afar {
		return s.sized(2.4, 6, 11)
	}
	return s.sized(0.66, 11, 24)
}

// knowerSpot is over someone's head, or on a thing that was read. It may be out of sight:
// on a repeated map it is then where the knower says.
func (s *shot) knowerSpot(id view.ID, said view.Point) (vec, bool) {
	if f := figureOf(s.figures, id); f != nil {
		if s.detail == detailDots {
			return middle(f.body), true
		}
		return vecOf(s.overhead(f).Sub(image.Pt(0, s.knowerSide()/2+s.ink.px(1)))), true
	}
	if s.repeated {
		return s.toScreen(said), said != view.Point{}
	}
	found, ok := s.findID(id)
	return s.lens.toScreen(found.at), ok
}

// veilWorld dims the map, so that a rumour's marks stand out on any floor.
func (s *shot) veilWorld() {
	if len(s.Knowers) > 0 {
		s.ink.fill(s.bounds, palette.Fade(shade, 0.42))
	}
}

// drawRumour takes the place of the badges: it marks who knows the chosen memory, and who told whom.
func (s *shot) drawRumour() {
	const crowd = 14
	opacity := clamp(crowd/float64(len(s.Knowers)), 0.45, 0.9)
	for _, k := range s.Knowers {
		s.drawTelling(k, 1.4, palette.Fade(white, opacity))
	}
	for _, k := range s.Chain {
		s.drawTelling(k, 3.2, recallColor)
	}
	for _, k := range s.Knowers {
		s.drawForgetful(k.From)
		if !slices.Contains(s.Chain, k) {
			s.drawKnower(k, false)
		}
	}
	for _, k := range s.Chain {
		s.drawKnower(k, true)
	}
}

func (s *shot) drawTelling(k view.Knower, width float64, c color.NRGBA) {
	from, told := s.knowerSpot(k.From, k.TellerAt)
	to, found := s.knowerSpot(k.Agent, k.At)
	length, clearance := to.minus(from).length(), float64(s.knowerSide())*0.7
	if !told || !found || length < 2*clearance+2 {
		return
	}
	from, to = from.towards(to, clearance/length), to.towards(from, clearance/length)
	s.ink.arrow(from, to, width*s.ink.scale, (6+2*width)*s.ink.scale, c)
}

func (s *shot) drawKnower(k view.Knower, lit bool) {
	f := figureOf(s.figures, k.Agent)
	at, found := s.knowerSpot(k.Agent, k.At)
	if f == nil {
		if !s.afar || !found {
			return
		}
		f = &figure{} // a dot has none
	}
	side := s.knowerSide()
	f.badge = centredOn(at.rounded(), image.Pt(side, side))
	if lit {
		halo := f.badge.Inset(-s.ink.px(5))
		s.ink.stamp(stamp{shape: shapeDisc, size: halo.Size()}, at.rounded(), palette.Fade(shade, 0.85))
		s.ink.stamp(stamp{shape: shapeDisc, size: halo.Size(), stroke: s.ink.px(2)}, at.rounded(), recallColor)
		f.badge = halo
	}
	s.ink.token(wayShape(k.Way), at.rounded(), side, palette.Mood(k.Opinion))
	s.crowding.take(f.badge)
}

// drawForgetful gives a ring to a teller who no longer knows it, so that no arrow starts in thin air.
func (s *shot) drawForgetful(teller view.ID) {
	f := figureOf(s.figures, teller)
	if f == nil || slices.ContainsFunc(s.Knowers, func(k view.Knower) bool { return k.Agent == teller }) {
		return
	}
	at, _ := s.knowerSpot(teller, view.Point{})
	f.badge = centredOn(at.rounded(), image.Pt(s.knowerSide(), s.knowerSide()))
	s.ink.stamp(stamp{shape: shapeDisc, size: f.badge.Size(), inset: s.ink.px(1), stroke: s.ink.px(2)}, at.rounded(), palette.Text)
}

func (s *shot) onChain(id view.ID) bool {
	return slices.ContainsFunc(s.Chain, func(k view.Knower) bool { return k.Agent == id || k.From == id })
}
