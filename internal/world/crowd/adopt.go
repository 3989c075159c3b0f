package crowd

import (
	"slices"

	"github.com/limbic/limbic/internal/world/grid"
)

// Adopt puts an absent body where one of another crowd is, still on its way
// when the ground allows, and otherwise on the nearest free cell. It reports
// whether there was one.
func (c *Crowd) Adopt(i int32, old *Crowd, was int32) bool {
	before, b := &old.Bodies[was], &c.Bodies[i]
	c.now, c.Reopened, b.Heading = old.now, old.Reopened, before.Heading
	if before.State == Absent {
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
	c.list(i)
	return true
}

func (c *Crowd) canWalk(from grid.Cell, path []grid.Cell) bool {
	for i := len(path) - 1; i >= 0; from, i = path[i], i-1 {
		if !c.isStep(from, path[i]) {
			return false
		}
	}
	return true
}
