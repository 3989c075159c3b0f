package grid

import "image"

// Repeat lays copies of a grid side by side, row by row. Each has rooms and doors of its
// own, numbered on from the last copy's. The unused end of the last row is solid.
func (g *Grid) Repeat(copies, columns int) *Grid {
	rows, rooms := (copies+columns-1)/columns, len(g.rooms)-1
	all := newGrid(columns*g.width, rows*g.height, copies*rooms)
	for i := range rows * columns {
		origin := all.Cell(image.Pt(i%columns*g.width, i/columns*g.height))
		for c := range Cell(g.Cells()) {
			to := origin + all.Cell(g.Tile(c))
			all.flags[to] = g.flags[c] & solid
			if g.Opaque(c) || i >= copies {
				all.setOpaque(to)
			}
			if i >= copies {
				all.flags[to] = solid
			} else if g.room[c] != Outside {
				all.room[to] = g.room[c] + int32(i*rooms)
			}
		}
		if i >= copies {
			continue
		}
		for c, times := range g.stacked {
			all.stacked[origin+all.Cell(g.Tile(c))] = times
		}
		for _, d := range g.doors {
			d.Tiles = d.Tiles.Add(all.Tile(origin))
			all.addDoor(d)
		}
	}
	all.connect(image.Pt(g.width, g.height))
	return all
}

// cornerOf gives the top left of the copy that a tile is in.
func (g *Grid) cornerOf(p image.Point) image.Point {
	return p.Sub(p.Mod(image.Rectangle{Max: g.period}))
}
