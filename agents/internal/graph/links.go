package graph

import (
	"math"
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// blockSize is how many of a hub's links share one running sum.
const blockSize = 4

func blocksFor(links int) int { return (links + blockSize - 1) / blockSize }

func (g *Graph) linksOf(v Vertex) []link {
	n := &g.nodes[v]
	if !n.isHub() {
		return n.cells[:n.degree]
	}
	start := int(n.cells[hubStart]) * blockSize
	return g.links[start : start+int(n.degree)]
}

// attach lists an edge at v.
func (g *Graph) attach(v Vertex, l link) {
	n := &g.nodes[v]
	full := n.degree == fewLinks || n.isHub() && int(n.degree) == int(n.cells[hubBlocks])*blockSize
	if full {
		g.enlarge(v)
	}
	n.degree++
	n.invalidateSums()
	links := g.linksOf(v)
	at := len(links) - 1
	if g.edges[l].pinned() {
		at = g.countPins(links[:at])
		copy(links[at+1:], links[at:])
	}
	links[at] = l
}

func (g *Graph) detach(v Vertex, l link) {
	n, links := &g.nodes[v], g.linksOf(v)
	at := slices.Index(links, l)
	copy(links[at:], links[at+1:])
	n.degree--
	if n.degree == fewLinks {
		n.cells = [fewLinks]link(links)
	}
	n.invalidateSums()
}

func (g *Graph) countPins(links []link) (pins int) {
	for pins < len(links) && g.edges[links[pins]].pinned() {
		pins++
	}
	return pins
}

// enlarge moves v's links to new blocks at the end, with room for more.
func (g *Graph) enlarge(v Vertex) {
	n := &g.nodes[v]
	blocks := blocksFor(int(n.degree) + int(n.degree)/8 + 1)
	if len(g.sums)+blocks <= min(cap(g.sums), cap(g.links)/blockSize, math.MaxUint16) {
		g.placeInBlocks(n, g.linksOf(v), blocks)
	} else {
		g.repack(v, blocks)
	}
}

// placeInBlocks puts a node's links in new blocks, for which there must be room.
func (g *Graph) placeInBlocks(n *node, links []link, blocks int) {
	start := len(g.sums)
	g.sums, g.links = g.sums[:start+blocks], g.links[:(start+blocks)*blockSize]
	copy(g.links[start*blockSize:], links)
	n.cells = [...]uint16{hubStart: uint16(start), hubBlocks: uint16(blocks), hubPins: staleSums}
}

var spareLinks alloc.Pool[[]link]

// repack closes the gaps that hubs have left, and gives one vertex a number of blocks.
func (g *Graph) repack(growing Vertex, blocks int) {
	spare := spareLinks.Get()
	defer spareLinks.Put(spare)
	needed := blocks
	*spare = (*spare)[:0]
	for v := range Vertex(len(g.nodes)) {
		if n := &g.nodes[v]; n.isHub() && v != growing {
			*spare = append(*spare, g.linksOf(v)...)
			needed += blocksFor(int(n.degree))
		}
	}
	*spare = append(*spare, g.linksOf(growing)...)
	// With some spare blocks, the next repack is not needed at once.
	g.clearBlocks(needed + needed/16)
	rest := *spare
	for v := range Vertex(len(g.nodes)) {
		if n := &g.nodes[v]; n.isHub() && v != growing {
			g.placeInBlocks(n, rest[:n.degree], blocksFor(int(n.degree)))
			rest = rest[n.degree:]
		}
	}
	g.placeInBlocks(&g.nodes[growing], rest, blocks)
}

// clearBlocks empties the blocks, and makes room for n.
func (g *Graph) clearBlocks(n int) {
	g.sums, g.links = alloc.Reserve(g.sums[:0], n), alloc.Reserve(g.links[:0], n*blockSize)
}
