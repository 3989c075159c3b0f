package engine

import (
	"slices"
	"sync"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/world"
)

// How many ticks pass between two looks around.
const (
	lookWalking = stage.TicksPerSecond
	lookStill   = 4 * stage.TicksPerSecond
)

// meetingReach is how close, in tiles, two agents come to have met.
const meetingReach = 2

// fewestPerWorker is the least work that is worth a goroutine.
const fewestPerWorker = 8

// proposal is all that thinking asks of the world.
type proposal struct {
	chosen bool
	choice agents.Choice
	met    []stage.ID
}

// worker is one goroutine's scratch space.
type worker struct {
	engine  *Engine
	chooser action.Chooser
	finder  world.Finder
	eyes    stage.Eyes
	near    []stage.ID
}

// Think lets every mind that has work do it. Each reads the world as it was at
// the start of the tick, and writes only to its own actor and its proposal, so
// the result does not depend on the number of workers.
func (e *Engine) Think() {
	s := e.Stage
	s.Publish()
	e.due = e.due[:0]
	for i, at := range s.ThinkAt {
		if at <= s.Now {
			s.Mind(&s.Actors[i])
			e.due = append(e.due, &s.Actors[i])
		}
	}
	n := len(e.due)
	for len(e.proposals) < n {
		e.proposals = append(e.proposals, proposal{})
	}
	workers := max(min(len(e.workers), n/fewestPerWorker), 1)
	if workers == 1 {
		e.workers[0].thinkFor(0, n)
	} else {
		e.thinkInParallel(workers)
	}
	for i := range workers {
		frame := &e.workers[i].chooser.Frame
		for _, fault := range frame.Faults {
			s.Report(fault)
		}
		frame.Faults = frame.Faults[:0]
	}
}

func (e *Engine) thinkInParallel(workers int) {
	var group sync.WaitGroup
	n := len(e.due)
	for i := 1; i < workers; i++ {
		group.Go(func() { e.workers[i].thinkFor(i*n/workers, (i+1)*n/workers) })
	}
	e.workers[0].thinkFor(0, n/workers)
	group.Wait()
}

func (w *worker) thinkFor(from, to int) {
	for i := from; i < to; i++ {
		w.think(w.engine.due[i], &w.engine.proposals[i])
	}
}

func (w *worker) think(a *stage.Actor, p *proposal) {
	e, s := w.engine, w.engine.Stage
	p.chosen, p.met = false, p.met[:0]
	e.digestDeeds(a)
	e.Director.Orient(a, &w.eyes)
	if !s.Present(a) {
		s.ThinkAt[a.Index] = behavior.Never
		return
	}
	if s.Now >= a.LookAt {
		w.look(a, p)
	}
	if s.Crowd.Plan(a.Index, &w.finder); s.Body(a).Moving() {
		a.LookAt = min(a.LookAt, s.Now+lookWalking)
	}
	s.ThinkAt[a.Index] = a.LookAt
	if a.Run != stage.NoRun || e.Director.HasRoutine(a) {
		return
	}
	if s.Now >= a.DecideAt {
		// If the proposal comes to nothing, it draws again on the next tick.
		if p.choice, p.chosen = w.chooser.Decide(a); !p.chosen {
			a.DecideAt = s.Now + int32(a.Random.Between(stage.TicksPerSecond, 2*stage.TicksPerSecond))
		}
	}
	if !p.chosen {
		s.ThinkAt[a.Index] = min(a.LookAt, a.DecideAt)
	}
}

func (e *Engine) digestDeeds(a *stage.Actor) {
	for _, deed := range a.Witnessed {
		e.Stage.Mind(a).Witness(deed)
	}
	a.Witnessed = a.Witnessed[:0]
}

func (w *worker) look(a *stage.Actor, p *proposal) {
	s := w.engine.Stage
	seen := s.InView(a, &w.eyes)
	s.Mind(a).Look(seen)
	s.Sway(a, seen)
	a.LookAt = s.Now + lookStill
	if !w.engine.Desk.WantsMeetings() {
		return
	}
	// Someone who keeps near is not met again and again: only after leaving sight.
	w.near = w.near[:0]
	for _, t := range seen {
		if known := slices.Contains(a.Near, t.ID); known {
			w.near = append(w.near, t.ID)
		} else if s.Is(t.ID, stage.Agent) && s.Near(a, expr.RefOf(t.ID), meetingReach) {
			w.near, p.met = append(w.near, t.ID), append(p.met, t.ID)
		}
	}
	a.Near = append(a.Near[:0], w.near...)
}

// ActOnProposals starts what the idle have chosen, a different one first each tick.
func (e *Engine) ActOnProposals() {
	s, n := e.Stage, len(e.due)
	for k := range n {
		i := (k + int(s.Now)) % n
		a, p := e.due[i], &e.proposals[i]
		for _, id := range p.met {
			e.Desk.Meet(a, s.Actor(id))
			e.Desk.Meet(s.Actor(id), a)
		}
		if a.Run != stage.NoRun || a.FreedAt == s.Now || e.Director.StartRoutine(a) || !p.chosen {
			continue
		}
		if !e.Director.BeginChosen(a, &p.choice) {
			s.Alert(a)
		}
	}
}
