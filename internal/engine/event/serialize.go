package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// Serialize implements state.Component. After a reload, followEdit finishes the work.
func (m *Manager) Serialize(ar *state.Archive) {
	timed := make(map[*timer]bool, len(m.timers))
	ar.Section("event plans", 1, func() {
		state.ByName(ar, "event", m.timers, m.nameOf, func(p *timer) {
			codec.Int(ar.Coder, &p.next)
			codec.Bits(ar.Coder, &p.random)
			timed[p] = true
		})
	})
	ar.Section("boards", 1, func() { m.serializeBoards(ar) })
	ar.Section("events", 1, func() { m.serializeEvents(ar) })
	ar.Section("spared tiles", 1, func() {
		for _, in := range m.Live {
			codec.List(ar.Coder, &in.Patch.Spared, ar.Cell)
		}
	})
	ar.Section("planned events", 1, func() { m.serializePlans(ar) })
	ar.Section("invitations", 1, func() { m.serializeInvitations(ar) })
	m.near.Serialize(ar, "meetings", 1, ar.Entities)
	ar.After(func() {
		if ar.Reloading || !ar.Need(m.isSound(), "its events and trees do not agree") {
			return
		}
		for _, in := range m.Live {
			in.Patch.blockAgain(m.world, in.Patch.Blocking)
		}
		for kind := range m.Kinds {
			if !timed[&m.timers[kind]] {
				m.setFirstTimer(kind)
			}
		}
	})
}

func (m *Manager) serializeBoards(ar *state.Archive) {
	w := m.world
	isRoom := func(id state.ID) bool { return w.Is(id, state.Room) }
	ar.EachEntity(isRoom, func(id state.ID) {
		if ar.Need(isRoom(id), "a board is in no room") {
			codec.Int(ar.Coder, &m.stirred[w.Entities[id].Rooms[0]])
		}
	})
}

// removedKind marks a pending trigger of an event that an edit has removed.
const removedKind = -1

func (m *Manager) serializeEvents(ar *state.Archive) {
	codec.List(ar.Coder, &m.pending, func(t *Trigger) { m.serializeTrigger(ar, t) })
	m.pending = slices.DeleteFunc(m.pending, func(t Trigger) bool { return t.Event == removedKind })
	codec.List(ar.Coder, &m.Live, func(in **Instance) {
		if ar.Reading {
			*in = &Instance{}
		}
		m.serializeInstance(ar, *in)
	})
}

func (m *Manager) serializeTrigger(ar *state.Archive, t *Trigger) {
	if known := ar.Named("event", &t.Event, len(m.Kinds), m.nameOf); !known {
		t.Event = removedKind
	}
	ar.Value(&t.At)
	ar.IDs(&t.By)
	ar.Vars(&t.With)
}

func (m *Manager) serializePlans(ar *state.Archive) {
	codec.List(ar.Coder, &m.plans, func(p *Plan) {
		m.serializeTrigger(ar, &p.Trigger)
		ar.Times(&p.Time)
	})
	m.plans = slices.DeleteFunc(m.plans, func(p Plan) bool { return p.Event == removedKind })
}

func (m *Manager) nameOf(kind int) string { return m.Kinds[kind].Name }

func (m *Manager) serializeInstance(ar *state.Archive, in *Instance) {
	c := ar.Coder
	if known := ar.Named("event", &in.Kind, len(m.Kinds), m.nameOf); !known {
		return
	}
	// If an edit has renamed its state, followEdit finds it.
	states := m.KindOf(in).States
	ar.Named("state", &in.State, len(states), func(i int) string { return states[i].Name })
	ar.IDs(&in.ID, &in.By)
	ar.Living(&in.Room, state.Room)
	ar.Value(&in.At)
	ar.Cell(&in.Cell)
	ar.Times(&in.Started, &in.Entered)
	codec.Ints(c, &in.EndsAt, &in.informedAt)
	codec.IntList(c, &in.Due)
	ar.Vars(&in.Vars)
	ar.Vars(&in.Bound)
	codec.Bits(c, &in.Random)
	codec.Int(c, &in.Acting)
	codec.Within(c, &in.OwnRun, state.NoRun, len(m.scheduler.Runs))
	in.Patch.serialize(ar)
	codec.List(c, &in.Audience, func(l *Listener) {
		ar.Living(&l.Agent, state.Agent)
		ar.Need(l.Agent != 0, "nobody listens")
		c.Bools(&l.Own, &l.Handed, &l.Heard, &l.Saw)
	})
	codec.List(c, &in.Groups, func(g *GroupState) {
		c.Bools(&g.Cast, &g.Succeeded)
		codec.Within(c, &g.Run, state.NoRun, len(m.scheduler.Runs))
		c.Texts(&g.Missing)
		if !ar.Hashing && !ar.Reloading {
			m.scheduler.SerializeEnded(ar, &g.Last)
		}
	})
	if c.Reading {
		slices.SortFunc(in.Audience, func(a, b Listener) int { return cmp.Compare(a.Agent, b.Agent) })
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
		return run.Event == 0 && (purpose == action.ForRule || purpose == action.ForRoutine || purpose == action.ForCommand)
	case purpose == action.ForState:
		return in.OwnRun == index
	case purpose == action.ForGroup && (run.Tree.Part >= len(in.Groups) || in.Groups[run.Tree.Part].Run != index):
		return false
	}
	return slices.ContainsFunc(in.Audience, func(l Listener) bool { return l.Agent == run.Lead() })
}
