package event

import (
	"cmp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// match finds the kind and state of an instance in an edited programme.
func (m *Manager) match(in *Instance, edited *Definitions) (kind, state int, ok bool) {
	kind = edited.Index(m.KindOf(in).Name)
	if kind < 0 {
		return 0, 0, false
	}
	was, now := m.KindOf(in), &edited.Kinds[kind]
	state = now.stateNamed(m.StateOf(in).Name)
	// A new name in the same place among as many states is the same state.
	if state < 0 && len(now.States) == len(was.States) && was.stateNamed(now.States[in.State].Name) < 0 {
		state = in.State
	}
	return kind, state, state >= 0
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

// Index gives the index of the kind with a name, or -1.
func (p *Definitions) Index(name string) int {
	p.indexing.Do(func() {
		p.named = make(map[string]int, len(p.Kinds))
		for i := range p.Kinds {
			p.named[p.Kinds[i].Name] = i + 1
		}
	})
	return p.named[norm.NFC.String(name)] - 1
}

// EndOutdated ends the events whose kind, state or place an edit removes. It
// notes who and what the edit will halt, so that they start afresh under it.
func (m *Manager) EndOutdated(edited *Definitions, script *action.Definitions, next *state.World, rename state.Renaming) {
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
			run := m.scheduler.RunOf(&m.world.Actors[l.Actor])
			if run != nil && run.Event == in.ID && !script.Keeps(run.Tree) {
				l.Handed = false
				if run.Tree.Purpose == action.ForGroup {
					in.Groups[run.Tree.Part].Cast = false
				}
			}
		}
		in.restart = in.OwnRun != state.NoRun && !script.Keeps(m.scheduler.Runs[in.OwnRun].Tree)
	}
	m.sweep()
}

// Adopt takes over the plans and the events that EndOutdated left.
func (m *Manager) Adopt(old *Manager, rename state.Renaming) {
	for i := range m.Kinds {
		k, was := &m.Kinds[i], old.Index(m.Kinds[i].Name)
		if was >= 0 {
			m.plans[i] = old.plans[was]
		}
		if was < 0 || old.Kinds[was].Start.Source != k.Start.Source || old.Kinds[was].Every.Source != k.Every.Source {
			m.planFirst(i)
		}
	}
	for _, t := range old.pending {
		t.At, t.By, t.With = rename.Value(t.At), rename.ID(t.By), rename.Vars(t.With)
		t.Event = m.Index(old.Kinds[t.Event].Name)
		if t.Event >= 0 {
			m.pending = append(m.pending, t)
		}
	}
	for room, id := range old.world.Rooms {
		id = rename.ID(id)
		if m.world.Exists(id) {
			m.stirred[m.world.Declared[id].Rooms[0]] = old.stirred[room]
		}
	}
	m.Live = old.Live
	for _, in := range m.Live {
		m.adopt(in, old, rename)
	}
}

func (m *Manager) adopt(in *Instance, old *Manager, rename state.Renaming) {
	was, before := old.KindOf(in), old.StateOf(in)
	in.Kind, in.State, _ = old.match(in, m.Definitions)
	k, current := m.KindOf(in), m.StateOf(in)
	in.At, in.Room, in.By = rename.Value(in.At), rename.ID(in.Room), rename.ID(in.By)
	in.Vars, in.Bound = rename.Resume(in.Vars, was.Starts, k.Starts), rename.Vars(in.Bound)

	audience := in.Audience[:0]
	for _, l := range in.Audience {
		if a := m.world.Actor(rename.ID(old.world.Actors[l.Actor].ID)); a != nil {
			l.Actor = a.Index
			audience = append(audience, l)
		}
	}
	in.Audience = audience
	slices.SortFunc(audience, func(a, b Listener) int { return cmp.Compare(a.Actor, b.Actor) })

	in.Groups = in.Groups[:min(len(in.Groups), len(k.Groups))]
	for i := range k.Groups {
		if i == len(in.Groups) {
			in.Groups = append(in.Groups, GroupState{Run: state.NoRun})
		}
		in.Groups[i].Last = action.Run{}
	}
	if !slices.EqualFunc(before.Next, current.Next, func(a, b Transition) bool { return a.After.Source == b.After.Source }) {
		m.drawDue(in)
	}
	if k.Lasts.Source != was.Lasts.Source {
		in.EndsAt = m.after(in.Started, &k.Lasts, &in.Random, in.ID)
	}
	if in.restart || before.Do == nil {
		m.startOwnTree(in)
	}
	in.restart, in.Patch.Blocking = false, false
	m.world.SetBlocking(&in.Patch, current.Blocks)
}
