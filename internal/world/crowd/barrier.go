package crowd

import (
	"image"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/world/grid"
)

// Keys gives what a body can unlock.
func (c *Crowd) Keys(i int32) grid.Keys { return grid.Keys{Holder: i, Fit: c.HasKey} }

// isBarred reports whether a locked door keeps a body from stepping onto a cell.
func (c *Crowd) isBarred(i int32, cell grid.Cell) bool {
	return c.Grid.IsDoor(cell) && c.Grid.BarsStep(c.Bodies[i].At, cell, c.Keys(i))
}

// SetLocked locks or unlocks a door. Those whose way it shuts look for another at once.
func (c *Crowd) SetLocked(door int32, locked bool) {
	c.Grid.SetLocked(door, locked)
	if !locked {
		c.Reopened++
		return
	}
	for i := range int32(len(c.Bodies)) {
		c.CheckLocks(i)
	}
}

// CheckLocks makes a body look for another way if a locked door bars the one that it is on.
func (c *Crowd) CheckLocks(i int32) {
	if slices.ContainsFunc(c.Bodies[i].Path, func(cell grid.Cell) bool { return c.isBarred(i, cell) }) {
		c.planAgain(i)
	}
}

// Obstruct makes some tiles solid. Those whose way it shuts look for another, and those on it are pushed off, and listed.
func (c *Crowd) Obstruct(tiles image.Rectangle) (pushed []int32) {
	for cell := range c.Grid.CellsIn(tiles) {
		for next := c.ground[cell].first; next != 0; {
			i := next - 1
			next = c.Bodies[i].nextHere
			if to, ok := c.wayOff(i); ok {
				c.push(i, to)
			} else {
				c.liftOut(i, tiles)
			}
			pushed = append(pushed, i)
		}
		c.Grid.Block(cell)
	}
	for i := range int32(len(c.Bodies)) {
		if b := &c.Bodies[i]; !c.canWalk(b.At, b.Path) {
			c.planAgain(i)
		}
	}
	return pushed
}

// wayOff finds where a body can go from its cell: back where it came from, if that is free.
func (c *Crowd) wayOff(i int32) (grid.Cell, bool) {
	b := &c.Bodies[i]
	if c.isStep(b.At, b.From) && c.CanRest(i, b.From) {
		return b.From, true
	}
	return c.SpotNear(i, []grid.Cell{b.At}, 1)
}

// push moves a body to a cell in one step. One that was on its way somewhere else goes on from there.
func (c *Crowd) push(i int32, to grid.Cell) {
	b := &c.Bodies[i]
	goal, left := b.Goal, b.At
	if goal == b.At || b.State != Walking && b.State != Planning {
		goal = to
	}
	b.Path = append(b.Path[:0], to)
	c.step(i, false)
	c.Walk(i, goal, max(c.strides[i].speed, stepAsideSpeed))
	c.updateToll(left)
}

// liftOut puts a body that is boxed in on the nearest free cell outside some tiles, in its own room if that has one.
func (c *Crowd) liftOut(i int32, tiles image.Rectangle) {
	b := &c.Bodies[i]
	from, goal, wasOnItsWay := b.At, b.Goal, b.State == Walking || b.State == Planning
	c.Remove(i)
	best, least := from, math.MaxInt
	for cell := range grid.Cell(c.Grid.Cells()) {
		if tile := c.Grid.Tile(cell); !tile.In(tiles) && c.CanRest(i, cell) {
			cost := grid.Distance(tile, c.Grid.Tile(from))
			if c.Grid.Room(cell) != c.Grid.Room(from) {
				cost += otherRoomCost * grid.Straight
			}
			if cost < least {
				best, least = cell, cost
			}
		}
	}
	c.Place(i, best)
	if wasOnItsWay && !c.Grid.Tile(goal).In(tiles) {
		c.Walk(i, goal, c.strides[i].speed)
	}
}
