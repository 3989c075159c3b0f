package graph

import (
	"slices"

	"github.com/limbic/limbic/internal/codec"
)

// largest is more vertices or edges than the least Wmin allows, and leaves room to grow within 16 bits.
const largest = 55000

// Keep lists all that can change a later result: the order of slots, and of
// each vertex's edges, decides draws. keepKey keeps a vertex's key. A graph that is read must be new.
func (g *Graph) Keep(c *codec.Coder, keepKey func(*int32)) {
	c.Floats(&g.scale, &g.total)
	codec.List(c, &g.edges, func(e *edge) {
		if c.Bools(&e.live, &e.pinned); e.live {
			codec.Ints(c, &e.a, &e.b)
			c.Float32(&e.raw)
		}
	})
	if c.Reading {
		g.links = make([]link, 0, 3*len(g.edges))
	}
	codec.List(c, &g.nodes, func(n *node) {
		keepKey(&n.key)
		degree := c.Count(int(n.degree))
		if c.Reading && c.Need(degree <= largest, "a memory is too large") {
			n.start, n.degree, n.capacity, n.staleSums = int32(len(g.links)), uint16(degree), uint16(degree), true
			g.links = append(g.links, make([]link, degree)...)
		}
		for i := range int32(n.degree) {
			codec.Within(c, &g.links[n.start+i].edge, 0, len(g.edges))
		}
	})
	codec.IntList(c, &g.freeNodes)
	codec.IntList(c, &g.freeEdges)
	if c.Filling() {
		c.Need(len(g.nodes) <= largest && len(g.edges) <= largest && g.rebuild() && g.weightsAreSound(), "a memory graph does not hold together")
	}
}

// rebuild works out what Keep leaves out, and reports whether the parts agree.
func (g *Graph) rebuild() bool {
	const atA, atB = 1, 2
	listed := make([]uint8, len(g.edges))
	size := 32
	for size < 2*len(g.nodes) {
		size *= 2
	}
	g.index = make(index, size)
	for v := range Vertex(len(g.nodes)) {
		n := &g.nodes[v]
		if _, twice := g.Find(n.key); twice || n.key == 0 && n.degree > 0 {
			return false
		} else if n.key != 0 {
			g.place(v)
		}
		for i := range g.linksOf(v) {
			l := &g.linksOf(v)[i]
			e, end := &g.edges[l.edge], uint8(atA)
			if l.to = e.b; v == e.b {
				l.to, end = e.a, atB
			} else if v != e.a {
				return false
			}
			if !e.live || listed[l.edge]&end != 0 || e.pinned && i != int(n.pins) {
				return false
			}
			if listed[l.edge] |= end; e.pinned {
				n.pins++
			}
		}
	}
	for i, e := range g.edges {
		if e.live && listed[i] != atA|atB {
			return false
		} else if e.live && e.pinned {
			g.pinned++
		}
	}
	return listsExactly(g.freeNodes, len(g.nodes), func(v int) bool { return g.nodes[v].key == 0 }) &&
		listsExactly(g.freeEdges, len(g.edges), func(e int) bool { return !g.edges[e].live })
}

// listsExactly reports whether a list has each free slot below n once, and nothing else.
func listsExactly[T ~uint16](list []T, n int, free func(int) bool) bool {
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

func (g *Graph) weightsAreSound() bool {
	const margin = 1.001 // for rounding
	return g.scale >= 0x1p-20 && g.scale <= 2 && float64(g.total*g.scale) <= 2 && g.total > -margin &&
		!slices.ContainsFunc(g.edges, func(e edge) bool { return e.raw < 0 || float64(float64(e.raw)*g.scale) > margin })
}
