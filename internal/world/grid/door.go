package grid

import (
	"image"
	"slices"
)

// Door is some tiles that can be locked. While it is, it stops all who lack its key, and sight unless it is SeeThrough.
type Door struct {
	Tiles      image.Rectangle
	SeeThrough bool
}

// Keys says which locked doors a walker can pass. The zero Keys opens none.
type Keys struct {
	Holder int32
	Fit    func(holder, door int32) bool
}

// MasterKey opens every door.
var MasterKey = Keys{Fit: func(_, _ int32) bool { return true }}

// addDoor gives a door those of its tiles that are no wall and no other door.
func (g *Grid) addDoor(d Door) {
	for c := range g.CellsIn(d.Tiles) {
		if g.Opaque(c) || g.IsDoor(c) {
			continue
		}
		g.flags[c] |= door | threshold
		g.doorAt[c] = int32(len(g.doors))
	}
	for c := range g.CellsIn(d.Tiles.Inset(-1)) {
		g.flags[c] |= besideDoor
	}
	g.doors, g.locked = append(g.doors, d), append(g.locked, false)
}

// IsDoor reports whether a cell is part of a door.
func (g *Grid) IsDoor(c Cell) bool { return g.flags[c]&door != 0 }

// DoorTiles gives all the tiles of the door that a cell is part of.
func (g *Grid) DoorTiles(c Cell) image.Rectangle { return g.doors[g.doorAt[c]].Tiles }

// doorOf gives 1 + the number of a cell's door, or zero.
func (g *Grid) doorOf(c Cell) int32 {
	if !g.IsDoor(c) {
		return 0
	}
	return g.doorAt[c] + 1
}

// Locked reports whether a door is locked.
func (g *Grid) Locked(door int32) bool { return g.locked[door] }

// SetLocked locks or unlocks a door of a Fork.
func (g *Grid) SetLocked(door int32, locked bool) {
	g.locked[door] = locked
	d := g.doors[door]
	for c := range g.CellsIn(d.Tiles) {
		switch {
		case g.doorOf(c) != door+1:
		case locked && !d.SeeThrough:
			g.setOpaque(c)
		default:
			g.setClear(c)
		}
	}
}

// Bars reports whether a cell is a locked door that some keys do not open.
func (g *Grid) Bars(c Cell, keys Keys) bool { return g.IsDoor(c) && g.stops(g.doorAt[c], keys) }

// BarsStep is Bars for a step. Someone who is in a door already can go on to its other cells.
func (g *Grid) BarsStep(from, to Cell, keys Keys) bool {
	return g.Bars(to, keys) && g.island[from] != g.island[to]
}

func (g *Grid) stops(door int32, keys Keys) bool {
	return g.locked[door] && (keys.Fit == nil || !keys.Fit(keys.Holder, door))
}

// Connected reports whether one can walk from a to b with no key.
func (g *Grid) Connected(a, b Cell) bool { return g.Reaches(a, b, Keys{}) }

// Reaches reports whether one can walk from a cell to another with some keys. Anyone can step out of a locked door.
func (g *Grid) Reaches(from, to Cell, keys Keys) bool {
	a, b := g.island[from], g.island[to]
	if a == b || len(g.doors) == 0 {
		return a == b && a != 0
	}
	return g.admits(b, keys) && g.linked(a, b, keys)
}

// ReachesAny is Reaches for any of some cells.
func (g *Grid) ReachesAny(from Cell, to []Cell, keys Keys) bool {
	for i, c := range to {
		triedAlready := i > 0 && g.island[c] == g.island[to[i-1]]
		if !triedAlready && g.Reaches(from, c, keys) {
			return true
		}
	}
	return false
}

func (g *Grid) admits(island int32, keys Keys) bool {
	door := g.islands[island].door
	return door == 0 || !g.stops(door-1, keys)
}

// linked searches for a chain of islands from both ends. It always goes on from the end with fewer
// links, so that the street, which has a link to every front door in a city, is seldom gone through.
func (g *Grid) linked(a, b int32, keys Keys) bool {
	var fromA, fromB [16]int32
	near, far := append(fromA[:0], a), append(fromB[:0], b)
	for doneNear, doneFar := 0, 0; doneNear < len(near) && doneFar < len(far); doneNear++ {
		if len(g.islands[far[doneFar]].links) < len(g.islands[near[doneNear]].links) {
			near, far, doneNear, doneFar = far, near, doneFar, doneNear
		}
		for _, next := range g.islands[near[doneNear]].links {
			if slices.Contains(far, next) {
				return true
			}
			if !slices.Contains(near, next) && g.admits(next, keys) {
				near = append(near, next)
			}
		}
	}
	return false
}
