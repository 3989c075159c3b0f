// Package engine is one running simulation: the order of a tick, and the
// commands that are the only way to change it from outside.
package engine

import (
	"sync/atomic"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/crew"
	"github.com/limbic/limbic/internal/crowd"
	"github.com/limbic/limbic/internal/event"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/stage"
)

// Engine is a simulation. Others may read its parts between ticks.
type Engine struct {
	Scenario *scenario.Scenario
	Stage    *stage.Stage
	Director *action.Director
	Desk     *event.Desk

	workers []worker
	crew    *crew.Crew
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
	e, err := assemble(loaded, seed, workers, stage.New)
	if err == nil {
		e.Stage.FillMinds()
		e.Desk.Open()
	}
	return e, err
}

func assemble(loaded *scenario.Scenario, seed uint64, workers int, newStage func(*stage.Setup, uint64) (*stage.Stage, error)) (*Engine, error) {
	if loaded.Problems.Failed() {
		return nil, loaded.Problems
	}
	s, err := newStage(loaded.Setup, seed)
	if err != nil {
		return nil, err
	}
	e := &Engine{workers: make([]worker, max(workers, 1))}
	e.crew = crew.New(len(e.workers), func(i int) { e.workers[i].thinkUntilDone() })
	e.wire(loaded, s)
	return e, nil
}

func (e *Engine) wire(loaded *scenario.Scenario, s *stage.Stage) {
	e.Scenario, e.Stage = loaded, s
	e.Director = action.NewDirector(s, loaded.Script)
	e.Desk = event.NewDesk(loaded.Programme, e.Director)
	for i := range e.workers {
		e.workers[i] = worker{engine: e, chooser: e.Director.NewChooser(true)}
	}
}

// Step advances by one tick. These are all its phases, in order.
func (e *Engine) Step() {
	if e.Stage.Now >= stage.LastTick {
		return
	}
	e.Stage.Now++
	e.Director.KeepHours() // placed scenarios open and close
	e.Think()              // each mind by itself: digest, look, plan a path, propose a rule
	e.Desk.Tick()          // events start, evolve and hand out actions
	e.ActOnProposals()     // reservations; whoever loses one draws again
	e.Director.Tick()      // trees
	e.Move()
	e.Director.FindStuck()
}

// Run advances by a number of ticks.
func (e *Engine) Run(ticks int32) {
	for range ticks {
		e.Step()
	}
}

// Move advances every body, and passes on who has entered a room or come to rest.
func (e *Engine) Move() {
	s := e.Stage
	for _, i := range s.Crowd.Move(s.Now, s.Lots()) {
		a := &s.Actors[i]
		if s.FollowBody(a) {
			if room := s.NameOf(s.RoomOf(a.ID)); room != stage.OutsideName {
				s.Log(stage.Entry{Kind: "enter", Agent: s.NameOf(a.ID), Room: room})
			}
			e.Desk.Entered(a)
		}
		if body := s.Body(a); body.State == crowd.Planning {
			s.Alert(a)
		} else if !body.Moving() {
			e.Director.Wake(a)
		}
	}
}
