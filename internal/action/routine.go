package action

import (
	"github.com/limbic/limbic/internal/stage"
)

// Routine is a tree that an agent runs again and again.
type Routine struct {
	Tree  *Tree
	Level int32
}

// HasRoutine reports whether an actor has a routine that is in force.
func (d *Director) HasRoutine(a *stage.Actor) bool {
	return d.Script.Routines[a.Index].Tree != nil && d.Stage.IsOpen(d.Stage.Entities[a.ID].Space, d.Stage.BlockOf(a.ID))
}

// StartRoutine starts an idle actor's routine, and reports whether it has one.
func (d *Director) StartRoutine(a *stage.Actor) bool {
	if !d.HasRoutine(a) {
		return false
	}
	routine := d.Script.Routines[a.Index]
	d.Start(Order{Tree: routine.Tree, Members: append(d.beginning.cast[:0], a.ID), Level: routine.Level, Random: &a.Random})
	return true
}

// KeepHours opens and closes placed scenarios: on the first tick, and then once
// a second, each block on a tick of its own.
func (d *Director) KeepHours() {
	s := d.Stage
	from, step := (s.Now-1)%stage.TicksPerSecond, int32(stage.TicksPerSecond)
	if s.Now == 1 {
		step = 1
	}
	for block := from; block < max(s.Blocks.Count, 1); block += step {
		if s.CheckHours(block, &d.hours) {
			d.changeHours(s.ActorsOf(block))
		}
	}
}

// changeHours stops routines at closing time, and lets those who are idle look again at what they should do.
func (d *Director) changeHours(actors []stage.Actor) {
	for i := range actors {
		a := &actors[i]
		if run := d.RunOf(a); run == nil {
			d.Stage.Alert(a)
		} else if run.Tree.Purpose == ForRoutine && !d.HasRoutine(a) {
			d.Interrupt(a, "closing time")
		}
	}
}
