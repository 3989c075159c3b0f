package graph

import (
	"math"
	"slices"
)

// Connected reports whether an edge joins a and b.
func (g *Graph) Connected(a, b Vertex) bool {
	_, ok := g.between(a, b)
	return ok
}

// Alone reports whether a vertex has no edge.
func (g *Graph) Alone(v Vertex) bool { return g.nodes[v].degree == 0 }

// Raise makes the edge from a to b weigh at least weight, adding it if need be.
func (g *Graph) Raise(a, b Vertex, weight float64) {
	if a == b {
		return
	}
	i, ok := g.between(a, b)
	if !ok {
		i = g.connect(a, b, false)
	}
	if e, raw := &g.edges[i], g.unscaled(weight); !e.pinned && raw > e.raw {
		g.setRaw(e, raw)
	}
}

// Pin joins a and b by an edge that is never forgotten and is outside the sum.
func (g *Graph) Pin(a, b Vertex) {
	i, ok := g.between(a, b)
	switch {
	case a == b || ok && g.edges[i].pinned:
	case g.pinned >= maxPinned:
		g.Raise(a, b, g.pinWeight)
	default:
		if ok {
			g.disconnect(i)
		}
		g.connect(a, b, true)
	}
}

// Reinforce adds weight to the edge from a to b, if there still is one.
func (g *Graph) Reinforce(a, b Vertex, weight float64) {
	if i, ok := g.between(a, b); ok {
		e := &g.edges[i]
		raw := e.raw + float32(weight/g.scale)
		if e.pinned {
			// Nothing else bounds a weight that is outside the sum.
			raw = min(raw, float32(1/g.scale))
		}
		g.setRaw(e, raw)
	}
}

// Settle normalises when the weights sum to more than 1, then forgets edges
// below least and vertices left with none. A vertex whose key is held keeps
// its last edge, at least.
func (g *Graph) Settle(least float64, held []int32) {
	reserve := 0.0
	for float64(g.total*g.scale) > 1+1e-12 {
		g.scale = (1 - reserve) / g.total
		reserve = g.prune(least, held)
	}
	for g.scale < 0x1p-20 {
		g.rescale()
	}
}

// Retune takes new settings, and forgets what they no longer keep.
func (g *Graph) Retune(pinWeight float64, keepPins bool, least float64, held []int32) {
	g.pinWeight = pinWeight
	for i := 0; i < len(g.edges) && !keepPins; i++ {
		if e := g.edges[i]; e.live && e.pinned {
			g.disconnect(uint16(i))
			g.Raise(e.a, e.b, g.weight(&e))
		}
	}
	g.prune(least, held)
	g.Settle(least, held)
}

// DropIfAlone forgets a vertex that has no edge.
func (g *Graph) DropIfAlone(v Vertex) {
	if n := &g.nodes[v]; n.key != 0 && n.degree == 0 {
		g.unindex(v)
		n.key = 0
		g.freeNodes = append(g.freeNodes, v)
	}
}

// prune returns the weight that it had to keep for held vertices.
func (g *Graph) prune(least float64, held []int32) (kept float64) {
	floor := g.unscaled(least)
	isLastOfHeld := func(v Vertex) bool {
		return g.nodes[v].degree == 1 && slices.Contains(held, g.nodes[v].key)
	}
	total := 0.0
	for i := range g.edges {
		e := &g.edges[i]
		if !e.live || e.pinned {
			continue
		}
		if e.raw < floor {
			if !isLastOfHeld(e.a) && !isLastOfHeld(e.b) {
				g.disconnect(uint16(i))
				g.DropIfAlone(e.a)
				g.DropIfAlone(e.b)
				continue
			}
			g.setRaw(e, floor)
			kept += least
		}
		total += float64(e.raw)
	}
	g.total = total
	return kept
}

// unscaled rounds up, so that the stored weight is never below the one asked for.
func (g *Graph) unscaled(weight float64) float32 {
	raw := float32(weight / g.scale)
	if float64(float64(raw)*g.scale) < weight {
		raw = math.Float32frombits(math.Float32bits(raw) + 1)
	}
	return raw
}

// rescale moves a power of two from the weights to the factor, which is exact.
func (g *Graph) rescale() {
	for i := range g.edges {
		g.edges[i].raw *= 0x1p-20
	}
	for v := range g.nodes {
		g.nodes[v].staleSums = true
	}
	g.total *= 0x1p-20
	g.scale *= 0x1p20
}

func (g *Graph) setRaw(e *edge, raw float32) {
	if !e.pinned {
		g.total += float64(raw) - float64(e.raw)
	}
	e.raw = raw
	g.nodes[e.a].staleSums, g.nodes[e.b].staleSums = true, true
}

func (g *Graph) connect(a, b Vertex, pinned bool) uint16 {
	var i uint16
	if n := len(g.freeEdges); n > 0 {
		i, g.freeEdges = g.freeEdges[n-1], g.freeEdges[:n-1]
	} else {
		i, g.edges = uint16(len(g.edges)), append(g.edges, edge{})
	}
	g.edges[i] = edge{a: a, b: b, live: true, pinned: pinned}
	if pinned {
		g.pinned++
	}
	g.attach(a, b, i, pinned)
	g.attach(b, a, i, pinned)
	return i
}

func (g *Graph) disconnect(i uint16) {
	e := &g.edges[i]
	g.setRaw(e, 0)
	g.detach(e.a, i)
	g.detach(e.b, i)
	if e.pinned {
		g.pinned--
	}
	e.live = false
	g.freeEdges = append(g.freeEdges, i)
}
