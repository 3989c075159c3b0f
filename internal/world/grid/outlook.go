package grid

import (
	"image"
	"sync"
)

// reach is how many tiles an Outlook covers each way, and side how many that makes across.
const (
	reach = 7
	side  = 2*reach + 1
)

// patch has a bit for each tile round a middle one, in rows of 16.
type patch [4]uint64

func (p *patch) add(offset image.Point) {
	bit := (offset.Y+reach)*16 + offset.X + reach
	p[bit/64] |= 1 << (bit % 64)
}

func (p *patch) meets(other *patch) bool {
	return p[0]&other[0]|p[1]&other[1]|p[2]&other[2]|p[3]&other[3] != 0
}

// Outlook answers Sees for many tiles from one. It reads the walls nearby once, and then seldom has to follow a line.
type Outlook struct {
	grid   *Grid
	from   image.Point
	opaque patch
	lines  *[side][side]line
}

// line has the tiles between the middle of a patch and one other. Any of crossed hides that,
// and two of grazed may.
type line struct{ crossed, grazed patch }

// OutlookFrom gives the outlook from a tile within Bounds. It holds until the grid changes.
func (g *Grid) OutlookFrom(tile image.Point) Outlook {
	o := Outlook{grid: g, from: tile, lines: lines()}
	left := max(tile.X-reach, 0)
	// Bits past the grid's right edge are of the next row, but no line within Bounds comes to them.
	for y := max(tile.Y-reach, 0); y <= min(tile.Y+reach, g.height-1); y++ {
		cell, row := y*g.width+left, y-tile.Y+reach
		bits := g.opaque[cell/64] >> (cell % 64)
		if cell/64+1 < len(g.opaque) {
			bits |= g.opaque[cell/64+1] << (64 - cell%64)
		}
		bits = bits << (left - (tile.X - reach)) & (1<<side - 1)
		o.opaque[row/4] |= bits << (row % 4 * 16)
	}
	return o
}

// Sees is Grid.Sees for the tile at an offset, which must be within Bounds.
func (o *Outlook) Sees(offset image.Point) bool {
	if x, y := uint(offset.X+reach), uint(offset.Y+reach); x < side && y < side {
		l := &o.lines[y][x]
		if l.crossed.meets(&o.opaque) {
			return false
		}
		if !l.grazed.meets(&o.opaque) {
			return true
		}
	}
	return o.grid.Sees(o.from, o.from.Add(offset))
}

// lines are found by trying Sees on a small grid, so that the two cannot differ.
var lines = sync.OnceValue(func() *[side][side]line {
	var all [side][side]line
	g, middle := NewGrid(Plan{Width: side, Height: side}), image.Pt(reach, reach)
	hides := func(end image.Point, walls ...image.Point) bool {
		clear(g.opaque)
		for _, wall := range walls {
			g.setOpaque(g.Cell(wall))
		}
		return !g.Sees(middle, end)
	}
	for cell := range Cell(side * side) {
		end := g.Tile(cell)
		l, box := &all[end.Y][end.X], image.Rectangle{middle, end}.Canon()
		box.Max = box.Max.Add(image.Pt(1, 1))
		for between := range g.CellsIn(box) {
			wall := g.Tile(between)
			if hides(end, wall) {
				l.crossed.add(wall.Sub(middle))
			}
			for _, corner := range directions[4:] {
				if other := wall.Add(corner); other.In(box) && !hides(end, other) && hides(end, wall, other) {
					l.grazed.add(wall.Sub(middle))
				}
			}
		}
	}
	return &all
})
