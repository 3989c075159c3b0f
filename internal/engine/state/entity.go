package state

import (
	"image"
	"iter"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/world/grid"
)

// ID is an index into the entities when positive, and a deed or event when negative.
type ID = agents.ID

// Kind is what an entity is.
type Kind uint8

// The kinds of entity.
const (
	Room Kind = iota + 1
	// Area holds rooms, and Spot only marks a tile.
	Area
	Spot
	Thing
	Agent
)

// OutsideName is the name of the room that stands for all that no room covers.
const OutsideName = ""

// OutsideKey stands for it where a name cannot be empty.
const OutsideKey = "(outside)"

// AgentType is the type of every agent.
const AgentType = "agent"

// NoObject is the Index of a thing whose type no map has.
const NoObject = -1

// Entity is a room, area, spot, thing or agent.
type Entity struct {
	*Description
	Kind  Kind
	Owner ID `state:"wiring"`
	// Block is the block of a repeated scenario that it belongs to, wherever it is.
	Block int32
	// Index is a thing's place among the map's objects or NoObject, and a declared agent's among the Characters.
	Index int32
	// Furniture is not walked over without need. A Seat is taken by whoever stops on it.
	Furniture, Seat bool
	Name            string

	Tile      image.Point
	Footprint image.Rectangle
	// Rooms lists the grid's rooms that make up a room or area, or that a Zone lies in. Floor is its walkable cells.
	Rooms []int       `state:"wiring"`
	Floor []grid.Cell `state:"wiring"`
}

// Description is the part of an entity that its copies share.
type Description struct {
	// Label is how it reads in a sentence, and Sign how a room is marked on the map.
	Label, Sign string
	Type        string
	Tags        []string
	Vars        []Var
	SetBy       map[string]int // as in Starts
	Pos         problem.Pos
	// Template is the full name of what it was made from. It is empty for what the scenario declares.
	Template string
	// Space is the innermost namespace that it belongs to.
	Space *Namespace
	// Seen moves whoever enters it, or has it come into view.
	Seen agents.Effect
	// Zone is set for an area that holds no room. It has the area's tiles, counted from the corner of its Footprint.
	Zone map[image.Point]bool
	// Notes are what reading it teaches.
	Notes []Note
	// Solid things block where they stand.
	Solid bool
	// Parts is set for a solid thing that fills only some of its Footprint, and is counted from the corner of that.
	Parts []image.Rectangle
	// Door is nil for all but doors.
	Door *Door
	// Sprite is the picture of a thing that has NoObject.
	Sprite string
}

// Note is something written on a thing, with the writer's opinion of it. About is of the first block.
type Note struct {
	About   ID
	Opinion agents.Mood
}

// EntityState is the changing part of an entity.
type EntityState struct {
	Vars []Var
	Tags []string
	// Moved is how far a thing is from where it started.
	Moved image.Point
	// Carrier is the agent that has a thing with it: in its arms, or else Stowed among its other items.
	Carrier ID
	Stowed  bool
	// OffMap marks a thing that has left the map with whoever carried it.
	OffMap bool
}

// summary is what looking needs of an entity. Summaries are small and lie side by
// side, because in a city each look would otherwise wait on memory a hundred times.
type summary struct {
	kind Kind
	// gone marks what has been removed, by a step or by an edit. Minds may still remember it.
	gone bool
	// These repeat whether it has an Owner, and an effect when Seen.
	owned, movesOnSight bool
	// blocking marks a solid thing whose footprint the grid has.
	blocking bool
	// loose marks a thing that is carried or off the map. Any other is at tile, and is seen and heard from eye.
	loose bool
	// slot is an agent's Actor.Index, or noSlot once it has none.
	slot, block int32

	class agents.Class
	// room is the entity of the room that a thing or agent is in.
	room      ID
	tile, eye point `state:"scratch"`
}

const noSlot = -1

type point struct{ x, y int16 }

func pointOf(p image.Point) point { return point{int16(p.X), int16(p.Y)} }

func (p point) wide() image.Point { return image.Pt(int(p.x), int(p.y)) }

// Entity gives a room, area, spot, thing or agent, even one that is gone, or nil for any other ID.
func (w *World) Entity(id ID) *Entity {
	if id <= 0 || int(id) >= len(w.Entities) {
		return nil
	}
	return w.Entities[id]
}

// Exists reports whether an ID is an entity that is not gone.
func (w *World) Exists(id ID) bool {
	return id > 0 && int(id) < len(w.summaries) && !w.summaries[id].gone
}

// Is reports whether an entity exists and is of a kind.
func (w *World) Is(id ID, kind Kind) bool { return w.Exists(id) && w.summaries[id].kind == kind }

// IsDeclared reports whether an entity is one of the scenario's own, and not one that was made.
func (d *Definitions) IsDeclared(id ID) bool { return id > 0 && int(id) < len(d.Declared) }

// All lists the entities that exist, in order.
func (w *World) All() iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id := ID(1); int(id) < len(w.summaries); id++ {
			if !w.summaries[id].gone && !yield(id) {
				return
			}
		}
	}
}

// SetTag adds or removes a tag. Minds learn of it when they next see the entity.
func (w *World) SetTag(id ID, tag string, held bool) {
	entity := &w.States[id]
	if slices.Contains(entity.Tags, tag) == held {
		return
	}
	// The old slice may be shared with the definitions.
	entity.Tags = slices.DeleteFunc(slices.Clone(entity.Tags), func(t string) bool { return t == tag })
	if held {
		entity.Tags = append(entity.Tags, tag)
	}
	w.classify(id)
}

func (w *World) classify(id ID) {
	w.summaries[id].class = w.Model.Class(w.Entities[id].Type, w.States[id].Tags...)
}

// HasTags reports whether all wanted tags are held, and none that starts with "!".
func HasTags(held, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(tag string) bool {
		if tag != "" && tag[0] == '!' {
			return slices.Contains(held, tag[1:])
		}
		return !slices.Contains(held, tag)
	})
}

// OfType lists the things, rooms or agents of a type in a namespace of a block: the declared ones, and then those made.
func (w *World) OfType(names *Namespace, block int32, kind string) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for _, first := range names.ByType[kind] {
			if id := w.InBlock(first, block); w.Exists(id) && !yield(id) {
				return
			}
		}
		for _, id := range w.MadeIn(block) {
			if e := w.Entities[id]; e.Type == kind && names.Holds(e.Space) && !yield(id) {
				return
			}
		}
	}
}
