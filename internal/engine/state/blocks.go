package state

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/world/grid"
)

// blockWord starts the names of all that is in a block, as in "Block3/Office/Ada".
const blockWord = "Block"

// FirstInBlock is the first ID that each block has its own of. Before it is the outside, which they share.
const FirstInBlock = 2

// Blocks says how a scenario is repeated. It is zero for one that is not.
//
// Rules, trees, expressions and namespaces are compiled once, with the numbers
// of the first block. Each other block has its entities, rooms, vars, events and
// lessons a fixed number further on, which is added as they run.
type Blocks struct {
	Count, Columns int32
	// Size is that of one, in tiles.
	Size image.Point
	// How many of each a block has. The last may have fewer agents.
	Entities, Actors, Rooms, Vars, Events, Lessons int32
}

// Origin gives the top left tile of a block.
func (b *Blocks) Origin(block int32) image.Point {
	columns := max(b.Columns, 1)
	return image.Pt(int(block%columns)*b.Size.X, int(block/columns)*b.Size.Y)
}

// Prefix gives what a block's names start with.
func (b *Blocks) Prefix(block int32) string {
	if b.Count == 0 {
		return ""
	}
	return blockWord + strconv.Itoa(int(block)+1) + Separator
}

// Split takes a block's prefix off a name, and reports whether it has one.
func (b *Blocks) Split(name string) (block int32, rest string, ok bool) {
	numbered, ok := strings.CutPrefix(name, blockWord)
	if !ok || b.Count == 0 {
		return 0, name, false
	}
	digits, rest, _ := strings.Cut(numbered, Separator)
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil || n < 1 || n > int64(b.Count) || rest == "" {
		return 0, name, false
	}
	return int32(n) - 1, rest, true
}

// HasBlockPrefix reports whether any of a name's prefixes could be taken for a block's.
func HasBlockPrefix(name string) bool {
	endless := Blocks{Count: math.MaxInt32}
	for more := true; more; _, name, more = strings.Cut(name, Separator) {
		if _, _, ok := endless.Split(name); ok {
			return true
		}
	}
	return false
}

// Plain gives a name without its block's prefix.
func (b *Blocks) Plain(name string) string {
	_, rest, _ := b.Split(name)
	return rest
}

// Room gives a block's own of one of the first block's rooms of the grid.
func (b *Blocks) Room(room int, block int32) int {
	if room == grid.Outside {
		return room
	}
	return room + int(block*b.Rooms)
}

// FirstRoom is the inverse of Room.
func (b *Blocks) FirstRoom(room int) int {
	if b.Rooms == 0 || room <= grid.Outside {
		return room
	}
	return (room-1)%int(b.Rooms) + 1
}

// InBlock gives a block's own of one of the first block's entities, or zero for an agent that it lacks.
func (d *Definitions) InBlock(id ID, block int32) ID {
	if id < FirstInBlock {
		return id
	}
	id += ID(block * d.Blocks.Entities)
	if int(id) >= len(d.Declared) {
		return 0
	}
	return id
}

// BlockOf gives the block that an entity belongs to, or the first.
func (d *Definitions) BlockOf(id ID) int32 {
	if d.Blocks.Count <= 1 || id < FirstInBlock || int(id) >= len(d.Declared) {
		return 0
	}
	return int32(id-FirstInBlock) / d.Blocks.Entities
}

// ActorsOf lists the agents that belong to a block.
func (w *World) ActorsOf(block int32) []Actor {
	if w.Blocks.Count == 0 {
		return w.Actors
	}
	return w.Actors[block*w.Blocks.Actors : min(int((block+1)*w.Blocks.Actors), len(w.Actors))]
}

// Find looks a name up from the top. With no block's prefix it means the first block's.
func (d *Definitions) Find(name string) ID { return d.FindFrom(d.Names, 0, name) }

// FindFrom looks a name up in a namespace of a block, unless it has another block's prefix.
func (d *Definitions) FindFrom(names *Namespace, block int32, name string) ID {
	if other, rest, prefixed := d.Blocks.Split(name); prefixed {
		names, block, name = d.Names, other, rest
	}
	return d.InBlock(names.Find(name), block)
}

// Block gives the block whose names and vars the frame's expressions mean: that
// of its event, else of its lead, else of self, and with none of those its Home.
func (f *Frame) Block() int32 {
	w := f.World
	if w.Blocks.Count <= 1 {
		return 0
	}
	if f.Event != 0 {
		if block, live := w.Events.BlockOf(f.Event); live {
			return block
		}
	}
	switch {
	case f.Lead != 0:
		return w.BlockOf(f.Lead)
	case f.Self != 0:
		return w.BlockOf(f.Self)
	}
	return f.Home
}
