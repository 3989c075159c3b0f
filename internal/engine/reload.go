package engine

import "github.com/limbic/limbic/internal/scenario"

// Reload goes on under an edited scenario. Minds, places and vars are kept by
// name, but an edited starting value takes effect. Unchanged trees run on, and
// edited ones are halted. A scenario with errors changes nothing.
func (e *Engine) Reload(edited *scenario.Scenario) error {
	if edited.Problems.Failed() {
		return edited.Problems
	}
	next, rename, err := e.World.Successor(edited.World)
	if err != nil {
		return err
	}

	// Whatever refers to the old definitions by number is settled under them.
	for i := range e.World.Actors {
		e.digestDeeds(&e.World.Actors[i])
	}
	e.Events.EndOutdated(edited.Events, edited.Actions, next, rename)
	e.Scheduler.HaltOutdated(edited.Actions, next, rename)

	old, scheduler, events := e.World, e.Scheduler, e.Events
	next.Adopt(old, rename)
	e.wire(edited, next)
	e.Scheduler.Adopt(scheduler, rename)
	e.Events.Adopt(events, rename)
	for _, a := range next.Misplaced(old, rename) {
		e.Scheduler.Interrupt(a, "an edit")
		next.Respawn(a)
		if next.Present(a) {
			e.Events.Entered(a)
		}
	}
	return nil
}
