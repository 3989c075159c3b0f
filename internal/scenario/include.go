package scenario

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/suggest"
	"github.com/limbic/limbic/internal/yamldoc"
)

// mostIncludes is the most files that one scenario can be made of.
const mostIncludes = 1000

// sections hold definitions by name. A name may be defined only once in all files.
var sections = []string{"vars", "things", "agents", "rules", "trees", "events"}

// IsMap reports whether a file's name is that of a Tiled map.
func IsMap(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".json"}, strings.ToLower(path.Ext(name)))
}

// document reads the main file with all that it includes, as one.
func (l *loader) document(settings []string) *yamldoc.Node {
	start := problem.Pos{File: l.source.Show(l.source.Path), Line: 1, Column: 1}
	main := &yamldoc.Node{Kind: yamldoc.Scalar, Pos: start, Dir: ".", Text: l.source.Path}
	root := &yamldoc.Node{Kind: yamldoc.Map, Pos: start}
	if IsMap(l.source.Path) {
		put(root, "map", main)
		put(root, "name", &yamldoc.Node{Kind: yamldoc.Scalar, Text: path.Base(l.source.Path)})
	} else if m := (merger{loader: l, root: root}); !m.include(main, nil) {
		// Names from a file that cannot be read would all be reported as unknown.
		return nil
	}
	for _, setting := range settings {
		l.override(root, setting)
	}
	return root
}

func put(parent *yamldoc.Node, key string, value *yamldoc.Node) {
	parent.Pairs = append(parent.Pairs, yamldoc.Pair{Key: &yamldoc.Node{Kind: yamldoc.Scalar, Pos: value.Pos, Text: key}, Value: value})
}

type merger struct {
	*loader
	root    *yamldoc.Node
	seen    []string
	defined map[[2]string]problem.Pos
}

// include merges a file and then its own includes, so that an includer's settings win.
func (m *merger) include(from *yamldoc.Node, chain []string) bool {
	name, data, ok := m.read(from, "an included file")
	switch {
	case !ok:
		return false
	case slices.Contains(chain, name):
		var cycle []string
		for _, file := range append(chain[slices.Index(chain, name):], name) {
			cycle = append(cycle, path.Base(file))
		}
		m.Errorf(from, "the files include each other: %s", strings.Join(cycle, " → "))
		return false
	case slices.Contains(m.seen, name):
		return true
	case len(m.seen) == mostIncludes:
		m.Errorf(from, "a scenario can have at most %d files", mostIncludes)
		return false
	}
	m.seen = append(m.seen, name)
	file := yamldoc.Parse(data, m.source.Show(name), path.Dir(name), &m.Problems)
	if file == nil || !m.checkFormat(file, chain == nil) {
		return false
	}
	// Keys that start with x- only hold anchors.
	own := *file
	own.Pairs = slices.DeleteFunc(slices.Clone(file.Pairs), func(p yamldoc.Pair) bool { return strings.HasPrefix(p.Key.Text, "x-") })
	top := m.Fields(&own, "a scenario", topKeys...)
	for _, key := range topKeys {
		if top[key] != nil && key != "include" {
			m.merge(key, top[key])
		}
	}
	for _, item := range m.Items(top["include"]) {
		ok = m.include(item, append(slices.Clip(chain), name)) && ok
	}
	return ok
}

func (m *merger) checkFormat(file *yamldoc.Node, required bool) bool {
	format := file.Get("format")
	switch {
	case required && !file.Given():
		m.Errorf(file, "the file is empty; a scenario needs at least format: %d and map:", Format)
		return false
	case required && format == nil && file.Kind == yamldoc.Map:
		m.Errorf(file, "a scenario needs format: %d", Format)
	case format != nil && m.Whole(format, "format", 1, 1<<30, Format) > Format:
		m.Errorf(format, "format %s needs a newer release of Limbic; this one reads format %d", format.Text, Format)
		return false
	}
	return true
}

