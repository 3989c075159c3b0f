package graph

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
)

// gist picks the memories that a small canvas has room for.
type gist struct {
	// shown names the last pick.
	shown  map[string]bool
	scores []float64
	order  []int
	kept   []bool
	// part is what spread last gave.
	part geom.Rect
}

// incumbency is how far a memory must outscore one on show to take its place, so that near ties do not flicker.
const incumbency = 0.3

// surfeit is what a memory loses when enough of its kind outscore it.
const surfeit = 1.5

// pick marks at most so many vertices: the last recall, and then those most felt and most linked.
func (g *gist) pick(memory *view.Memory, most int) (kept []bool) {
	count := len(memory.Vertices)
	g.scores, g.kept, g.order = append(g.scores[:0], make([]float64, count)...), append(g.kept[:0], make([]bool, count)...), g.order[:0]
	for _, edge := range memory.Edges {
		g.scores[edge.A] += edge.Weight
		g.scores[edge.B] += edge.Weight
	}
	for i, v := range memory.Vertices {
		feeling := 0.0
		for _, value := range v.Opinion {
			feeling = max(feeling, math.Abs(value-0.5))
		}
		g.scores[i] = strength(g.scores[i]) + 6*feeling + [...]float64{view.KindRoom: 0.8, view.KindAgent: 0.6, view.KindThing: 0.2, view.KindEvent: 0}[v.Kind]
		if g.shown[v.Name] {
			g.scores[i] += incumbency
		}
		g.order = append(g.order, i)
	}
	for _, walk := range memory.Recalled {
		for _, i := range walk {
			g.scores[i] = math.Inf(1)
		}
	}
	byScore := func(a, b int) int { return cmp.Compare(g.scores[b], g.scores[a]) }
	slices.SortStableFunc(g.order, byScore)
	// Streets, or people, would otherwise fill it in a large place.
	quota := [...]int{view.KindRoom: most / 3, view.KindAgent: most * 2 / 5, view.KindThing: most, view.KindEvent: most}
	for _, i := range g.order {
		quota[memory.Vertices[i].Kind]--
		if quota[memory.Vertices[i].Kind] < 0 {
			g.scores[i] -= surfeit
		}
	}
	slices.SortStableFunc(g.order, byScore)
	if g.shown == nil {
		g.shown = map[string]bool{}
	}
	clear(g.shown)
	for _, i := range g.order[:min(most, count)] {
		g.kept[i], g.shown[memory.Vertices[i].Name] = true, true
	}
	return g.kept
}

// spread gives the part of the known map that the pick lies on. It grows
// when it must and shrinks only when mostly empty, so that the layout seldom moves.
func (g *gist) spread(memory *view.Memory, known geom.Rect) geom.Rect {
	const step, leastFilled = 4, 0.5 // tiles, and a share of the area
	var needed geom.Rect
	for i, v := range memory.Vertices {
		if at := geom.Pt(v.At.X, v.At.Y); g.kept[i] && v.At != (view.Point{}) && known.Has(at) {
			needed = needed.Union(geom.R(math.Floor(at.X/step)*step, math.Floor(at.Y/step)*step, step, step))
		}
	}
	if needed.Empty() {
		return known
	}
	g.part = g.part.Union(needed)
	if needed.W*needed.H < leastFilled*g.part.W*g.part.H {
		g.part = needed
	}
	// The margin keeps a crowd at its edge from being pressed against the canvas's.
	return g.part.Inset(-0.15*g.part.W, -0.25*g.part.H)
}
