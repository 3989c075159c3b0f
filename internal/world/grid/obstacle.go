package grid

import (
	"image"
	"maps"
	"slices"
)

// Block makes a cell of a Fork solid, until Unblock has been called as many times.
func (g *Grid) Block(c Cell) {
	g.ownGround()
	var steps [8]Cell
	was, sides := g.island[c], g.Steps(c, steps[:0])[:g.Sides(c)]
	g.cover(c)
	if was == 0 {
		return
	}
	g.island[c] = 0
	g.findExitsAround(c)
	split := g.split(slices.DeleteFunc(sides, func(side Cell) bool { return g.island[side] != was }))
	if split || g.flags[c]&besideDoor != 0 {
		g.linkIslands()
	}
}

// Unblock undoes one Block, or takes one of the Plan's obstacles off a cell of a Fork.
func (g *Grid) Unblock(c Cell) {
	g.ownGround()
	if g.stacked[c] > 0 {
		g.stacked[c]--
		return
	}
	g.flags[c] &^= solid
	g.findExitsAround(c)
	merged := g.merge(c)
	if merged || g.flags[c]&besideDoor != 0 {
		g.linkIslands()
	}
}

func (g *Grid) cover(c Cell) {
	if g.flags[c]&solid != 0 {
		g.stacked[c]++
	}
	g.flags[c] |= solid
}

// ownGround copies what a fork is about to change. Most runs never need to.
func (g *Grid) ownGround() {
	if !g.ownsGround {
		g.ownsGround = true
		g.flags, g.exits, g.stacked = slices.Clone(g.flags), slices.Clone(g.exits), maps.Clone(g.stacked)
		g.island, g.islands = slices.Clone(g.island), slices.Clone(g.islands)
	}
}

func (g *Grid) findExitsAround(c Cell) {
	tile := g.Tile(c)
	for near := range g.CellsIn(image.Rect(tile.X-1, tile.Y-1, tile.X+2, tile.Y+2)) {
		g.findExits(near)
	}
}

// split gives new islands to those of some cells that are no longer joined to the last, and reports whether there were any.
func (g *Grid) split(cells []Cell) (split bool) {
	for i := 0; i < len(cells)-1; i++ {
		if part := g.cutOffPart(cells[i], cells[i+1:]); part != nil {
			number := g.newIsland()
			for _, c := range part {
				g.island[c] = number
			}
			split = true
		}
	}
	return split
}

// cutOffPart gives the cells of an island that can be walked to from start, or nil as soon as it comes to one of some others.
func (g *Grid) cutOffPart(start Cell, others []Cell) []Cell {
	g.reached.Reset(g.Cells())
	g.reached.Set(int32(start), true)
	joined := false
	part := g.flood(start, nil, func(c Cell) bool {
		joined = joined || slices.Contains(others, c)
		if joined || g.island[c] != g.island[start] || g.reached.Get(int32(c)) {
			return false
		}
		g.reached.Set(int32(c), true)
		return true
	})
	if joined {
		return nil
	}
	return part
}

// merge gives a freed cell the island beside it, and joins any others that it touches to that one. It reports whether there were any.
func (g *Grid) merge(c Cell) (merged bool) {
	var steps [8]Cell
	for _, side := range g.Steps(c, steps[:0])[:g.Sides(c)] {
		switch other := g.island[side]; {
		case g.doorOf(side) != g.doorOf(c) || other == g.island[c]:
		case g.island[c] == 0:
			g.island[c] = other
		default:
			g.renumber(side, g.island[c])
			merged = true
		}
	}
	if g.island[c] == 0 {
		g.island[c] = g.newIsland()
	}
	return merged
}

// renumber makes the island of a cell part of another.
func (g *Grid) renumber(start Cell, number int32) {
	old := g.island[start]
	g.island[start] = number
	g.flood(start, nil, func(c Cell) bool {
		isOld := g.island[c] == old
		if isOld {
			g.island[c] = number
		}
		return isOld
	})
	g.spareIslands = append(g.spareIslands, old)
}

func (g *Grid) newIsland() int32 {
	if last := len(g.spareIslands) - 1; last >= 0 {
		number := g.spareIslands[last]
		g.spareIslands = g.spareIslands[:last]
		return number
	}
	g.islands = append(g.islands, island{})
	return int32(len(g.islands) - 1)
}
