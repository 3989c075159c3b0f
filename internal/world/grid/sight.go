package grid

import "image"

// Sees reports whether no opaque cell lies between two tiles within Bounds.
// The ends themselves may be opaque, and it is the same both ways.
func (g *Grid) Sees(a, b image.Point) bool {
	// This is Bresenham's line. Always starting from the same end makes it symmetric.
	if a.Y > b.Y || a.Y == b.Y && a.X > b.X {
		a, b = b, a
	}
	dx, dy, stepX := b.X-a.X, b.Y-a.Y, Cell(1)
	if dx < 0 {
		dx, stepX = -dx, -1
	}
	at, end := g.Cell(a), g.Cell(b)
	stepY, err := Cell(g.width), dx-dy
	for at != end {
		sideways, down := 2*err > -dy, 2*err < dx
		// Two walls that touch at a corner leave no gap.
		if sideways && down && g.Opaque(at+stepX) && g.Opaque(at+stepY) {
			return false
		}
		if sideways {
			at += stepX
			err -= dy
		}
		if down {
			at += stepY
			err += dx
		}
		if at != end && g.Opaque(at) {
			return false
		}
	}
	return true
}
