package event

import (
	"cmp"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/stage"
)

// match finds the kind and state of an instance in an edited programme.
func (d *Desk) match(in *Instance, edited *Programme) (kind, state int, ok bool) {
	kind = edited.Index(d.KindOf(in).Name)
	if kind < 0 {
		return 0, 0, false
	}
	was, now := d.KindOf(in), &edited.Kinds[kind]
	state = now.stateNamed(d.StateOf(in).Name)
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
func (d *Desk) outdated(in *Instance, edited *Programme, next *stage.Stage, rename stage.Renaming) string {
	_, _, matched := d.match(in, edited)
	switch k := d.KindOf(in); {
	case edited.Index(k.Name) < 0:
		return "an edit removed or renamed it"
	case !matched && k.Stateless():
		return "an edit gave it states"
	case !matched:
		return "an edit removed its state " + d.StateOf(in).Name
	case !next.Exists(rename.ID(in.Room)) || !next.Exists(rename.ID(stage.ID(in.At.Ref))):
		return "an edit removed its place"
	case next.Grid.Bounds() != d.stage.Grid.Bounds():
		return "an edit changed the size of the map"
	}
	return ""
}

// Index gives the index of the kind with a name, or -1.
func (p *Programme) Index(name string) int {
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
func (d *Desk) EndOutdated(edited *Programme, script *action.Script, next *stage.Stage, rename stage.Renaming) {
	for _, in := range d.Live {
		if reason := d.outdated(in, edited, next, rename); reason != "" {
			d.release(in)
			entry := d.entry(in, "end", reason)
			entry.Text = "the " + action.Spaced(entry.Event) + " ends, because " + reason
			d.stage.Log(entry)
			in.over = true
			continue
		}
		for i := range in.Audience {
			l := &in.Audience[i]
			run := d.director.RunOf(&d.stage.Actors[l.Actor])
			if run != nil && run.Event == in.ID && !script.Keeps(run.Tree) {
				l.Handed = false
				if run.Tree.Purpose == action.ForGroup {
					in.Groups[run.Tree.Part].Cast = false
				}
			}
		}
		in.restart = in.OwnRun != stage.NoRun && !script.Keeps(d.director.Runs[in.OwnRun].Tree)
	}
	d.sweep()
}

// Adopt takes over the plans and the events that EndOutdated left.
func (d *Desk) Adopt(old *Desk, rename stage.Renaming) {
	for i := range d.Kinds {
		k, was := &d.Kinds[i], old.Index(d.Kinds[i].Name)
		if was >= 0 {
			d.plans[i] = old.plans[was]
		}
		if was < 0 || old.Kinds[was].Start.Source != k.Start.Source || old.Kinds[was].Every.Source != k.Every.Source {
			d.planFirst(i)
		}
	}
	for _, t := range old.pending {
		t.At, t.By, t.With = rename.Value(t.At), rename.ID(t.By), rename.Vars(t.With)
		t.Event = d.Index(old.Kinds[t.Event].Name)
		if t.Event >= 0 {
			d.pending = append(d.pending, t)
		}
	}
	for room, id := range old.stage.Rooms {
		id = rename.ID(id)
		if d.stage.Exists(id) {
			d.stirred[d.stage.Entities[id].Rooms[0]] = old.stirred[room]
		}
	}
	d.Live = old.Live
	for _, in := range d.Live {
		d.adopt(in, old, rename)
	}
}

func (d *Desk) adopt(in *Instance, old *Desk, rename stage.Renaming) {
	was, before := old.KindOf(in), old.StateOf(in)
	in.Kind, in.State, _ = old.match(in, d.Programme)
	k, state := d.KindOf(in), d.StateOf(in)
	in.At, in.Room, in.By = rename.Value(in.At), rename.ID(in.Room), rename.ID(in.By)
	in.Vars, in.Bound = rename.Resume(in.Vars, was.Starts, k.Starts), rename.Vars(in.Bound)

	audience := in.Audience[:0]
	for _, l := range in.Audience {
		if a := d.stage.Actor(rename.ID(old.stage.Actors[l.Actor].ID)); a != nil {
			l.Actor = a.Index
			audience = append(audience, l)
		}
	}
	in.Audience = audience
	slices.SortFunc(audience, func(a, b Listener) int { return cmp.Compare(a.Actor, b.Actor) })

	in.Groups = in.Groups[:min(len(in.Groups), len(k.Groups))]
	for i := range k.Groups {
		if i == len(in.Groups) {
			in.Groups = append(in.Groups, GroupState{Run: stage.NoRun})
		}
		in.Groups[i].Last = action.Run{}
	}
	if !slices.EqualFunc(before.Next, state.Next, func(a, b Transition) bool { return a.After.Source == b.After.Source }) {
		d.drawDue(in)
	}
	if k.Lasts.Source != was.Lasts.Source {
		in.EndsAt = d.after(in.Started, &k.Lasts, &in.Random, in.ID)
	}
	if in.restart || before.Do == nil {
		d.startOwnTree(in)
	}
	in.restart, in.Patch.Blocking = false, false
	d.stage.Block(&in.Patch, state.Blocks)
}
