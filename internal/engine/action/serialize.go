package action

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Serialize implements state.Component. A run whose tree this release
// gives another shape starts again, with the same agents and roles.
func (s *Scheduler) Serialize(ar *state.Archive) {
	var reshaped []*Run
	ar.Section("trees", 1, func() { reshaped = s.serializeRuns(ar) })
	s.records.Serialize(ar, "successes", 1, func(r *Record) { s.successes(ar, r) })
	s.serializePlayers(ar)
	// An edit may have changed the trees that ended runs were of.
	if !ar.Hashing && !ar.Reloading {
		ar.Section("ended trees", 1, func() { s.serializeLastRuns(ar) })
	}
	ar.After(func() {
		if !ar.Need(s.isSound(), "its trees and agents do not agree") {
			return
		}
		for _, run := range reshaped {
			s.letGo(run)
		}
		s.indexRuns()
		if ar.Reloading {
			s.takeOver(state.ComponentOf[*Scheduler](ar.Before))
		}
	})
}

// indexRuns works out when each lead wakes, and which runs are the world's.
func (s *Scheduler) indexRuns() {
	for i, run := range s.Runs {
		if run.Serial == 0 {
			continue
		}
		s.setWake(run, run.Wake)
		if run.Tree.Purpose == ForCommand && len(run.Members) == 0 {
			s.scripts = append(s.scripts, int32(i))
		}
	}
	slices.SortFunc(s.scripts, func(a, b int32) int { return cmp.Compare(s.Runs[a].Serial, s.Runs[b].Serial) })
}

func (s *Scheduler) successes(ar *state.Archive, r *Record) {
	type tally struct {
		rule  int
		times int32
	}
	var tallies []tally
	for rule, times := range r.Done {
		if times != 0 {
			tallies = append(tallies, tally{rule, times})
		}
	}
	codec.List(ar.Coder, &tallies, func(t *tally) {
		known := ar.Rule(&t.rule)
		codec.Int(ar.Coder, &t.times)
		if known && ar.Reading {
			r.count(t.rule, len(s.World.Rules))
			r.Done[t.rule] = t.times
		}
	})
}

func (s *Scheduler) serializeRuns(ar *state.Archive) (reshaped []*Run) {
	codec.Within(ar.Coder, &s.serial, 0, behavior.Never)
	codec.List(ar.Coder, &s.Runs, func(slot **Run) {
		if ar.Reading {
			*slot = &Run{}
		}
		run := *slot
		codec.Int(ar.Coder, &run.Serial)
		if run.Serial == 0 {
			return
		}
		if fits := s.serializeRun(ar, run); !fits && ar.Filling() {
			run.rewind(s.World.Now)
			reshaped = append(reshaped, run)
		}
	})
	codec.List(ar.Coder, &s.free, func(index *int32) { codec.Within(ar.Coder, index, 0, len(s.Runs)) })
	return reshaped
}

func (s *Scheduler) serializeLastRuns(ar *state.Archive) {
	w := s.World
	isAgent := func(id state.ID) bool { return w.Is(id, state.Agent) }
	ar.EachEntity(isAgent, func(id state.ID) {
		if ar.Need(isAgent(id), "a tree belongs to nobody") {
			s.SerializeEnded(ar, &s.records.Of(w.Actor(id)).Last)
		}
	})
}

// SerializeEnded lists a run that is kept for show, if there is one and its tree still has its shape.
func (s *Scheduler) SerializeEnded(ar *state.Archive, run *Run) {
	if !ar.Given(run.Tree != nil) {
		return
	}
	codec.Int(ar.Coder, &run.Serial)
	if fits := s.serializeRun(ar, run); !fits {
		*run = Run{}
	}
}

// serializeRun reports whether the run fits the shape that its tree has here.
func (s *Scheduler) serializeRun(ar *state.Archive, run *Run) (fits bool) {
	var key string
	var script Script
	if !ar.Reading {
		key, script = run.Tree.Key, run.Tree.Script
	}
	ar.Texts(&key)
	if key == ScriptKey {
		ar.Texts(&script.Text, &script.Space)
		ar.Bools(&script.ForAgent)
	}
	if ar.Filling() {
		run.Tree = s.Definitions.find(key, script, s.World)
	}
	if run.Tree == nil {
		ar.Fail("its scenario has no tree for %q", key)
		return false
	}
	cellsFit := run.Tree.Program.Serialize(ar.Coder, &run.Cells)
	codec.List(ar.Coder, &run.Slots, ar.Value)
	ar.Entities(&run.Members)
	ar.IDs(&run.Event)
	codec.Within(ar.Coder, &run.Row, 0, behavior.Never)
	codec.Bits(ar.Coder, &run.Random)
	ar.Texts(&run.Caption)
	ar.Bools(&run.Waiting)
	ar.Times(&run.Began, &run.Progress)
	codec.Ints(ar.Coder, &run.Level, &run.Wake)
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
	w.Reservations.ReleaseAll(run.Serial)
	for _, id := range run.Members {
		a := w.Actor(id)
		for _, hook := range s.OnRestart {
			hook(a)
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
		drivesNobody := run.Tree.Purpose == ForState || run.Tree.Purpose == ForCommand && !run.Tree.Script.ForAgent
		if (len(run.Members) == 0) != drivesNobody {
			return false
		}
		for at, id := range run.Members {
			if a := w.Actor(id); a == nil || int(a.Run) != i || slices.Contains(run.Members[:at], id) {
				return false
			}
		}
		if !s.reservesEntities(run) {
			return false
		}
	}
	for _, a := range w.Actors {
		if a.Run != state.NoRun {
			driven--
		}
	}
	return driven == 0 && len(free) == 0
}

// reservesEntities reports whether each reserve node that is running holds an entity, which it will need to release.
func (s *Scheduler) reservesEntities(run *Run) bool {
	for i := range run.Tree.Nodes {
		node := &run.Tree.Nodes[i]
		if !node.Reserves || run.Cells[i].Status != behavior.Running {
			continue
		}
		held := state.ID(run.Slots[node.Bindings[0].Slot].Ref)
		if s.World.Entity(held) == nil {
			return false
		}
	}
	return true
}
