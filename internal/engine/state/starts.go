package state

import (
	"slices"

	"github.com/limbic/limbic/agents"
)

// Starts are the starting values of one owner's vars.
type Starts struct {
	Vars []Var
	// SetBy gives the number, from 1, of the setting that gave a var its value.
	SetBy map[string]int
}

// edited reports whether a var has been added, removed or changed since an earlier
// version. A new setting counts even when it repeats the value that the files have.
func (s Starts) edited(name string, earlier Starts) bool {
	now, was := FindVar(s.Vars, name), FindVar(earlier.Vars, name)
	if now == nil || was == nil {
		return now != was
	}
	return *now != *was || s.SetBy[name] > earlier.SetBy[name]
}

// Resume gives the vars that go on after an edit. Each keeps its value, unless its start was edited.
func (r Renaming) Resume(values []Var, earlier, starts Starts) []Var {
	vars := slices.Clone(starts.Vars)
	for _, v := range values {
		if !starts.edited(v.Name, earlier) {
			SetVar(&vars, v.Name, r.Value(v.Value))
		}
	}
	return vars
}

func (n *Description) starts() Starts { return Starts{n.Vars, n.SetBy} }

// adoptWorldVars is Resume for the scenario's own vars, of which a city has too many to search.
func (w *World) adoptWorldVars(old *World, rename Renaming) {
	indexes := make(map[string]int, len(old.Vars))
	for i, v := range old.Vars {
		indexes[v.Name] = i
	}
	for i, v := range w.Vars {
		was, kept := indexes[v.Name]
		if kept && old.Vars[was].Value == v.Value && w.SetBy[w.Blocks.Plain(v.Name)] <= old.SetBy[old.Blocks.Plain(v.Name)] {
			w.Values[i] = rename.Value(old.Values[was])
		}
	}
}

// resumeTags gives the tags that were held, with those that an edit adds and without those that it removes.
func resumeTags(held, earlier, starts []string) []string {
	if slices.Equal(held, earlier) {
		return starts
	}
	tags := slices.DeleteFunc(slices.Clone(held), func(tag string) bool {
		return slices.Contains(earlier, tag) && !slices.Contains(starts, tag)
	})
	for _, tag := range starts {
		if !slices.Contains(earlier, tag) && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

// restartMind gives an actor what an edit changes of its starting mood and knowledge.
func (w *World) restartMind(a *Actor, earlier *Character, rename Renaming) {
	character := a.Character
	was, mood := earlier.WrittenMood.Mood(), character.Mood.Mood()
	for axis, value := range character.WrittenMood.Mood() {
		if value != was[axis] {
			w.Mind(a).Feel(JumpTo(axis, mood[axis]), agents.Cause{Way: agents.Set})
		}
	}
	same := func(x, y Note) bool { return rename.ID(x.About) == y.About && x.Opinion == y.Opinion }
	if slices.EqualFunc(earlier.Knows, character.Knows, same) {
		return
	}
	// Of two notes on one thing, the later holds.
	before, now := map[ID]agents.Mood{}, map[ID]agents.Mood{}
	for _, note := range earlier.Knows {
		before[rename.ID(note.About)] = note.Opinion
	}
	for _, note := range character.Knows {
		now[note.About] = note.Opinion
	}
	w.teach(a, slices.DeleteFunc(slices.Clone(character.Knows), func(note Note) bool {
		opinion, known := before[note.About]
		return known && opinion == now[note.About]
	}), nil)
}

// Misplaced reports whether an edit of spawn or away moves an actor, brings it onto the map or takes it off.
// Those keys say nothing of an agent that was made.
func (w *World) Misplaced(a *Actor, earlier *Character) bool {
	now, present := a.Character, w.Present(a)
	comesOrGoes := now.Away != earlier.Away && present == now.Away
	moves := now.WrittenSpawn != earlier.WrittenSpawn && present && !now.Away
	return w.IsDeclared(a.ID) && (comesOrGoes || moves)
}

// Respawn puts an actor that no tree drives where it starts. With no free tile, it stays off the map.
func (w *World) Respawn(a *Actor) {
	if w.Present(a) {
		w.Leave(a)
	}
	_ = w.spawn(a)
	if w.Present(a) {
		w.Entered(a)
	}
}