func (m *merger) merge(key string, value *yamldoc.Node) {
	merged := m.root.Get(key)
	container := func(kind yamldoc.Kind) {
		if merged == nil {
			merged = &yamldoc.Node{Kind: kind, Pos: value.Pos, Inline: value.Inline}
			put(m.root, key, merged)
		}
	}
	switch {
	case key == "priming":
		container(yamldoc.List)
		merged.Items = append(merged.Items, m.Items(value)...)
	case key == "mind":
		container(yamldoc.Map)
		includers := *merged
		for _, p := range m.Pairs(value, key) {
			if includers.Get(yamldoc.Plain(p.Key.Text)) == nil {
				merged.Pairs = append(merged.Pairs, p)
			}
		}
	case slices.Contains(sections, key):
		container(yamldoc.Map)
		if m.defined == nil {
			m.defined = map[[2]string]problem.Pos{}
		}
		for _, p := range m.Pairs(value, key) {
			if first, twice := m.defined[[2]string{key, p.Key.Text}]; twice {
				m.Errorf(p.Key, "%q is defined twice under %s; the first is at %s", p.Key.Text, key, first)
			} else {
				m.defined[[2]string{key, p.Key.Text}], merged.Pairs = p.Key.Pos, append(merged.Pairs, p)
			}
		}
	case merged == nil:
		put(m.root, key, value)
	}
}

// override applies one KEY=VALUE to the merged document.
func (l *loader) override(root *yamldoc.Node, setting string) {
	key, text, hasValue := strings.Cut(setting, "=")
	at := problem.Pos{File: "--set " + key}
	if !hasValue || key == "" {
		l.Problems.Errorf(at, "write it as KEY=VALUE, such as mind.model=paper")
		return
	}
	if fixed := map[string]string{"include": "which files are included", "format": "the format"}[yamldoc.Plain(key)]; fixed != "" {
		l.Problems.Errorf(at, "%s cannot be set", fixed)
		return
	}
	value := yamldoc.Parse([]byte(text), at.File, path.Dir(l.source.Path), &l.Problems)
	if value == nil {
		return
	}
	if value.Kind != yamldoc.List && value.Kind != yamldoc.Map {
		value.Pos = at
	}
	if changed := l.replace(root, strings.Split(key, "."), "", value, at); changed != nil {
		*root = *changed
	}
}

// replace gives a copy of a node with the value at a path, since aliases share nodes.
func (l *loader) replace(n *yamldoc.Node, steps []string, parent string, value *yamldoc.Node, at problem.Pos) *yamldoc.Node {
	if len(steps) == 0 {
		return value
	}
	changed := &yamldoc.Node{Kind: yamldoc.Map, Pos: at}
	if n.Given() {
		*changed = *n
		changed.Items, changed.Pairs = slices.Clone(n.Items), slices.Clone(n.Pairs)
	}
	var slot **yamldoc.Node
	isName := slices.Contains(sections, parent)
	switch changed.Kind {
	case yamldoc.List:
		i, err := strconv.Atoi(steps[0])
		if err != nil || i < 0 || i >= len(n.Items) {
			l.Problems.Errorf(at, "%s is a list, whose items are numbered 0 to %d", parent, len(n.Items)-1)
			return nil
		}
		slot = &changed.Items[i]
	case yamldoc.Map:
		i := slices.IndexFunc(changed.Pairs, func(p yamldoc.Pair) bool {
			return p.Key.Text == steps[0] || !isName && yamldoc.Plain(p.Key.Text) == yamldoc.Plain(steps[0])
		})
		if i < 0 && isName {
			l.Problems.Errorf(at, "there is no %q under %s%s", steps[0], parent, suggest.Hint(steps[0], keysOf(changed)))
			return nil
		} else if i < 0 {
			i = len(changed.Pairs)
			put(changed, steps[0], &yamldoc.Node{Pos: at})
		}
		slot = &changed.Pairs[i].Value
	default:
		l.Problems.Errorf(at, "%s is one value, and has no %q in it", parent, steps[0])
		return nil
	}
	name := steps[0]
	if isName {
		name = strconv.Quote(name)
	}
	if *slot = l.replace(*slot, steps[1:], name, value, at); *slot == nil {
		return nil
	}
	return changed
}

func keysOf(n *yamldoc.Node) (keys []string) {
	for _, p := range n.Pairs {
		keys = append(keys, p.Key.Text)
	}
	return keys
}
