package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func (s *drawState) dotSide() int { return s.sized(0.9, 4, 7) }

// drawBadges draws what each person feels or knows, and as many names as have room.
func (s *drawState) drawBadges() {
	switch {
	case len(s.Knowers) > 0:
		s.drawRumour()
	case !s.Scene.Limited || s.detail == detailDots:
		// A player of a limited game has only faces to go by.
		s.drawMoods()
	}
	s.drawNames()
}

func (s *drawState) drawMoods() {
	if s.detail >= detailBars {
		s.placeBars()
	}
	for i := range s.figures {
		f := &s.figures[i]
		switch s.detail {
		case detailDots:
			s.ink.outlined(shapeDisc, middle(f.body).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
		case detailFigures:
			s.drawDistantMood(f)
		default:
			s.drawBars(f)
		}
	}
}

func (s *drawState) drawNames() {
	if s.detail == detailNames {
		for i := range s.figures {
			s.occupied.add(s.figures[i].body)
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
	if f := figureOf(s.figures, s.nextToAsk()); f != nil && f.actor.ID != s.Selected && f.actor.ID != s.Hovered {
		s.drawName(f, true)
	}
	// Those who stand still are placed first, so that someone walking by does not move their names.
	for _, walking := range [2]bool{false, true} {
		for i := range s.figures {
			if f := &s.figures[i]; f.actor.Walking == walking && s.hasOptionalName(f.actor.ID) {
				s.drawName(f, false)
			}
		}
	}
}

// hasOptionalName reports whether someone gets a name tag if there is room for one. Those who must have one are
// drawn separately.
func (s *drawState) hasOptionalName(id view.ID) bool {
	if id == s.nextToAsk() {
		return false
	}
	if s.detail < detailNames {
		return id != s.Selected && s.onChain(id)
	}
	return id != s.Selected && id != s.Hovered
}

// overhead is the point just above a figure's head, and above any effect that plays there.
func (s *drawState) overhead(f *figure) image.Point {
	return image.Pt(f.anchor.X, f.body.Min.Y-s.headroom(f)-s.ink.px(1))
}

// drawName puts a name tag above the bars, or else under the feet. If neither place is free it draws nothing,
// unless must is set.
func (s *drawState) drawName(f *figure, must bool) {
	label, letters, plate := s.nameTag(f.actor)
	size := s.ink.tagSize(label)
	top := f.body.Union(f.badge).Min.Y
	above := standingOn(image.Pt(f.anchor.X, top-s.ink.px(1)), size)
	below := standingOn(image.Pt(f.anchor.X, f.body.Union(f.badge).Max.Y+size.Y+s.ink.px(1)), size)
	// Count the place above as part of the badge even if the name goes below, so that speech bubbles stay still.
	f.badge = f.badge.Union(above)
	if f.body.Overlaps(s.bounds) {
		above, below = pushedInside(above, s.bounds), pushedInside(below, s.bounds)
	}
	box := above
	if !s.occupied.free(above) {
		if s.occupied.free(below) {
			box = below
		} else if !must {
			return
		}
	}
	if must {
		f.badge = f.badge.Union(box)
	}
	s.ink.tag(label, box, letters, plate)
	s.occupied.add(box)
}

// nameTag marks those whom a player has yet to ask. The nearest has the key that asks them.
func (s *drawState) nameTag(a *view.Actor) (label string, letters, plate color.NRGBA) {
	switch {
	case a.ID == s.nextToAsk():
		return "E · " + a.Label + "?", shade, palette.Emotion("happiness")
	case a.ID == s.Selected:
		return a.Label, shade, palette.Accent
	case slices.Contains(s.Unasked, a.ID):
		return a.Label + "?", shade, white
	}
	return a.Label, palette.Text, tagPlate
}

func (s *drawState) nextToAsk() view.ID {
	if len(s.Unasked) == 0 {
		return 0
	}
	return s.Unasked[0]
}
