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

// gatherArrows lays the first lesson that has values across the doors, each
// move to its own right. A learner's latest move outshines the teacher's.
func (s *shot) gatherArrows() {
	s.arrows = s.arrows[:0]
	first := slices.IndexFunc(s.Lessons, func(l view.Lesson) bool { return len(l.Values) > 0 })
	if first < 0 {
		return
	}
	taught, highest := &s.Lessons[first], 1e-9
	for _, move := range taught.Values {
		highest = max(highest, move.Value)
	}
	var seen []view.Move
	if i := slices.IndexFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == taught.Name && len(l.Seen) > 0 }); i >= 0 {
		seen = s.Lessons[i].Seen
	}
	reach, aside := float64(s.sized(1.15, 14, 90)), float64(s.sized(0.36, 6, 28))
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

func (s *shot) drawArrows() {
	widest := float64(s.sized(0.36, 5, 26))
	for i := range s.arrows {
		a := &s.arrows[i]
		// Values lie close together, so the square tells them apart.
		width := max(widest*a.Share*a.Share, 1.5*s.ink.scale)
		tail, tip, head := vecOf(a.Tail), vecOf(a.Tip), width+widest*0.95
		if a.Latest {
			s.ink.arrowShape(tail, tip, width, head, 4*s.ink.scale, latestColor)
		}
		s.ink.arrow(tail, tip, width, head, arrowColour(a))
	}
}

// drawValues puts each number at its arrow's tail, in the room where that move is chosen.
// One that someone stands on is drawn with the floor, and the rest over the furniture.
func (s *shot) drawValues(underfoot bool) {
	for i := range s.arrows {
		a := &s.arrows[i]
		number := phrase{styleTitle, strconv.FormatFloat(math.Round(a.Value*10)/10, 'f', -1, 64)}
		pad := image.Pt(s.ink.px(3), s.ink.px(1))
		size, along := s.ink.measure(number).Add(pad.Mul(2)), vec{a.Heading.X, a.Heading.Y}
		outward := along.across().times(0.45).minus(along.times(0.8))
		box := centredOn(a.Tail.Add(vec{outward.x * float64(size.X) / 2, outward.y * float64(size.Y) / 2}.rounded()), size)
		trodden := slices.ContainsFunc(s.figures, func(f figure) bool { return f.body.Overlaps(box) })
		if trodden != underfoot || !s.crowding.free(box) {
			continue
		}
		plate, letters := shade, palette.Text
		if a.Best {
			plate, letters = bestColor, shade
		}
		if a.Latest {
			s.ink.plate(box.Inset(-s.ink.px(3)), s.ink.px(7), latestColor)
		}
		s.ink.plate(box.Inset(-s.ink.px(1)), s.ink.px(5), shade)
		s.ink.plate(box, s.ink.px(4), plate)
		s.ink.write(number, box.Min.Add(pad), letters)
		s.crowding.take(box)
	}
}

// drawExpressions shows each face that is being pulled in a bubble, and returns the room that they take.
func (s *shot) drawExpressions() (taken []image.Rectangle) {
	for i := range s.figures {
		f := &s.figures[i]
		if f.actor.Expression == "" {
			continue
		}
		side := palette.FaceSide * max(round(float64(s.sized(1.8, 32, 64))/palette.FaceSide), 1)
		pad, word := s.ink.px(4), phrase{styleTag, f.actor.Label + " " + f.actor.Expression + "s"}
		size := image.Pt(side+2*pad, side+2*pad)
		if s.detail >= detailBars {
			size = image.Pt(max(size.X, s.ink.measure(word).X+2*pad), size.Y+s.ink.lineHeight(styleTag))
		}
		speaker := f.body.Union(f.badge)
		bubble := slot{wish: s.above(speaker, size), speaker: speaker}
		taken = bubble.settle(s.bubbleRoom(), taken)
		if !bubble.shown {
			continue
		}
		box := bubble.rect()
		s.ink.plate(box.Inset(-s.ink.px(1)), s.ink.px(10), shade)
		s.drawTail(bubble)
		s.ink.plate(box, s.ink.px(9), bubblePaper)
		top := image.Pt(round(middle(box).x), box.Min.Y+pad)
		s.ink.add(s.ink.face(f.actor.Expression), quadOf(standingOn(top.Add(image.Pt(0, side)), image.Pt(side, side))), white)
		if s.detail >= detailBars {
			s.ink.write(word, top.Add(image.Pt(-s.ink.measure(word).X/2, side+s.ink.px(1))), shade)
		}
	}
	return taken
}

// above is where a bubble of a size belongs.
func (s *shot) above(speaker image.Rectangle, size image.Point) image.Rectangle {
	return standingOn(image.Pt(round(middle(speaker).x), speaker.Min.Y-s.ink.px(bubbleTail)), size)
}

func (k *ink) face(name string) patch {
	found, ok := k.expressions[name]
	if !ok {
		picture := palette.Face(name)
		found = k.atlas.paint(picture.Rect.Size(), picture.NRGBAAt)
		k.expressions[name] = found
	}
	return found
}
