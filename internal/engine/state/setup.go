// Package state is the state that trees and events act on: who and what is
// where, their minds and vars, reservations and the journal. It also gives the
// words of expressions their meaning.
package state

import (
	"image"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/learn"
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

// Definitions is the fixed part of a scenario. It is shared and never changed.
type Definitions struct {
	Grid   *grid.Grid
	Blocks Blocks
	// Declared is by ID; the first is unused.
	Declared []Entity
	// Rooms gives the entity of each of the grid's rooms, the outside first.
	Rooms      []ID
	Characters []Character
	Vars       []Var
	// SetBy is as in Starts, by names without a block's prefix.
	SetBy map[string]int
	// Names is the first of Spaces: that of the whole scenario.
	Names  *Namespace
	Spaces []*Namespace

	Lessons []*learn.Lesson
	Blends  []Blend
	// Threshold is how far from neutral an emotion must be to dominate.
	Threshold   float64
	Settings    agents.Settings
	SightRadius int
	Rules       []agents.Rule
	// Sites are the lines that a Cause can point to, counted from 1.
	// SitesKey changes when they do.
	Sites    []problem.Pos
	SitesKey string
	// Clock is the time of day at the start, in ticks.
	Clock int32
}

// Site gives the line that a Cause points to, or no position.
func (d *Definitions) Site(site int32) problem.Pos {
	if site < 1 || int(site) > len(d.Sites) {
		return problem.Pos{}
	}
	return d.Sites[site-1]
}

// Entity is a room, area, spot, thing or agent.
type Entity struct {
	*Description
	Kind  Kind
	Owner ID
	// Index is an agent's place in Actors, and a thing's among the map's objects.
	Index int32
	// Furniture is not walked over without need. A Seat is taken by whoever stops on it.
	Furniture, Seat bool
	// Gone marks what an edit removed, and minds may still remember.
	Gone bool
	Name string

	Tile      image.Point
	Footprint image.Rectangle
	// Rooms lists the grid's rooms that make up a room or area, or that a Zone lies in. Floor is its walkable cells.
	Rooms []int
	Floor []grid.Cell
}

// Description is the part of an entity that its copies in other blocks share.
type Description struct {
	// Label is how it reads in a sentence, and Sign how a room is marked on the map.
	Label, Sign string
	Type        string
	Tags        []string
	Vars        []Var
	SetBy       map[string]int // as in Starts
	Pos         problem.Pos
	// Space is the innermost namespace that it belongs to.
	Space *Namespace
	// Seen moves whoever enters it, or has it come into view.
	Seen agents.Effect
	// Zone is set for an area that holds no room. It has the area's tiles, counted from the corner of its Footprint.
	Zone map[image.Point]bool
	// Notes are what reading it teaches.
	Notes []Note
}

// Note is something written on a thing, with the writer's opinion of it. About is of the first block.
type Note struct {
	About   ID
	Opinion agents.Mood
}

// Character is an agent as the scenario describes it.
type Character struct {
	ID     ID
	Spawn  ID // zero for anywhere
	Away   bool
	Mood   agents.Profile
	Traits []Trait
	Owns   []ID
	// Speed is per tick, in the units of grid.Straight.
	Speed  int32
	Sprite string
	// Subscribes lists the grid's rooms whose news it hears wherever it is.
	Subscribes []int
	// Personality is nil for the default. Knows is what it remembers from the start.
	Personality    *agents.Personality
	Expressionless bool
	Knows          []Note
	// Lives is the block of its home, which for a commuter is not its own.
	Lives int32
	// WrittenMood and WrittenSpawn tell whether an edit has changed those keys.
	// Mood and Spawn also follow from its personality and what others own.
	WrittenMood  agents.Profile
	WrittenSpawn string
}

// Trait is a named list of values. Filters use the same shape.
type Trait struct {
	Name   string
	Values []expr.Value
}

// Var is a named value.
type Var struct {
	Name  string
	Value expr.Value
}

// FindVar gives the value with a name, or nil.
func FindVar(vars []Var, name string) *expr.Value {
	for i := range vars {
		if vars[i].Name == name {
			return &vars[i].Value
		}
	}
	return nil
}

// SetVar changes or adds a value.
func SetVar(vars *[]Var, name string, value expr.Value) {
	if v := FindVar(*vars, name); v != nil {
		*v = value
	} else {
		*vars = append(*vars, Var{name, value})
	}
}
