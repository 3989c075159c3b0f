package graph

import (
	"slices"

	"github.com/limbic/limbic/internal/random"
)

// Step draws the next vertex of a walk from the last of path, in proportion to
// edge weight and never one that is on the path already.
func (g *Graph) Step(path []Vertex, r *random.Stream) (Vertex, bool) {
	from := path[len(path)-1]
	links := g.linksOf(from)
	if len(links) == 1 {
		return links[0].to, !slices.Contains(path, links[0].to)
	}
	if len(links) == 0 {
		return 0, false
	}
	// Drawing again after a miss keeps the right odds, and rarely takes long.
	if len(links) > 3 {
		for range 4 {
			if to := g.draw(from, links, r); !slices.Contains(path, to) {
				return to, true
			}
		}
	}
	return g.drawUnvisited(links, path, r)
}

func (g *Graph) draw(from Vertex, links []link, r *random.Stream) Vertex {
	n := &g.nodes[from]
	if n.staleSums {
		g.refreshSums(from)
	}
	pinned := float64(float64(n.pins) * g.pinWeight)
	x := float64(r.Float() * (pinned + float64(float64(links[len(links)-1].sum)*g.scale)))
	if x < pinned {
		return links[min(int(x/g.pinWeight), int(n.pins)-1)].to
	}
	target := float32((x - pinned) / g.scale)
	low, count := 0, len(links)
	for count > 1 {
		half := count / 2
		if links[low+half-1].sum <= target {
			low += half
		}
		count -= half
	}
	return links[low].to
}

// drawUnvisited keeps each link with its share of the weight seen so far, which
// needs one pass.
func (g *Graph) drawUnvisited(links []link, path []Vertex, r *random.Stream) (to Vertex, found bool) {
	total := 0.0
	for _, l := range links {
		if slices.Contains(path, l.to) {
			continue
		}
		w := g.weight(&g.edges[l.edge])
		total += w
		if !found || float64(r.Float()*total) < w {
			to, found = l.to, true
		}
	}
	return to, found
}
