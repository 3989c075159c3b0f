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
	return d.Script.Routines[a.Index].Tree != nil && d.Stage.IsOpen(d.Stage.Entities[a.ID].Space)
}

// StartRoutine starts an idle actor's routine, and reports whether it has one.
func (d *Director) StartRoutine(a *stage.Actor) bool {
	if !d.HasRoutine(a) {
		return false
	}
	routine := d.Script.Routines[a.Index]
	d.Start(Order{Tree: routine.Tree, Members: []stage.ID{a.ID}, Level: routine.Level, Random: &a.Random})
	return true
}

// KeepHours opens and closes placed scenarios, once a second. Routines stop at
// closing time, and those who are idle look again at what they should do.
func (d *Director) KeepHours() {
	s := d.Stage
	if s.Now%stage.TicksPerSecond != 1 || !s.CheckHours() {
		return
	}
	for i := range s.Actors {
		a := &s.Actors[i]
		if run := d.RunOf(a); run == nil {
			s.Alert(a)
		} else if run.Tree.Purpose == ForRoutine && !d.HasRoutine(a) {
			d.Interrupt(a, "closing time")
		}
	}
}
