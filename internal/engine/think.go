package engine

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/world"
)

// How many ticks pass between two looks around.
const (
	lookWalking = stage.TicksPerSecond
	lookStill   = 4 * stage.TicksPerSecond
)

// meetingReach is how close, in tiles, two agents come to have met.
const meetingReach = 2

// share is how many minds a worker takes at a time, and the least that is worth waking one for.
const share = 8

// proposal is all that thinking asks of the world.
type proposal struct {
	// idle says that no tree drove it. One that was driven starts nothing on this tick.
	idle, chosen bool
	mood         agents.Mood
	met          []stage.ID
	// missed are the things that it could have started a rule with, had they been free.
	missed []stage.ID
	faults []problem.Problem
	choice agents.Choice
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
	s, now := e.Stage, e.Stage.Now
	e.due = e.due[:0]
	for i, at := range s.ThinkAt {
		if at <= now {
			e.due = append(e.due, int32(i))
		}
	}
	for len(e.proposals) < len(e.due) {
		e.proposals = append(e.proposals, proposal{})
	}
	s.BeginThinking()
	e.taken.Store(0)
	e.crew.Run(len(e.due) / share)
	s.EndThinking()
	for i, actor := range e.due {
		s.Publish(actor, e.proposals[i].mood)
		for _, fault := range e.proposals[i].faults {
			s.Report(fault)
		}
	}
}

// thinkUntilDone takes shares of the minds that are due, while there are any.
func (w *worker) thinkUntilDone() {
	e, frame := w.engine, &w.chooser.Frame
	for {
		from := int(e.taken.Add(share)) - share
		if from >= len(e.due) {
			return
		}
		to := min(from+share, len(e.due))
		e.Stage.FetchToThink(e.due[from:to], &w.eyes)
		for i := from; i < to; i++ {
			a, p := &e.Stage.Actors[e.due[i]], &e.proposals[i]
			frame.Faults = p.faults[:0]
			w.think(a, p)
			p.mood, p.faults = e.Stage.Peek(a).Mood(), frame.Faults
		}
	}
}

func (w *worker) think(a *stage.Actor, p *proposal) {
	e, s := w.engine, w.engine.Stage
	p.idle, p.chosen, p.met = a.Run == stage.NoRun, false, p.met[:0]
	p.missed = p.missed[:0]
	s.Mind(a) // sets its clock
	e.digestDeeds(a)
	e.Director.Orient(a, &w.eyes)
	if !s.Present(a) {
		s.ThinkAt[a.Index] = behavior.Never
		return
	}
	if s.Now >= a.LookAt {
		w.look(a, p)
	}
	s.Crowd.Plan(a.Index, &w.finder)
	if s.Body(a).Moving() {
		a.LookAt = min(a.LookAt, s.Now+lookWalking)
	}
	s.ThinkAt[a.Index] = a.LookAt
	if a.Run != stage.NoRun || e.Director.HasRoutine(a) {
		return
	}
	if s.Now >= a.DecideAt {
		// If the proposal comes to nothing, it draws again on the next tick.
		p.choice, p.chosen = w.chooser.Decide(a)
		if !p.chosen {
			p.missed = append(p.missed, w.chooser.Frame.Missed...)
			a.DecideAt = s.Now + int32(a.Random.Between(stage.TicksPerSecond, 2*stage.TicksPerSecond))
		}
	}
	if !p.chosen {
		s.ThinkAt[a.Index] = min(a.LookAt, a.DecideAt)
	}
}

func (e *Engine) digestDeeds(a *stage.Actor) {
	for _, deed := range a.Witnessed {
		e.Stage.Mind(a).Witness(e.Stage.Deeds[deed])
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

// ActOnProposals starts what the idle have chosen, in the order of their lots.
func (e *Engine) ActOnProposals() {
	s := e.Stage
	e.proposers = e.proposers[:0]
	for i, actor := range e.due {
		if p := &e.proposals[i]; p.idle || len(p.met) > 0 {
			e.proposers = append(e.proposers, actor)
		}
	}
	e.turns.Sort(e.proposers, s.Lots())
	for _, actor := range e.proposers {
		i, _ := slices.BinarySearch(e.due, actor)
		a, p := &s.Actors[actor], &e.proposals[i]
		for _, id := range p.met {
			e.Desk.Meet(a, s.Actor(id))
			e.Desk.Meet(s.Actor(id), a)
		}
		for _, id := range p.missed {
			s.Queue(id, a.ID)
		}
		if !p.idle || a.Run != stage.NoRun || a.FreedAt == s.Now || e.Director.StartRoutine(a) || !p.chosen {
			continue
		}
		if !e.Director.BeginChosen(a, &p.choice) {
			s.Alert(a)
		}
	}
}
