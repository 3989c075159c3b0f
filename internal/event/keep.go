package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/codec"
	"github.com/limbic/limbic/internal/stage"
)

// Keep lists the plans and every live event. A desk that is read must be new.
func (d *Desk) Keep(k *stage.Keeper) {
	planned := make([]bool, len(d.Kinds))
	k.Section("event plans", 1, func() { d.keepPlans(k, planned) })
	k.Section("boards", 1, func() { d.keepBoards(k) })
	k.Section("events", 1, func() { d.keepEvents(k) })
	if !k.Filling() || !k.Need(d.isSound(), "its events and trees do not agree") {
		return
	}
	for kind := range d.Kinds {
		if !planned[kind] {
			d.planFirst(kind)
		}
	}
}

func (d *Desk) keepPlans(k *stage.Keeper, planned []bool) {
	codec.ByName(k.Coder, "event", len(d.Kinds), d.nameOf, func(kind int) {
		codec.Int(k.Coder, &d.plans[kind].next)
		codec.Bits(k.Coder, &d.plans[kind].random)
		planned[kind] = true
	})
}

func (d *Desk) keepBoards(k *stage.Keeper) {
	s := d.stage
	isRoom := func(id stage.ID) bool { return s.Is(id, stage.Room) }
	k.EachEntity(isRoom, func(id stage.ID) {
		if k.Need(isRoom(id), "a board is in no room") {
			codec.Int(k.Coder, &d.stirred[s.Entities[id].Rooms[0]])
		}
	})
}

func (d *Desk) keepEvents(k *stage.Keeper) {
	codec.List(k.Coder, &d.pending, func(t *action.Trigger) {
		codec.Named(k.Coder, "event", &t.Event, len(d.Kinds), d.nameOf)
		k.Value(&t.At)
		k.IDs(&t.By)
		k.Vars(&t.With)
	})
	codec.List(k.Coder, &d.Live, func(in **Instance) {
		if k.Reading {
			*in = &Instance{}
		}
		d.keepInstance(k, *in)
	})
}

func (d *Desk) nameOf(kind int) string { return d.Kinds[kind].Name }

func (d *Desk) keepInstance(k *stage.Keeper, in *Instance) {
	c, s := k.Coder, d.stage
	if !codec.Named(c, "event", &in.Kind, len(d.Kinds), d.nameOf) {
		return
	}
	states := d.KindOf(in).States
	if !codec.Named(c, "state", &in.State, len(states), func(i int) string { return states[i].Name }) {
		return
	}
	k.IDs(&in.ID, &in.By)
	k.Living(&in.Room, stage.Room)
	k.Value(&in.At)
	k.Cell(&in.Cell)
	k.Times(&in.Started, &in.Entered)
	codec.Ints(c, &in.EndsAt, &in.informedAt)
	codec.IntList(c, &in.Due)
	k.Vars(&in.Vars)
	k.Vars(&in.Bound)
	codec.Bits(c, &in.Random)
	codec.Int(c, &in.Acting)
	codec.Within(c, &in.OwnRun, stage.NoRun, len(d.director.Runs))
	k.Patch(&in.Patch)
	codec.List(c, &in.Audience, func(l *Listener) {
		var id stage.ID
		if !c.Reading {
			id = s.Actors[l.Actor].ID
		}
		k.Living(&id, stage.Agent)
		if c.Need(id != 0, "nobody listens") && c.Reading {
			l.Actor = s.Actor(id).Index
		}
		c.Bools(&l.Own, &l.Handed, &l.Heard, &l.Saw)
	})
	codec.List(c, &in.Groups, func(g *GroupState) {
		c.Bools(&g.Cast, &g.Succeeded)
		codec.Within(c, &g.Run, stage.NoRun, len(d.director.Runs))
		c.Texts(&g.Missing)
		if !c.Hashing {
			d.director.KeepEnded(k, &g.Last)
		}
	})
	if c.Reading {
		slices.SortFunc(in.Audience, func(a, b Listener) int { return cmp.Compare(a.Actor, b.Actor) })
	}
}

// isSound reports whether events and their runs all refer to each other.
func (d *Desk) isSound() bool {
	runs, earlier := d.director.Runs, stage.ID(0)
	for _, in := range d.Live {
		k := d.KindOf(in)
		if in.ID >= earlier || in.Room == 0 || !d.stage.Exists(stage.ID(in.At.Ref)) ||
			len(in.Due) != len(d.StateOf(in).Next) || len(in.Groups) != len(k.Groups) {
			return false
		}
		earlier = in.ID
		runsOwn := func(index int32, tree *action.Tree) bool {
			return index == stage.NoRun || runs[index].Event == in.ID && runs[index].Tree == tree
		}
		for i, g := range in.Groups {
			if !runsOwn(g.Run, k.Groups[i].Tree) {
				return false
			}
		}
		if !runsOwn(in.OwnRun, d.StateOf(in).Do) {
			return false
		}
	}
	for i, run := range runs {
		if run.Serial != 0 && !d.accountsFor(int32(i), run) {
			return false
		}
	}
	return true
}

func (d *Desk) accountsFor(index int32, run *action.Run) bool {
	in := d.Find(run.Event)
	switch purpose := run.Tree.Purpose; {
	case in == nil:
		return run.Event == 0 && (purpose == action.ForRule || purpose == action.ForRoutine)
	case purpose == action.ForState:
		return in.OwnRun == index
	case purpose == action.ForGroup && (run.Tree.Part >= len(in.Groups) || in.Groups[run.Tree.Part].Run != index):
		return false
	}
	return slices.ContainsFunc(in.Audience, func(l Listener) bool { return d.stage.Actors[l.Actor].ID == run.Lead() })
}
