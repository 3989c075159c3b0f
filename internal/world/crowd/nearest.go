package crowd

import (
	"image"
	"iter"
	"slices"
)

// thronged is how many bodies the index must have round a tile before it is quicker to read the nearest off the ground.
const thronged = 48

// Nearest gives what Index.Within would, but in a throng it goes outward ring by ring, so that a caller
// who stops early pays only for the nearest. It collects them in found, which it empties first.
func (c *Crowd) Nearest(at image.Point, radius int, found *[]Nearby) iter.Seq[Nearby] {
	return func(yield func(Nearby) bool) {
		*found = (*found)[:0]
		radius = min(radius, farthest)
		listed := c.Index.count(at, radius)
		for inner, outer, given := -1, 2, 0; inner < radius; inner, outer = outer, outer+outer/2 {
			if cells := (2*outer + 1) * (2*outer + 1); listed < max(cells, thronged) {
				outer = radius
				*found = c.Index.Within(at, radius, (*found)[:0])
			} else {
				*found = c.ring(at, inner, min(outer, radius), *found)
			}
			for _, n := range (*found)[given:] {
				if !yield(n) {
					return
				}
			}
			given = len(*found)
		}
	}
}

// ring appends, in order, the bodies that are more than inner tiles from a tile, and at most outer.
func (c *Crowd) ring(at image.Point, inner, outer int, into []Nearby) []Nearby {
	start := len(into)
	box := image.Rect(at.X-outer, at.Y-outer, at.X+outer+1, at.Y+outer+1).Intersect(c.Grid.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			dx, dy := x-at.X, y-at.Y
			if squared := dx*dx + dy*dy; inner >= 0 && squared <= inner*inner || squared > outer*outer {
				continue
			}
			for i := c.ground[c.Grid.Cell(image.Pt(x, y))].first; i != 0; i = c.Bodies[i-1].nextHere {
				into = append(into, nearby(i-1, dx, dy))
			}
		}
	}
	slices.Sort(into[start:])
	return into
}
