// Package engine is one running simulation: the order of a tick, and the
// commands that are the only way to change it from outside.
package engine

import (
	"sync/atomic"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Engine is a simulation. Others may read its parts between ticks.
type Engine struct {
	Scenario  *scenario.Scenario
	World     *state.World
	Scheduler *action.Scheduler
	Events    *event.Manager

	workers []worker
	pool    *pool
	// due lists the actors who think on this tick, and taken counts those that workers have taken.
	due       []int32
	taken     atomic.Int32
	proposals []proposal // by place in due
	// proposers are those of due whose proposals ask for something.
	proposers []int32
	turns     random.Turns
}

// New starts a scenario that has no errors. Workers, at least one, changes
// only how fast it runs.
func New(loaded *scenario.Scenario, seed uint64, workers int) (*Engine, error) {
	e, err := assemble(loaded, seed, workers, state.New)
	if err == nil {
		e.World.FillMinds()
		e.Events.Open()
	}
	return e, err
}

func assemble(loaded *scenario.Scenario, seed uint64, workers int, newStage func(*state.Definitions, uint64) (*state.World, error)) (*Engine, error) {
	if loaded.Problems.Failed() {
		return nil, loaded.Problems
	}
	w, err := newStage(loaded.World, seed)
	if err != nil {
		return nil, err
	}
	e := &Engine{workers: make([]worker, max(workers, 1))}
	e.pool = newPool(len(e.workers), func(i int) { e.workers[i].thinkUntilDone() })
	e.wire(loaded, w)
	return e, nil
}

func (e *Engine) wire(loaded *scenario.Scenario, w *state.World) {
	e.Scenario, e.World = loaded, w
	e.Scheduler = action.NewScheduler(w, loaded.Actions)
	e.Events = event.NewManager(loaded.Events, e.Scheduler)
	for i := range e.workers {
		e.workers[i] = worker{engine: e, chooser: e.Scheduler.NewChooser(true)}
	}
}

// Step advances by one tick. These are all its phases, in order.
func (e *Engine) Step() {
	if e.World.Now >= state.LastTick {
		return
	}
	e.World.Now++
	e.Scheduler.CheckHours() // placed scenarios open and close
	e.Think()                // each mind by itself: digest, look, plan a path, propose a rule
	e.Events.Tick()          // events start, evolve and hand out actions
	e.ActOnProposals()       // reservations; whoever loses one draws again
	e.Scheduler.Tick()       // trees
	e.Move()
	e.Scheduler.FindStuck()
}

// Run advances by a number of ticks.
func (e *Engine) Run(ticks int32) {
	for range ticks {
		e.Step()
	}
}

// Move advances every body, and passes on who has entered a room or come to rest.
func (e *Engine) Move() {
	w := e.World
	for _, i := range w.Crowd.Move(w.Now, w.Lots()) {
		a := &w.Actors[i]
		if w.FollowBody(a) {
			if room := w.NameOf(w.RoomOf(a.ID)); room != state.OutsideName {
				w.Log(state.Entry{Kind: "enter", Agent: w.NameOf(a.ID), Room: room})
			}
			e.Events.Entered(a)
		}
		if body := w.Body(a); body.State == crowd.Planning {
			w.Alert(a)
		} else if !body.Moving() {
			e.Scheduler.Wake(a)
		}
	}
}
