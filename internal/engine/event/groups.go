package event

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

func (m *Manager) hasGroupToCast(in *Instance) bool {
	groups := m.KindOf(in).Groups
	for i := range groups {
		if !in.Groups[i].Cast && inState(groups[i].States, in.State) {
			return true
		}
	}
	return false
}

// tryGroups starts each group of the state that can be cast, once. An event
// with no states takes only the first.
func (m *Manager) tryGroups(in *Instance, audience []*state.Actor) {
	k := m.KindOf(in)
	for i := range k.Groups {
		if k.Stateless() && slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }) {
			return
		}
		group, standing := &k.Groups[i], &in.Groups[i]
		if standing.Cast || !inState(group.States, in.State) {
			continue
		}
		if !m.frameOf(in).Holds(group.When) {
			standing.Missing = "waits until " + group.When.Source
			continue
		}
		before := standing.Missing
		standing.Missing = m.cast(in, group, audience)
		if standing.Missing == "" {
			m.startGroup(in, i)
		} else if standing.Missing != before {
			m.logGroup(in, i, groupWaiting, standing.Missing)
		}
	}
}

// How a group can stand.
const (
	groupWaiting = "waiting"
	groupRunning = "running"
	groupDone    = "done"
	groupFailed  = "failed"
)

// Interrupted starts the reason that the journal gives for a group that was halted.
const Interrupted = "it was interrupted"

func (m *Manager) logGroup(in *Instance, group int, standing, reason string) {
	k := m.KindOf(in)
	m.world.Log(state.Entry{Kind: "group", Event: k.Name, Text: k.Groups[group].Name, State: standing, Reason: reason})
}

// endGroup notes how a group's tree ended, and at which step when it failed.
func (m *Manager) endGroup(in *Instance, run *action.Run, status behavior.Status) {
	group := &in.Groups[run.Tree.Part]
	group.Run, group.Succeeded = state.NoRun, status == behavior.Success
	group.Last.CopyFrom(run)
	switch status {
	case behavior.Success:
		m.logGroup(in, run.Tree.Part, groupDone, "")
	case behavior.Failure:
		m.logGroup(in, run.Tree.Part, groupFailed, run.FailedStep(m.world.Phrases()))
	default:
		reason := Interrupted
		if removal := m.scheduler.Removal(); removal != "" {
			reason += " by " + removal
		}
		m.logGroup(in, run.Tree.Part, groupFailed, reason)
	}
}

// groupStanding is event.group: how the last group to be cast in this state stands.
func (in *Instance) groupStanding() string {
	for _, g := range slices.Backward(in.Groups) {
		switch {
		case !g.Cast:
		case g.Run != state.NoRun:
			return groupRunning
		case g.Succeeded:
			return groupDone
		default:
			return groupFailed
		}
	}
	return groupWaiting
}

func (m *Manager) startGroup(in *Instance, index int) {
	c, k := &m.casting, m.KindOf(in)
	c.slots = append(c.slots[:0], make([]expr.Value, len(c.holder))...)
	order := action.Order{
		Tree: k.Groups[index].Tree, Slots: c.slots, Members: c.members[:0],
		Level: m.StateOf(in).Level, Event: in.ID, Random: &in.Random, Because: k.Name,
	}
	for slot, h := range c.holder {
		if h != 0 {
			a := c.candidates[h-1]
			order.Slots[slot], order.Members = expr.RefOf(a.ID), append(order.Members, a.ID)
			m.noteCast(in, a, index, roleOf(&k.Groups[index], order.Slots, a.ID))
		}
	}
	run := m.scheduler.Start(order)
	c.members = order.Members
	in.Groups[index].Cast, in.Groups[index].Run = true, run
	in.Acting++
	m.Decisions++
	for _, id := range order.Members {
		l := in.listener(m.world.Actor(id))
		l.Own, l.Handed = true, true
		m.world.Log(state.Entry{Kind: "cast", Agent: m.world.NameOf(id), Event: k.Name, Text: roleOf(&k.Groups[index], order.Slots, id).Name})
	}
}

func roleOf(group *Group, slots []expr.Value, id state.ID) *Role {
	slot := slices.Index(slots, expr.RefOf(id))
	return &group.Roles[slices.IndexFunc(group.Roles, func(r Role) bool { return slot < r.Slot+r.Most })]
}
