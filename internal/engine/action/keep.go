package action

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Serialize lists every run. A director that is read must be new. A run whose tree
// this release gives another shape starts again, with the same agents and roles.
func (s *Scheduler) Serialize(k *state.Archive) {
	var reshaped []*Run
	k.Section("trees", 1, func() { reshaped = s.keepRuns(k) })
	if !k.Hashing {
		k.Section("ended trees", 1, func() { s.keepLastRuns(k) })
	}
	if !k.Filling() || !k.Need(s.isSound(), "its trees and agents do not agree") {
		return
	}
	for _, run := range reshaped {
		s.letGo(run)
	}
	for _, run := range s.Runs {
		s.setWake(run, run.Wake)
	}
}

func (s *Scheduler) keepRuns(k *state.Archive) (reshaped []*Run) {
	codec.Within(k.Coder, &s.serial, 0, behavior.Never)
	codec.List(k.Coder, &s.Runs, func(slot **Run) {
		if k.Reading {
			*slot = &Run{}
		}
		run := *slot
		codec.Int(k.Coder, &run.Serial)
		if run.Serial == 0 {
			return
		}
		if fits := s.keepRun(k, run); !fits && k.Filling() {
			run.rewind(s.World.Now)
			reshaped = append(reshaped, run)
		}
	})
	codec.List(k.Coder, &s.free, func(index *int32) { codec.Within(k.Coder, index, 0, len(s.Runs)) })
	return reshaped
}

func (s *Scheduler) keepLastRuns(k *state.Archive) {
	w := s.World
	isAgent := func(id state.ID) bool { return w.Is(id, state.Agent) }
	k.EachEntity(isAgent, func(id state.ID) {
		if k.Need(isAgent(id), "a tree belongs to nobody") {
			s.SerializeEnded(k, &s.Last[w.Actor(id).Index])
		}
	})
}

// SerializeEnded lists a run that is kept for show, if there is one and its tree still has its shape.
func (s *Scheduler) SerializeEnded(k *state.Archive, run *Run) {
	if !k.Given(run.Tree != nil) {
		return
	}
	codec.Int(k.Coder, &run.Serial)
	if fits := s.keepRun(k, run); !fits {
		*run = Run{}
	}
}

// keepRun reports whether the run fits the shape that its tree has here.
func (s *Scheduler) keepRun(k *state.Archive, run *Run) (fits bool) {
	var key string
	if !k.Reading {
		key = run.Tree.Key
	}
	k.Texts(&key)
	if k.Reading {
		run.Tree = s.Definitions.Trees[key]
	}
	if run.Tree == nil {
		k.Fail("its scenario has no tree for %q", key)
		return false
	}
	cellsFit := run.Tree.Program.Serialize(k.Coder, &run.Cells)
	codec.List(k.Coder, &run.Slots, k.Value)
	codec.List(k.Coder, &run.Members, func(id *state.ID) { k.Living(id, state.Agent) })
	k.IDs(&run.Event)
	codec.Within(k.Coder, &run.Row, 0, behavior.Never)
	codec.Bits(k.Coder, &run.Random)
	k.Texts(&run.Caption)
	k.Bools(&run.Took, &run.Waiting)
	k.Times(&run.Began, &run.Progress)
	codec.Ints(k.Coder, &run.Level, &run.Wake)
	k.Need(!slices.Contains(run.Members, 0), "a tree drives nobody")
	return cellsFit && len(run.Slots) == run.Tree.Slots
}

// rewind makes a run begin at its root on the next tick. Only its roles keep their values.
func (r *Run) rewind(now int32) {
	roles := r.Slots[:min(len(r.Slots), len(r.Tree.Roles))]
	r.Slots = make([]expr.Value, r.Tree.Slots)
	copy(r.Slots, roles)
	r.Cells = make([]behavior.Cell, len(r.Tree.Program))
	r.Waiting, r.Progress, r.Wake = false, now, now+1
}

// letGo frees what a run's nodes held, when those nodes are no longer there to be halted.
func (s *Scheduler) letGo(run *Run) {
	w := s.World
	w.ReleaseAll(run.Serial)
	for _, id := range run.Members {
		a := w.Actor(id)
		a.Errand, a.Show = state.Errand{}, state.Show{}
		a.Pursuit.End()
		if w.Present(a) {
			w.Crowd.Stop(a.Index)
		}
	}
}

// isSound reports whether runs, their members and the free slots all refer to each other.
func (s *Scheduler) isSound() bool {
	w, driven, free := s.World, 0, slices.Sorted(slices.Values(s.free))
	for i, run := range s.Runs {
		if listed := len(free) > 0 && int(free[0]) == i; listed != (run.Serial == 0) {
			return false
		} else if listed {
			free = free[1:]
			continue
		}
		driven += len(run.Members)
		if (len(run.Members) == 0) != (run.Tree.Purpose == ForState) {
			return false
		}
		for at, id := range run.Members {
			if int(w.Actor(id).Run) != i || slices.Contains(run.Members[:at], id) {
				return false
			}
		}
		for node := range run.Tree.Nodes {
			if n := &run.Tree.Nodes[node]; n.Reserves && run.Cells[node].Status == behavior.Running && !w.Exists(state.ID(run.Slots[n.Bindings[0].Slot].Ref)) {
				return false
			}
		}
	}
	for i := range w.Actors {
		if w.Actors[i].Run != state.NoRun {
			driven--
		}
	}
	return driven == 0 && len(free) == 0
}
