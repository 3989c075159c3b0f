package graph

import "math"

// Raise makes the edge from a to b weigh at least weight, adding it if need be.
func (g *Graph) Raise(a, b Vertex, weight float64) {
	if a == b {
		return
	}
	raw := g.unscaled(weight)
	if i, ok := g.between(a, b); !ok {
		g.connect(a, b, bitsOf(raw))
	} else if e := &g.edges[i]; e.bits < bitsOf(raw) {
		g.setRaw(e, raw)
	}
}

// Pin joins a and b by an edge that is never forgotten and is left out of normalising.
func (g *Graph) Pin(a, b Vertex) {
	i, ok := g.between(a, b)
	switch {
	case a == b || ok && g.edges[i].pinned():
	case g.pinned >= maxPinned:
		g.Raise(a, b, g.pinWeight)
	default:
		if ok {
			g.disconnect(i)
		}
		g.connect(a, b, pinnedBit)
	}
}

// Reinforce adds weight to the edge from a to b, if there still is one.
func (g *Graph) Reinforce(a, b Vertex, weight float64) {
	if i, ok := g.between(a, b); ok {
		e := &g.edges[i]
		raw := e.raw() + float32(weight/g.scale)
		if e.pinned() {
			// Normalising does not limit a pinned edge's weight, so limit it here.
			raw = min(raw, float32(1/g.scale))
		}
		g.setRaw(e, raw)
	}
}

// unscaled rounds up, so that the stored weight is never below the one asked for.
func (g *Graph) unscaled(weight float64) float32 {
	raw := float32(weight / g.scale)
	if float64(float64(raw)*g.scale) < weight {
		raw = math.Float32frombits(math.Float32bits(raw) + 1)
	}
	return raw
}
