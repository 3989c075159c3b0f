package state

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// World is the changing state of a scenario.
type World struct {
	*Definitions
	Seed  uint64
	Now   int32
	Model *agents.Model
	Crowd *crowd.Crowd

	Actors []Actor
	// States is by ID.
	States []EntityState
	Values []expr.Value // of Setup.Vars
	// Inside lists the actors in each of the grid's rooms, in order.
	Inside [][]int32
	// ThinkAt is when each actor's mind next has work to do.
	ThinkAt []int32
	// Deeds are those that have been witnessed since minds last thought.
	Deeds   []agents.Deed
	Journal *Journal
	// Events answers for live events.
	Events Events

	// ghosts continue Entities with those that edits have removed.
	ghosts []Entity
	// dormant are the agents among them, kept in case they come back.
	dormant []sleeper
	// closed is by block and then namespace, and hours the stream that their tests draw on.
	closed    []bool
	hours     random.Stream
	things    crowd.Index
	summaries []summary // by ID
	// actorIDs and shown are by actor. shown is the mood at the start of the tick, which other minds may read.
	actorIDs  []ID
	shown     []agents.Mood
	touched   []int32
	phrases   expr.PhraseCache
	thinking  bool
	lastEvent ID
}

// Events is what expressions need of live events.
type Events interface {
	// Field reads event.name, and SetField assigns to it.
	Field(instance ID, name string) expr.Value
	SetField(instance ID, name string, v expr.Value)
	// Happening reports whether a kind of event is live, in any of the states if some are named.
	Happening(kind int, states []string) bool
	// BlockOf gives the block of a live event.
	BlockOf(instance ID) (block int32, live bool)
}

// EntityState is the changing part of an entity.
type EntityState struct {
	Vars []Var
	Tags []string
	// Moved is how far a thing is from where the map put it.
	Moved   image.Point
	Carrier ID
	// OffMap things have left the map with whoever carried them.
	OffMap bool
	// Holder has reserved it, once for each of Tokens.
	Holder ID
	Tokens []Token
	// Line has those who have asked to reserve it, and those who have had it since.
	Line []Place
}

// New sets the stage for tick zero.
func New(setup *Definitions, seed uint64) (*World, error) {
	w, err := Empty(setup, seed)
	if err != nil {
		return nil, err
	}
	w.indexThings()
	for i := range w.Actors {
		if err := w.spawn(&w.Actors[i]); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// Empty makes a stage with every agent absent and no thing indexed.
func Empty(setup *Definitions, seed uint64) (*World, error) {
	model, err := agents.NewModel(setup.Settings, setup.Rules)
	if err != nil {
		return nil, fmt.Errorf("mind: %w", err)
	}
	w := &World{
		Definitions: setup, Seed: seed, Model: model, Journal: &Journal{},
		Actors: make([]Actor, len(setup.Characters)), States: make([]EntityState, len(setup.Declared)),
		Inside: make([][]int32, len(setup.Rooms)), ThinkAt: make([]int32, len(setup.Characters)),
		closed: make([]bool, len(setup.Spaces)*int(max(setup.Blocks.Count, 1))), hours: random.For(seed, "hours"),
		things: crowd.NewIndex(setup.Grid.Bounds()), summaries: make([]summary, len(setup.Declared)),
		actorIDs: make([]ID, len(setup.Characters)), shown: make([]agents.Mood, len(setup.Characters)),
	}
	var furniture []grid.Cell
	for id := range setup.Declared {
		e := &setup.Declared[id]
		w.States[id] = EntityState{Vars: slices.Clone(e.Vars), Tags: e.Tags}
		w.summaries[id] = e.summary()
		w.classify(ID(id))
		if e.Furniture && setup.Grid.Walkable(e.Tile) {
			furniture = append(furniture, setup.Grid.Cell(e.Tile))
		}
	}
	w.Crowd = crowd.New(setup.Grid, len(setup.Characters), furniture)
	for _, v := range setup.Vars {
		w.Values = append(w.Values, v.Value)
	}
	for i := range w.Actors {
		w.Actors[i] = w.newActor(int32(i))
	}
	return w, nil
}

// Entity gives a room, area, spot, thing or agent, or nil for any other ID.
func (w *World) Entity(id ID) *Entity {
	switch n := len(w.Declared); {
	case id <= 0 || int(id) >= n+len(w.ghosts):
		return nil
	case int(id) < n:
		return &w.Declared[id]
	default:
		return &w.ghosts[int(id)-n]
	}
}

// Is reports whether an ID is a living entity of a kind.
func (w *World) Is(id ID, kind Kind) bool { return w.Exists(id) && w.summaries[id].kind == kind }

// Exists reports whether an ID is an entity of today's scenario.
func (w *World) Exists(id ID) bool { return id > 0 && int(id) < len(w.summaries) }

// Phrases gives what words phrases. While minds think, each call gives a new one.
func (w *World) Phrases() *expr.PhraseCache {
	if w.thinking {
		return &expr.PhraseCache{}
	}
	return &w.phrases
}

// NameOf gives the lasting name of anything.
func (w *World) NameOf(id ID) string {
	if e := w.Entity(id); e != nil {
		return e.Name
	}
	if id < 0 {
		var digits [12]byte
		return w.Phrases().Join("#", string(strconv.AppendInt(digits[:0], -int64(id), 10)))
	}
	return ""
}

// KeyOf is NameOf for where a name cannot be empty.
func (w *World) KeyOf(id ID) string {
	if id == w.Rooms[grid.Outside] {
		return OutsideKey
	}
	return w.NameOf(id)
}

// The words an entity with its article, which a name has none of.
func (w *World) The(id ID) string {
	e := w.Entity(id)
	if last := e.Label[len(e.Label)-1]; e.Label == Short(e.Name) || e.Kind == Agent || e.Name == OutsideName || last >= '0' && last <= '9' {
		return e.Label
	}
	return "the " + e.Label
}

// Lots gives what settles the ties between agents on this tick.
func (w *World) Lots() random.Lots { return random.LotsAt(w.Seed, w.Now) }

// NewEventID numbers a deed or an event.
func (w *World) NewEventID() ID {
	if w.lastEvent == math.MinInt32 {
		w.lastEvent = 0
	}
	w.lastEvent--
	return w.lastEvent
}

// SetTag adds or removes a tag. Minds learn of it when they next see the entity.
func (w *World) SetTag(id ID, tag string, held bool) {
	entity := &w.States[id]
	if slices.Contains(entity.Tags, tag) == held {
		return
	}
	// The old slice may be the setup's.
	entity.Tags = slices.DeleteFunc(slices.Clone(entity.Tags), func(t string) bool { return t == tag })
	if held {
		entity.Tags = append(entity.Tags, tag)
	}
	w.classify(id)
}

func (w *World) classify(id ID) {
	w.summaries[id].class = w.Model.Class(w.Declared[id].Type, w.States[id].Tags...)
}
