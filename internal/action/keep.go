package action

import (
	"slices"

	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/internal/stage"
)

// Keep lists every run. A director that is read must be new.
func (d *Director) Keep(k *stage.Keeper) {
	codec.Within(k.Coder, &d.serial, 0, behavior.Never)
	codec.List(k.Coder, &d.Runs, func(run **Run) {
		if k.Reading {
			*run = &Run{}
		}
		if codec.Int(k.Coder, &(*run).Serial); (*run).Serial != 0 {
			d.keepRun(k, *run)
		}
	})
	codec.List(k.Coder, &d.free, func(index *int32) { codec.Within(k.Coder, index, 0, len(d.Runs)) })
	for i := 0; i < len(d.Last) && !k.Hashing; i++ {
		id := d.Stage.Actors[i].ID
		if k.Living(&id, stage.Agent); k.Need(id != 0, "a tree belongs to nobody") {
			d.KeepEnded(k, &d.Last[d.Stage.Actor(id).Index])
		}
	}
	if k.Filling() && k.Need(d.isSound(), "its trees and agents do not agree") {
		for _, run := range d.Runs {
			d.setWake(run, run.Wake)
		}
	}
}

// KeepEnded lists a run that is kept for show, if there is one.
func (d *Director) KeepEnded(k *stage.Keeper, run *Run) {
	if k.Given(run.Tree != nil) {
		codec.Int(k.Coder, &run.Serial)
		d.keepRun(k, run)
	}
}

func (d *Director) keepRun(k *stage.Keeper, run *Run) {
	var key string
	if !k.Reading {
		key = run.Tree.Key
	}
	if k.Texts(&key); k.Reading {
		if run.Tree = d.Script.Trees[key]; run.Tree == nil {
			k.Fail("its scenario has no tree for %q", key)
			return
		}
	}
	run.Tree.Program.Keep(k.Coder, &run.Cells)
	codec.List(k.Coder, &run.Slots, k.Value)
	codec.List(k.Coder, &run.Members, func(id *stage.ID) { k.Living(id, stage.Agent) })
	k.IDs(&run.Event)
	codec.Within(k.Coder, &run.Row, 0, behavior.Never)
	codec.Bits(k.Coder, &run.Random)
	k.Texts(&run.Caption)
	k.Bools(&run.Took, &run.Waiting)
	k.Times(&run.Began, &run.Progress)
	codec.Ints(k.Coder, &run.Level, &run.Wake)
	k.Need(len(run.Slots) == run.Tree.Slots && !slices.Contains(run.Members, 0), "a tree does not have the shape that it had")
}

// isSound reports whether runs, their members and the free slots all refer to each other.
func (d *Director) isSound() bool {
	s, driven, free := d.Stage, 0, slices.Sorted(slices.Values(d.free))
	for i, run := range d.Runs {
		if listed := len(free) > 0 && int(free[0]) == i; listed != (run.Serial == 0) {
			return false
		} else if listed {
			free = free[1:]
			continue
		}
		if driven += len(run.Members); (len(run.Members) == 0) != (run.Tree.Purpose == ForState) {
			return false
		}
		for at, id := range run.Members {
			if int(s.Actor(id).Run) != i || slices.Contains(run.Members[:at], id) {
				return false
			}
		}
		for node := range run.Tree.Nodes {
			if n := &run.Tree.Nodes[node]; n.Reserves && run.Cells[node].Status == behavior.Running && !s.Exists(stage.ID(run.Slots[n.Bindings[0].Slot].Ref)) {
				return false
			}
		}
	}
	for i := range s.Actors {
		if s.Actors[i].Run != stage.NoRun {
			driven--
		}
	}
	return driven == 0 && len(free) == 0
}
