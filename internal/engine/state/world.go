package state

import (
	"fmt"
	"math"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/crowd"
	"github.com/limbic/limbic/internal/world/grid"
)

// World is the changing state of a scenario.
type World struct {
	*Definitions
	Hooks `state:"wiring"`
	// Grid is the scenario's, with doors and solid things as they are now.
	Grid    *grid.Grid
	Seed    uint64
	Now     int32
	Model   *agents.Model `state:"wiring"`
	Crowd   *crowd.Crowd
	lottery random.Lottery

	// Entities and States are by ID. The declared entities come first, and then those that
	// were made or that an edit took out. An ID is never used twice, because minds remember the departed.
	Entities []*Entity
	States   []EntityState
	// Actors are the agents that exist, in the order of their slots. Making or removing one replaces the slice.
	Actors []*Actor
	// Values are those of Definitions.Vars.
	Values []expr.Value
	// Inside lists the slots of the actors in each of the grid's rooms, in order.
	Inside [][]int32
	// ThinkAt is, by slot, when each mind next has work to do.
	ThinkAt []int32
	// Deeds are those that have been witnessed since minds last thought.
	Deeds        []agents.Deed `state:"scratch"`
	Reservations Reservations
	Journal      *Journal
	// Events answers for live events.
	Events Events `state:"wiring"`

	components []Component
	columns    []column `state:"wiring"`
	// slots has each actor at its Index, and nil where one was removed. It also has the
	// dormant ones, which an edit took out and a later edit may bring back.
	slots  []*Actor
	blocks []blockContents
	// made counts the things and agents that were made and still exist.
	made int
	// undeclared finds the entities that follow the declared ones, by name.
	undeclared map[string]ID
	// numbered is the last number that was given to each name that made entities start with.
	numbered map[string]int `state:"scratch"`
	// overworked has the lists that took too many steps. An edit gives them another chance.
	overworked []string `state:"show"`
	// closed is by block and then namespace, and hours is the stream that their tests draw on.
	closed    []bool
	hours     random.Stream
	things    crowd.Index      `state:"scratch"`
	summaries []summary        // by ID
	actorIDs  []ID             // by slot
	touched   []int32          `state:"scratch"`
	phrases   expr.PhraseCache `state:"scratch"`
	eyes      Eyes             `state:"scratch"`
	finder    grid.Finder      `state:"scratch"`
	full      fullGround       `state:"scratch"`
	thinking  bool             `state:"scratch"`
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

// New makes a world with every agent off the map. Add the features' components to it,
// and then call Start, or fill it from a save or from the world before an edit.
func New(d *Definitions, seed uint64) (*World, error) {
	model, err := agents.NewModel(d.Settings, d.Rules)
	if err != nil {
		return nil, fmt.Errorf("mind: %w", err)
	}
	w := &World{
		Definitions: d, Grid: d.Grid.Fork(), Seed: seed, lottery: random.NewLottery(seed), Model: model, Journal: &Journal{},
		Entities: make([]*Entity, len(d.Declared)), States: make([]EntityState, len(d.Declared)), summaries: make([]summary, len(d.Declared)),
		Inside: make([][]int32, len(d.Rooms)), blocks: make([]blockContents, d.Blocks.Total()),
		closed: make([]bool, len(d.Spaces)*d.Blocks.Total()), hours: random.For(seed, "hours"),
		things: crowd.NewIndex(d.Grid.Bounds()), undeclared: map[string]ID{}, numbered: map[string]int{},
	}
	w.Reservations = Reservations{world: w, claims: map[ID]*claim{}}
	var furniture []grid.Cell
	for id := range w.Entities {
		// Entities do not change, so every world shares the declared ones.
		w.Entities[id] = &d.Declared[id]
		w.resetEntity(ID(id))
		if e := w.Entities[id]; e.Furniture && d.Grid.Walkable(e.Tile) {
			furniture = append(furniture, d.Grid.Cell(e.Tile))
		}
	}
	w.Crowd = crowd.New(w.Grid, len(d.Characters), furniture)
	for _, v := range d.Vars {
		w.Values = append(w.Values, v.Value)
	}
	w.addDeclaredActors()
	return w, nil
}

// Start sets a new world for tick zero.
func (w *World) Start() error {
	w.indexThings()
	for _, a := range w.Actors {
		if err := w.spawn(a); err != nil {
			return err
		}
	}
	w.fillMinds()
	for _, a := range w.Actors {
		w.ready(a)
	}
	return nil
}

// Phrases gives the cache that sentences are built in. While minds think in parallel, each call gives a new one.
func (w *World) Phrases() *expr.PhraseCache {
	if w.thinking {
		return &expr.PhraseCache{}
	}
	return &w.phrases
}

// Lots gives what settles the ties between agents on this tick.
func (w *World) Lots() random.Lots { return w.lottery.At(w.Now) }

// NewEventID numbers a deed or an event.
func (w *World) NewEventID() ID {
	if w.lastEvent == math.MinInt32 {
		w.lastEvent = 0
	}
	w.lastEvent--
	return w.lastEvent
}
