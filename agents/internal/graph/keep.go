package graph

import (
	"slices"

	"github.com/limbic/limbic/agents/internal/room"
	"github.com/limbic/limbic/internal/base/codec"
)

// largest is more vertices or edges than the least Wmin allows, and leaves room to grow within 16 bits.
const largest = 55000

const broken = "a memory graph does not hold together"

// Keep lists all that can change a later result: the order of slots, and of
// each vertex's edges, decides draws. keepKey keeps a vertex's key. A graph that is read must be new.
func (g *Graph) Keep(c *codec.Coder, keepKey func(*int32)) {
	c.Floats(&g.scale, &g.total)
	codec.List(c, &g.edges, func(e *edge) { e.keep(c) })
	links := g.keepNodes(c, keepKey)
	freeNodes := g.freeNodes.list(func(v uint16) uint16 { return g.nodes[v].nextFree() })
	freeEdges := g.freeEdges.list(func(i link) link { return link(g.edges[i].a) })
	codec.IntList(c, &freeNodes)
	codec.IntList(c, &freeEdges)
	if c.Filling() {
		c.Need(len(g.nodes) <= largest && len(g.edges) <= largest && g.weightsAreSound() &&
			g.linksAgree(links) && g.rebuild(links) && g.free(freeNodes, freeEdges), broken)
	}
}

func (e *edge) keep(c *codec.Coder) {
	live, pinned, raw := e.live(), e.pinned(), e.raw()
	c.Bools(&live, &pinned)
	if live {
		codec.Ints(c, &e.a, &e.b)
		c.Float32(&raw)
		c.Need(raw >= 0, broken)
	}
	if !c.Reading {
		return
	}
	e.load = vacant
	if live {
		e.load = loadOf(raw)
	}
	if pinned {
		e.load |= pinnedBit
	}
}

// keepNodes gives the links that it has read, one node's after another's.
func (g *Graph) keepNodes(c *codec.Coder, keepKey func(*int32)) (read []link) {
	if c.Reading {
		read = make([]link, 0, 2*len(g.edges))
	}
	var v Vertex
	codec.List(c, &g.nodes, func(n *node) {
		keepKey(&n.key)
		var links []link
		if degree := c.Count(int(n.degree)); !c.Reading {
			links = g.linksOf(v)
		} else if c.Need(degree <= largest, "a memory is too large") {
			n.degree, read = uint16(degree), append(read, make([]link, degree)...)
			links = read[len(read)-degree:]
		}
		for i := range links {
			codec.Within(c, &links[i], 0, len(g.edges))
		}
		v++
	})
	return read
}

// list gives the slots from the bottom of the stack to its top.
func (f freeSlots) list(under func(uint16) uint16) []uint16 {
	slots := make([]uint16, f.count)
	for f.count > 0 {
		slots[f.count-1] = f.top
		f.pop(under(f.top))
	}
	return slots
}

func (g *Graph) weightsAreSound() bool {
	const margin = 1.001 // for rounding
	return g.scale >= 0x1p-20 && g.scale <= 2 && float64(g.total*g.scale) <= 2 && g.total > -margin &&
		!slices.ContainsFunc(g.edges, func(e edge) bool { return e.live() && float64(float64(e.raw())*g.scale) > margin })
}

// linksAgree reports whether each edge is listed once at each of its ends, the pinned ones first.
func (g *Graph) linksAgree(links []link) bool {
	const atA, atB = 1, 2
	listed := make([]uint8, len(g.edges))
	for v, n := range g.nodes {
		own := links[:n.degree]
		pins := g.countPins(own)
		for i, l := range own {
			e, end := g.edges[l], uint8(atA)
			if Vertex(v) == e.b {
				end = atB
			} else if Vertex(v) != e.a {
				return false
			}
			if n.key == 0 || !e.live() || listed[l]&end != 0 || e.pinned() && i >= pins {
				return false
			}
			listed[l] |= end
		}
		links = links[n.degree:]
	}
	for i, e := range g.edges {
		if e.live() && listed[i] != atA|atB {
			return false
		}
	}
	return true
}

// rebuild works out what Keep leaves out, and reports whether the keys are distinct.
func (g *Graph) rebuild(links []link) bool {
	blocks := 0
	for _, n := range g.nodes {
		if n.isHub() {
			blocks += blocksFor(int(n.degree))
		}
	}
	g.clearBlocks(blocks)
	g.reindex()
	for v := range g.nodes {
		n := &g.nodes[v]
		if found, _ := g.Find(n.key); n.key != 0 && int(found) != v {
			return false
		}
		if own := links[:n.degree]; n.isHub() {
			g.lodge(n, own, blocksFor(len(own)))
		} else {
			copy(n.cells[:], own)
		}
		links = links[n.degree:]
	}
	for _, e := range g.edges {
		if e.live() && e.pinned() {
			g.pinned++
		}
	}
	groups := (len(g.edges) + groupSize - 1) / groupSize
	g.lightest = room.For(g.lightest, groups)[:groups]
	// Nothing later would put a false total right.
	g.recount()
	return true
}

// free stacks the free slots, and reports whether the lists have just those.
func (g *Graph) free(nodes, edges []uint16) bool {
	if !listsExactly(nodes, len(g.nodes), func(v int) bool { return g.nodes[v].key == 0 }) ||
		!listsExactly(edges, len(g.edges), func(i int) bool { return !g.edges[i].live() }) {
		return false
	}
	for _, v := range nodes {
		g.nodes[v] = freeNode(g.freeNodes.push(v))
	}
	for _, i := range edges {
		g.edges[i] = g.edges[i].freed(g.freeEdges.push(i))
	}
	return true
}

// listsExactly reports whether a list has each free slot below n once, and nothing else.
func listsExactly(list []uint16, n int, free func(int) bool) bool {
	sorted := slices.Sorted(slices.Values(list))
	for i := range n {
		if listed := len(sorted) > 0 && int(sorted[0]) == i; listed != free(i) {
			return false
		} else if listed {
			sorted = sorted[1:]
		}
	}
	return len(sorted) == 0
}
