package stage

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/crowd"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/world"
)

// Stage is the changing state of a scenario.
type Stage struct {
	*Setup
	Seed  uint64
	Now   int32
	Model *agents.Model
	Crowd *crowd.Crowd

	Actors []Actor
	// States is by ID.
	States []State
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
	closed  []bool
	hours   random.Stream
	things  crowd.Index
	figures []figure // by ID
	// actorIDs and shown are by actor. shown is the mood at the start of the tick, which other minds may read.
	actorIDs  []ID
	shown     []agents.Mood
	touched   []int32
	scribe    expr.Scribe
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

// State is the changing part of an entity.
type State struct {
	Vars []Var
	Tags []string
	// Moved is how far a thing is from where the map put it.
	Moved   image.Point
	Carrier ID
	// Removed things have left the map with whoever carried them.
	Removed bool
	// Holder has reserved it, once for each of Tokens.
	Holder ID
	Tokens []Token
	// Line has those who have asked to reserve it, and those who have had it since.
	Line []Place
}

// New sets the stage for tick zero.
func New(setup *Setup, seed uint64) (*Stage, error) {
	s, err := Empty(setup, seed)
	if err != nil {
		return nil, err
	}
	s.indexThings()
	for i := range s.Actors {
		if err := s.spawn(&s.Actors[i]); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Empty makes a stage with every agent absent and no thing indexed.
func Empty(setup *Setup, seed uint64) (*Stage, error) {
	model, err := agents.NewModel(setup.Settings, setup.Rules)
	if err != nil {
		return nil, fmt.Errorf("mind: %w", err)
	}
	s := &Stage{
		Setup: setup, Seed: seed, Model: model, Journal: &Journal{},
		Actors: make([]Actor, len(setup.Actors)), States: make([]State, len(setup.Entities)),
		Inside: make([][]int32, len(setup.Rooms)), ThinkAt: make([]int32, len(setup.Actors)),
		closed: make([]bool, len(setup.Spaces)*int(max(setup.Blocks.Count, 1))), hours: random.For(seed, "hours"),
		things: crowd.NewIndex(setup.Grid.Bounds()), figures: make([]figure, len(setup.Entities)),
		actorIDs: make([]ID, len(setup.Actors)), shown: make([]agents.Mood, len(setup.Actors)),
	}
	var furniture []world.Cell
	for id := range setup.Entities {
		e := &setup.Entities[id]
		s.States[id] = State{Vars: slices.Clone(e.Vars), Tags: e.Tags}
		s.figures[id] = e.figure()
		s.classify(ID(id))
		if e.Furniture && setup.Grid.Walkable(e.Tile) {
			furniture = append(furniture, setup.Grid.Cell(e.Tile))
		}
	}
	s.Crowd = crowd.New(setup.Grid, len(setup.Actors), furniture)
	for _, v := range setup.Vars {
		s.Values = append(s.Values, v.Value)
	}
	for i := range s.Actors {
		s.Actors[i] = s.newActor(int32(i))
	}
	return s, nil
}

// Entity gives a room, area, spot, thing or agent, or nil for any other ID.
func (s *Stage) Entity(id ID) *Entity {
	switch n := len(s.Entities); {
	case id <= 0 || int(id) >= n+len(s.ghosts):
		return nil
	case int(id) < n:
		return &s.Entities[id]
	default:
		return &s.ghosts[int(id)-n]
	}
}

// Is reports whether an ID is a living entity of a kind.
func (s *Stage) Is(id ID, kind Kind) bool { return s.Exists(id) && s.figures[id].kind == kind }

// Exists reports whether an ID is an entity of today's scenario.
func (s *Stage) Exists(id ID) bool { return id > 0 && int(id) < len(s.figures) }

// Scribe gives what words phrases. While minds think, each call gives a new one.
func (s *Stage) Scribe() *expr.Scribe {
	if s.thinking {
		return &expr.Scribe{}
	}
	return &s.scribe
}

// NameOf gives the lasting name of anything.
func (s *Stage) NameOf(id ID) string {
	if e := s.Entity(id); e != nil {
		return e.Name
	}
	if id < 0 {
		var digits [12]byte
		return s.Scribe().Join("#", string(strconv.AppendInt(digits[:0], -int64(id), 10)))
	}
	return ""
}

// KeyOf is NameOf for where a name cannot be empty.
func (s *Stage) KeyOf(id ID) string {
	if id == s.Rooms[world.Outside] {
		return OutsideKey
	}
	return s.NameOf(id)
}

// The words an entity with its article, which a name has none of.
func (s *Stage) The(id ID) string {
	e := s.Entity(id)
	if last := e.Label[len(e.Label)-1]; e.Label == Short(e.Name) || e.Kind == Agent || e.Name == OutsideName || last >= '0' && last <= '9' {
		return e.Label
	}
	return "the " + e.Label
}

// Lots gives what settles the ties between agents on this tick.
func (s *Stage) Lots() random.Lots { return random.LotsAt(s.Seed, s.Now) }

// NewEventID numbers a deed or an event.
func (s *Stage) NewEventID() ID {
	if s.lastEvent == math.MinInt32 {
		s.lastEvent = 0
	}
	s.lastEvent--
	return s.lastEvent
}

// SetTag adds or removes a tag. Minds learn of it when they next see the entity.
func (s *Stage) SetTag(id ID, tag string, held bool) {
	state := &s.States[id]
	if slices.Contains(state.Tags, tag) == held {
		return
	}
	// The old slice may be the setup's.
	state.Tags = slices.DeleteFunc(slices.Clone(state.Tags), func(t string) bool { return t == tag })
	if held {
		state.Tags = append(state.Tags, tag)
	}
	s.classify(id)
}

func (s *Stage) classify(id ID) {
	s.figures[id].class = s.Model.Class(s.Entities[id].Type, s.States[id].Tags...)
}
