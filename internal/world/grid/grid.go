// Package grid is the ground of a scenario: a grid with walls, rooms and doors,
// sight across it, and shortest paths. It knows no agents.
package grid

import (
	"image"
	"iter"
	"math/bits"
	"slices"
)

// Cell is a tile: y*width + x.
type Cell int32

// Outside is the room of a cell that no room covers. Rooms count from 1.
const Outside = 0

// Plan describes a grid.
type Plan struct {
	Width, Height int
	// Solid cells block walking and Opaque ones block sight. Either may be nil.
	Solid, Opaque []bool
	// Obstacles are solid too, but can be taken away again by Unblock.
	Obstacles []image.Rectangle
	// Doors start unlocked, and are numbered in this order.
	Doors []Door
	// Rooms lists the cells of room 1, room 2 and so on. Where they overlap, the smaller one wins.
	Rooms [][]Cell
}

// Grid is shared by goroutines and by runs. Only a Fork of it may be changed.
type Grid struct {
	width, height int
	// period is the size of one copy of a repeated grid, and otherwise the size of the grid.
	period image.Point
	steps  [8]Cell // what each of directions adds to a Cell
	flags  []flags
	// opaque has a bit for each cell. Every look reads it, and this way a whole city's stays in the cache.
	opaque []uint64
	exits  []uint8 // a bit for each of directions
	room   []int32
	rooms  []room
	// stacked counts, for each cell that is solid several times over, the times beyond the first.
	stacked map[Cell]int32

	doors  []Door
	doorAt map[Cell]int32
	locked []bool // by door

	// island is by cell: zero for a solid one, and else an index into islands. Their numbers depend on past changes.
	island       []int32  `state:"layout"`
	islands      []island `state:"layout"`
	spareIslands []int32  `state:"layout"`
	// original is the grid that this is a fork of, or itself. A fork shares its ground until ownsGround is set.
	original   *Grid             `state:"wiring"`
	ownsGround bool              `state:"layout"`
	reached    SparseArray[bool] `state:"scratch"`
}

type room struct {
	floor      []Cell
	neighbours []int
}

type flags uint8

const (
	solid flags = 1 << iota
	doorway
	threshold
	door
	besideDoor
)

// directions lists the four sides and then the four corners.
var directions = [8]image.Point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}

// NewGrid builds a grid. Cells of the plan that lie outside it are ignored.
func NewGrid(p Plan) *Grid {
	g := newGrid(max(p.Width, 0), max(p.Height, 0), len(p.Rooms))
	n := g.Cells()
	for c := range n {
		if c < len(p.Solid) && p.Solid[c] {
			g.flags[c] |= solid
		}
		if c < len(p.Opaque) && p.Opaque[c] {
			g.setOpaque(Cell(c))
		}
	}
	for _, obstacle := range p.Obstacles {
		for c := range g.CellsIn(obstacle) {
			g.cover(c)
		}
	}
	for _, d := range p.Doors {
		g.addDoor(d)
	}
	for i, cells := range p.Rooms {
		for _, c := range cells {
			if c >= 0 && int(c) < n && (g.room[c] == Outside || len(cells) < len(p.Rooms[g.room[c]-1])) {
				g.room[c] = int32(i + 1)
			}
		}
	}
	g.connect(g.Bounds().Size())
	return g
}

func newGrid(width, height, rooms int) *Grid {
	n := width * height
	g := &Grid{
		width: width, height: height, rooms: make([]room, rooms+1), stacked: map[Cell]int32{}, doorAt: map[Cell]int32{},
		flags: make([]flags, n), opaque: make([]uint64, n/64+1), exits: make([]uint8, n), room: make([]int32, n),
	}
	g.original = g
	return g
}

// Fork gives a copy whose doors can be locked and whose cells can be blocked. Rooms keep the floors and neighbours that they start with.
func (g *Grid) Fork() *Grid {
	own := *g
	if len(g.doors) > 0 {
		own.locked, own.opaque = slices.Clone(g.locked), slices.Clone(g.opaque)
	}
	return &own
}

// Bounds gives the grid's size in tiles.
func (g *Grid) Bounds() image.Rectangle { return image.Rect(0, 0, g.width, g.height) }

// Cells counts the cells.
func (g *Grid) Cells() int { return g.width * g.height }

// Cell gives the cell of a tile within Bounds.
func (g *Grid) Cell(p image.Point) Cell { return Cell(p.Y*g.width + p.X) }

// Tile is the inverse of Cell.
func (g *Grid) Tile(c Cell) image.Point {
	y := uint32(c) / uint32(g.width)
	return image.Pt(int(c)-int(y)*g.width, int(y))
}

// CellsIn lists the cells of those tiles of a rectangle that are within Bounds.
func (g *Grid) CellsIn(r image.Rectangle) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		r = r.Intersect(g.Bounds())
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(g.Cell(image.Pt(x, y))) {
					return
				}
			}
		}
	}
}

// Walkable reports whether a tile is within the grid and not solid.
func (g *Grid) Walkable(p image.Point) bool {
	return p.In(g.Bounds()) && g.flags[g.Cell(p)]&solid == 0
}

// Opaque reports whether a cell blocks sight.
func (g *Grid) Opaque(c Cell) bool { return g.opaque[uint32(c)/64]&(1<<(uint32(c)%64)) != 0 }

func (g *Grid) setOpaque(c Cell) { g.opaque[c/64] |= 1 << (c % 64) }

func (g *Grid) setClear(c Cell) { g.opaque[c/64] &^= 1 << (c % 64) }

// Steps appends the cells that one step from c can reach: sides first, then
// corners. A corner needs both of its sides free, and no door beside it. Locks make no difference.
func (g *Grid) Steps(c Cell, into []Cell) []Cell {
	for exits := g.exits[c]; exits != 0; exits &= exits - 1 {
		into = append(into, c+g.steps[bits.TrailingZeros8(exits)&7])
	}
	return into
}

// Sides counts a cell's Steps that are to a side and not to a corner. Steps lists those first.
func (g *Grid) Sides(c Cell) int { return bits.OnesCount8(g.exits[c] & 0b1111) }

// Room gives the room of a cell.
func (g *Grid) Room(c Cell) int { return int(g.room[c]) }

// Floor lists the walkable cells of a room, doorways aside. It must not be changed.
func (g *Grid) Floor(room int) []Cell { return g.rooms[room].floor }

// Neighbours lists the rooms that one can walk to from a room without crossing
// a third. It must not be changed.
func (g *Grid) Neighbours(room int) []int { return g.rooms[room].neighbours }

// Doorway reports whether a cell is in a small gap that no room covers.
func (g *Grid) Doorway(c Cell) bool { return g.flags[c]&doorway != 0 }

// Threshold reports whether a cell is where two rooms meet, and so a poor place to stand.
func (g *Grid) Threshold(c Cell) bool { return g.flags[c]&(doorway|threshold) != 0 }
