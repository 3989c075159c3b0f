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

// across is a unit vector at a right angle, or zero for zero.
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
