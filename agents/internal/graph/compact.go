package graph

import "slices"

// A graph with no more slots for edges than this is left as it is, since it has little to give back.
const smallGraph = 512

// IsSparse reports whether a sixth has been forgotten since the graph was at its largest, which makes Compact worth its cost.
func (g *Graph) IsSparse() bool {
	return len(g.edges) > smallGraph && int(g.freeEdges.count) > len(g.edges)/6
}

// Compact gives back the memory of the free slots. The vertices are numbered again from zero, in the order that they had.
func (g *Graph) Compact() {
	old := *g
	vertices, edges := old.Size()
	*g = Graph{scale: old.scale, pinWeight: old.pinWeight, nodes: slices.Grow([]node(nil), vertices), edges: slices.Grow([]edge(nil), edges)}

	scratch := spareLinks.Get()
	defer spareLinks.Put(scratch)
	size := len(old.nodes) + len(old.edges) + 2*edges
	*scratch = slices.Grow((*scratch)[:0], size)[:size]
	newVertex, rest := (*scratch)[:len(old.nodes)], (*scratch)[len(old.nodes):]
	newLink, links := rest[:len(old.edges)], rest[len(old.edges):len(old.edges)]

	for v, n := range old.nodes {
		if n.key != 0 {
			newVertex[v] = uint16(len(g.nodes))
			g.nodes = append(g.nodes, node{key: n.key, degree: n.degree})
		}
	}
	for i, e := range old.edges {
		if e.live() {
			newLink[i] = link(len(g.edges))
			g.edges = append(g.edges, edge{Vertex(newVertex[e.a]), Vertex(newVertex[e.b]), e.bits})
		}
	}
	for v := range Vertex(len(old.nodes)) {
		for _, l := range old.linksOf(v) {
			links = append(links, newLink[l])
		}
	}
	g.rebuild(links)
}
