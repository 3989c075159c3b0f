package scenario

import (
	"path"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// mostIncludes is the most files that one scenario can be made of.
const mostIncludes = 1000

// sections hold definitions by name. A name may be defined only once in all files.
var sections = []string{"vars", "things", "needs", "bonds", "agents", "rules", "trees", "events", "emotions", "tables", "learning", "place", "checks", "measures"}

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
	} else {
		root = l.repeatedDocument(l.merged(main))
	}
	if root == nil {
		return nil
	}
	for i, setting := range settings {
		l.override(root, setting, i+1)
	}
	return root
}

// merged gives a main file with its includes. It gives nil when one cannot be read,
// since going on would report every name from that file as unknown.
func (l *loader) merged(main *yamldoc.Node) *yamldoc.Node {
	name, _ := l.resolve(main, "a scenario")
	m := merger{loader: l, root: &yamldoc.Node{Kind: yamldoc.Map, Pos: problem.Pos{File: l.source.Show(name), Line: 1, Column: 1}}}
	if ok := m.include(main, nil); !ok {
		return nil
	}
	return m.root
}

func put(parent *yamldoc.Node, key string, value *yamldoc.Node) {
	parent.Pairs = append(parent.Pairs, yamldoc.Pair{Key: &yamldoc.Node{Kind: yamldoc.Scalar, Pos: value.Pos, Text: key}, Value: value})
}

// merger joins a main file and its includes into one document.
type merger struct {
	*loader
	root *yamldoc.Node
	// seen lists the files that have been merged.
	seen []string
	// defined says where each name was first defined.
	defined map[definition]problem.Pos
}

type definition struct{ section, name string }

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
	file := yamldoc.Parse(data, m.source.Show(name), name, &m.Problems)
	if file == nil || !m.checkFormat(file, chain == nil) {
		return false
	}
	// Keys that start with x- only hold anchors.
	own := *file
	own.Pairs = slices.DeleteFunc(slices.Clone(file.Pairs), func(p yamldoc.Pair) bool { return strings.HasPrefix(p.Key.Text, "x-") })
	m.findOutdented(&own, keys.Form{Kind: keys.Keyed, Shape: keys.Scenario})
	top := m.shaped(&own, keys.Scenario)
	for _, key := range keys.Scenario.Names() {
		if top[key] != nil && key != "include" {
			m.merge(key, top[key])
		}
	}
	for _, item := range m.Items(top["include"]) {
		included := m.include(item, append(slices.Clip(chain), name))
		ok = ok && included
	}
	return ok
}

func (m *merger) checkFormat(file *yamldoc.Node, required bool) bool {
	version := file.Get("format")
	switch {
	case required && !file.Given():
		m.Errorf(file, "the file is empty; a scenario needs at least format: %d and map:", Format)
		return false
	case required && version == nil && file.Kind == yamldoc.Map:
		m.Errorf(file, "a scenario needs format: %d", Format)
	case version != nil && m.Whole(version, "format", 1, 1<<30, Format) > Format:
		m.Errorf(version, "format %s needs a newer release of Limbic; this one reads format %d", version.Text, Format)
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
			m.defined = map[definition]problem.Pos{}
		}
		for _, p := range m.Pairs(value, key) {
			d := definition{section: key, name: p.Key.Text}
			if first, twice := m.defined[d]; twice {
				m.Errorf(p.Key, "%q is defined twice under %s; the first is at %s", p.Key.Text, key, first)
			} else {
				m.defined[d] = p.Key.Pos
				merged.Pairs = append(merged.Pairs, p)
			}
		}
	case merged == nil:
		put(m.root, key, value)
	}
}

func keysOf(n *yamldoc.Node) (keys []string) {
	if n == nil {
		return nil
	}
	for _, p := range n.Pairs {
		keys = append(keys, p.Key.Text)
	}
	return keys
}
