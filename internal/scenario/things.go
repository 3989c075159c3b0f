package scenario

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// readThings adds to the map's objects, each by its name or all of a type at once.
func (l *loader) readThings(n *yamldoc.Node) {
	for _, p := range l.names(n, "things") {
		ids := l.space.ByType[p.Key.Text]
		if len(ids) == 0 || l.space.FindPlace(p.Key.Text) != 0 {
			ids = []state.ID{l.place(p.Key, "a thing, a room or a type of thing")}
		}
		f := l.shaped(p.Value, keys.Thing)
		label, _ := l.Text(f["label"], "label")
		tags := l.tags(f["tags"])
		starts := l.fieldVars(f["vars"])
		notes := l.notes(f["notes"])
		for _, id := range ids {
			e := &l.world.Declared[id]
			e.Label = cmp.Or(label, e.Label)
			e.Tags = slices.Concat(e.Tags, tags)
			e.Notes = slices.Concat(e.Notes, notes)
			e.Seen = slices.Concat(e.Seen, l.effect(f["seen"], "seen"))
			e.Vars = slices.Clone(e.Vars)
			for _, v := range starts.Vars {
				noteSetBy(&e.SetBy, v.Name, starts.SetBy[v.Name])
				state.SetVar(&e.Vars, v.Name, v.Value)
			}
		}
	}
}

// fieldVars reads the vars of a thing or an agent.
func (l *loader) fieldVars(n *yamldoc.Node) state.Starts {
	starts := l.vars(n, l.vocabulary.FieldNames())
	for _, p := range l.Pairs(n, "vars") {
		l.declareField(p.Key.Pos, p.Key.Text, false)
	}
	return starts
}

// ofType lists the things of a type in the nearest namespace that has any, or all agents.
func (l *loader) ofType(kind string) []state.ID {
	for n := l.space; n != nil; n = n.Parent {
		if ids := n.ByType[kind]; len(ids) > 0 && (kind != state.AgentType || n.Parent == nil) {
			return ids
		}
	}
	return nil
}

// notes reads a list of names or types, each with an opinion or none.
func (l *loader) notes(n *yamldoc.Node) (notes []state.Note) {
	add := func(name, opinion *yamldoc.Node) {
		ids := l.ofType(name.Text)
		if id := l.space.Find(name.Text); id != 0 && l.world.Declared[id].Kind == state.Agent {
			ids = []state.ID{id}
		} else if id != 0 || len(ids) == 0 {
			ids = []state.ID{l.place(name, "a room, a thing, a type or an agent", state.Room, state.Thing)}
		}
		for _, id := range ids {
			notes = append(notes, state.Note{About: id, Opinion: l.profile(opinion, "an opinion").Mood()})
		}
	}
	for _, item := range l.Items(n) {
		if item.Kind != yamldoc.Map {
			add(item, nil)
		}
		for _, p := range item.Pairs {
			add(p.Key, p.Value)
		}
	}
	return notes
}
