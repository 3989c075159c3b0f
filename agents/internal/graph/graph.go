// Package graph is the weighted graph under a memory: flat arrays, with
// running sums so that a step of a walk costs the same at any size.
//
// Weights are stored unscaled. Normalising changes one factor, not every edge.
package graph

import (
	"iter"
	"slices"
)

// Vertex is a slot. It is reused once its vertex is forgotten.
type Vertex uint16

// maxPinned keeps every count within 16 bits; further edges are ordinary ones.
const maxPinned = 16000

// Graph is an undirected graph whose vertices carry non-zero keys. Use New.
type Graph struct {
	nodes     []node
	edges     []edge
	links     []link // each node's neighbours, side by side
	index     index
	freeNodes []Vertex
	freeEdges []uint16
	pinned    int
	scale     float64
	total     float64 // of the unscaled weights of unpinned edges
	pinWeight float64
}

type node struct {
	key       int32 // zero in a free slot
	start     int32
	degree    uint16
	capacity  uint16
	pins      uint16 // its pinned links, which come first
	staleSums bool
}

type edge struct {
	a, b         Vertex
	raw          float32
	live, pinned bool
}

type link struct {
	to   Vertex
	edge uint16
	sum  float32 // of the unscaled weights up to and including this link
}

// Edge is an edge as others see it.
type Edge struct {
	A, B   Vertex
	Weight float64
	Pinned bool
}

// New returns an empty graph. A pinned edge weighs pinWeight, plus whatever
// reinforcement has not yet faded.
func New(pinWeight float64) Graph { return Graph{scale: 1, pinWeight: pinWeight} }

// Slots is one more than the highest Vertex.
func (g *Graph) Slots() int { return len(g.nodes) }

// Size counts vertices and edges.
func (g *Graph) Size() (vertices, edges int) {
	return len(g.nodes) - len(g.freeNodes), len(g.edges) - len(g.freeEdges)
}

// Key gives the key of a vertex, or zero for a free slot.
func (g *Graph) Key(v Vertex) int32 { return g.nodes[v].key }

// Add makes a vertex for a key that has none. Connect it before the next Settle.
func (g *Graph) Add(key int32) Vertex {
	var v Vertex
	if n := len(g.freeNodes); n > 0 {
		v, g.freeNodes = g.freeNodes[n-1], g.freeNodes[:n-1]
	} else {
		v, g.nodes = Vertex(len(g.nodes)), append(g.nodes, node{})
	}
	g.nodes[v].key = key
	g.insert(v)
	return v
}

// Rekey replaces every key. rename must keep keys distinct and non-zero.
func (g *Graph) Rekey(rename func(int32) int32) {
	for v := range g.nodes {
		if n := &g.nodes[v]; n.key != 0 {
			n.key = rename(n.key)
		}
	}
	g.reindex(len(g.index))
}

// Edges lists the edges.
func (g *Graph) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for i := range g.edges {
			if e := &g.edges[i]; e.live && !yield(Edge{e.a, e.b, g.weight(e), e.pinned}) {
				return
			}
		}
	}
}

// Neighbours lists the neighbours of v with the weights of their edges.
func (g *Graph) Neighbours(v Vertex) iter.Seq2[Vertex, float64] {
	return func(yield func(Vertex, float64) bool) {
		for _, l := range g.linksOf(v) {
			if !yield(l.to, g.weight(&g.edges[l.edge])) {
				return
			}
		}
	}
}

func (g *Graph) weight(e *edge) float64 {
	w := float64(float64(e.raw) * g.scale)
	if e.pinned {
		w += g.pinWeight
	}
	return w
}

func (g *Graph) linksOf(v Vertex) []link {
	n := &g.nodes[v]
	return g.links[n.start : n.start+int32(n.degree)]
}

// between finds the edge from a to b, searching from the end with fewer.
func (g *Graph) between(a, b Vertex) (uint16, bool) {
	if g.nodes[a].degree > g.nodes[b].degree {
		a, b = b, a
	}
	links := g.linksOf(a)
	if i := slices.IndexFunc(links, func(l link) bool { return l.to == b }); i >= 0 {
		return links[i].edge, true
	}
	return 0, false
}
