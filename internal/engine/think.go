package engine

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// How many ticks pass between two looks around.
const (
	lookWalking = state.TicksPerSecond
	lookStill   = 4 * state.TicksPerSecond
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
	met          []state.ID
	// missed are the things that it could have started a rule with, had they been free.
	missed []state.ID
	faults []problem.Problem
	choice agents.Choice
}

// worker is one goroutine's scratch space.
type worker struct {
	engine  *Engine
	chooser action.Chooser
	finder  grid.Finder
	eyes    state.Eyes
	near    []state.ID
}

// Think lets every mind that has work do it. Each reads the world as it was at
// the start of the tick, and writes only to its own actor and its proposal, so
// the result does not depend on the number of workers.
func (e *Engine) Think() {
	w, now := e.World, e.World.Now
	e.due = e.due[:0]
	for i, at := range w.ThinkAt {
		if at <= now {
			e.due = append(e.due, int32(i))
		}
	}
	for len(e.proposals) < len(e.due) {
		e.proposals = append(e.proposals, proposal{})
	}
	w.BeginThinking()
	e.taken.Store(0)
	e.pool.run(len(e.due) / share)
	w.EndThinking()
	for i, actor := range e.due {
		w.Publish(actor, e.proposals[i].mood)
		for _, fault := range e.proposals[i].faults {
			w.Report(fault)
		}
	}
}

// thinkUntilDone takes shares of the minds that are due, while there are any.
func (wk *worker) thinkUntilDone() {
	e, frame := wk.engine, &wk.chooser.Frame
	for {
		from := int(e.taken.Add(share)) - share
		if from >= len(e.due) {
			return
		}
		to := min(from+share, len(e.due))
		e.World.FetchToThink(e.due[from:to], &wk.eyes)
		for i := from; i < to; i++ {
			a, p := &e.World.Actors[e.due[i]], &e.proposals[i]
			frame.Faults = p.faults[:0]
			wk.think(a, p)
			p.mood, p.faults = e.World.Peek(a).Mood(), frame.Faults
		}
	}
}

func (wk *worker) think(a *state.Actor, p *proposal) {
	e, w := wk.engine, wk.engine.World
	p.idle, p.chosen, p.met = a.Run == state.NoRun, false, p.met[:0]
	p.missed = p.missed[:0]
	w.Mind(a) // sets its clock
	e.digestDeeds(a)
	e.Scheduler.Orient(a, &wk.eyes)
	if !w.Present(a) {
		w.ThinkAt[a.Index] = behavior.Never
		return
	}
	if w.Now >= a.LookAt {
		wk.look(a, p)
	}
	w.Crowd.Plan(a.Index, &wk.finder)
	if w.Body(a).Moving() {
		a.LookAt = min(a.LookAt, w.Now+lookWalking)
	}
	w.ThinkAt[a.Index] = a.LookAt
	if a.Run != state.NoRun || e.Scheduler.HasRoutine(a) {
		return
	}
	if w.Now >= a.DecideAt {
		// If the proposal comes to nothing, it draws again on the next tick.
		p.choice, p.chosen = wk.chooser.Decide(a)
		if !p.chosen {
			p.missed = append(p.missed, wk.chooser.Frame.Missed...)
			a.DecideAt = w.Now + int32(a.Random.Between(state.TicksPerSecond, 2*state.TicksPerSecond))
		}
	}
	if !p.chosen {
		w.ThinkAt[a.Index] = min(a.LookAt, a.DecideAt)
	}
}

func (e *Engine) digestDeeds(a *state.Actor) {
	for _, deed := range a.Witnessed {
		e.World.Mind(a).Witness(e.World.Deeds[deed])
	}
	a.Witnessed = a.Witnessed[:0]
}

func (wk *worker) look(a *state.Actor, p *proposal) {
	w := wk.engine.World
	seen := w.InView(a, &wk.eyes)
	w.Mind(a).Look(seen)
	w.Sway(a, seen)
	a.LookAt = w.Now + lookStill
	if !wk.engine.Events.WantsMeetings() {
		return
	}
	// Someone who keeps near is not met again and again: only after leaving sight.
	wk.near = wk.near[:0]
	for _, t := range seen {
		if known := slices.Contains(a.Near, t.ID); known {
			wk.near = append(wk.near, t.ID)
		} else if w.Is(t.ID, state.Agent) && w.Near(a, expr.RefOf(t.ID), meetingReach) {
			wk.near, p.met = append(wk.near, t.ID), append(p.met, t.ID)
		}
	}
	a.Near = append(a.Near[:0], wk.near...)
}

// ActOnProposals starts what the idle have chosen, in the order of their lots.
func (e *Engine) ActOnProposals() {
	w := e.World
	e.proposers = e.proposers[:0]
	for i, actor := range e.due {
		if p := &e.proposals[i]; p.idle || len(p.met) > 0 {
			e.proposers = append(e.proposers, actor)
		}
	}
	e.turns.Sort(e.proposers, w.Lots())
	for _, actor := range e.proposers {
		i, _ := slices.BinarySearch(e.due, actor)
		a, p := &w.Actors[actor], &e.proposals[i]
		for _, id := range p.met {
			e.Events.Meet(a, w.Actor(id))
			e.Events.Meet(w.Actor(id), a)
		}
		for _, id := range p.missed {
			w.Queue(id, a.ID)
		}
		if !p.idle || a.Run != state.NoRun || a.FreedAt == w.Now || e.Scheduler.StartRoutine(a) || !p.chosen {
			continue
		}
		if !e.Scheduler.BeginChosen(a, &p.choice) {
			w.Alert(a)
		}
	}
}
