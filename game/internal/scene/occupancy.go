package scene

import (
	"image"
	"slices"
)

// occupancy records which parts of the screen are in use. It keeps them in buckets, so that a query stays cheap in a crowd.
type occupancy map[image.Point][]image.Rectangle

const bucketSide = 64

func buckets(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Div(bucketSide), Max: r.Max.Div(bucketSide).Add(image.Pt(1, 1))}
}

func (c occupancy) reset() {
	for bucket, rects := range c {
		c[bucket] = rects[:0]
	}
}

func (c occupancy) add(r image.Rectangle) {
	for bucket := range pointsOf(buckets(r)) {
		c[bucket] = append(c[bucket], r)
	}
}

// worstCover is the largest share of any one rectangle that r hides.
func (c occupancy) worstCover(r image.Rectangle) float64 {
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

func (c occupancy) free(r image.Rectangle) bool {
	for bucket := range pointsOf(buckets(r)) {
		if slices.ContainsFunc(c[bucket], r.Overlaps) {
			return false
		}
	}
	return true
}
