package crowd

import (
	"image"

	"github.com/limbic/limbic/internal/world/grid"
)

// FreeNear finds where to put an absent body near a tile, which may be in a wall or off the grid.
// It picks a cell that is walled off from that tile only when every other is taken.
func (c *Crowd) FreeNear(i int32, p image.Point) (grid.Cell, bool) {
	bounds := c.Grid.Bounds()
	p = image.Pt(min(p.X, bounds.Max.X-1), min(p.Y, bounds.Max.Y-1))
	start, found := c.Grid.Cell(p), c.Grid.Walkable(p)
	if !found {
		start, found = c.outOfWall(p)
	}
	if !found {
		return 0, false
	}
	free := func(cell grid.Cell) bool { return c.ground[cell].claim == 0 && !c.Grid.IsDoor(cell) }
	if free(start) {
		return start, true
	}
	cell, ok := c.SpotNear(i, []grid.Cell{start}, 0)
	if ok {
		return cell, true
	}
	cell, ok = c.nearestCell(p, func(cell grid.Cell) bool { return free(cell) && c.Grid.Connected(start, cell) })
	if ok {
		return cell, true
	}
	return c.nearestCell(p, free)
}

// outOfWall finds a walkable cell near a solid tile. It prefers open ground close by to a sealed pocket that is nearer.
func (c *Crowd) outOfWall(p image.Point) (grid.Cell, bool) {
	const closeBy = 3
	best, found := c.nearestCell(p, func(grid.Cell) bool { return true })
	if !found {
		return 0, false
	}
	for y := p.Y - closeBy; y <= p.Y+closeBy; y++ {
		for x := p.X - closeBy; x <= p.X+closeBy; x++ {
			if tile := image.Pt(x, y); c.Grid.Walkable(tile) && c.Grid.CompareReach(c.Grid.Cell(tile), best) > 0 {
				best = c.Grid.Cell(tile)
			}
		}
	}
	return c.nearestCell(p, func(cell grid.Cell) bool { return c.Grid.Connected(best, cell) })
}

// nearestCell finds the walkable cell that accept agrees to and that is nearest as the crow flies.
func (c *Crowd) nearestCell(p image.Point, accept func(grid.Cell) bool) (grid.Cell, bool) {
	bounds := c.Grid.Bounds()
	for radius := range max(bounds.Dx(), bounds.Dy()) {
		for side := range radius + 1 {
			for _, d := range [...]image.Point{
				{side, radius}, {-side, radius}, {radius, side}, {radius, -side},
				{-radius, side}, {-radius, -side}, {side, -radius}, {-side, -radius},
			} {
				if tile := p.Add(d); c.Grid.Walkable(tile) && accept(c.Grid.Cell(tile)) {
					return c.Grid.Cell(tile), true
				}
			}
		}
	}
	return 0, false
}

// HasRoom reports whether a free cell can be walked to from any of some cells, with no key.
func (c *Crowd) HasRoom(from []grid.Cell) bool {
	s := c.newSearch()
	for _, cell := range from {
		s.enqueue(spot{cell: cell})
	}
	var steps [8]grid.Cell
	for k := 0; k < len(s.queue); k++ {
		at := s.queue[k].cell
		c.Searched++
		if c.ground[at].claim == 0 && !c.Grid.IsDoor(at) {
			return true
		}
		for _, next := range c.Grid.Steps(at, steps[:0]) {
			if !c.Grid.BarsStep(at, next, grid.Keys{}) {
				s.enqueue(spot{cell: next})
			}
		}
	}
	return false
}
