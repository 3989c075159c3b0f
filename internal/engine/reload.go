package engine

import "github.com/limbic/limbic/internal/scenario"

// Reload goes on under an edited scenario. Minds, places and vars are kept by
// name, but an edited starting value takes effect. Unchanged trees run on, and
// edited ones are halted. A scenario with errors changes nothing.
func (e *Engine) Reload(edited *scenario.Scenario) error {
	if edited.Problems.Failed() {
		return edited.Problems
	}
	next, rename, err := e.Stage.Successor(edited.Setup)
	if err != nil {
		return err
	}

	// Whatever refers to the old definitions by number is settled under them.
	for i := range e.Stage.Actors {
		e.digestDeeds(&e.Stage.Actors[i])
	}
	e.Desk.EndOutdated(edited.Programme, edited.Script, next, rename)
	e.Director.HaltOutdated(edited.Script, next, rename)

	old, director, desk := e.Stage, e.Director, e.Desk
	next.Adopt(old, rename)
	e.wire(edited, next)
	e.Director.Adopt(director, rename)
	e.Desk.Adopt(desk, rename)
	for _, a := range next.Misplaced(old, rename) {
		e.Director.Interrupt(a, "an edit")
		next.Respawn(a)
		if next.Present(a) {
			e.Desk.Entered(a)
		}
	}
	return nil
}
