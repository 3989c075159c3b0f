// Package graph is the weighted graph under a memory: flat arrays, with
// running sums so that a step of a walk costs the same at any size.
//
// Weights are stored unscaled. Normalising changes one factor, not every edge.
package graph

import (
	"iter"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// Vertex is a slot. It is reused once its vertex is forgotten.
type Vertex uint16

// maxPinned keeps every count within 16 bits; further edges are ordinary ones.
const maxPinned = 16000

// Graph is an undirected graph whose vertices carry non-zero keys. Use New.
type Graph struct {
	nodes     []node
	index     index
	edges     []edge
	scale     float64
	total     float64 // of the unscaled weights of unpinned edges
	pinWeight float64

	freeNodes, freeEdges freeSlots
	pinned               int

	lightest []weightBits // for each group of edges, a lower bound on their weights
	links    []link       // the links of all hubs, in blocks of blockSize
	sums     []float32    // by block: the sum of its hub's unscaled weights up to the block's end
}

// freeSlots is a stack. Each free slot holds the number of the one under it.
type freeSlots struct{ top, count uint16 }

func (f *freeSlots) push(slot uint16) (under uint16) {
	under = f.top
	f.top = slot
	f.count++
	return under
}

func (f *freeSlots) pop(under uint16) {
	f.top = under
	f.count--
}

// Edge describes an edge, with its weight scaled.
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
	return len(g.nodes) - int(g.freeNodes.count), len(g.edges) - int(g.freeEdges.count)
}

// Key gives the key of a vertex, or zero for a free slot.
func (g *Graph) Key(v Vertex) int32 { return g.nodes[v].key }

// Add makes a vertex for a key that has none. Connect it before the next Settle.
func (g *Graph) Add(key int32) Vertex {
	v := Vertex(g.freeNodes.top)
	if g.freeNodes.count > 0 {
		g.freeNodes.pop(g.nodes[v].nextFree())
	} else {
		v = Vertex(len(g.nodes))
		g.nodes = alloc.Append(g.nodes, node{})
	}
	g.nodes[v] = node{key: key}
	g.insert(v)
	return v
}

// DropIfAlone forgets a vertex that has no edge.
func (g *Graph) DropIfAlone(v Vertex) {
	if n := &g.nodes[v]; n.key != 0 && n.degree == 0 {
		g.unindex(v)
		*n = freeNode(g.freeNodes.push(uint16(v)))
	}
}

// Isolate takes all of a vertex's edges away, and gives the vertices that they led to.
func (g *Graph) Isolate(v Vertex) (neighbours []Vertex) {
	for !g.Alone(v) {
		first := g.linksOf(v)[0]
		neighbours = append(neighbours, g.edges[first].otherEnd(v))
		g.disconnect(first)
	}
	return neighbours
}

// Alone reports whether a vertex has no edge.
func (g *Graph) Alone(v Vertex) bool { return g.nodes[v].degree == 0 }

// Connected reports whether an edge joins a and b.
func (g *Graph) Connected(a, b Vertex) bool {
	_, ok := g.between(a, b)
	return ok
}

// Rekey replaces every key. rename must keep keys distinct and non-zero.
func (g *Graph) Rekey(rename func(int32) int32) {
	for v := range g.nodes {
		if n := &g.nodes[v]; n.key != 0 {
			n.key = rename(n.key)
		}
	}
	g.reindex()
}

// Edges lists the edges.
func (g *Graph) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for i := range g.edges {
			if e := g.edges[i]; e.live() && !yield(Edge{e.a, e.b, g.weight(e), e.pinned()}) {
				return
			}
		}
	}
}

// Neighbours lists the neighbours of v with the weights of their edges.
func (g *Graph) Neighbours(v Vertex) iter.Seq2[Vertex, float64] {
	return func(yield func(Vertex, float64) bool) {
		for _, l := range g.linksOf(v) {
			e := g.edges[l]
			if !yield(e.otherEnd(v), g.weight(e)) {
				return
			}
		}
	}
}

// between finds the edge from a to b, searching from the end with fewer.
func (g *Graph) between(a, b Vertex) (link, bool) {
	if g.nodes[a].degree > g.nodes[b].degree {
		a, b = b, a
	}
	for _, l := range g.linksOf(a) {
		if g.edges[l].otherEnd(a) == b {
			return l, true
		}
	}
	return 0, false
}
