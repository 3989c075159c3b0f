package graph

import (
	"math"

	"github.com/limbic/limbic/agents/internal/room"
)

// edge joins a and b. In a free slot, a is the next free one.
type edge struct {
	a, b Vertex
	load load
}

// load is the bits of an unscaled weight, whose sign marks a pinned edge. Loads
// compare as their weights do, with those of pinned edges and free slots above
// all others, so one comparison tells whether an edge is too light to keep.
type load uint32

const (
	pinnedBit load = 1 << 31
	vacant    load = pinnedBit - 1
)

func loadOf(raw float32) load { return load(math.Float32bits(raw)) &^ pinnedBit }

func (e edge) raw() float32 { return math.Float32frombits(uint32(e.load &^ pinnedBit)) }

func (e edge) pinned() bool { return e.load&pinnedBit != 0 }

func (e edge) live() bool { return e.load&^pinnedBit != vacant }

// across gives the end that is not v.
func (e edge) across(v Vertex) Vertex { return e.a ^ e.b ^ v }

// freed stays pinned if it was, since a save says so.
func (e edge) freed(next link) edge { return edge{a: Vertex(next), load: e.load | vacant} }

func (g *Graph) weight(e edge) float64 {
	w := float64(float64(e.raw()) * g.scale)
	if e.pinned() {
		w += g.pinWeight
	}
	return w
}

// setRaw must not lower an unpinned weight, which would make g.lightest untrue.
func (g *Graph) setRaw(e *edge, raw float32) {
	if !e.pinned() {
		g.total += float64(raw) - float64(e.raw())
	}
	e.load = e.load&pinnedBit | loadOf(raw)
	g.nodes[e.a].spoilSums()
	g.nodes[e.b].spoilSums()
}

func (g *Graph) connect(a, b Vertex, weight load) {
	i := g.freeEdges.top
	if g.freeEdges.count > 0 {
		g.freeEdges.pop(link(g.edges[i].a))
	} else {
		i, g.edges = link(len(g.edges)), room.Append(g.edges, edge{})
		if i%groupSize == 0 {
			g.lightest = room.Append(g.lightest, vacant)
		}
	}
	e := edge{a, b, weight}
	g.edges[i], g.lightest[i/groupSize] = e, min(g.lightest[i/groupSize], weight)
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
