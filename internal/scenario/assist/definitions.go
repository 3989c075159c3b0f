package assist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// defining says where the names that a scenario gives are written. In a path, * is any key and ** any depth, and
// lists are passed through. A path that ends in * leads to keys, and any other to values.
var defining = []struct {
	what  string
	kind  Kind
	paths string
}{
	{"rule", Name, "rules.*"},
	{"tree", Name, "trees.*"},
	{"event", Name, "events.*"},
	{"story", Name, "stories.*"},
	{"bond", Name, "bonds.* agents.*.bonds.*"},
	{"entry under agents:", Name, "agents.*"},
	{"decision table", Name, "tables.*"},
	{"decision", Name, "tables.*.decisions.*"},
	{"lesson", Name, "learning.*"},
	{"blend of emotions", Name, "emotions.*"},
	{"placement", Name, "place.*"},
	{"var of the world", Field, "vars.*"},
	{"need", Field, "needs.*"},
	{"var", Field, "agents.*.vars.* things.*.vars.* place.*.everyone.vars.*"},
	{"trait", Field, "agents.*.traits.* place.*.everyone.traits.*"},

	{"participant", Local, "rules.*.with.*"},
	{"parameter", Local, "trees.*.params"},
	{"role", Local, "events.*.groups.roles.*"},
	{"state", Local, "events.*.states.*"},
	{"var of the event", Local, "events.*.vars.*"},
	{"name for what is reserved", Local, "rules.*.**.as trees.*.**.as agents.*.**.as events.*.**.as"},
	{storyName, Local, "stories.*.steps.actor|to|of|deed|thing|at|room stories.*.steps.with.*.**"},
}

const storyName = "name in the story"

// definitions gives the names in the scenario's files. Those of a placed scenario are there twice: with their prefix, and without.
func (l *loaded) definitions(cursor place) (families []*family) {
	for _, row := range defining {
		// Each family is of a part, by its prefix, or else of a definition, by its key.
		byPart, byDefinition := map[string]*family{}, map[*yamldoc.Node]*family{}
		for _, part := range l.Written() {
			for _, path := range strings.Fields(row.paths) {
				steps := strings.Split(path, ".")
				visit(part.Keys[steps[0]], steps[1:], nil, func(definition, name, value *yamldoc.Node) {
					e := entry{kind: row.kind, what: row.what, at: name.Pos, value: value}
					switch {
					case row.kind != Local:
						familyIn(byPart, "", &families).add(part.Prefix+name.Text, e)
						familyIn(byPart, part.Prefix, &families).add(name.Text, e)
					case row.what != storyName || l.World.Names.Find(name.Text) == 0:
						f := familyIn(byDefinition, definition, &families)
						f.local, f.encloses = true, cursor.isUnder(steps[0], definition.Text)
						f.addLocal(name.Text, e, cursor)
					}
				})
			}
		}
	}
	// Of families that fit the choices equally, that at the cursor is meant.
	others := slices.DeleteFunc(slices.Clone(families), func(f *family) bool { return f.encloses })
	return append(slices.DeleteFunc(families, func(f *family) bool { return !f.encloses }), others...)
}

// familyIn finds a family, or adds it to both the table and the list.
func familyIn[K comparable](table map[K]*family, key K, list *[]*family) *family {
	if table[key] == nil {
		table[key] = newFamily()
		*list = append(*list, table[key])
	}
	return table[key]
}

// addLocal allows for two groups with a role of one name, and the like: the last before the cursor counts.
// But a story's name is bound by its first use.
func (f *family) addLocal(word string, e entry, cursor place) {
	old, known := f.entries[word]
	switch {
	case !known:
	case e.what == storyName && cmp.Or(e.at.Line-old.at.Line, e.at.Column-old.at.Column) < 0:
	case e.what != storyName && f.encloses && e.at.Line <= cursor.blank.Pos.Line:
	default:
		return
	}
	f.entries[word] = e
}

