package graph

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/palette"
)

// summary picks the memories that a small canvas has room for.
type summary struct {
	// shown names the last pick.
	shown  map[string]bool
	scores []float64
	order  []int
	kept   []bool
	// part is what spread last gave.
	part geom.Rect
}

// shownBonus is added to the score of a memory that is already on show, so that near ties do not flicker.
const shownBonus = 0.3

// quotaPenalty is taken from the score of a memory once its kind has filled its quota.
const quotaPenalty = 1.5

// kindBonus favours rooms and people, which make the graph easier to read.
var kindBonus = [...]float64{view.KindRoom: 0.8, view.KindAgent: 0.6, view.KindThing: 0.2, view.KindEvent: 0}

// pick marks at most the given number of vertices: those of the last recall, and then the most strongly felt and linked.
func (g *summary) pick(memory *view.Memory, most int) (kept []bool) {
	count := len(memory.Vertices)
	g.scores = append(g.scores[:0], make([]float64, count)...)
	g.kept = append(g.kept[:0], make([]bool, count)...)
	g.order = g.order[:0]
	for _, edge := range memory.Edges {
		g.scores[edge.A] += edge.Weight
		g.scores[edge.B] += edge.Weight
	}
	for i, v := range memory.Vertices {
		g.scores[i] = strength(g.scores[i]) + 6*palette.Intensity(v.Opinion) + kindBonus[v.Kind]
		if g.shown[v.Name] {
			g.scores[i] += shownBonus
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
	// Without quotas, streets or people would fill the whole canvas in a large scenario.
	quota := [...]int{view.KindRoom: most / 3, view.KindAgent: most * 2 / 5, view.KindThing: most, view.KindEvent: most}
	for _, i := range g.order {
		quota[memory.Vertices[i].Kind]--
		if quota[memory.Vertices[i].Kind] < 0 {
			g.scores[i] -= quotaPenalty
		}
	}
	slices.SortStableFunc(g.order, byScore)
	if g.shown == nil {
		g.shown = map[string]bool{}
	}
	clear(g.shown)
	for _, i := range g.order[:min(most, count)] {
		g.kept[i] = true
		g.shown[memory.Vertices[i].Name] = true
	}
	return g.kept
}

// spread returns the part of the known map that the picked memories lie on. It grows when it must, and shrinks
// only when mostly empty, so that the layout seldom moves.
func (g *summary) spread(memory *view.Memory, known geom.Rect) geom.Rect {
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
	// Add a margin, so that a crowd at the edge is not squashed against the side of the canvas.
	return g.part.Inset(-0.15*g.part.W, -0.25*g.part.H)
}
