package view

import (
	"image"
	"iter"
	"strconv"
)

// Blocks says how a setting's map is repeated. It is zero for one that is not.
type Blocks struct {
	Count, Columns int
	// Size is that of one, in tiles.
	Size image.Point
	// People is how many there are in all, and Each how many a full block has.
	People, Each int
}

// Census reads a repeated scenario a little at a time, where the whole would be too much for a frame.
type Census interface {
	// Actor describes an agent, on the map or away, and reports whether there is one.
	Actor(id ID) (Actor, bool)
	// Label names a room, thing or agent, or gives "".
	Label(id ID) string
	// BlockOf gives the block that a room, thing or agent belongs to.
	BlockOf(id ID) int
	// CastOf appends the agents who belong to a block, wherever they are.
	CastOf(block int, into []Actor) []Actor
	// LessonsOf and KnowersOf are Lessons and Knowers among those agents.
	LessonsOf(block int, into []Lesson) []Lesson
	KnowersOf(block int, memory string, into []Knower) []Knower
	// JournalOf is Journal for everyone in a block, with the headlines of the others.
	JournalOf(block, limit int, into []Line) []Line
}

// BlockName is what a block is called on the screen.
func BlockName(block int) string { return "Block " + strconv.Itoa(block+1) }

// Repeated reports whether there are blocks.
func (b *Blocks) Repeated() bool { return b.Count > 0 }

// Tiles gives the part of the whole map that a block covers.
func (b *Blocks) Tiles(block int) image.Rectangle {
	columns := max(b.Columns, 1)
	return image.Rectangle{Max: b.Size}.Add(image.Pt(block%columns*b.Size.X, block/columns*b.Size.Y))
}

// Bounds gives the whole map, with the empty slots of its last row.
func (b *Blocks) Bounds() image.Rectangle {
	return b.Tiles(0).Union(b.Tiles(max(b.Columns-1, 0))).Union(b.Tiles(max(b.Count-1, 0)))
}

// At gives the block that has a tile, and reports whether one does.
func (b *Blocks) At(tile image.Point) (block int, ok bool) {
	block = b.Nearest(tile)
	return block, tile.In(b.Tiles(block))
}

// Nearest gives the block at a tile, or else one beside it: for an empty slot, the one above.
func (b *Blocks) Nearest(tile image.Point) int {
	if !b.Repeated() {
		return 0
	}
	column, row := min(max(tile.X/b.Size.X, 0), b.Columns-1), min(max(tile.Y/b.Size.Y, 0), (b.Count-1)/b.Columns)
	block := row*b.Columns + column
	if block >= b.Count {
		block -= b.Columns
	}
	return block
}

// Under lists, in order, the blocks that some tiles touch.
func (b *Blocks) Under(tiles image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		tiles := tiles.Intersect(b.Bounds())
		for row := tiles.Min.Y / max(b.Size.Y, 1); row*b.Size.Y < tiles.Max.Y; row++ {
			for column := tiles.Min.X / b.Size.X; column*b.Size.X < tiles.Max.X; column++ {
				if block := row*b.Columns + column; block >= b.Count || !yield(block) {
					return
				}
			}
		}
	}
}

// Around gives some tiles with a block's worth more on every side.
func (b *Blocks) Around(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tiles.Min.Sub(b.Size), Max: tiles.Max.Add(b.Size)}
}
