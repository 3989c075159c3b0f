package action

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Keeps reports whether edited definitions have a tree of the earlier ones, unchanged.
func (d *Definitions) Keeps(tree *Tree, next *state.World) bool {
	own := d.find(tree.Key, tree.Script, next)
	return own != nil && own.Fingerprint == tree.Fingerprint
}

// HaltOutdated halts the runs that cannot go on after an edit: their
// tree has changed or gone, or they hold someone or something that has.
func (s *Scheduler) HaltOutdated(edited *Definitions, next *state.World, rename state.Renaming) {
	goes := func(id state.ID) bool { return s.World.Exists(id) && !next.Exists(rename.ID(id)) }
	holdsWhatGoes := func(v expr.Value) bool { return goes(state.ID(v.Ref)) }
	for i, run := range s.Runs {
		if run.Serial == 0 {
			continue
		}
		if !edited.Keeps(run.Tree, next) || slices.ContainsFunc(run.Members, goes) || slices.ContainsFunc(run.Slots, holdsWhatGoes) {
			s.Halt(int32(i), "an edit")
		}
	}
}

// takeOver finishes a reload. Those who watch go on watching, and a walker whose way the edit has cut looks again.
func (s *Scheduler) takeOver(before *Scheduler) {
	s.Trace, s.OnStart = before.Trace, before.OnStart
	for _, a := range s.World.Actors {
		if s.World.Body(a).State == crowd.Lost {
			s.Wake(a)
		}
	}
}
