package stage

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/world"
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
	if room == world.Outside {
		return room
	}
	return room + int(block*b.Rooms)
}

// FirstRoom is the inverse of Room.
func (b *Blocks) FirstRoom(room int) int {
	if b.Rooms == 0 || room <= world.Outside {
		return room
	}
	return (room-1)%int(b.Rooms) + 1
}

// InBlock gives a block's own of one of the first block's entities, or zero for an agent that it lacks.
func (s *Setup) InBlock(id ID, block int32) ID {
	if id < FirstInBlock {
		return id
	}
	id += ID(block * s.Blocks.Entities)
	if int(id) >= len(s.Entities) {
		return 0
	}
	return id
}

// BlockOf gives the block that an entity belongs to, or the first.
func (s *Setup) BlockOf(id ID) int32 {
	if s.Blocks.Count <= 1 || id < FirstInBlock || int(id) >= len(s.Entities) {
		return 0
	}
	return int32(id-FirstInBlock) / s.Blocks.Entities
}

// ActorsOf lists the agents that belong to a block.
func (s *Stage) ActorsOf(block int32) []Actor {
	if s.Blocks.Count == 0 {
		return s.Actors
	}
	return s.Actors[block*s.Blocks.Actors : min(int((block+1)*s.Blocks.Actors), len(s.Actors))]
}

// Find looks a name up from the top. With no block's prefix it means the first block's.
func (s *Setup) Find(name string) ID { return s.FindFrom(s.Names, 0, name) }

// FindFrom looks a name up in a namespace of a block, unless it has another block's prefix.
func (s *Setup) FindFrom(names *Namespace, block int32, name string) ID {
	if other, rest, prefixed := s.Blocks.Split(name); prefixed {
		names, block, name = s.Names, other, rest
	}
	return s.InBlock(names.Find(name), block)
}

// Block gives the block whose names and vars the frame's expressions mean: that
// of its event, else of its lead, else of self, and with none of those its Home.
func (f *Frame) Block() int32 {
	s := f.Stage
	if s.Blocks.Count <= 1 {
		return 0
	}
	if f.Event != 0 {
		if block, live := s.Events.BlockOf(f.Event); live {
			return block
		}
	}
	switch {
	case f.Lead != 0:
		return s.BlockOf(f.Lead)
	case f.Self != 0:
		return s.BlockOf(f.Self)
	}
	return f.Home
}
