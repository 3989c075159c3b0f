package grid

import (
	"cmp"
	"slices"
)

// island is a set of cells that can all be walked to from each other without passing a door. A door's own cells are one too.
type island struct {
	// rooms counts the rooms that it has a part of, and indoors its cells that are in one.
	rooms, indoors, cells int32
	// door is 1 + the number of the door that it is, or zero. links are the islands that one step leads to.
	door  int32
	links []int32
}

func (g *Grid) findIslands() {
	g.island, g.islands = make([]int32, g.Cells()), make([]island, 1)
	lastIn := make([]int32, len(g.rooms)) // by room, the last island that had a part of it
	var cells []Cell
	for c := range Cell(g.Cells()) {
		number := int32(len(g.islands))
		claim := func(next Cell) bool {
			free := g.island[next] == 0 && g.flags[next]&solid == 0 && g.doorOf(next) == g.doorOf(c)
			if free {
				g.island[next] = number
			}
			return free
		}
		isNew := claim(c)
		if !isNew {
			continue
		}
		cells = g.flood(c, cells[:0], claim)
		found := island{cells: int32(len(cells))}
		for _, cell := range cells {
			room := g.room[cell]
			if room == Outside {
				continue
			}
			found.indoors++
			if lastIn[room] != number {
				lastIn[room] = number
				found.rooms++
			}
		}
		g.islands = append(g.islands, found)
	}
}

// linkIslands works out which islands the doors join.
func (g *Grid) linkIslands() {
	for i := range g.islands {
		g.islands[i].door, g.islands[i].links = 0, nil
	}
	var steps [8]Cell
	for _, d := range g.doors {
		for c := range g.CellsIn(d.Tiles) {
			if !g.IsDoor(c) || g.island[c] == 0 {
				continue
			}
			own := &g.islands[g.island[c]]
			own.door = g.doorOf(c)
			for _, next := range g.Steps(c, steps[:0]) {
				if other := g.island[next]; other != g.island[c] && !slices.Contains(own.links, other) {
					own.links = append(own.links, other)
					g.islands[other].links = append(g.islands[other].links, g.island[c])
				}
			}
		}
	}
}

// CompareReach orders two cells by how much can be walked to from them at the start: the
// most rooms, then the most floor in rooms, then the most ground. Rooms come
// first so that an empty margin round a building does not outweigh it.
func (g *Grid) CompareReach(a, b Cell) int {
	first := g.original
	x, y := &first.islands[first.island[a]], &first.islands[first.island[b]]
	return cmp.Or(cmp.Compare(x.rooms, y.rooms), cmp.Compare(x.indoors, y.indoors), cmp.Compare(x.cells, y.cells))
}

// Unsealed finds the best connected of some cells, by CompareReach, and appends those that can be
// walked to from it. The others are sealed off by walls. into may be cells[:0].
func (g *Grid) Unsealed(cells, into []Cell) []Cell {
	if len(cells) == 0 {
		return into
	}
	best := slices.MaxFunc(cells, g.CompareReach)
	for _, c := range cells {
		if g.Connected(c, best) {
			into = append(into, c)
		}
	}
	return into
}
