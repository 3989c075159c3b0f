package event

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// evolve takes the first transition that holds.
func (m *Manager) evolve(in *Instance) {
	if m.world.Now >= in.EndsAt {
		m.finish(in)
		return
	}
	for i, t := range m.StateOf(in).Next {
		if (t.After.Source == "" || m.world.Now >= in.Due[i]) && m.frameOf(in).Holds(t.When) {
			m.moveOn(in, t.To)
			return
		}
	}
}

// Advance moves an event on as if its time were up: by its first timed
// transition, else its first, else to the state written next.
func (m *Manager) Advance(in *Instance) {
	next, to := m.StateOf(in).Next, in.State+1
	if i := slices.IndexFunc(next, func(t Transition) bool { return t.After.Source != "" }); len(next) > 0 {
		to = next[max(i, 0)].To
	}
	// An event that is being put out would otherwise never be seen at its worst.
	if slices.ContainsFunc(next, func(t Transition) bool { return t.To == in.State+1 }) {
		to = in.State + 1
	}
	if to >= len(m.KindOf(in).States) {
		to = End
	}
	m.moveOn(in, to)
	m.sweep()
}

// End ends an event now.
func (m *Manager) End(in *Instance) {
	m.finish(in)
	m.sweep()
}

func (m *Manager) moveOn(in *Instance, to int) {
	if to == End {
		m.finish(in)
		return
	}
	m.haltAll(in)
	m.enter(in, to)
}

func (m *Manager) enter(in *Instance, index int) {
	in.State, in.Entered = index, m.world.Now
	m.Decisions++
	current := m.StateOf(in)
	if current.Name != "" {
		m.log(in, current.Name, "")
	}
	m.drawDue(in)
	m.withdraw(in)
	for i := range in.Audience {
		in.Audience[i] = Listener{Agent: in.Audience[i].Agent, Own: in.Audience[i].Own}
	}
	groups := len(m.KindOf(in).Groups)
	in.Groups = slices.Grow(in.Groups[:0], groups)[:groups]
	for i := range in.Groups {
		last := in.Groups[i].Last
		last.CopyFrom(&action.Run{})
		in.Groups[i] = GroupState{Run: state.NoRun, Last: last}
	}
	in.informedAt = -1
	m.startOwnTree(in)
	in.Patch.SetBlocking(m.world, current.Blocks)
}

func (m *Manager) drawDue(in *Instance) {
	in.Due = in.Due[:0]
	for i := range m.StateOf(in).Next {
		in.Due = append(in.Due, m.after(in.Entered, &m.StateOf(in).Next[i].After, &in.Random, in.ID))
	}
}

func (m *Manager) startOwnTree(in *Instance) {
	if current := m.StateOf(in); current.Do != nil {
		in.OwnRun = m.scheduler.Start(action.Order{Tree: current.Do, Level: current.Level, Event: in.ID, Random: &in.Random})
	}
}

// spreadEvery is how many ticks pass between two changes of an event's tiles.
const spreadEvery = 4

// spread grows or shrinks an event toward the size that its state asks for.
func (m *Manager) spread(in *Instance) {
	if (m.world.Now-in.Started)%spreadEvery != 0 {
		return
	}
	size := 0.0
	if current := m.StateOf(in); current.Spread != nil {
		v, _ := m.frameOf(in).Eval(current.Spread)
		size = min(max(v.Num, 0), LargestPatch)
	} else if current.Effect != "" || current.Blocks {
		size = 1
	}
	in.Patch.Resize(m.world, int(size))
}

// isSpent reports whether an event with no states has nothing left to do.
func (m *Manager) isSpent(in *Instance) bool {
	k := m.KindOf(in)
	switch {
	case in.over || !k.Stateless():
		return false
	case slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }):
		return !slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Run != state.NoRun })
	}
	return k.Lasts.Source == "" && in.Acting == 0 && in.OwnRun == state.NoRun && !m.awaitsAnswer(in)
}

func (m *Manager) finish(in *Instance) {
	m.release(in)
	reason := ""
	if len(in.Groups) > 0 && !slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }) {
		reason = in.Groups[0].Missing
	}
	m.log(in, "end", reason)
	in.over = true
}

// release lets go of the people and tiles that an event holds.
func (m *Manager) release(in *Instance) {
	m.haltAll(in)
	m.withdraw(in)
	in.Patch.SetBlocking(m.world, false)
}

// haltAll gives everyone whom the event drives their autonomy back.
func (m *Manager) haltAll(in *Instance) {
	for _, l := range in.Audience {
		a := m.world.Actor(l.Agent)
		if run := m.scheduler.RunOf(a); run != nil && run.Event == in.ID {
			m.scheduler.Interrupt(a, m.KindOf(in).Name)
		}
	}
	if in.OwnRun != state.NoRun {
		m.scheduler.Halt(in.OwnRun, "")
	}
}

func (m *Manager) runEnded(run *action.Run, status behavior.Status) {
	if run.Event == 0 {
		return
	}
	in := m.Find(run.Event)
	switch run.Tree.Purpose {
	case action.ForState:
		in.OwnRun = state.NoRun
		return
	case action.ForGroup:
		m.endGroup(in, run, status)
	}
	in.Acting--
	// A row that is halted before its first turn has not been run.
	if run.Tree.Purpose != action.ForGroup && run.Cells[0].Status == behavior.Idle {
		in.listener(m.world.Actor(run.Lead())).Handed = false
	}
}
