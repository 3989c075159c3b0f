package scene

import (
	"image"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func (s *shot) dotSide() int { return s.sized(0.9, 4, 7) }

// drawBadges draws what each person feels or knows, and as many names as have room.
func (s *shot) drawBadges() {
	if len(s.Knowers) > 0 {
		s.drawRumour()
	} else {
		s.drawMoods()
	}
	s.drawNames()
}

func (s *shot) drawMoods() {
	if s.detail >= detailBars {
		s.placeBars()
	}
	for i := range s.figures {
		f := &s.figures[i]
		switch s.detail {
		case detailDots:
			s.ink.token(shapeDisc, middle(f.body).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
		case detailFigures:
			f.badge = standingOn(s.overhead(f), image.Pt(s.dotSide(), s.dotSide()))
			s.ink.token(shapeDisc, middle(f.badge).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
		default:
			s.drawBars(f)
			s.crowding.take(f.badge)
		}
	}
}

func (s *shot) drawNames() {
	if s.detail == detailNames {
		for i := range s.figures {
			s.crowding.take(s.figures[i].body)
		}
	}
	for _, id := range [2]view.ID{s.Selected, s.Hovered} {
		if f := figureOf(s.figures, id); f != nil && (s.detail == detailNames || id == s.Selected) {
			s.drawName(f, true)
		}
		if s.Hovered == s.Selected {
			break
		}
	}
	// Those who stay put come first, so that a passer-by moves nobody's name.
	for _, walking := range [2]bool{false, true} {
		for i := range s.figures {
			if f := &s.figures[i]; f.actor.Walking == walking && s.namedInPassing(f.actor.ID) {
				s.drawName(f, false)
			}
		}
	}
}

// namedInPassing reports whether someone who need not have a name gets one where there is room.
func (s *shot) namedInPassing(id view.ID) bool {
	if s.detail < detailNames {
		return id != s.Selected && s.onChain(id)
	}
	return id != s.Selected && id != s.Hovered
}

func (s *shot) overhead(f *figure) image.Point {
	return image.Pt(f.anchor.X, f.body.Min.Y-s.headroom(f)-s.ink.px(1))
}

// drawName tries over the bars and then under the feet. With no room it gives up, unless it must show.
func (s *shot) drawName(f *figure, must bool) {
	size := s.ink.tagSize(f.actor.Label)
	top := f.body.Union(f.badge).Min.Y
	above := standingOn(image.Pt(f.anchor.X, top-s.ink.px(1)), size)
	below := standingOn(image.Pt(f.anchor.X, f.body.Union(f.badge).Max.Y+size.Y+s.ink.px(1)), size)
	// Room is kept for the name wherever it goes, so that bubbles hold still.
	f.badge = f.badge.Union(above)
	if f.body.Overlaps(s.bounds) {
		above, below = pushedInside(above, s.bounds), pushedInside(below, s.bounds)
	}
	box := above
	if !s.crowding.free(above) {
		if s.crowding.free(below) {
			box = below
		} else if !must {
			return
		}
	}
	if must {
		f.badge = f.badge.Union(box)
	}
	letters, plate := palette.Text, tagPlate
	if f.actor.ID == s.Selected {
		letters, plate = shade, palette.Accent
	}
	s.ink.tag(f.actor.Label, box, letters, plate)
	s.crowding.take(box)
}
