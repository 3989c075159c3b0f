package scene

import (
	"image"
	"math"
	"slices"
)

// slot is one bubble's claim on the screen.
type slot struct {
	// wish is where it would like to be, and speaker is what it must not cover.
	wish, speaker image.Rectangle
	// shift is how far from its wish it was put, when shown. Placing reads the
	// last frame's, so that a bubble does not flip between two equal places.
	shift image.Point
	shown bool
}

func (s *slot) rect() image.Rectangle { return s.wish.Add(s.shift) }

// loyalty is under 1, so that a bubble returns to its wish once that is free.
const loyalty = 0.8

// leeway is where bubbles may go: inside bounds, a gap apart, within reach of their wishes.
type leeway struct {
	bounds image.Rectangle
	gap    int
	reach  float64
}

// settle moves to the free place nearest the wish, and adds it to those taken.
// With none to be had, the slot is not shown.
func (s *slot) settle(room leeway, taken []image.Rectangle) []image.Rectangle {
	obstacles := append(slices.Clip(taken), s.speaker)
	// The push that keeps it on the screen uses up none of its reach.
	inside := pushedInside(s.wish, room.bounds)
	best, bestCost := image.Point{}, math.Inf(1)
	for _, r := range candidates(s.wish, room.bounds, obstacles) {
		shift := r.Min.Sub(s.wish.Min)
		cost := vecOf(shift).length()
		if vecOf(r.Min.Sub(inside.Min)).length() > room.reach {
			continue
		}
		if s.shown {
			cost += loyalty * vecOf(shift.Sub(s.shift)).length()
		}
		if cost < bestCost && r.In(room.bounds) && !slices.ContainsFunc(obstacles, r.Overlaps) {
			best, bestCost = shift, cost
		}
	}
	s.shift, s.shown = best, !math.IsInf(bestCost, 1)
	if !s.shown {
		return taken
	}
	return append(slices.Clip(taken), s.rect().Inset(-room.gap))
}

// candidates lines a rectangle up with the sides of obstacles: the nearest free
// place is always one of these.
func candidates(wish, bounds image.Rectangle, obstacles []image.Rectangle) []image.Rectangle {
	inside := pushedInside(wish, bounds)
	if !slices.ContainsFunc(obstacles, inside.Overlaps) {
		return []image.Rectangle{inside}
	}
	xs, ys := []int{inside.Min.X}, []int{inside.Min.Y}
	for _, o := range obstacles {
		xs, ys = append(xs, o.Min.X-wish.Dx(), o.Max.X), append(ys, o.Min.Y-wish.Dy(), o.Max.Y)
	}
	found := make([]image.Rectangle, 0, len(xs)*len(ys))
	for _, y := range ys {
		for _, x := range xs {
			found = append(found, image.Rect(x, y, x+wish.Dx(), y+wish.Dy()))
		}
	}
	return found
}

// crowding remembers which parts of the screen have labels on them, in buckets
// so that asking stays cheap in a crowd.
type crowding map[image.Point][]image.Rectangle

const bucketSide = 64

func buckets(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Div(bucketSide), Max: r.Max.Div(bucketSide).Add(image.Pt(1, 1))}
}

func (c crowding) reset() {
	for bucket, rects := range c {
		c[bucket] = rects[:0]
	}
}

func (c crowding) take(r image.Rectangle) {
	for bucket := range pointsOf(buckets(r)) {
		c[bucket] = append(c[bucket], r)
	}
}

// worstCover is the largest share of any one rectangle that r hides.
func (c crowding) worstCover(r image.Rectangle) float64 {
	worst := 0.0
	for bucket := range pointsOf(buckets(r)) {
		for _, other := range c[bucket] {
			if both := other.Intersect(r); !both.Empty() {
				worst = max(worst, float64(both.Dx()*both.Dy())/float64(other.Dx()*other.Dy()))
			}
		}
	}
	return worst
}

func (c crowding) free(r image.Rectangle) bool {
	for bucket := range pointsOf(buckets(r)) {
		if slices.ContainsFunc(c[bucket], r.Overlaps) {
			return false
		}
	}
	return true
}
