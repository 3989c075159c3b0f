package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// Serialize lists the plans and every live event. A desk that is read must be new.
func (m *Manager) Serialize(k *state.Archive) {
	planned := make([]bool, len(m.Kinds))
	k.Section("event plans", 1, func() { m.keepPlans(k, planned) })
	k.Section("boards", 1, func() { m.keepBoards(k) })
	k.Section("events", 1, func() { m.keepEvents(k) })
	if !k.Filling() || !k.Need(m.isSound(), "its events and trees do not agree") {
		return
	}
	for kind := range m.Kinds {
		if !planned[kind] {
			m.planFirst(kind)
		}
	}
}

func (m *Manager) keepPlans(k *state.Archive, planned []bool) {
	codec.ByName(k.Coder, "event", len(m.Kinds), m.nameOf, func(kind int) {
		codec.Int(k.Coder, &m.plans[kind].next)
		codec.Bits(k.Coder, &m.plans[kind].random)
		planned[kind] = true
	})
}

func (m *Manager) keepBoards(k *state.Archive) {
	w := m.world
	isRoom := func(id state.ID) bool { return w.Is(id, state.Room) }
	k.EachEntity(isRoom, func(id state.ID) {
		if k.Need(isRoom(id), "a board is in no room") {
			codec.Int(k.Coder, &m.stirred[w.Declared[id].Rooms[0]])
		}
	})
}

func (m *Manager) keepEvents(k *state.Archive) {
	codec.List(k.Coder, &m.pending, func(t *action.Trigger) {
		codec.Named(k.Coder, "event", &t.Event, len(m.Kinds), m.nameOf)
		k.Value(&t.At)
		k.IDs(&t.By)
		k.Vars(&t.With)
	})
	codec.List(k.Coder, &m.Live, func(in **Instance) {
		if k.Reading {
			*in = &Instance{}
		}
		m.keepInstance(k, *in)
	})
}

func (m *Manager) nameOf(kind int) string { return m.Kinds[kind].Name }

func (m *Manager) keepInstance(k *state.Archive, in *Instance) {
	c, w := k.Coder, m.world
	if !codec.Named(c, "event", &in.Kind, len(m.Kinds), m.nameOf) {
		return
	}
	states := m.KindOf(in).States
	if !codec.Named(c, "state", &in.State, len(states), func(i int) string { return states[i].Name }) {
		return
	}
	k.IDs(&in.ID, &in.By)
	k.Living(&in.Room, state.Room)
	k.Value(&in.At)
	k.Cell(&in.Cell)
	k.Times(&in.Started, &in.Entered)
	codec.Ints(c, &in.EndsAt, &in.informedAt)
	codec.IntList(c, &in.Due)
	k.Vars(&in.Vars)
	k.Vars(&in.Bound)
	codec.Bits(c, &in.Random)
	codec.Int(c, &in.Acting)
	codec.Within(c, &in.OwnRun, state.NoRun, len(m.scheduler.Runs))
	k.Patch(&in.Patch)
	codec.List(c, &in.Audience, func(l *Listener) {
		var id state.ID
		if !c.Reading {
			id = w.Actors[l.Actor].ID
		}
		k.Living(&id, state.Agent)
		if c.Need(id != 0, "nobody listens") && c.Reading {
			l.Actor = w.Actor(id).Index
		}
		c.Bools(&l.Own, &l.Handed, &l.Heard, &l.Saw)
	})
	codec.List(c, &in.Groups, func(g *GroupState) {
		c.Bools(&g.Cast, &g.Succeeded)
		codec.Within(c, &g.Run, state.NoRun, len(m.scheduler.Runs))
		c.Texts(&g.Missing)
		if !c.Hashing {
			m.scheduler.SerializeEnded(k, &g.Last)
		}
	})
	if c.Reading {
		slices.SortFunc(in.Audience, func(a, b Listener) int { return cmp.Compare(a.Actor, b.Actor) })
	}
}

// isSound reports whether events and their runs all refer to each other.
func (m *Manager) isSound() bool {
	runs, earlier := m.scheduler.Runs, state.ID(0)
	for _, in := range m.Live {
		k := m.KindOf(in)
		if in.ID >= earlier || in.Room == 0 || !m.world.Exists(state.ID(in.At.Ref)) ||
			len(in.Due) != len(m.StateOf(in).Next) || len(in.Groups) != len(k.Groups) {
			return false
		}
		earlier = in.ID
		runsOwn := func(index int32, tree *action.Tree) bool {
			return index == state.NoRun || runs[index].Event == in.ID && runs[index].Tree == tree
		}
		for i, g := range in.Groups {
			if !runsOwn(g.Run, k.Groups[i].Tree) {
				return false
			}
		}
		if !runsOwn(in.OwnRun, m.StateOf(in).Do) {
			return false
		}
	}
	for i, run := range runs {
		if run.Serial != 0 && !m.accountsFor(int32(i), run) {
			return false
		}
	}
	return true
}

func (m *Manager) accountsFor(index int32, run *action.Run) bool {
	in := m.Find(run.Event)
	switch purpose := run.Tree.Purpose; {
	case in == nil:
		return run.Event == 0 && (purpose == action.ForRule || purpose == action.ForRoutine)
	case purpose == action.ForState:
		return in.OwnRun == index
	case purpose == action.ForGroup && (run.Tree.Part >= len(in.Groups) || in.Groups[run.Tree.Part].Run != index):
		return false
	}
	return slices.ContainsFunc(in.Audience, func(l Listener) bool { return m.world.Actors[l.Actor].ID == run.Lead() })
}
