package grid

import (
	"cmp"
	"slices"
)

// island describes a set of cells that can all be walked to from each other.
type island struct {
	// rooms counts the rooms that it has a part of, and indoors its cells that are in one.
	rooms, indoors, cells int32
}

func (g *Grid) findIslands() {
	g.island, g.islands = make([]int32, g.Cells()), make([]island, 1)
	lastIn := make([]int32, len(g.rooms)) // by room, the last island that had a part of it
	var cells []Cell
	for c := range Cell(g.Cells()) {
		number := int32(len(g.islands))
		claim := func(next Cell) bool {
			free := g.island[next] == 0 && g.flags[next]&solid == 0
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

// CompareReach orders two cells by how much can be walked to from them: the
// most rooms, then the most floor in rooms, then the most ground. Rooms come
// first so that an empty margin round a building does not outweigh it.
func (g *Grid) CompareReach(a, b Cell) int {
	x, y := g.islands[g.island[a]], g.islands[g.island[b]]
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
