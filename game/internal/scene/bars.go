package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/ui/palette"
)

// headHeight is in the pixels of a person's sheet.
const headHeight = 15

// slightCover is the share of a head that bars may hide.
const slightCover = 0.2

const trackStrength = 0.16

// barLength is the share of half a bar that a value fills. It magnifies the
// middle of the range, where moods spend most of their time.
func barLength(value float64) float64 {
	rest := 1 - min(math.Abs(value-0.5)*2, 1)
	return 1 - rest*rest*math.Sqrt(rest)
}

// barSizes are in device pixels.
type barSizes struct{ half, thick, pad, gap, spine int }

func (s *drawState) barSizes() barSizes {
	b := barSizes{half: s.sized(0.44, 8, 24), thick: s.sized(0.115, 2, 5), pad: s.sized(0.05, 1, 3), spine: s.ink.px(1)}
	if b.thick > 3 {
		b.gap = 1
	}
	return b
}

func (b barSizes) plate() image.Point {
	return image.Pt(2*b.half+b.spine+2*b.pad, 4*b.thick+3*b.gap+2*b.pad)
}

// withBadge is the area of a figure and of the usual place of its bars.
func (s *drawState) withBadge(f *figure) image.Rectangle {
	if s.detail < detailBars {
		return f.body
	}
	return f.body.Union(standingOn(s.overhead(f), s.barSizes().plate()))
}

func (s *drawState) headOf(f *figure) image.Rectangle {
	head := f.body
	head.Max.Y = min(head.Max.Y, head.Min.Y+round(headHeight*s.artZoom))
	return head
}

// placeBars puts each figure's bars above its head, or under its feet if they would hide someone's face there.
// Only the faces of those who stand still count, so that bars do not jump as people walk by.
func (s *drawState) placeBars() {
	size := s.barSizes().plate()
	takeHeads := func(walking bool) {
		for i := range s.figures {
			if f := &s.figures[i]; f.actor.Walking == walking {
				s.heads.add(s.headOf(f))
			}
		}
	}
	s.heads.reset()
	takeHeads(false)
	for i := range s.figures {
		f := &s.figures[i]
		f.badge = standingOn(s.overhead(f), size)
		underfoot := standingOn(f.anchor.Add(image.Pt(0, size.Y)), size)
		if !f.actor.Walking && s.heads.worstCover(f.badge) > slightCover && s.heads.worstCover(underfoot) <= slightCover {
			f.badge = underfoot
		}
	}
	takeHeads(true)
}

// drawBars draws a figure's mood bars. The more of a face they hide, the fainter they are.
func (s *drawState) drawBars(f *figure) {
	b := s.barSizes()
	plate := f.badge
	strength := 1.0
	if _, marked := s.highlight(f.actor.ID); !marked {
		strength = clamp(1-4*(s.heads.worstCover(plate)-slightCover/2), 0.2, 1)
	}
	s.ink.roundedRect(plate, b.pad+1, palette.Fade(shade, 0.85*strength*strength))
	centre := plate.Min.X + b.pad + b.half
	for axis, value := range f.actor.Mood {
		top := plate.Min.Y + b.pad + axis*(b.thick+b.gap)
		length := round(barLength(value) * float64(b.half))
		// Faint tracks keep a calm mood from being a black box.
		s.ink.fill(image.Rect(centre-b.half, top, centre, top+b.thick), palette.Fade(palette.Emotions[axis][0], trackStrength*strength))
		s.ink.fill(image.Rect(centre+b.spine, top, centre+b.spine+b.half, top+b.thick), palette.Fade(palette.Emotions[axis][1], trackStrength*strength))
		bar := image.Rect(centre+b.spine, top, centre+b.spine+length, top+b.thick)
		if value < 0.5 {
			bar = image.Rect(centre-length, top, centre, top+b.thick)
		}
		s.ink.fill(bar, palette.Fade(palette.Axis(axis, value), strength))
	}
	s.ink.fill(image.Rect(centre, plate.Min.Y+b.pad, centre+b.spine, plate.Max.Y-b.pad), palette.Fade(palette.Text, 0.6*strength))
}
