package state

import (
	"image"
	"math"
	"slices"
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
// of the first block. Each other block has its entities, rooms, vars and
// events a fixed number further on, which is added as they run. This file is the
// only one that does such arithmetic.
type Blocks struct {
	Count, Columns int32
	// Size is that of one, in tiles.
	Size image.Point
	// How many of each a block has. The last may have fewer agents.
	Entities, Actors, Rooms, Vars, Events int32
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

// Room takes a room of the grid in the first block, and gives the same room in another block.
func (b *Blocks) Room(room int, block int32) int {
	if room == grid.Outside {
		return room
	}
	return room + int(block*b.Rooms)
}

// FirstRoom takes a room in any block, and gives the same room in the first.
func (b *Blocks) FirstRoom(room int) int {
	if b.Rooms == 0 || room <= grid.Outside {
		return room
	}
	return (room-1)%int(b.Rooms) + 1
}

// Total counts the blocks. A scenario that is not repeated has one.
func (b *Blocks) Total() int { return int(max(b.Count, 1)) }

// At gives the block that has a tile. Past the last block it gives the last.
func (b *Blocks) At(tile image.Point) int32 {
	if b.Count == 0 {
		return 0
	}
	return min(int32(tile.Y/b.Size.Y)*b.Columns+int32(tile.X/b.Size.X), b.Count-1)
}

// Beside lists the blocks that share an edge with one: right, left, above and below.
func (b *Blocks) Beside(block int32) (others []int32) {
	for _, other := range [...]int32{block + 1, block - 1, block - b.Columns, block + b.Columns} {
		inLine := other/b.Columns == block/b.Columns || other%b.Columns == block%b.Columns
		if other >= 0 && other < b.Count && inLine {
			others = append(others, other)
		}
	}
	return others
}

// RoomsIn is Room for a list.
func (b *Blocks) RoomsIn(rooms []int, block int32) []int {
	own := slices.Clone(rooms)
	for i, room := range own {
		own[i] = b.Room(room, block)
	}
	return own
}

// Var takes the index of a var in the first block, and gives that of the same var in another block.
func (b *Blocks) Var(first int, block int32) int { return first + int(block*b.Vars) }

// Event is Var for a kind of event.
func (b *Blocks) Event(first int, block int32) int { return first + int(block*b.Events) }

// Character is Var for a declared agent. The last block may lack it.
func (b *Blocks) Character(first int, block int32) int { return first + int(block*b.Actors) }

// FirstCharacter is the inverse of Character.
func (b *Blocks) FirstCharacter(index int) (first int, block int32) {
	return index % int(b.Actors), int32(index) / b.Actors
}

// DeclaredFor counts the entities that the blocks declare when they have so many agents in all.
// Agents come last in a block, so the last block can end early.
func (b *Blocks) DeclaredFor(agents int) int {
	return FirstInBlock + int(b.Count*b.Entities) - (int(b.Count*b.Actors) - agents)
}

// RoomsPerBlock counts a block's rooms, the outside included.
func (d *Definitions) RoomsPerBlock() int {
	if d.Blocks.Count == 0 {
		return len(d.Rooms)
	}
	return int(d.Blocks.Rooms) + 1
}

// InBlock takes a declared entity of the first block, and gives the same one in another block.
// It gives zero for an agent that the last block lacks.
func (d *Definitions) InBlock(id ID, block int32) ID {
	if id < FirstInBlock {
		return id
	}
	id += ID(block * d.Blocks.Entities)
	if !d.IsDeclared(id) {
		return 0
	}
	return id
}

// AllInBlock is InBlock for a list. It leaves out the agents that the block lacks.
func (d *Definitions) AllInBlock(ids []ID, block int32) []ID {
	own := slices.Clone(ids)
	for i, id := range own {
		own[i] = d.InBlock(id, block)
	}
	return slices.DeleteFunc(own, func(id ID) bool { return id == 0 })
}

// CharacterIn takes a character of the first block, and gives the same one in another block.
func (d *Definitions) CharacterIn(c Character, block int32) Character {
	c.ID, c.Spawn, c.Owns = d.InBlock(c.ID, block), d.InBlock(c.Spawn, block), d.AllInBlock(c.Owns, block)
	c.Subscribes, c.Lives = d.Blocks.RoomsIn(c.Subscribes, block), block
	return c
}

// DeclaredIn gives the IDs that a block declares, from first up to but not including end.
func (d *Definitions) DeclaredIn(block int32) (first, end ID) {
	if d.Blocks.Count == 0 {
		return FirstInBlock, ID(len(d.Declared))
	}
	first = FirstInBlock + ID(block*d.Blocks.Entities)
	return first, min(first+ID(d.Blocks.Entities), ID(len(d.Declared)))
}

// blockContents is what belongs to a block and exists.
type blockContents struct {
	actors []*Actor
	made   []ID
}

// BlockOf gives the block that an entity belongs to. Anything else is in the first.
func (w *World) BlockOf(id ID) int32 {
	if w.Blocks.Count <= 1 || id <= 0 || int(id) >= len(w.summaries) {
		return 0
	}
	return w.summaries[id].block
}

// ActorsOf lists the agents that belong to a block, in the order of their slots.
func (w *World) ActorsOf(block int32) []*Actor { return w.blocks[block].actors }

// MadeIn lists the things and agents that were made in a block and still exist, oldest first.
func (w *World) MadeIn(block int32) []ID { return w.blocks[block].made }
