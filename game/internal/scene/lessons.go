package scene

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

var (
	bestColor   = palette.Emotion("acceptance")
	latestColor = palette.Emotion("happiness")
)

// Arrows gives the Q-values of the last Draw. It is shared.
func (v *View) Arrows() []view.Arrow { return v.arrows }

// gatherArrows makes an arrow across a door for each Q-value of the first lesson that has values. Each arrow keeps
// to its own right, so that opposite moves do not overlap. If someone is learning that lesson, their latest move
// is highlighted instead of the teacher's.
func (s *drawState) gatherArrows() {
	s.arrows = s.arrows[:0]
	first := slices.IndexFunc(s.Lessons, func(l view.Lesson) bool { return len(l.Values) > 0 })
	if first < 0 {
		return
	}
	taught := &s.Lessons[first]
	highest := 1e-9
	for _, move := range taught.Values {
		highest = max(highest, move.Value)
	}
	var seen []view.Move
	if i := slices.IndexFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == taught.Name && len(l.Seen) > 0 }); i >= 0 {
		seen = s.Lessons[i].Seen
	}
	reach := float64(s.sized(1.15, 14, 90))
	aside := float64(s.sized(0.36, 6, 28))
	for _, move := range taught.Values {
		if len(seen) > 0 {
			move.Latest = slices.ContainsFunc(seen, func(m view.Move) bool { return m.Latest && m.From == move.From && m.To == move.To })
		}
		along := vec{move.Heading.X, move.Heading.Y}
		mid := s.toScreen(move.Door).plus(along.across().times(aside))
		s.arrows = append(s.arrows, view.Arrow{
			Move: move, Tail: mid.minus(along.times(reach)).rounded(), Tip: mid.plus(along.times(reach)).rounded(),
			Share: max(move.Value, 0) / highest,
		})
	}
}

func arrowColour(a *view.Arrow) color.NRGBA {
	if a.Best {
		return bestColor
	}
	return palette.Mix(palette.Dim, palette.Text, 0.6)
}

// stoodOn reports whether anyone is drawn within a part of the screen.
func (s *drawState) stoodOn(box image.Rectangle) bool {
	return slices.ContainsFunc(s.figures, func(f figure) bool { return f.body.Overlaps(box) })
}

// drawArrows is called twice: with underfoot for the arrows that someone stands on, which go beneath people, and
// without for the rest, which go over the lighting to keep their colours.
func (s *drawState) drawArrows(underfoot bool) {
	widest := float64(s.sized(0.36, 5, 26))
	for i := range s.arrows {
		a := &s.arrows[i]
		if s.stoodOn(image.Rectangle{Min: a.Tail, Max: a.Tip}.Canon().Inset(-int(widest))) != underfoot {
			continue
		}
		// The values are close together, so square them to make the differences visible.
		width := max(widest*a.Share*a.Share, 1.5*s.ink.scale)
		tail := vecOf(a.Tail)
		tip := vecOf(a.Tip)
		head := width + widest*0.95
		if a.Latest {
			s.ink.arrowShape(tail, tip, width, head, 4*s.ink.scale, latestColor)
		}
		s.ink.arrow(tail, tip, width, head, arrowColour(a))
	}
}

// drawValues writes each Q-value at its arrow's tail, in the room where that move is chosen. It is called twice:
// with underfoot for the values that someone stands on, which go beneath people, and without for the rest.
func (s *drawState) drawValues(underfoot bool) {
	for i := range s.arrows {
		a := &s.arrows[i]
		number := phrase{styleTitle, strconv.FormatFloat(math.Round(a.Value*10)/10, 'f', -1, 64)}
		pad := image.Pt(s.ink.px(3), s.ink.px(1))
		size := s.ink.measure(number).Add(pad.Mul(2))
		along := vec{a.Heading.X, a.Heading.Y}
		outward := along.across().times(0.45).minus(along.times(0.8))
		box := centredOn(a.Tail.Add(vec{outward.x * float64(size.X) / 2, outward.y * float64(size.Y) / 2}.rounded()), size)
		if s.stoodOn(box) != underfoot || !s.occupied.free(box) {
			continue
		}
		plate, letters := shade, palette.Text
		if a.Best {
			plate, letters = bestColor, shade
		}
		if a.Latest {
			s.ink.roundedRect(box.Inset(-s.ink.px(3)), s.ink.px(7), latestColor)
		}
		s.ink.roundedRect(box.Inset(-s.ink.px(1)), s.ink.px(5), shade)
		s.ink.roundedRect(box, s.ink.px(4), plate)
		s.ink.write(number, box.Min.Add(pad), letters)
		s.occupied.add(box)
	}
}
