package state

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Separator stands between a placed scenario's prefix and its names, as in "EastShop/Counter".
const Separator = "/"

// Short gives a name without its prefixes.
func Short(name string) string { return name[strings.LastIndex(name, Separator)+1:] }

// Namespace is the names of a scenario, or of one placed in it. It has those of
// its own placements under their prefixes, and looks up in its parent what it lacks.
type Namespace struct {
	Parent *Namespace
	// Index is its place in Definitions.Spaces, and Prefix what its names start with from the top.
	Index  int
	Prefix string

	Agents map[string]ID
	Places map[string]ID // all that is on the map
	// These give indexes into the lists of the definitions.
	Vars, Rules, Events, Lessons, Templates map[string]int
	// ByType lists its things, rooms and agents.
	ByType map[string][]ID
}

// NewNamespace adds an empty namespace to the definitions. The first has no parent and no name.
func (d *Definitions) NewNamespace(parent *Namespace, name string) *Namespace {
	n := &Namespace{
		Parent: parent, Index: len(d.Spaces), Agents: map[string]ID{}, Places: map[string]ID{}, ByType: map[string][]ID{},
		Vars: map[string]int{}, Rules: map[string]int{}, Events: map[string]int{}, Lessons: map[string]int{}, Templates: map[string]int{},
	}
	if parent != nil {
		n.Prefix = parent.Prefix + name + Separator
	}
	d.Spaces = append(d.Spaces, n)
	return n
}

// Declare gives a name its meaning in a namespace, and under its prefix in those
// above. It reports whether the name was free in all of them.
func Declare[T comparable](n *Namespace, name string, table func(*Namespace) map[string]T, value T) bool {
	for full := n.Prefix + name; n != nil; n = n.Parent {
		if _, taken := table(n)[full[len(n.Prefix):]]; taken {
			return false
		}
		table(n)[full[len(n.Prefix):]] = value
	}
	return true
}

// Lookup finds a name in one of the tables, nearest namespace first. When it is
// missing the index is -1, and the names that are there are given instead.
func (n *Namespace) Lookup(name string, table func(*Namespace) map[string]int) (index int, choices []string) {
	name = norm.NFC.String(name)
	for space := n; space != nil; space = space.Parent {
		if i, ok := table(space)[name]; ok {
			return i, nil
		}
	}
	for ; n != nil; n = n.Parent {
		choices = slices.AppendSeq(choices, maps.Keys(table(n)))
	}
	return -1, choices
}

// RulesOf is the table of rules, for Declare and Lookup.
func RulesOf(n *Namespace) map[string]int { return n.Rules }

// Holds reports whether another namespace is this one, or is placed in it.
func (n *Namespace) Holds(other *Namespace) bool {
	for other != nil && other != n {
		other = other.Parent
	}
	return other == n
}

// WithType gives the nearest namespace that knows a type of thing, or nil.
func (n *Namespace) WithType(kind string) *Namespace {
	for ; n != nil; n = n.Parent {
		if _, known := n.ByType[kind]; known {
			return n
		}
	}
	return nil
}

// Find looks a name up as an agent and then on the map, nearest namespace first.
func (n *Namespace) Find(name string) ID {
	name = norm.NFC.String(name) // it may come from a command or a program
	for ; n != nil; n = n.Parent {
		if id, ok := n.Agents[name]; ok {
			return id
		}
		if id, ok := n.Places[name]; ok {
			return id
		}
	}
	return 0
}

// FindPlace looks a name up on the map only.
func (n *Namespace) FindPlace(name string) ID {
	for ; n != nil; n = n.Parent {
		if id, ok := n.Places[name]; ok {
			return id
		}
	}
	return 0
}

// All lists every name that Find knows, in no order.
func (n *Namespace) All() (names []string) {
	for ; n != nil; n = n.Parent {
		names = slices.AppendSeq(slices.AppendSeq(names, maps.Keys(n.Agents)), maps.Keys(n.Places))
	}
	return names
}
