package action

import (
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Routine is a tree that an agent runs again and again.
type Routine struct {
	Tree  *Tree
	Level int32
}

func (s *Scheduler) routineOf(a *state.Actor) Routine {
	return s.Definitions.Routines[a.Character.Routine]
}

// HasRoutine reports whether an actor has a routine that is in force.
func (s *Scheduler) HasRoutine(a *state.Actor) bool {
	return s.routineOf(a).Tree != nil && s.World.IsOpen(s.World.Entities[a.ID].Space, s.World.BlockOf(a.ID))
}

// StartRoutine starts the routine of an idle actor that HasRoutine.
func (s *Scheduler) StartRoutine(a *state.Actor) {
	routine := s.routineOf(a)
	s.Start(Order{Tree: routine.Tree, Members: append(s.beginning.cast[:0], a.ID), Level: routine.Level, Random: &a.Random})
}

// CheckHours opens and closes placed scenarios: on the first tick, and then once
// a second, each block on a tick of its own.
func (s *Scheduler) CheckHours() {
	w := s.World
	from, step := (w.Now-1)%state.TicksPerSecond, int32(state.TicksPerSecond)
	if w.Now == 1 {
		step = 1
	}
	for block := from; int(block) < w.Blocks.Total(); block += step {
		isOpen := func(n *state.Namespace, r *random.Stream) bool {
			s.hours = lang.Frame{World: w, Random: r, Home: block}
			return s.hours.Holds(s.Definitions.Hours[n])
		}
		if w.CheckHours(block, isOpen) {
			s.changeHours(w.ActorsOf(block))
		}
	}
}

// changeHours stops routines at closing time, and lets those who are idle look again at what they should do.
func (s *Scheduler) changeHours(actors []*state.Actor) {
	for _, a := range actors {
		if run := s.RunOf(a); run == nil {
			s.World.Alert(a)
		} else if run.Tree.Purpose == ForRoutine && !s.HasRoutine(a) {
			s.Interrupt(a, "closing time")
		}
	}
}
