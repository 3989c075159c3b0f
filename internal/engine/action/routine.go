package action

import (
	"github.com/limbic/limbic/internal/engine/state"
)

// Routine is a tree that an agent runs again and again.
type Routine struct {
	Tree  *Tree
	Level int32
}

// HasRoutine reports whether an actor has a routine that is in force.
func (s *Scheduler) HasRoutine(a *state.Actor) bool {
	return s.Definitions.Routines[a.Index].Tree != nil && s.World.IsOpen(s.World.Declared[a.ID].Space, s.World.BlockOf(a.ID))
}

// StartRoutine starts an idle actor's routine, and reports whether it has one.
func (s *Scheduler) StartRoutine(a *state.Actor) bool {
	if !s.HasRoutine(a) {
		return false
	}
	routine := s.Definitions.Routines[a.Index]
	s.Start(Order{Tree: routine.Tree, Members: append(s.beginning.cast[:0], a.ID), Level: routine.Level, Random: &a.Random})
	return true
}

// CheckHours opens and closes placed scenarios: on the first tick, and then once
// a second, each block on a tick of its own.
func (s *Scheduler) CheckHours() {
	w := s.World
	from, step := (w.Now-1)%state.TicksPerSecond, int32(state.TicksPerSecond)
	if w.Now == 1 {
		step = 1
	}
	for block := from; block < max(w.Blocks.Count, 1); block += step {
		if w.CheckHours(block, &s.hours) {
			s.changeHours(w.ActorsOf(block))
		}
	}
}

// changeHours stops routines at closing time, and lets those who are idle look again at what they should do.
func (s *Scheduler) changeHours(actors []state.Actor) {
	for i := range actors {
		a := &actors[i]
		if run := s.RunOf(a); run == nil {
			s.World.Alert(a)
		} else if run.Tree.Purpose == ForRoutine && !s.HasRoutine(a) {
			s.Interrupt(a, "closing time")
		}
	}
}
