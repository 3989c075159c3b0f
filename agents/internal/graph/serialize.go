package graph

import (
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
	"github.com/limbic/limbic/internal/base/codec"
)

// largest limits the vertices and edges of a graph that is read. It is more than the lowest Wmin
// allows, and leaves room to grow within 16 bits.
const largest = 55000

const broken = "a memory graph does not hold together"

// Serialize writes or reads everything that can affect a later result. That includes the order of the slots and
// of each vertex's edges, since draws depend on it. A graph that is read into must be new.
func (g *Graph) Serialize(c *codec.Coder, serializeKey func(*int32)) {
	c.Floats(&g.scale, &g.total)
	codec.List(c, &g.edges, func(e *edge) { e.serialize(c) })
	links := g.serializeNodes(c, serializeKey)
	freeNodes := g.freeNodes.list(func(v uint16) uint16 { return g.nodes[v].nextFree() })
	freeEdges := g.freeEdges.list(func(i link) link { return link(g.edges[i].a) })
	codec.IntList(c, &freeNodes)
	codec.IntList(c, &freeEdges)
	if !c.Filling() {
		return
	}
	if len(g.nodes) > largest || len(g.edges) > largest || !g.weightsInRange() || !g.linksAgree(links) {
		c.Fail(broken)
		return
	}
	distinct := g.rebuild(links)
	if !distinct || !g.freeListsAgree(freeNodes, freeEdges) {
		c.Fail(broken)
		return
	}
	g.restoreFreeLists(freeNodes, freeEdges)
}

func (e *edge) serialize(c *codec.Coder) {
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
	e.bits = vacant
	if live {
		e.bits = bitsOf(raw)
	}
	if pinned {
		e.bits |= pinnedBit
	}
}

// serializeNodes writes or reads the nodes. When reading, it returns the links of all of them in one list.
func (g *Graph) serializeNodes(c *codec.Coder, serializeKey func(*int32)) (read []link) {
	if c.Reading {
		read = make([]link, 0, 2*len(g.edges))
	}
	var v Vertex
	codec.List(c, &g.nodes, func(n *node) {
		serializeKey(&n.key)
		var links []link
		degree := c.Count(int(n.degree))
		switch {
		case !c.Reading:
			links = g.linksOf(v)
		case degree > largest:
			c.Fail("a memory is too large")
		case !c.Failed():
			n.degree = uint16(degree)
			read = append(read, make([]link, degree)...)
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

func (g *Graph) weightsInRange() bool {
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

// rebuild works out what Serialize leaves out, and reports whether the keys are distinct.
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
			g.placeInBlocks(n, own, blocksFor(len(own)))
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
	g.lightest = alloc.Reserve(g.lightest, groups)[:groups]
	// The saved total may be damaged, and nothing later would correct it.
	g.recount()
	return true
}

// freeListsAgree reports whether two lists hold exactly the free nodes and the free edges.
func (g *Graph) freeListsAgree(nodes, edges []uint16) bool {
	return listsExactly(nodes, len(g.nodes), func(v int) bool { return g.nodes[v].key == 0 }) &&
		listsExactly(edges, len(g.edges), func(i int) bool { return !g.edges[i].live() })
}

func (g *Graph) restoreFreeLists(nodes, edges []uint16) {
	for _, v := range nodes {
		g.nodes[v] = freeNode(g.freeNodes.push(v))
	}
	for _, i := range edges {
		g.edges[i] = g.edges[i].freed(g.freeEdges.push(i))
	}
}

// listsExactly reports whether a list has each free slot below n once, and nothing else.
func listsExactly(list []uint16, n int, free func(int) bool) bool {
	sorted := slices.Sorted(slices.Values(list))
	for i := range n {
		listed := len(sorted) > 0 && int(sorted[0]) == i
		if listed != free(i) {
			return false
		}
		if listed {
			sorted = sorted[1:]
		}
	}
	return len(sorted) == 0
}
