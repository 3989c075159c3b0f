package graph

import "github.com/limbic/limbic/internal/base/prefetch"

// A graph is seldom in the CPU's cache when it is called. These functions read ahead what
// a call will need, so that the cache misses overlap. They change nothing.

// PrefetchKeys reads where the searches for some keys start, and what adding a vertex and an edge needs.
func (g *Graph) PrefetchKeys(keys []int32) {
	if len(g.edges) == 0 {
		return
	}
	sum := int(g.nodes[g.freeNodes.top].key) + int(g.edges[g.freeEdges.top].a)
	for _, key := range keys {
		home, _ := g.index.locate(key)
		sum += int(g.index[home])
	}
	for i := 0; i < len(g.lightest); i += 16 { // a cache line
		sum += int(g.lightest[i])
	}
	prefetch.Done(sum)
}

// Guess gives the vertex that a key is likely to have, or to be given, without
// reading any node. The graph must have a slot.
func (g *Graph) Guess(key int32) Vertex {
	x := g.index
	i, mark := x.locate(key)
	for low := x.vertexBits(); x[i] != 0; i = x.after(i) {
		if v := x[i] ^ mark; v <= low {
			return Vertex(v - 1)
		}
	}
	return Vertex(g.freeNodes.top)
}

// PrefetchLinks reads the last links of some vertices if they are hubs, and otherwise their first edges.
func (g *Graph) PrefetchLinks(vertices []Vertex) {
	sum := 0
	for _, v := range vertices {
		if n := &g.nodes[v]; n.isHub() {
			links := g.linksOf(v)
			sum += int(links[0]) + int(links[len(links)-1])
		} else if n.degree > 0 {
			sum += int(g.edges[n.cells[0]].a)
		}
	}
	prefetch.Done(sum)
}

// PrefetchAll reads all that walks read.
func (g *Graph) PrefetchAll() {
	sum := 0
	// The strides are cache lines.
	for i := 0; i < len(g.nodes); i += 5 {
		sum += int(g.nodes[i].key)
	}
	for i := 0; i < len(g.edges); i += 8 {
		sum += int(g.edges[i].a)
	}
	for i := 0; i < len(g.links); i += 32 {
		sum += int(g.links[i])
	}
	for i := 0; i < len(g.sums); i += 16 {
		sum += int(g.sums[i])
	}
	prefetch.Done(sum)
}
