package action

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Remove takes a thing or an agent out of the world for a step. The step's own tree goes on.
// If it removes its own lead, that happens when this turn of the tree is over.
func (c *Call) Remove(id state.ID) {
	if id == c.Run.Lead() {
		c.Scheduler.doomed, c.Scheduler.doomedBy = true, c.Self
		return
	}
	c.Scheduler.remove(id, c.Self)
}

// Remove takes a thing or an agent out of the world for a command.
func (s *Scheduler) Remove(id state.ID) { s.remove(id, 0) }

func (s *Scheduler) remove(id, by state.ID) {
	w := s.World
	w.Log(state.Entry{Kind: "remove", Agent: w.NameOf(by), About: w.NameOf(id), Room: w.NameOf(w.RoomOf(id))})
	w.Remove(id)
}

// Removal words the removal that runs are being halted for now, or is empty.
func (s *Scheduler) Removal() string { return s.removal }

// haltUsersOf halts every run that drives or refers to an entity that is going, but for the one that removes it.
func (s *Scheduler) haltUsersOf(id state.ID) {
	isIt := func(v expr.Value) bool { return v.Kind == expr.Ref && state.ID(v.Ref) == id }
	for i, run := range s.Runs {
		switch {
		case run.Serial == 0:
		case run == s.current:
			s.dismiss(run, id)
		case slices.Contains(run.Members, id) || slices.ContainsFunc(run.Slots, isIt):
			s.removal = s.World.The(id) + " being removed"
			s.Halt(int32(i), s.removal)
			s.removal = ""
		}
	}
}

// dismiss lets a run go on without one of its members. Steps for that member then fail.
func (s *Scheduler) dismiss(run *Run, id state.ID) {
	if i := slices.Index(run.Members, id); i >= 0 {
		run.Members = slices.Delete(run.Members, i, i+1)
		s.release(s.World.Actor(id))
	}
}
