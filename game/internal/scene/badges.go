package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
)

// barLength is the share of half a bar that a value fills. It magnifies the
// middle of the range, where moods spend most of their time.
func barLength(value float64) float64 {
	rest := 1 - min(math.Abs(value-0.5)*2, 1)
	return 1 - rest*rest*math.Sqrt(rest)
}

func (s *shot) dotSide() int { return s.sized(0.9, 4, 7) }

// drawBadges draws each person's mood, and as many names as have room.
func (s *shot) drawBadges() {
	for i := range s.figures {
		f := &s.figures[i]
		overhead := image.Pt(f.anchor.X, f.body.Min.Y-s.headroom(f)-s.ink.px(1))
		switch s.detail {
		case detailDots:
			s.ink.token(shapeDisc, middle(f.body).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
		case detailFigures:
			f.badge = standingOn(overhead, image.Pt(s.dotSide(), s.dotSide()))
			s.ink.token(shapeDisc, middle(f.badge).rounded(), s.dotSide(), palette.Mood(f.actor.Mood))
		default:
			f.badge = s.drawBars(overhead, f.actor.Mood)
			s.crowding.take(f.badge)
		}
	}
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
	if s.detail < detailNames {
		return
	}
	// Those who stay put come first, so that a passer-by moves nobody's name.
	for _, walking := range [2]bool{false, true} {
		for i := range s.figures {
			if f := &s.figures[i]; f.actor.Walking == walking && f.actor.ID != s.Selected && f.actor.ID != s.Hovered {
				s.drawName(f, false)
			}
		}
	}
}

func (s *shot) drawBars(foot image.Point, mood view.Mood) image.Rectangle {
	half, thick := s.sized(0.44, 8, 24), s.sized(0.115, 2, 5)
	pad, gap := s.sized(0.05, 1, 3), 0
	if thick > 3 {
		gap = 1
	}
	spine := s.ink.px(1)
	plate := standingOn(foot, image.Pt(2*half+spine+2*pad, 4*thick+3*gap+2*pad))
	s.ink.plate(plate, pad+1, palette.Fade(shade, 0.85))
	centre := plate.Min.X + pad + half
	for axis, value := range mood {
		top, length := plate.Min.Y+pad+axis*(thick+gap), round(barLength(value)*float64(half))
		bar := image.Rect(centre+spine, top, centre+spine+length, top+thick)
		if value < 0.5 {
			bar = image.Rect(centre-length, top, centre, top+thick)
		}
		s.ink.fill(bar, palette.Axis(axis, value))
	}
	s.ink.fill(image.Rect(centre, plate.Min.Y+pad, centre+spine, plate.Max.Y-pad), palette.Fade(palette.Text, 0.6))
	return plate
}

// drawName tries over the bars and then under the feet. With no room it gives up, unless it must show.
func (s *shot) drawName(f *figure, must bool) {
	size := s.ink.tagSize(f.actor.Name)
	top := f.body.Union(f.badge).Min.Y
	above := standingOn(image.Pt(f.anchor.X, top-s.ink.px(1)), size)
	below := standingOn(image.Pt(f.anchor.X, f.body.Max.Y+size.Y+s.ink.px(1)), size)
	// Room is kept for the name wherever it goes, so that bubbles hold still.
	f.badge = f.badge.Union(above)
	box := above
	if !s.crowding.free(above) {
		if s.crowding.free(below) {
			box = below
		} else if !must {
			return
		}
	}
	if f.body.Overlaps(s.bounds) {
		box = pushedInside(box, s.bounds)
	}
	letters, plate := palette.Text, tagPlate
	if f.actor.ID == s.Selected {
		letters, plate = shade, palette.Accent
	}
	s.ink.tag(f.actor.Name, box, letters, plate)
	s.crowding.take(box)
}
