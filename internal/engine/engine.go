// Package engine is one running simulation. It knows no file and no view.
//
//   - [New] starts one from its [Definitions], and [Engine.Step] is the order of a tick.
//   - [Engine.Do] applies a command, and [Engine.Reload] an edit. Nothing else changes it from outside.
//   - [Engine.Save], [Restore] and [Engine.Hash] cover its whole state.
//   - features.go lists the parts of the scenario language.
package engine

import (
	"errors"
	"sync/atomic"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Definitions are a compiled scenario. They are never changed, so many engines can share them.
type Definitions struct {
	World   *state.Definitions
	Actions *action.Definitions
	Events  *event.Definitions
}

// Engine is a simulation. Others may read its parts between ticks.
type Engine struct {
	World     *state.World
	Scheduler *action.Scheduler
	Events    *event.Manager

	workers []worker
	pool    *pool
	// due lists the actors who think on this tick, and proposals are by place in it.
	due       []int32
	proposals []proposal
	// toThink and toTakeIn share the due among the workers.
	toThink, toTakeIn shares
	stillThinking     atomic.Int32
	// proposers are those of due whose proposals ask for something.
	proposers []int32
	turns     random.Turns
}

// New starts a simulation. The number of workers, at least one, changes only how fast it runs.
func New(d Definitions, seed uint64, workers int) (*Engine, error) {
	e, err := empty(d, seed, workers)
	if err != nil {
		return nil, err
	}
	if err := e.World.Start(); err != nil {
		return nil, err
	}
	e.Events.Start()
	return e, nil
}

// empty makes an engine whose world has yet to be started or read.
func empty(d Definitions, seed uint64, workers int) (*Engine, error) {
	w, err := state.New(d.World, seed)
	if err != nil {
		return nil, err
	}
	e := &Engine{workers: make([]worker, max(workers, 1))}
	e.pool = newPool(len(e.workers)-1, e.help)
	e.wire(d, w)
	return e, nil
}

// wire gives a new world all its components, and makes it the engine's.
func (e *Engine) wire(d Definitions, w *state.World) {
	e.World, e.Scheduler = w, action.NewScheduler(w, d.Actions)
	for _, f := range features {
		if f.New != nil {
			w.Add(f.New(e.Scheduler))
		}
	}
	e.Events = event.NewManager(d.Events, e.Scheduler)
	for i := range e.workers {
		e.workers[i] = worker{engine: e, chooser: e.Scheduler.NewChooser(true)}
	}
}

// Do applies a command between two ticks.
func (e *Engine) Do(c command.Command) error {
	if c == nil {
		return errors.New("there is no command")
	}
	return c.Apply(e.Scheduler)
}

// Find gives the ID of anything by the name that views give it, or zero.
func (e *Engine) Find(name string) state.ID { return e.World.Resolve(0, name) }

// Step advances by one tick. These are all its phases, in order.
func (e *Engine) Step() {
	if e.World.Now >= state.LastTick {
		return
	}
	e.World.Now++
	e.Scheduler.CheckHours() // placed scenarios open and close
	e.beginThinking()        // each agent by itself: look, plan a path, propose a rule
	e.Events.Tick()          // events start, evolve and hand out actions
	e.ActOnProposals()       // reservations; whoever loses one draws again
	e.Scheduler.Tick()       // trees
	e.Move()
	e.World.EndTick()  // what features do last
	e.finishThinking() // minds have been taking in what they saw meanwhile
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
		a := w.ActorAt(i)
		w.FollowBody(a)
		if body := w.Body(a); body.State == crowd.Planning {
			w.Alert(a)
		} else if body.State == crowd.Lost || !body.Moving() {
			e.Scheduler.Wake(a)
		}
	}
}
