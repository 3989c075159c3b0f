package crowd

import (
	"slices"

	"github.com/limbic/limbic/internal/world/grid"
)

// Adopt carries body number was of an old crowd over to the absent body i, after a reload. It keeps its
// place and its walk if the new ground allows, and otherwise goes on the nearest free cell.
// Adopt reports false if there is no free cell.
func (c *Crowd) Adopt(i int32, old *Crowd, was int32) bool {
	before, b := &old.Bodies[was], &c.Bodies[i]
	c.now, c.Reopened = old.now, old.Reopened
	b.Heading = before.Heading
	if before.State == Absent {
		// It is still said to be where it left the map.
		if c.Grid.Bounds() == old.Grid.Bounds() {
			*b, c.strides[i] = *before, old.strides[was]
		}
		return true
	}
	at, goal := old.Tile(was), old.Grid.Tile(before.Goal)
	if !c.Grid.Walkable(at) || !c.Grid.Walkable(goal) || c.ground[c.Grid.Cell(goal)].claim != 0 {
		cell, ok := c.FreeNear(i, at)
		if ok {
			c.Place(i, cell)
			b.State = Lost
		}
		return ok
	}
	*b, c.strides[i] = *before, old.strides[was]
	b.At, b.From, b.Goal = c.Grid.Cell(at), c.Grid.Cell(at), c.Grid.Cell(goal)
	if c.Grid.Bounds() == old.Grid.Bounds() && c.canWalk(b.At, b.Path) {
		b.From, b.Path = before.From, slices.Clone(before.Path)
	} else {
		b.Path = nil
		if b.State == Walking {
			b.State = Planning
		}
		c.setLeft(i, 0)
	}
	c.register(i)
	return true
}

// canWalk reports whether each cell of a path, which has its last step first, is one step from the one before.
func (c *Crowd) canWalk(from grid.Cell, path []grid.Cell) bool {
	for _, to := range slices.Backward(path) {
		if !c.isStep(from, to) {
			return false
		}
		from = to
	}
	return true
}
