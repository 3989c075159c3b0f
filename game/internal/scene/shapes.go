package scene

import (
	"image"
	"math"
)

// shape is a figure that fills a rectangle.
type shape uint8

const (
	shapeBlock shape = iota
	shapeDisc
	shapeSquare
	shapeDiamond
	shapePerson
	shapeTriangle
	shapeFlag
	shapeCross
	shapePlay
	shapeTick
)

// distance returns how far p is outside the shape's edge, and is negative inside. p is relative to the shape's
// middle, and half is half its size.
func (s shape) distance(p, half vec) float64 {
	x, y := math.Abs(p.x), math.Abs(p.y)
	switch s {
	case shapeDisc:
		scaled := vec{x / half.x, y / half.y}.length()
		if scaled == 0 {
			return -min(half.x, half.y)
		}
		return scaled * (scaled - 1) / vec{x / (half.x * half.x), y / (half.y * half.y)}.length()
	case shapeSquare:
		radius := half.x * 0.3
		x, y = x-half.x+radius, y-half.y+radius
		return vec{max(x, 0), max(y, 0)}.length() + min(max(x, y), 0) - radius
	case shapeDiamond:
		return (x + y - half.x) / math.Sqrt2
	case shapeTriangle:
		return max(-0.8*half.y-p.y, (p.y-half.y)*0.5+x*0.866)
	case shapeFlag:
		pole := max(math.Abs(p.x+0.65*half.x)-0.25*half.x, y-half.y)
		pennant := max(-0.6*half.x-p.x, (p.x-half.x)*0.37+math.Abs(p.y+0.35*half.y)*0.93)
		return min(pole, pennant)
	case shapeCross:
		return max(math.Abs(x-y)/math.Sqrt2-0.22*half.x, (x+y-1.7*half.x)/math.Sqrt2)
	case shapePlay:
		return shapeTriangle.distance(vec{p.y, p.x}, half)
	case shapeTick:
		// Two strokes that meet at a right angle, at the bottom.
		across, down := p.x+0.3*half.x, p.y-0.55*half.y
		return max(math.Abs(math.Abs(across)+down)/math.Sqrt2-0.2*half.x, x-0.95*half.x)
	case shapePerson:
		head := vec{x, p.y + 0.45*half.y}.length() - 0.55*half.x
		shoulders := max(vec{x, p.y - 0.85*half.y}.length()-0.92*half.x, p.y-half.y)
		return min(head, shoulders)
	}
	return math.Inf(-1)
}

// stamp is a shape at a size in device pixels, shrunk by an inset. With a
// stroke it is an outline.
type stamp struct {
	shape         shape
	size          image.Point
	inset, stroke int
}
