package crowd

import (
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

// The costs by which spots are compared. Each step away from the wanted place costs stepCost.
const (
	stepCost      = 4
	cornerCost    = 2
	thresholdCost = 9 // more than the two steps that it takes to clear a door
	furnitureCost = 14
	otherRoomCost = 40
)

// widestSearch is the most cells that the search for a spot looks at.
const widestSearch = 4096

type spotSearch struct {
	seen  grid.SparseArray[bool]
	queue []spot
}

type spot struct {
	cell  grid.Cell
	steps int32
	cost  int32
}

// CanRest reports whether a body could walk to a cell and stay there.
func (c *Crowd) CanRest(i int32, cell grid.Cell) bool {
	isFree := c.ground[cell].claim == 0 || c.ground[cell].claim == i+1
	return isFree && !c.Dangerous(cell) && !c.Grid.IsDoor(cell) && c.connected(i, cell)
}

// connected reports whether walls and doors let a body walk to a cell. An absent body can be put anywhere that is not solid.
func (c *Crowd) connected(i int32, cell grid.Cell) bool {
	b := &c.Bodies[i]
	if b.State == Absent {
		return c.Grid.Walkable(c.Grid.Tile(cell))
	}
	return c.Grid.Reaches(b.At, cell, c.Keys(i))
}

// SpotNear finds where a body can rest as few steps as possible, and at least
// keepAway, from any of the given cells. It prefers the room of the first of
// them, then open floor, then the side that the body comes from.
func (c *Crowd) SpotNear(i int32, near []grid.Cell, keepAway int32) (best grid.Cell, found bool) {
	s := c.newSearch()
	for _, cell := range near {
		if c.connected(i, cell) {
			s.enqueue(spot{cell: cell})
		}
	}
	var steps [8]grid.Cell
	bestCost, bestDistance := int32(math.MaxInt32), 0
	from := c.Tile(i)
	for k := 0; k < min(len(s.queue), widestSearch) && s.queue[k].steps*stepCost <= bestCost; k++ {
		at := s.queue[k]
		c.Searched++
		if at.steps >= keepAway && at.cost <= bestCost && c.CanRest(i, at.cell) {
			cost, distance := at.cost+c.spotPenalty(at.cell, near[0]), grid.Distance(from, c.Grid.Tile(at.cell))
			if cost < bestCost || cost == bestCost && distance < bestDistance {
				best, found = at.cell, true
				bestCost, bestDistance = cost, distance
			}
		}
		if (at.steps+1)*stepCost > bestCost {
			continue
		}
		for n, next := range c.Grid.Steps(at.cell, steps[:0]) {
			if s.seen.Get(int32(next)) || c.Dangerous(next) && !c.Dangerous(at.cell) || c.Grid.BarsStep(at.cell, next, c.Keys(i)) {
				continue
			}
			further := spot{next, at.steps + 1, at.cost + stepCost}
			// Right next to the target, a side is better than a corner. Further off it makes no difference.
			if n >= c.Grid.Sides(at.cell) && keepAway <= 1 {
				further.cost += cornerCost
			}
			s.enqueue(further)
		}
	}
	return best, found
}

func (s *spotSearch) enqueue(at spot) {
	if !s.seen.Get(int32(at.cell)) {
		s.seen.Set(int32(at.cell), true)
		s.queue = append(s.queue, at)
	}
}

func (c *Crowd) spotPenalty(cell, centre grid.Cell) (cost int32) {
	if c.Grid.Threshold(cell) {
		cost += thresholdCost
	}
	if c.Furnished(cell) {
		cost += furnitureCost
	}
	if c.Grid.Room(cell) != c.Grid.Room(centre) && !c.Grid.Doorway(centre) {
		cost += otherRoomCost
	}
	return cost
}

// SpotAmong draws one of some cells where a body can rest and that can be walked to from
// the cell from. It picks open floor if there is any.
func (c *Crowd) SpotAmong(i int32, from grid.Cell, cells []grid.Cell, r *random.Stream) (spot grid.Cell, found bool) {
	if len(cells) == 0 {
		return 0, false
	}
	// After a few random draws it tries every cell in turn, so that it finds the last free one too.
	const fairDraws = 8
	at := 0
	for k := range fairDraws + len(cells) {
		at++
		if k < fairDraws {
			at = r.Below(len(cells))
		}
		c.Searched++
		if cell := cells[at%len(cells)]; c.CanRest(i, cell) && c.Grid.Reaches(from, cell, c.Keys(i)) {
			spot, found = cell, true
			if c.spotPenalty(cell, cell) == 0 {
				break
			}
		}
	}
	return spot, found
}

// IsVacant reports whether nobody is on a cell or heading for it.
func (c *Crowd) IsVacant(cell grid.Cell) bool {
	return c.ground[cell].first == 0 && c.ground[cell].claim == 0
}

// IsOccupied reports whether anyone is on a cell.
func (c *Crowd) IsOccupied(cell grid.Cell) bool { return c.ground[cell].first != 0 }

// CanSpare reports whether a cell can be made dangerous without cutting anyone off: it is not
// where rooms meet, and its neighbours would still be connected, even with every door locked.
func (c *Crowd) CanSpare(cell grid.Cell) bool {
	if c.Grid.Threshold(cell) {
		return false
	}
	var steps [8]grid.Cell
	around := slices.DeleteFunc(c.Grid.Steps(cell, steps[:0]), c.Dangerous)
	if len(around) == 0 || slices.ContainsFunc(around, c.Grid.IsDoor) {
		return len(around) == 0
	}
	s := c.newSearch()
	s.seen.Set(int32(cell), true)
	s.enqueue(spot{cell: around[0]})
	var further [8]grid.Cell
	for k := 0; k < min(len(s.queue), widestSearch); k++ {
		if !slices.ContainsFunc(around, func(n grid.Cell) bool { return !s.seen.Get(int32(n)) }) {
			return true
		}
		for _, next := range c.Grid.Steps(s.queue[k].cell, further[:0]) {
			if !c.Dangerous(next) && !c.Grid.IsDoor(next) {
				s.enqueue(spot{cell: next})
			}
		}
	}
	return false
}

func (c *Crowd) newSearch() *spotSearch {
	s := &c.search
	s.seen.Reset(c.Grid.Cells())
	s.queue = s.queue[:0]
	return s
}
