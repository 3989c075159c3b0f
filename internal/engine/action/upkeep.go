package action

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Keeps reports whether a script has a tree of an earlier one, unchanged.
func (d *Definitions) Keeps(tree *Tree) bool {
	own := d.Trees[tree.Key]
	return own != nil && own.Fingerprint == tree.Fingerprint
}

// HaltOutdated halts the runs that cannot go on under an edited script: their
// tree has changed or gone, or they hold someone or something that has.
func (s *Scheduler) HaltOutdated(script *Definitions, next *state.World, rename state.Renaming) {
	gone := func(id state.ID) bool { return id > 0 && !next.Exists(rename.ID(id)) }
	for i, run := range s.Runs {
		if run.Serial == 0 {
			continue
		}
		if !script.Keeps(run.Tree) || slices.ContainsFunc(run.Members, gone) ||
			slices.ContainsFunc(run.Slots, func(v expr.Value) bool { return gone(state.ID(v.Ref)) }) {
			s.Halt(int32(i), "an edit")
		}
	}
}

// Adopt takes over the runs that HaltOutdated left.
func (s *Scheduler) Adopt(old *Scheduler, rename state.Renaming) {
	s.Runs, s.free, s.serial = old.Runs, old.free, old.serial
	s.Trace, s.OnStart = old.Trace, old.OnStart
	for _, run := range s.Runs {
		if run.Serial == 0 {
			continue
		}
		run.Tree = s.Definitions.Trees[run.Tree.Key]
		for k := range run.Members {
			run.Members[k] = rename.ID(run.Members[k])
		}
		for k := range run.Slots {
			run.Slots[k] = rename.Value(run.Slots[k])
		}
		// The map may have changed under a walker.
		if slices.ContainsFunc(run.Members, func(id state.ID) bool { return s.World.Body(s.World.Actor(id)).State == crowd.Lost }) {
			run.Wake = min(run.Wake, s.World.Now+1)
		}
		s.setWake(run, run.Wake)
	}
}
