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
	// Drawing again after a miss keeps the right odds, and rarely takes long.
	if len(links) > fewLinks {
		for range 4 {
			if to := g.draw(from, links, r); !slices.Contains(path, to) {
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
		g.addUp(links, sums)
		n.cells[hubPins] = uint16(g.countPins(links))
	}
	pins := int(n.cells[hubPins])
	pinned := float64(float64(pins) * g.pinWeight)
	x := float64(r.Float() * (pinned + float64(float64(sums[len(sums)-1])*g.scale)))
	if x < pinned {
		return g.edges[links[min(int(x/g.pinWeight), pins-1)]].across(hub)
	}
	target := float32((x - pinned) / g.scale)
	block, sum := 0, float32(0)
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
	return e.across(hub)
}

func (g *Graph) addUp(links []link, sums []float32) {
	var sum float32
	for i, l := range links {
		sum += g.edges[l].raw()
		sums[i/blockSize] = sum
	}
}

// drawUnvisited keeps each link with its share of the weight seen so far, which
// needs one pass.
func (g *Graph) drawUnvisited(links []link, path []Vertex, r *random.Stream) (to Vertex, found bool) {
	from, total := path[len(path)-1], 0.0
	for _, l := range links {
		e := g.edges[l]
		if slices.Contains(path, e.across(from)) {
			continue
		}
		w := g.weight(e)
		total += w
		if !found || float64(r.Float()*total) < w {
			to, found = e.across(from), true
		}
	}
	return to, found
}
