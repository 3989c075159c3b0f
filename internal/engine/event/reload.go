package event

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// match finds the kind and state of an instance in an edited scenario.
func (m *Manager) match(in *Instance, edited *Definitions) (kind, current int, ok bool) {
	kind = edited.Index(m.KindOf(in).Name)
	if kind < 0 {
		return 0, 0, false
	}
	was, now := m.KindOf(in), &edited.Kinds[kind]
	current = now.stateNamed(m.StateOf(in).Name)
	// A new name in the same place among as many states is the same state.
	if current < 0 && len(now.States) == len(was.States) && was.stateNamed(now.States[in.State].Name) < 0 {
		current = in.State
	}
	return kind, current, current >= 0
}

func (k *Kind) stateNamed(name string) int {
	return slices.IndexFunc(k.States, func(s State) bool { return s.Name == name })
}

// outdated says why an instance cannot go on after an edit, or gives "".
func (m *Manager) outdated(in *Instance, edited *Definitions, next *state.World, rename state.Renaming) string {
	_, _, matched := m.match(in, edited)
	switch k := m.KindOf(in); {
	case edited.Index(k.Name) < 0:
		return "an edit removed or renamed it"
	case !matched && k.Stateless():
		return "an edit gave it states"
	case !matched:
		return "an edit removed its state " + m.StateOf(in).Name
	case !next.Exists(rename.ID(in.Room)) || !next.Exists(rename.ID(state.ID(in.At.Ref))):
		return "an edit removed its place"
	case next.Grid.Bounds() != m.world.Grid.Bounds():
		return "an edit changed the size of the map"
	}
	return ""
}

// EndOutdated ends the events whose kind, state or place an edit removes. It
// notes who and what the edit will halt, so that they start afresh under it.
func (m *Manager) EndOutdated(edited *Definitions, actions *action.Definitions, next *state.World, rename state.Renaming) {
	for _, in := range m.Live {
		if reason := m.outdated(in, edited, next, rename); reason != "" {
			m.release(in)
			entry := m.entry(in, "end", reason)
			entry.Text = "the " + action.Spaced(entry.Event) + " ends, because " + reason
			m.world.Log(entry)
			in.over = true
			continue
		}
		for i := range in.Audience {
			l := &in.Audience[i]
			run := m.scheduler.RunOf(m.world.Actor(l.Agent))
			if run != nil && run.Event == in.ID && !actions.Keeps(run.Tree, next) {
				l.Handed = false
				if run.Tree.Purpose == action.ForGroup {
					in.Groups[run.Tree.Part].Cast = false
				}
			}
		}
		in.restart = in.OwnRun != state.NoRun && !actions.Keeps(m.scheduler.Runs[in.OwnRun].Tree, next)
	}
	m.sweep()
}

// followEdit applies what an edit changes of the events' timing and of the events that EndOutdated left.
func (m *Manager) followEdit(before *state.World, rename state.Renaming) {
	old := Of(before)
	for i := range m.Kinds {
		k, was := &m.Kinds[i], old.Index(m.Kinds[i].Name)
		if was < 0 || old.Kinds[was].Start.Source != k.Start.Source || old.Kinds[was].Every.Source != k.Every.Source {
			m.setFirstTimer(i)
		}
	}
	for i, in := range m.Live {
		m.adapt(in, old, old.Live[i], rename)
	}
}

// adapt fits an instance to its edited kind. earlier is the same instance in the old manager.
func (m *Manager) adapt(in *Instance, old *Manager, earlier *Instance, rename state.Renaming) {
	was, before := old.KindOf(earlier), old.StateOf(earlier)
	in.Kind, in.State, _ = old.match(earlier, m.Definitions)
	k, current := m.KindOf(in), m.StateOf(in)
	in.Vars = rename.Resume(earlier.Vars, was.Starts, k.Starts)

	in.Groups = in.Groups[:min(len(in.Groups), len(k.Groups))]
	for len(in.Groups) < len(k.Groups) {
		in.Groups = append(in.Groups, GroupState{Run: state.NoRun})
	}
	if !slices.EqualFunc(before.Next, current.Next, func(a, b Transition) bool { return a.After.Source == b.After.Source }) {
		m.drawDue(in)
	}
	if k.Lasts.Source != was.Lasts.Source {
		in.EndsAt = m.after(in.Started, &k.Lasts, &in.Random, in.ID)
	}
	if earlier.restart || before.Do == nil {
		m.startOwnTree(in)
	}
	in.Patch.blockAgain(m.world, current.Blocks)
}
