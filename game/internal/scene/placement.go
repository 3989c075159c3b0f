package scene

import (
	"image"
	"math"
	"slices"
)

// slot is the place of one bubble on the screen.
type slot struct {
	// preferred is where the bubble goes if that is free, and speaker is the area that it must not cover.
	preferred, speaker image.Rectangle
	// shift is how far from preferred it was put. Placing favours the last frame's shift, so that a bubble does
	// not flip between two equally good places.
	shift image.Point
	shown bool
}

func (s *slot) rect() image.Rectangle { return s.preferred.Add(s.shift) }

// stickiness is the cost of moving from the last frame's place. It is under 1, so that a bubble returns to its
// preferred place once that is free.
const stickiness = 0.8

// placementLimits keep bubbles inside bounds, a gap apart, and within reach of their preferred places.
type placementLimits struct {
	bounds image.Rectangle
	gap    int
	reach  float64
}

// place moves the slot to the free place nearest its preferred one, and returns taken with that place added. If
// there is no free place, the slot is not shown.
func (s *slot) place(room placementLimits, taken []image.Rectangle) []image.Rectangle {
	obstacles := append(slices.Clip(taken), s.speaker)
	// Reach is measured after the push that keeps the bubble on the screen.
	inside := pushedInside(s.preferred, room.bounds)
	best, bestCost := image.Point{}, math.Inf(1)
	for _, r := range candidates(s.preferred, room.bounds, obstacles) {
		shift := r.Min.Sub(s.preferred.Min)
		cost := vecOf(shift).length()
		if vecOf(r.Min.Sub(inside.Min)).length() > room.reach {
			continue
		}
		if s.shown {
			cost += stickiness * vecOf(shift.Sub(s.shift)).length()
		}
		if cost < bestCost && r.In(room.bounds) && !slices.ContainsFunc(obstacles, r.Overlaps) {
			best, bestCost = shift, cost
		}
	}
	s.shift = best
	s.shown = !math.IsInf(bestCost, 1)
	if !s.shown {
		return taken
	}
	return append(slices.Clip(taken), s.rect().Inset(-room.gap))
}

// candidates returns every position that lines the rectangle up with the sides of obstacles. The nearest free
// place is always one of these.
func candidates(preferred, bounds image.Rectangle, obstacles []image.Rectangle) []image.Rectangle {
	inside := pushedInside(preferred, bounds)
	if !slices.ContainsFunc(obstacles, inside.Overlaps) {
		return []image.Rectangle{inside}
	}
	xs, ys := []int{inside.Min.X}, []int{inside.Min.Y}
	for _, o := range obstacles {
		xs, ys = append(xs, o.Min.X-preferred.Dx(), o.Max.X), append(ys, o.Min.Y-preferred.Dy(), o.Max.Y)
	}
	found := make([]image.Rectangle, 0, len(xs)*len(ys))
	for _, y := range ys {
		for _, x := range xs {
			found = append(found, image.Rect(x, y, x+preferred.Dx(), y+preferred.Dy()))
		}
	}
	return found
}
