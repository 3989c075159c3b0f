package grid

import (
	"image"
	"slices"
)

// connect derives the exits, the islands and the rooms' neighbours from the walls and rooms.
func (g *Grid) connect(period image.Point) {
	g.period = period
	for d, step := range directions {
		g.steps[d] = g.Cell(step)
	}
	for c := range Cell(g.Cells()) {
		g.findExits(c)
	}
	g.findIslands()
	g.linkIslands()
	g.joinRooms()
	g.markCoveredThresholds()
}

func (g *Grid) findExits(c Cell) {
	g.exits[c] = 0
	p := g.Tile(c)
	if !g.Walkable(p) {
		return
	}
	isOpen := func(tile image.Point) bool { return g.Walkable(tile) && !g.IsDoor(g.Cell(tile)) }
	for d, step := range directions {
		to := p.Add(step)
		isSide := d < 4
		if isSide && g.Walkable(to) || !g.IsDoor(c) && isOpen(to) && isOpen(image.Pt(to.X, p.Y)) && isOpen(image.Pt(p.X, to.Y)) {
			g.exits[c] |= 1 << d
		}
	}
}

// flood is a flood fill. It appends start, and then every cell that claim accepts and that is one step
// from a cell it has already. claim must mark a cell, so as to accept it only once.
func (g *Grid) flood(start Cell, cells []Cell, claim func(Cell) bool) []Cell {
	var steps [8]Cell
	cells = append(cells, start)
	for i := 0; i < len(cells); i++ {
		for _, next := range g.Steps(cells[i], steps[:0]) {
			claimed := claim(next)
			if claimed {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (g *Grid) joinRooms() {
	var steps [8]Cell
	var gap []Cell
	flooded := make([]bool, g.Cells())
	for c := range Cell(g.Cells()) {
		if g.flags[c]&solid != 0 {
			continue
		}
		if g.room[c] == Outside && !flooded[c] {
			gap = g.joinAcrossGap(c, flooded, gap[:0])
		}
		r := &g.rooms[g.room[c]]
		if !g.Doorway(c) && !g.IsDoor(c) {
			r.floor = append(r.floor, c)
		}
		for _, next := range g.Steps(c, steps[:0]) {
			if other := g.Room(next); other != g.Room(c) {
				g.flags[c] |= threshold
				if other != Outside && g.Room(c) != Outside && !slices.Contains(r.neighbours, other) {
					r.neighbours = append(r.neighbours, other)
				}
			}
		}
	}
	for i := range g.rooms {
		g.rooms[i].floor = slices.Clone(g.rooms[i].floor) // without its spare capacity
		slices.Sort(g.rooms[i].neighbours)
		g.rooms[i].neighbours = slices.Compact(g.rooms[i].neighbours)
	}
}

// joinAcrossGap makes neighbours of all rooms that touch one stretch of floor that is in no room.
// In a repeated grid the stretch stops at the edge of its copy, or every room would lead to every other.
func (g *Grid) joinAcrossGap(start Cell, flooded []bool, gap []Cell) []Cell {
	var touching []int
	corner := g.cornerOf(g.Tile(start))
	own := image.Rectangle{corner, corner.Add(g.period)}
	flooded[start] = true
	gap = g.flood(start, gap, func(c Cell) bool {
		if r := g.Room(c); r != Outside && !slices.Contains(touching, r) {
			touching = append(touching, r)
		}
		free := g.room[c] == Outside && !flooded[c] && g.Tile(c).In(own)
		flooded[c] = flooded[c] || free
		return free
	})
	for _, r := range touching {
		for _, other := range touching {
			if other != r {
				g.rooms[r].neighbours = append(g.rooms[r].neighbours, other)
			}
		}
	}
	if len(touching) > 0 && len(gap) <= largestDoorway {
		for _, c := range gap {
			g.flags[c] |= doorway
		}
	}
	return gap
}

// largestDoorway is the most cells that a gap between rooms can have and still
// be a doorway rather than the outside.
const largestDoorway = 16

// markCoveredThresholds marks the cells under obstacles that would be where rooms meet, once the obstacle is gone.
func (g *Grid) markCoveredThresholds() {
	for c := range Cell(g.Cells()) {
		if g.flags[c]&solid == 0 || g.Opaque(c) {
			continue
		}
		meetsRoom, meetsOutside := false, false
		for _, step := range directions[:4] {
			if tile := g.Tile(c).Add(step); g.Walkable(tile) {
				next := g.Cell(tile)
				meetsRoom = meetsRoom || g.Room(next) != g.Room(c)
				meetsOutside = meetsOutside || g.Room(next) == Outside && !g.Doorway(next)
			}
		}
		if meetsRoom {
			g.flags[c] |= threshold
		}
		if g.Room(c) == Outside && !meetsOutside {
			g.flags[c] |= doorway
		}
	}
}
