package scenario

import (
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/sprite"
)

func templatesOf(n *state.Namespace) map[string]int { return n.Templates }

// addTemplate lets make: use a name, unless an entry under agents: has taken it.
func (l *loader) addTemplate(name string, t state.Template) {
	state.Declare(l.space, name, templatesOf, len(l.world.Templates))
	t.Entity.Template = l.space.Prefix + name
	l.world.Templates = append(l.world.Templates, t)
}

// declareAgentTemplate lets make: name an entry under agents:. Those that it makes own nothing, and have the entry's first sprite.
func (l *loader) declareAgentTemplate(name string, description state.Description, character state.Character, sprites []string, personality *yamldoc.Node) {
	character.Sprite = sprite.DefaultPerson(name)
	if len(sprites) > 0 {
		character.Sprite = sprites[0]
	}
	l.readPersonality(personality, l.space.Prefix+name, &character)
	l.addTemplate(name, state.Template{Entity: state.Entity{Description: &description, Kind: state.Agent, Name: l.space.Prefix + name}, Character: character})
}

// declareThingTemplates lets make: name each type of thing. It copies the first on the map, apart from its name and owner.
func (l *loader) declareThingTemplates() {
	for _, kind := range slices.Sorted(maps.Keys(l.space.ByType)) {
		if kind == "" || kind == state.AgentType {
			continue
		}
		e := l.world.Declared[l.space.ByType[kind][0]]
		if e.Kind != state.Thing {
			continue
		}
		e.Description = new(*e.Description)
		e.Name = l.space.Prefix + kind + "#"
		e.Label = kind
		e.Owner = 0
		e.Space = l.space
		l.addTemplate(kind, state.Template{Entity: e})
	}
}

// templateIndex finds what a make: names, and notes that it can be made.
func (l *loader) templateIndex(n *yamldoc.Node) int {
	name, ok := l.Text(n, "make")
	index, names := l.space.Lookup(name, templatesOf)
	if ok && index < 0 {
		l.Errorf(n, "%q is no type of thing on the map, and no entry under agents:%s", name, message.Hint(name, names))
	}
	if index >= 0 && !slices.Contains(l.made, index) {
		l.made = append(l.made, index)
	}
	return index
}
