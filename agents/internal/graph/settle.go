package graph

import "slices"

// groupSize is how many edges share an entry of Graph.lightest.
const groupSize = 16

// exactUpTo is the sum of weights below which g.total has no rounding error, and so needs no recount.
// A weight has 24 bits and is at least 2^-14, and the total has 53 bits.
const exactUpTo = 1 << 10

// Settle normalises when the weights sum to more than 1, then forgets edges
// below least and vertices left with none. A vertex whose key is in one of the held lists keeps
// its last edge, at least.
func (g *Graph) Settle(least float64, held ...[]int32) {
	reserve := 0.0
	for float64(g.total*g.scale) > 1+1e-12 {
		rounded := float64(g.total*g.scale) > exactUpTo
		g.scale = (1 - reserve) / g.total
		reserve = g.prune(least, held...)
		if rounded {
			g.recount()
		}
	}
	for g.scale < 0x1p-20 {
		g.rescale()
	}
}

// Retune takes new settings, and forgets what they no longer keep.
func (g *Graph) Retune(pinWeight float64, keepPins bool, least float64, held ...[]int32) {
	g.pinWeight = pinWeight
	if !keepPins {
		g.unpinAll()
	}
	g.prune(least, held...)
	g.recount()
	g.Settle(least, held...)
}

func (g *Graph) unpinAll() {
	for i := range g.edges {
		if e := g.edges[i]; e.live() && e.pinned() {
			g.disconnect(link(i))
			g.Raise(e.a, e.b, g.weight(e))
		}
	}
}

// prune forgets the edges below least. The last edge of a held vertex is raised to least
// instead, and it returns the total weight of those. It skips groups with no edge that light.
func (g *Graph) prune(least float64, held ...[]int32) (kept float64) {
	floor := g.unscaled(least)
	isLastOfHeld := func(v Vertex) bool {
		return g.nodes[v].degree == 1 && slices.ContainsFunc(held, func(keys []int32) bool { return slices.Contains(keys, g.nodes[v].key) })
	}
	for group, lightest := range g.lightest {
		if lightest >= bitsOf(floor) {
			continue
		}
		lightest = vacant
		for i := group * groupSize; i < min((group+1)*groupSize, len(g.edges)); i++ {
			e := g.edges[i]
			switch {
			case e.bits >= bitsOf(floor):
			case isLastOfHeld(e.a) || isLastOfHeld(e.b):
				g.setRaw(&g.edges[i], floor)
				kept += least
			default:
				g.disconnect(link(i))
				g.DropIfAlone(e.a)
				g.DropIfAlone(e.b)
			}
			lightest = min(lightest, g.edges[i].bits)
		}
		g.lightest[group] = lightest
	}
	return kept
}

// recount works out the total afresh.
func (g *Graph) recount() {
	g.total = 0
	for _, e := range g.edges {
		if e.bits < vacant {
			g.total += float64(e.raw())
		}
	}
}

// rescale moves a power of two from the weights to the factor, which is exact.
func (g *Graph) rescale() {
	for i, e := range g.edges {
		if e.live() {
			g.edges[i].bits = e.bits&pinnedBit | bitsOf(e.raw()*0x1p-20)
		}
	}
	for v := range g.nodes {
		g.nodes[v].invalidateSums()
	}
	clear(g.lightest)
	g.total *= 0x1p-20
	g.scale *= 0x1p20
}
