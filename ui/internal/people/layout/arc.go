package layout

import (
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
)

// Arc is a line between two people. Bend is how far its middle is to one side of the straight line.
type Arc struct {
	From, To geom.Point
	Bend     float64
}

// At gives the point that is a share of the way along.
func (a Arc) At(share float64) geom.Point {
	along := a.To.Sub(a.From)
	aside := geom.Pt(-along.Y, along.X).Mul(a.Bend / max(along.Len(), 1))
	return a.From.Add(along.Mul(share)).Add(aside.Mul(4 * share * (1 - share)))
}

// Pieces is how many straight pieces draw it smoothly.
func (a Arc) Pieces() int { return 1 + int(2*math.Sqrt(math.Abs(a.Bend))) }

// Distance is about how far a point is from it.
func (a Arc) Distance(p geom.Point) float64 {
	along := a.To.Sub(a.From)
	// Bending moves points only sideways, so the nearest one is about level with p.
	offset := p.Sub(a.From)
	share := geom.Clamp((offset.X*along.X+offset.Y*along.Y)/max(along.X*along.X+along.Y*along.Y, 1), 0, 1)
	return a.At(share).Sub(p).Len()
}

// apart is how far from each other the middles of two arcs between the same people are kept.
const apart = 14

// Route bends a straight arc as little as keeps it a clearance away from the people who are not at its ends.
// It stays within bounds, and apart from the bends that other arcs between the same two have taken.
func Route(straight Arc, people []geom.Point, clearance float64, bounds geom.Rect, taken []float64) (bend float64) {
	const tries, step = 9, apart / 2
	least := math.Inf(1)
	for try := -tries; try <= tries; try++ {
		arc := straight
		arc.Bend = float64(try * step)
		// Bending costs a little, and more so in a short line.
		cost := 8 * math.Abs(arc.Bend) / max(arc.To.Sub(arc.From).Len(), 1)
		for _, other := range taken {
			if math.Abs(other-arc.Bend) < apart {
				cost += 100
			}
		}
		if !bounds.Has(arc.At(0.5)) {
			cost += 50
		}
		for _, p := range people {
			if p != arc.From && p != arc.To {
				cost += 10 * max(1-arc.Distance(p)/clearance, 0)
			}
		}
		if cost < least {
			bend, least = arc.Bend, cost
		}
	}
	return bend
}
