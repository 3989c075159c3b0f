package graph

import (
	"math"
	"slices"
)

// attach lists edge e at v, moving v's links to the end when they are full.
func (g *Graph) attach(v, to Vertex, e uint16, pinned bool) {
	n := &g.nodes[v]
	if n.degree == n.capacity {
		capacity := min(int(n.capacity)+int(n.capacity)/2+2, math.MaxUint16)
		if len(g.links)+capacity > cap(g.links) {
			g.repack(capacity)
		}
		start := len(g.links)
		g.links = g.links[:start+capacity]
		copy(g.links[start:], g.linksOf(v))
		n.start, n.capacity = int32(start), uint16(capacity)
	}
	at := n.degree
	if pinned {
		at = n.pins
		n.pins++
	}
	n.degree++
	links := g.linksOf(v)
	copy(links[at+1:], links[at:])
	links[at] = link{to: to, edge: e}
	n.staleSums = true
}

func (g *Graph) detach(v Vertex, e uint16) {
	n, links := &g.nodes[v], g.linksOf(v)
	at := slices.IndexFunc(links, func(l link) bool { return l.edge == e })
	copy(links[at:], links[at+1:])
	if at < int(n.pins) {
		n.pins--
	}
	n.degree--
	n.staleSums = true
}

// repack drops the room that nodes no longer use, and leaves space for extra.
func (g *Graph) repack(extra int) {
	needed := extra
	for i := range g.nodes {
		needed += roomFor(g.nodes[i].degree)
	}
	packed := make([]link, 0, needed+needed/3+32)
	for v := range g.nodes {
		n, start := &g.nodes[v], len(packed)
		capacity := min(roomFor(n.degree), int(n.capacity))
		packed = packed[:start+capacity]
		copy(packed[start:], g.linksOf(Vertex(v)))
		n.start, n.capacity = int32(start), uint16(capacity)
	}
	g.links = packed
}

func roomFor(degree uint16) int { return max(int(degree)+int(degree)/4, 3) }

func (g *Graph) refreshSums(v Vertex) {
	var sum float32
	links := g.linksOf(v)
	for i := range links {
		sum += g.edges[links[i].edge].raw
		links[i].sum = sum
	}
	g.nodes[v].staleSums = false
}
