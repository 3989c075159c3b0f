package graph

import (
	"math"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// edge joins a and b. In a free slot, a is the next free one.
type edge struct {
	a, b Vertex
	bits weightBits
}

// weightBits is the bit pattern of an unscaled float32 weight, with the sign bit set for a pinned edge.
// As integers these compare as the weights do, and those of pinned edges and free slots are above
// all others. So one comparison tells whether an edge is too light to keep.
type weightBits uint32

const (
	pinnedBit weightBits = 1 << 31
	vacant    weightBits = pinnedBit - 1
)

func bitsOf(raw float32) weightBits { return weightBits(math.Float32bits(raw)) &^ pinnedBit }

func (e edge) raw() float32 { return math.Float32frombits(uint32(e.bits &^ pinnedBit)) }

func (e edge) pinned() bool { return e.bits&pinnedBit != 0 }

func (e edge) live() bool { return e.bits&^pinnedBit != vacant }

// otherEnd gives the end that is not v.
func (e edge) otherEnd(v Vertex) Vertex { return e.a ^ e.b ^ v }

// freed gives the free slot that an edge leaves. It keeps the pinned bit, because saves and hashes include it.
func (e edge) freed(next link) edge { return edge{a: Vertex(next), bits: e.bits | vacant} }

func (g *Graph) weight(e edge) float64 {
	w := float64(float64(e.raw()) * g.scale)
	if e.pinned() {
		w += g.pinWeight
	}
	return w
}

// setRaw sets an edge's unscaled weight. It must not lower an unpinned one, or g.lightest would be wrong.
func (g *Graph) setRaw(e *edge, raw float32) {
	if !e.pinned() {
		g.total += float64(raw) - float64(e.raw())
	}
	e.bits = e.bits&pinnedBit | bitsOf(raw)
	g.nodes[e.a].invalidateSums()
	g.nodes[e.b].invalidateSums()
}

func (g *Graph) connect(a, b Vertex, weight weightBits) {
	i := g.freeEdges.top
	if g.freeEdges.count > 0 {
		g.freeEdges.pop(link(g.edges[i].a))
	} else {
		i = link(len(g.edges))
		g.edges = alloc.Append(g.edges, edge{})
		if i%groupSize == 0 {
			g.lightest = alloc.Append(g.lightest, vacant)
		}
	}
	e := edge{a, b, weight}
	g.edges[i] = e
	g.lightest[i/groupSize] = min(g.lightest[i/groupSize], weight)
	if e.pinned() {
		g.pinned++
	} else {
		g.total += float64(e.raw())
	}
	g.attach(a, i)
	g.attach(b, i)
}

func (g *Graph) disconnect(i link) {
	e := g.edges[i]
	if e.pinned() {
		g.pinned--
	} else {
		g.total -= float64(e.raw())
	}
	g.detach(e.a, i)
	g.detach(e.b, i)
	g.edges[i] = e.freed(g.freeEdges.push(i))
}
