package engine

import "github.com/limbic/limbic/internal/scenario"

// Reload goes on under an edited scenario. Minds, places and vars are kept by
// name, unchanged trees run on, and edited ones are halted. A scenario with
// errors changes nothing.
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

	director, desk := e.Director, e.Desk
	next.Adopt(e.Stage, rename)
	e.wire(edited, next)
	e.Director.Adopt(director, rename)
	e.Desk.Adopt(desk, rename)
	return nil
}
