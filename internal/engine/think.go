package engine

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// How many ticks pass between two looks around.
const (
	lookWalking = state.TicksPerSecond
	lookStill   = 4 * state.TicksPerSecond
)

// share is how many minds a worker takes at a time, and the least that is worth waking one for.
const share = 8

// proposal is all that thinking asks of the world.
type proposal struct {
	actor *state.Actor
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
	for i := range e.workers {
		frame := &e.workers[i].chooser.Frame
		for _, source := range frame.Overworked {
			w.NoteOverworked(source)
		}
		frame.Overworked = frame.Overworked[:0]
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
		e.Events.PrefetchMeetings(e.due[from:to])
		wk.eyes.Prefetch(e.World, e.due[from:to])
		for i := from; i < to; i++ {
			a, p := e.World.ActorAt(e.due[i]), &e.proposals[i]
			frame.Faults = p.faults[:0]
			wk.think(a, p)
			p.mood, p.faults = e.World.Peek(a).Mood(), frame.Faults
		}
	}
}

func (wk *worker) think(a *state.Actor, p *proposal) {
	e, w := wk.engine, wk.engine.World
	p.idle, p.chosen, p.met = a.Run == state.NoRun, false, p.met[:0]
	p.actor, p.missed = a, p.missed[:0]
	w.Mind(a) // sets its clock
	e.digestDeeds(a)
	w.Orient(a, &wk.eyes)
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
	if a.Run != state.NoRun || a.Controlled || e.Scheduler.HasRoutine(a) {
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
	seen := wk.eyes.InView(w, a)
	w.Mind(a).Look(seen)
	for _, hook := range w.OnLook {
		hook(a, seen)
	}
	a.LookAt = w.Now + lookStill
	p.met = wk.engine.Events.NewlyMet(a, seen, p.met)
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
		e.actOn(&e.proposals[i])
	}
}

func (e *Engine) actOn(p *proposal) {
	w, a := e.World, p.actor
	// An event's own tree may have removed anyone since minds thought.
	if !w.Exists(a.ID) {
		return
	}
	for _, id := range p.met {
		if other := w.Actor(id); other != nil {
			w.Met(a, other)
		}
	}
	for _, id := range p.missed {
		w.Reservations.Ask(id, a.ID)
	}
	switch {
	case !p.idle || a.Run != state.NoRun || a.FreedAt == w.Now || a.Controlled:
	case e.Scheduler.HasRoutine(a):
		e.Scheduler.StartRoutine(a)
	case p.chosen:
		if begun := e.Scheduler.BeginChosen(a, &p.choice); !begun {
			w.Alert(a)
		}
	}
}
