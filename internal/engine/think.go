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

// proposal is all that thinking asks of the world.
type proposal struct {
	actor *state.Actor
	// idle says that no tree drove it. One that was driven starts nothing on this tick.
	idle, chosen bool
	met          []state.ID
	// missed are the things that it could have started a rule with, had they been free.
	missed []state.ID
	faults []problem.Problem
	choice agents.Choice
	// backlog is what its mind has yet to take in.
	backlog state.Backlog
}

// worker is one goroutine's scratch space.
type worker struct {
	engine  *Engine
	chooser action.Chooser
	finder  grid.Finder
	eyes    state.Eyes
}

// Think is the first phase of a tick, for a caller that runs the phases itself.
func (e *Engine) Think() {
	e.beginThinking()
	e.finishThinking()
}

// beginThinking lets every mind that has work do it. Each reads the world as it was at the start of
// the tick, and writes only to its own actor and its proposal, so the result does not depend on the
// number of workers. When it returns, the other workers may still be taking in minds' backlogs.
func (e *Engine) beginThinking() {
	w := e.World
	e.findDue()
	w.BeginThinking()
	e.toThink.reset(len(e.due))
	e.toTakeIn.reset(len(e.due))
	e.stillThinking.Store(int32(len(e.due)))
	e.pool.start(len(e.due)/share - 1)
	e.workers[0].thinkUntilDone()
	w.EndThinking()
	for i := range e.due {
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

// finishThinking helps with the backlogs that are left, and returns when no other worker is running.
func (e *Engine) finishThinking() {
	e.takeInBacklogs()
	e.pool.wait()
	for i := range e.due {
		e.proposals[i].backlog.Close()
	}
}

func (e *Engine) findDue() {
	now := e.World.Now
	e.due = e.due[:0]
	for i, at := range e.World.ThinkAt {
		if at <= now {
			e.due = append(e.due, int32(i))
		}
	}
	// Everyone thinks on the first tick, and later only a few at a time.
	hasFarTooMany := now%(60*state.TicksPerSecond) == 0 && len(e.proposals) > 8*len(e.due)+256
	if hasFarTooMany || len(e.proposals) < len(e.due) {
		e.proposals = make([]proposal, min(2*len(e.due), len(e.World.ThinkAt)))
	}
}

// help is all that a worker other than the first does in a tick.
func (e *Engine) help(worker int) {
	e.workers[worker].thinkUntilDone()
	e.takeInBacklogs()
}

func (e *Engine) takeInBacklogs() {
	e.toTakeIn.each(func(from, to int) {
		for i := from; i < to; i++ {
			e.proposals[i].backlog.Finish()
		}
	})
}

// thinkUntilDone takes shares of the minds that are due, and returns when all have thought.
func (wk *worker) thinkUntilDone() {
	e, frame := wk.engine, &wk.chooser.Frame
	e.toThink.each(func(from, to int) {
		e.Events.PrefetchMeetings(e.due[from:to])
		wk.eyes.Prefetch(e.World, e.due[from:to])
		for i := from; i < to; i++ {
			p := &e.proposals[i]
			frame.Faults = p.faults[:0]
			wk.think(e.World.ActorAt(e.due[i]), p)
			p.faults = frame.Faults
		}
		e.stillThinking.Add(int32(from - to))
	})
	awaitZero(&e.stillThinking)
}

func (wk *worker) think(a *state.Actor, p *proposal) {
	e, w := wk.engine, wk.engine.World
	p.idle, p.chosen, p.met = a.Run == state.NoRun, false, p.met[:0]
	p.actor, p.missed = a, p.missed[:0]
	w.OpenBacklog(a, &p.backlog)
	w.Orient(a, &wk.eyes)
	for _, hook := range e.Scheduler.OnThink {
		hook(a, &wk.chooser.Frame)
	}
	if !w.Present(a) {
		w.ThinkAt[a.Index] = behavior.Never
		return
	}
	if w.Now >= a.LookAt {
		wk.look(a, p)
	}
	w.Crowd.Plan(a.Index, &wk.finder)
	// Someone who has long stood in a jam looks round like anyone else who stands.
	if body := w.Body(a); body.Moving() && body.Waited() < lookStill {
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

func (wk *worker) look(a *state.Actor, p *proposal) {
	w := wk.engine.World
	seen := wk.eyes.InView(w, a)
	p.backlog.Look(seen)
	for _, hook := range w.OnLook {
		hook(a, seen, &p.backlog)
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
