package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func templatesOf(n *state.Namespace) map[string]int { return n.Templates }

// addTemplate lets make: use a name, unless an entry under agents: has taken it.
func (l *loader) addTemplate(name string, t state.Template) {
	state.Declare(l.space, name, templatesOf, len(l.world.Templates))
	t.Entity.Template = l.space.Prefix + name
	l.world.Templates = append(l.world.Templates, t)
}

// declareThingTemplates lets make: name each type of thing. It copies the first on the map, apart from its name, its owner and any door.
func (l *loader) declareThingTemplates() {
	for _, kind := range slices.Sorted(maps.Keys(l.space.ByType)) {
		var e state.Entity
		written := cmp.Or(l.types[kind], &thingType{})
		if ids := l.space.ByType[kind]; len(ids) > 0 {
			e = l.world.Declared[ids[0]]
		} else if written.model != nil {
			e = *written.model
		}
		if kind == "" || e.Kind != state.Thing {
			continue
		}
		e.Description = new(*e.Description)
		e.Name, e.Label = l.space.Prefix+kind+"#", cmp.Or(written.label, kind)
		e.Owner, e.Door, e.Space = 0, nil, l.space
		l.addTemplate(kind, state.Template{Entity: e})
	}
}

// startingItems reads an agent's items:. A thing that is named can go to only one agent.
func (l *loader) startingItems(n *yamldoc.Node, agents int) (items []state.StartingItem) {
	for _, name := range l.Items(n) {
		thing, kind := l.thingOrType(name, "an item")
		item, e := state.StartingItem{Name: name.Text, Thing: thing}, &l.world.Declared[thing]
		switch {
		case kind != "":
			item.Template = l.templateIndex(name)
			l.checkIsThing(name, item.Template)
		case thing == 0:
			continue
		case agents > 1 || slices.Contains(l.handedOut, thing):
			l.Errorf(name, "only one agent can start with %s; name its type, %s, to give each a new one", name.Text, e.Type)
		case !l.world.CanBeCarried(e):
			l.Errorf(name, "%s cannot be carried", name.Text)
		}
		l.handedOut, items = append(l.handedOut, thing), append(items, item)
	}
	return items
}

func (l *loader) checkIsThing(at *yamldoc.Node, template int) {
	if template >= 0 && l.world.Templates[template].Entity.Kind != state.Thing {
		l.Errorf(at, "%s makes a person, who cannot be among anyone's items", at.Text)
	}
}

// templateIndex finds what a make: names, and notes that it can be made.
func (l *loader) templateIndex(n *yamldoc.Node) int {
	name, ok := l.Text(n, "make")
	index, names := l.space.Lookup(name, templatesOf)
	if ok && index < 0 {
		l.Errorf(n, "%q is no type of thing on the map or under things:, and no entry under agents:%s", name, message.Hint(name, names))
	}
	l.noteTypeUsed(name)
	if index >= 0 && !slices.Contains(l.made, index) {
		l.made = append(l.made, index)
	}
	return index
}
