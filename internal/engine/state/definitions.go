package state

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

// Definitions is the fixed part of a scenario. It is shared and never changed.
type Definitions struct {
	Grid   *grid.Grid
	Blocks Blocks
	// Declared are the entities that a world starts with, by ID. The first is unused.
	Declared []Entity
	// Rooms gives the entity of each of the grid's rooms, the outside first.
	Rooms      []ID
	Characters []Character
	// Doors gives the thing of each of the grid's doors, in the order of their IDs.
	Doors []ID
	// Templates are what can be made while the world runs.
	Templates []Template
	// Features has the definitions of those features that have any.
	Features []FeatureDefinitions
	Vars     []Var
	// SetBy is as in Starts, by names without a block's prefix.
	SetBy map[string]int
	// Names is the first of Spaces: that of the whole scenario.
	Names  *Namespace
	Spaces []*Namespace

	Blends []Blend
	// Threshold is how far from neutral an emotion must be to dominate.
	Threshold float64
	Settings  agents.Settings
	// SightRadius is how far most agents see, and FarthestSight how far any does.
	SightRadius, FarthestSight int
	Rules                      []agents.Rule
	// Participants has the names of each rule's participants.
	Participants [][]string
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

// Character is an agent as the scenario describes it.
type Character struct {
	ID    ID
	Spawn ID // zero for anywhere
	// Routine is the index of its entry under agents:, among the routines.
	Routine int
	Away    bool
	Mood    agents.Profile
	Traits  []Trait
	Owns    []ID
	// Speed is per tick, in the units of grid.Straight.
	Speed  int32
	Sprite string
	Sight  Sight
	// Items are what it starts with.
	Items []StartingItem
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

// StartingItem is a Thing of the first block, or with none a new one of a Template. Name is how it was written.
type StartingItem struct {
	Name     string
	Thing    ID
	Template int
}

// Trait is a named list of values. Filters use the same shape.
type Trait struct {
	Name   string
	Values []expr.Value
}

// Template is a thing or an agent that can be made, as it would be in the first block.
type Template struct {
	// Entity.Name is what the names of those that are made start with.
	Entity Entity
	// Character is for an agent. Those that are made take the Spares first, in order.
	Character Character
	Spares    []Spare
}

// Spare is a name of an entry under agents: that is past its count, with the sprite that goes with it.
type Spare struct{ Name, Sprite string }

// TemplateNamed finds a template by its full name, or gives nil.
func (d *Definitions) TemplateNamed(name string) *Template {
	if i, ok := d.Names.Templates[name]; ok {
		return &d.Templates[i]
	}
	return nil
}
