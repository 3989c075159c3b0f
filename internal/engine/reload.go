package engine

import (
	"fmt"

	"github.com/limbic/limbic/internal/engine/feature/carrying"
)

// Reload goes on under edited definitions. Minds, places and vars are kept by name, but an edited
// starting value takes effect. Unchanged trees run on, and edited ones are halted.
func (e *Engine) Reload(edited Definitions) error {
	old := e.World
	next, rename, err := old.Successor(edited.World)
	if err != nil {
		return err
	}

	// Whatever refers to the old definitions by number is settled under them.
	for _, a := range old.Actors {
		for _, deed := range a.Witnessed {
			old.Mind(a).Witness(old.Deeds[deed])
		}
		a.Witnessed = a.Witnessed[:0]
	}
	e.Events.EndOutdated(edited.Events, edited.Actions, next, rename)
	e.Scheduler.HaltOutdated(edited.Actions, next, rename)

	e.wire(edited, next)
	if err := next.Adopt(old, rename); err != nil {
		return fmt.Errorf("the run cannot go on under the edit: %w", err)
	}
	for a, before := range next.Survivors(old, rename) {
		if next.Misplaced(a, before.Character) {
			e.Scheduler.Interrupt(a, "an edit")
			carrying.Drop(next, a)
			next.Respawn(a)
		}
	}
	return nil
}
