package graph

import (
	"math/bits"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// index finds vertices by key: an open-addressed table. An entry has 1 + Vertex
// in its low bits, and in the rest some of the key's hash, so that a search
// seldom reads a node that it is not looking for.
type index []uint16

// vertexBits masks the part of an entry that is 1 + Vertex.
func (x index) vertexBits() uint16 { return uint16(1<<bits.Len(uint(len(x))) - 1) }

// locate gives where the search for a key starts, and the bits of its hash that its entry holds.
func (x index) locate(key int32) (home int, tag uint16) {
	hash := uint32(key) * 0x9e3779b1
	return int(uint64(hash) * uint64(len(x)) >> 32), uint16(hash) &^ x.vertexBits()
}

func (x index) after(i int) int {
	if i+1 == len(x) {
		return 0
	}
	return i + 1
}

// Find gives the vertex with a key.
func (g *Graph) Find(key int32) (Vertex, bool) {
	x := g.index
	if len(x) == 0 || key == 0 {
		return 0, false
	}
	i, tag := x.locate(key)
	for low := x.vertexBits(); x[i] != 0; i = x.after(i) {
		if v := x[i] ^ tag; v <= low && g.nodes[v-1].key == key {
			return Vertex(v - 1), true
		}
	}
	return 0, false
}

// indexSize leaves a third of the entries empty when no slot is free.
func (g *Graph) indexSize() int { return len(g.nodes) + len(g.nodes)/2 + 1 }

func (g *Graph) insert(v Vertex) {
	if g.indexSize() > len(g.index) {
		g.reindex()
		return
	}
	g.place(v)
}

func (g *Graph) place(v Vertex) {
	i, tag := g.index.locate(g.nodes[v].key)
	for g.index[i] != 0 {
		i = g.index.after(i)
	}
	g.index[i] = tag | (uint16(v) + 1)
}

func (g *Graph) reindex() {
	g.index = alloc.Reserve(g.index[:0], g.indexSize())
	g.index = g.index[:cap(g.index)]
	clear(g.index)
	for v := range g.nodes {
		if g.nodes[v].key != 0 {
			g.place(Vertex(v))
		}
	}
}

// unindex removes a vertex's entry. The entries after it are placed again, or the gap would end their searches early.
func (g *Graph) unindex(v Vertex) {
	x := g.index
	i, tag := x.locate(g.nodes[v].key)
	for x[i] != tag|(uint16(v)+1) {
		i = x.after(i)
	}
	x[i] = 0
	for i = x.after(i); x[i] != 0; i = x.after(i) {
		moved := Vertex(x[i]&x.vertexBits() - 1)
		x[i] = 0
		g.place(moved)
	}
}
