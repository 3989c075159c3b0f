package graph

import (
	"slices"

	"github.com/limbic/limbic/internal/base/random"
)

// Step draws the next vertex of a walk from the last of path, in proportion to
// edge weight and never one that is on the path already.
func (g *Graph) Step(path []Vertex, r *random.Stream) (Vertex, bool) {
	from := path[len(path)-1]
	links := g.linksOf(from)
	// At a hub, draw among all links and try again if the vertex is on the path.
	// That gives the same odds as leaving those out, and seldom needs a second try.
	if len(links) > fewLinks {
		for range 4 {
			to := g.draw(from, links, r)
			if !slices.Contains(path, to) {
				return to, true
			}
		}
	}
	return g.drawUnvisited(links, path, r)
}

// draw picks a neighbour of a hub: the block by its sum, and then the link.
func (g *Graph) draw(hub Vertex, links []link, r *random.Stream) Vertex {
	n := &g.nodes[hub]
	sums := g.sums[n.cells[hubStart]:][:blocksFor(len(links))]
	if n.cells[hubPins] == staleSums {
		g.computeSums(links, sums)
		n.cells[hubPins] = uint16(g.countPins(links))
	}
	pins := int(n.cells[hubPins])
	pinned := float64(float64(pins) * g.pinWeight)
	x := float64(r.Float() * (pinned + float64(float64(sums[len(sums)-1])*g.scale)))
	if x < pinned {
		return g.edges[links[min(int(x/g.pinWeight), pins-1)]].otherEnd(hub)
	}
	target := float32((x - pinned) / g.scale)
	block, sum := 0, float32(0)
	// A binary search for the first block whose sum is above the target.
	for count := len(sums); count > 1; count -= count / 2 {
		if sums[block+count/2-1] <= target {
			block += count / 2
		}
	}
	if block > 0 {
		sum = sums[block-1]
	}
	var e edge
	for _, l := range links[block*blockSize:] {
		e = g.edges[l]
		sum += e.raw()
		if sum > target {
			break
		}
	}
	return e.otherEnd(hub)
}

func (g *Graph) computeSums(links []link, sums []float32) {
	var sum float32
	for i, l := range links {
		sum += g.edges[l].raw()
		sums[i/blockSize] = sum
	}
}

// drawUnvisited draws among the neighbours that are not on the path, in one pass. Each
// replaces the choice so far with a chance of its weight over the total so far.
func (g *Graph) drawUnvisited(links []link, path []Vertex, r *random.Stream) (to Vertex, found bool) {
	from, total := path[len(path)-1], 0.0
	for _, l := range links {
		e := g.edges[l]
		if slices.Contains(path, e.otherEnd(from)) {
			continue
		}
		w := g.weight(e)
		total += w
		if !found {
			to, found = e.otherEnd(from), true
			continue
		}
		x := float64(r.Float() * total)
		if x < w {
			to = e.otherEnd(from)
		}
	}
	return to, found
}
