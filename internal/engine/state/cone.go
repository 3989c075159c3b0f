package state

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/world/grid"
)

// AllRound is the Cone of someone who sees in every direction.
const AllRound = 360

// Sight is how far someone sees, in tiles, and over how many degrees round the way that they face.
type Sight struct {
	Range int
	Cone  float64
	// Own says that the scenario gives it to this agent, and not just to everyone.
	Own bool
	// edge is the cosine of half the Cone.
	edge float64
}

// NewSight makes a Sight.
func NewSight(tiles int, cone float64, own bool) Sight {
	return Sight{Range: tiles, Cone: cone, Own: own, edge: cosine(float64(cone * (math.Pi / AllRound)))}
}

// cosine is for angles from 0 to π. math.Cos differs in its last bit between processors.
func cosine(x float64) float64 {
	sum := 1.0
	for k := 30.0; k >= 2; k -= 2 {
		sum = 1 - float64(sum*float64(x*x))/float64(k*(k-1))
	}
	return sum
}

// covers reports whether someone with a heading sees what is at an offset from them, walls aside.
func (s *Sight) covers(heading, offset image.Point) bool {
	return isWithin(offset, s.Range) && s.faces(heading, offset)
}

// faces is covers at any distance.
func (s *Sight) faces(heading, offset image.Point) bool {
	if s.Cone >= AllRound {
		return true
	}
	dot := func(a, b image.Point) float64 { return float64(a.X*b.X + a.Y*b.Y) }
	lengths := math.Sqrt(float64(dot(heading, heading) * dot(offset, offset)))
	// The margin lets what is exactly on the edge be seen.
	return dot(heading, offset) >= float64(lengths*(s.edge-1e-9))
}

// isWithin allows half a tile more, which makes a corner count as beside.
func isWithin(offset image.Point, tiles int) bool {
	return grid.Distance(image.Point{}, offset) <= tiles*grid.Straight+grid.Straight/2
}
