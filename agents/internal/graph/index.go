package graph

import (
	"math/bits"

	"github.com/limbic/limbic/agents/internal/room"
)

// index finds vertices by key: an open-addressed table. An entry has 1 + Vertex
// in its low bits, and in the rest some of the key's hash, so that a search
// seldom reads a node that it is not looking for.
type index []uint16

// vertexBits masks the part of an entry that is 1 + Vertex.
func (x index) vertexBits() uint16 { return uint16(1<<bits.Len(uint(len(x))) - 1) }

// locate gives where the search for a key starts, and the hash in its entry.
func (x index) locate(key int32) (home int, mark uint16) {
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
	i, mark := x.locate(key)
	for low := x.vertexBits(); x[i] != 0; i = x.after(i) {
		if v := x[i] ^ mark; v <= low && g.nodes[v-1].key == key {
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
	i, mark := g.index.locate(g.nodes[v].key)
	for g.index[i] != 0 {
		i = g.index.after(i)
	}
	g.index[i] = mark | (uint16(v) + 1)
}

func (g *Graph) reindex() {
	g.index = room.For(g.index[:0], g.indexSize())
	g.index = g.index[:cap(g.index)]
	clear(g.index)
	for v := range g.nodes {
		if g.nodes[v].key != 0 {
			g.place(Vertex(v))
		}
	}
}

// unindex closes the gap by placing the rest of the run again.
func (g *Graph) unindex(v Vertex) {
	x := g.index
	i, mark := x.locate(g.nodes[v].key)
	for x[i] != mark|(uint16(v)+1) {
		i = x.after(i)
	}
	x[i] = 0
	for i = x.after(i); x[i] != 0; i = x.after(i) {
		moved := Vertex(x[i]&x.vertexBits() - 1)
		x[i] = 0
		g.place(moved)
	}
}