// visit follows a path. definition is the first key that a * stood for.
func visit(n *yamldoc.Node, steps []string, definition *yamldoc.Node, found func(definition, name, value *yamldoc.Node)) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		visit(item, steps, definition, found)
	}
	switch {
	case n.Kind == yamldoc.List:
		return
	case len(steps) == 0 && n.Kind == yamldoc.Scalar:
		found(definition, n, nil)
		return
	case len(steps) == 0:
		return
	case steps[0] == "**":
		visit(n, steps[1:], definition, found)
	}
	for _, p := range n.Pairs {
		switch {
		case steps[0] == "**":
			visit(p.Value, steps, definition, found)
		case steps[0] == "*" && len(steps) == 1:
			found(cmp.Or(definition, p.Key), p.Key, p.Value)
		case steps[0] == "*":
			visit(p.Value, steps[1:], cmp.Or(definition, p.Key), found)
		case slices.Contains(strings.Split(steps[0], "|"), yamldoc.Plain(p.Key.Text)):
			visit(p.Value, steps[1:], definition, found)
		}
	}
}

var entityNouns = map[state.Kind]string{state.Room: "room", state.Area: "area", state.Spot: "place to start", state.Thing: "thing", state.Agent: "agent"}

// entities gives the agents and all that is on the map, as each part names them, and then their types.
func (l *loaded) entities() (families []*family) {
	for _, space := range l.World.Spaces {
		f := newFamily()
		for _, table := range []map[string]state.ID{space.Agents, space.Places} {
			for name, id := range table {
				if int(id) < len(l.World.Declared) { // a repeated scenario may have less than one block
					f.add(name, describeEntity(&l.World.Declared[id]))
				}
			}
		}
		// In a plan, a name is written in the legend and not where it is drawn.
		visit(l.Written()[0].Keys["map"], []string{"legend", "*", "room|name"}, nil, func(_, name, _ *yamldoc.Node) {
			if e, known := f.entries[name.Text]; known {
				e.at = name.Pos
				f.entries[name.Text] = e
			}
		})
		families = append(families, f)
	}
	types := newFamily()
	for _, part := range l.Written() {
		visit(part.Keys["things"], []string{"*"}, nil, func(_, name, value *yamldoc.Node) {
			if l.World.Names.FindPlace(part.Prefix+name.Text) == 0 {
				types.add(name.Text, entry{kind: Name, what: "type of thing", at: name.Pos, value: value})
			}
		})
	}
	for _, e := range l.World.Declared {
		if e.Kind == state.Thing {
			types.add(e.Type, entry{kind: Name, what: "type of thing", at: e.Pos})
		}
	}
	return append(families, types)
}

func describeEntity(e *state.Entity) entry {
	described := entry{kind: Name, what: entityNouns[e.Kind], at: e.Pos}
	if e.Kind == state.Thing && e.Type != "" {
		described.what += " of the type " + e.Type
	}
	if len(e.Tags) > 0 {
		described.about = "Tags: " + strings.Join(e.Tags, ", ") + "."
	}
	return described
}

// longestAbout is the most characters of a definition that its help repeats.
const longestAbout = 160

// about gives the help of a word. For the scenario's own, that is the comment above it, or else how it begins.
func (l *loaded) about(e entry) string {
	var comment []string
	if file := l.names[e.at.File]; file != "" && e.at.Line > 0 {
		t := l.text(file)
		start := t.at(e.at)
		for line := start.line - 1; line >= 0 && start.from == indentOf(t[start.line]); line-- {
			words, isComment := strings.CutPrefix(strings.TrimSpace(t[line]), "#")
			if !isComment {
				break
			}
			comment = slices.Insert(comment, 0, strings.TrimSpace(words))
		}
	}
	written := []rune(e.value.Brief())
	if len(written) > longestAbout {
		written = append(written[:longestAbout], '…')
	}
	return cmp.Or(strings.Join(comment, " "), e.about, string(written))
}
