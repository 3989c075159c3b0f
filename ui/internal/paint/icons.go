package paint

import (
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
)

// The icons of the hands, as distances from a point of the square from -1 to 1.

func pointerIcon(p geom.Point) float64 {
	tip, left, notch, right := geom.Pt(-0.55, -0.9), geom.Pt(-0.55, 0.55), geom.Pt(-0.05, 0.15), geom.Pt(0.55, 0.15)
	head := min(triangle(p, tip, notch, left), triangle(p, tip, right, notch))
	return min(head-0.05, segment(p, geom.Pt(-0.2, -0.2), geom.Pt(0.27, 0.8))-0.14)
}

func handIcon(p geom.Point) float64 {
	d := box(p.Sub(geom.Pt(0.17, 0.42)), 0.65, 0.56, 0.45)
	for i, top := range [4]float64{-0.68, -0.86, -0.76, -0.45} {
		x := -0.35 + 0.35*float64(i)
		d = min(d, segment(p, geom.Pt(x, top), geom.Pt(x, 0.35))-0.125)
	}
	return min(d, segment(p, geom.Pt(-0.82, 0.1), geom.Pt(-0.3, 0.68))-0.15)
}

func plusIcon(p geom.Point) float64 { return min(box(p, 0.85, 0.17, 0.12), box(p, 0.17, 0.85, 0.12)) }

func binIcon(p geom.Point) float64 {
	lid := min(box(p.Sub(geom.Pt(0, -0.62)), 0.8, 0.11, 0.1), box(p.Sub(geom.Pt(0, -0.8)), 0.28, 0.13, 0.1))
	body := box(p.Sub(geom.Pt(0, 0.3)), 0.62, 0.66, 0.2)
	slots := box(geom.Pt(math.Abs(p.X)-0.23, p.Y-0.3), 0.08, 0.4, 0.08)
	return min(lid, max(body, -slots))
}

func murmurIcon(p geom.Point) float64 {
	dots := min(geom.Pt(p.X, p.Y+0.2).Len(), geom.Pt(math.Abs(p.X)-0.5, p.Y+0.2).Len()) - 0.16
	return max(Bubble.distance(p), -dots)
}

func undoIcon(p geom.Point) float64 {
	const top, bottom, turn = -0.35, 0.7, 0.25
	line := min(segment(p, geom.Pt(-0.4, top), geom.Pt(turn, top)), segment(p, geom.Pt(-0.3, bottom), geom.Pt(turn, bottom)))
	if p.X > turn {
		line = math.Abs(p.Sub(geom.Pt(turn, (top+bottom)/2)).Len() - (bottom-top)/2)
	}
	return min(line-0.14, triangle(p, geom.Pt(-0.95, top), geom.Pt(-0.3, top-0.52), geom.Pt(-0.3, top+0.52)))
}

// triangle takes its corners clockwise.
func triangle(p, a, b, c geom.Point) float64 {
	distance := min(segment(p, a, b), segment(p, b, c), segment(p, c, a))
	within := func(from, to geom.Point) bool { return (to.X-from.X)*(p.Y-from.Y) >= (to.Y-from.Y)*(p.X-from.X) }
	if within(a, b) && within(b, c) && within(c, a) {
		return -distance
	}
	return distance
}
