package scene

import (
	"image"
	"iter"
	"math"

	"github.com/limbic/limbic/internal/session/view"
)

// vec is a position or a size, in map pixels or in device pixels.
type vec struct{ x, y float64 }

func vecOf(p image.Point) vec { return vec{float64(p.X), float64(p.Y)} }

func (a vec) plus(b vec) vec               { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec              { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec          { return vec{a.x * k, a.y * k} }
func (a vec) length() float64              { return math.Sqrt(a.x*a.x + a.y*a.y) }
func (a vec) towards(b vec, t float64) vec { return a.plus(b.minus(a).times(t)) }
func (a vec) rounded() image.Point         { return image.Pt(round(a.x), round(a.y)) }

// across returns the unit vector at a right angle to a, or zero if a is zero.
func (a vec) across() vec {
	length := a.length()
	if length == 0 {
		return vec{}
	}
	return vec{-a.y / length, a.x / length}
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func clamp[T int | float64](x, low, high T) T { return max(min(x, high), low) }

func floorDiv(a, b int) int { return int(math.Floor(float64(a) / float64(b))) }

func middle(r image.Rectangle) vec { return vecOf(r.Min.Add(r.Max)).times(0.5) }

func centredOn(p, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(p.Sub(size.Div(2)))
}

// standingOn is the rectangle whose bottom edge has p in its middle.
func standingOn(p, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(p.Sub(image.Pt(size.X/2, size.Y)))
}

// pushedInside moves r as little as it takes to lie in bounds.
func pushedInside(r, bounds image.Rectangle) image.Rectangle {
	to := image.Pt(clamp(r.Min.X, bounds.Min.X, bounds.Max.X-r.Dx()), clamp(r.Min.Y, bounds.Min.Y, bounds.Max.Y-r.Dy()))
	return r.Add(to.Sub(r.Min))
}

// nearestIn is the point of r that is nearest to p.
func nearestIn(r image.Rectangle, p vec) vec {
	return vec{clamp(p.x, float64(r.Min.X), float64(r.Max.X)), clamp(p.y, float64(r.Min.Y), float64(r.Max.Y))}
}

func tileOf(p view.Point) image.Point {
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
}

func middleOfTile(p image.Point) view.Point {
	return view.Point{X: float64(p.X) + 0.5, Y: float64(p.Y) + 0.5}
}

func pointsOf(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// quad is four corners: top left, top right, bottom left, bottom right.
type quad [4]vec

func quadAt(topLeft, size vec) quad {
	return quad{topLeft, topLeft.plus(vec{size.x, 0}), topLeft.plus(vec{0, size.y}), topLeft.plus(size)}
}

func quadOf(r image.Rectangle) quad { return quadAt(vecOf(r.Min), vecOf(r.Size())) }

// at finds a point of a parallelogram from its shares of the width and height.
func (q quad) at(u, v float64) vec {
	return q[0].towards(q[1], u).plus(q[2].minus(q[0]).times(v))
}

// shares is the inverse of at.
func (q quad) shares(p vec) (u, v float64) {
	a, b, d := q[1].minus(q[0]), q[2].minus(q[0]), p.minus(q[0])
	area := a.x*b.y - a.y*b.x
	return (d.x*b.y - d.y*b.x) / area, (a.x*d.y - a.y*d.x) / area
}

func (q quad) project(proj projection) quad {
	for i := range q {
		q[i] = proj.toScreen(q[i])
	}
	return q
}

func (q quad) moved(by vec) quad {
	for i := range q {
		q[i] = q[i].plus(by)
	}
	return q
}

func (q quad) bounds() image.Rectangle {
	low, high := q[0], q[0]
	for _, p := range q[1:] {
		low, high = vec{min(low.x, p.x), min(low.y, p.y)}, vec{max(high.x, p.x), max(high.y, p.y)}
	}
	return image.Rectangle{Min: low.rounded(), Max: high.rounded()}
}
