package scenario

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/world/sprite"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// thingType is what things: says of a type as a whole.
type thingType struct {
	at    *yamldoc.Node
	label string
	// model is what is made, for a type that no map has.
	model *state.Entity
	used  bool
}

// defaultSprite is the picture of a thing whose type no map has, and that no prop is named after.
const defaultSprite = "parcel"

// readThings adds to the map's objects, each by its name or all of a type at once. Any other name is a new type.
func (l *loader) readThings(n *yamldoc.Node) {
	l.types = map[string]*thingType{}
	for _, p := range l.names(n, "things") {
		name, f := p.Key.Text, l.shaped(p.Value, keys.Thing)
		ids := l.space.ByType[name]
		switch {
		case l.space.FindPlace(name) != 0 || strings.Contains(name, state.Separator):
			ids = []state.ID{l.place(p.Key, "a thing, a room or a type of thing")}
		case len(ids) == 0:
			l.addType(p.Key, f)
			continue
		default:
			label, _ := l.Text(f["label"], "label")
			l.types[name] = &thingType{at: p.Key, label: label, used: true}
		}
		entities := make([]*state.Entity, len(ids))
		for i, id := range ids {
			entities[i] = &l.world.Declared[id]
		}
		l.describe(entities, f)
		if f["sprite"] != nil {
			l.Errorf(f["sprite"], "%s is on the map, which gives it its picture", name)
		}
	}
}

// describe adds the keys of an entry under things: to some entities.
func (l *loader) describe(entities []*state.Entity, f yamldoc.Fields) {
	label, _ := l.Text(f["label"], "label")
	tags, starts, notes, seen := l.tags(f["tags"]), l.fieldVars(f["vars"]), l.notes(f["notes"]), l.effect(f["seen"], "seen")
	var door *state.Door
	if f["door"] != nil {
		door = l.readDoor(f["door"])
	}
	for _, e := range entities {
		e.Label = cmp.Or(label, e.Label)
		e.Tags, e.Notes, e.Seen = slices.Concat(e.Tags, tags), slices.Concat(e.Notes, notes), slices.Concat(e.Seen, seen)
		e.Vars = slices.Clone(e.Vars)
		for _, v := range starts.Vars {
			noteSetBy(&e.SetBy, v.Name, starts.SetBy[v.Name])
			state.SetVar(&e.Vars, v.Name, v.Value)
		}
		switch {
		case f["door"] == nil:
		case e.Kind == state.Thing:
			e.Door = door
		default:
			l.Errorf(f["door"], "only a thing can be a door, and %s is none; put an object in the doorway", e.Name)
		}
	}
}

// addType declares a type that the current part has nothing of. The parts above can make it too.
func (l *loader) addType(key *yamldoc.Node, f yamldoc.Fields) {
	name := key.Text
	if f["door"] != nil || name == state.AgentType || name == agents.PlaceType {
		l.Errorf(key, "the map has nothing named %q, and nothing of that type%s", name, message.Hint(name, l.namesAndTypes()))
		return
	}
	model := &state.Entity{
		Description: &state.Description{Type: name, Pos: key.Pos, Sprite: defaultSprite},
		Kind:        state.Thing, Index: state.NoObject, Footprint: image.Rect(0, 0, 1, 1),
	}
	if f["sprite"] != nil {
		model.Sprite = l.picture(f["sprite"], "prop", sprite.Props())
	} else if slices.Contains(sprite.Props(), name) {
		model.Sprite = name
	}
	l.describe([]*state.Entity{model}, f)
	added := &thingType{at: key, label: model.Label, model: model}
	for p := l.part; p != nil; p = p.parent {
		if _, known := p.space.ByType[name]; !known {
			p.space.ByType[name], p.types[name] = nil, added
		}
	}
}

func (l *loader) namesAndTypes() []string {
	return slices.Concat(slices.Collect(maps.Keys(l.space.Places)), l.scope().Types())
}

// thingOrType reads the name of a thing, or else a type, which then counts as used.
func (l *loader) thingOrType(n *yamldoc.Node, what string) (thing state.ID, kind string) {
	name, ok := l.Text(n, what)
	switch {
	case !ok:
	case l.space.FindPlace(name) != 0:
		thing = l.place(n, what, state.Thing)
	case l.space.WithType(name) != nil && name != state.AgentType && name != agents.PlaceType:
		kind = name
		l.noteTypeUsed(kind)
	default:
		l.Errorf(n, "%q is no thing on the map, and no type of thing%s", name, message.Hint(name, l.namesAndTypes()))
	}
	return thing, kind
}

func (l *loader) noteTypeUsed(name string) {
	// A command must leave the scenario as it is.
	for p := l.part; p != nil && l.running == nil; p = p.parent {
		if t := p.types[name]; t != nil {
			t.used = true
			return
		}
	}
}

// warnOfUnusedTypes finds the names under things: that are most likely misspelt.
func (l *loader) warnOfUnusedTypes() {
	for _, p := range l.names(l.top["things"], "things") {
		if t := l.types[p.Key.Text]; t != nil && !t.used {
			others := slices.DeleteFunc(l.namesAndTypes(), func(name string) bool { return name == p.Key.Text })
			l.Warnf(t.at, "the map has nothing named %q or of that type, and no make:, items: or key: uses it%s", p.Key.Text, message.Hint(p.Key.Text, others))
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
		l.Offer(name, func() []string { return append(l.scope().Types(), slices.Collect(maps.Keys(l.space.Agents))...) })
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
