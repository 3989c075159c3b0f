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
	// Index is its place in Setup.Spaces, and Prefix what its names start with from the top.
	Index  int
	Prefix string
	// Open says when its rules, routines and planned events are in force; nil is always.
	Open *Expression

	Agents map[string]ID
	Places map[string]ID // all that is on the map
	// These give indexes into the lists of the setup and its programme.
	Vars, Rules, Events, Lessons map[string]int
	// ByType lists its things, rooms and agents.
	ByType map[string][]ID
}

// NewNamespace adds an empty namespace to a setup. The first has no parent and no name.
func (d *Definitions) NewNamespace(parent *Namespace, name string) *Namespace {
	n := &Namespace{
		Parent: parent, Index: len(d.Spaces), Agents: map[string]ID{}, Places: map[string]ID{}, ByType: map[string][]ID{},
		Vars: map[string]int{}, Rules: map[string]int{}, Events: map[string]int{}, Lessons: map[string]int{},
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

// IsOpen reports whether a namespace's rules, routines and planned events are in force in a block.
func (w *World) IsOpen(n *Namespace, block int32) bool {
	return !w.closed[int(block)*len(w.Spaces)+n.Index]
}

// spaceName names one of closed.
func (w *World) spaceName(i int) string {
	return w.Blocks.Prefix(int32(i/len(w.Spaces))) + w.Spaces[i%len(w.Spaces)].Prefix
}

// CheckHours works out again which namespaces of a block are open, and reports whether that has changed.
func (w *World) CheckHours(block int32, frame *Frame) (changed bool) {
	*frame = Frame{World: w, Random: &w.hours, Home: block}
	own := w.closed[int(block)*len(w.Spaces):]
	for _, n := range w.Spaces[1:] {
		closed := own[n.Parent.Index] || !frame.Holds(n.Open)
		changed, own[n.Index] = changed || closed != own[n.Index], closed
	}
	return changed
}

// SpaceOf gives the namespace whose rules an actor follows now: its own while
// that is open, has rules and holds the room that it is in, and otherwise the one above.
func (w *World) SpaceOf(a *Actor) *Namespace {
	n, block := w.Declared[a.ID].Space, w.BlockOf(a.ID)
	for n.Parent != nil && (!w.IsOpen(n, block) || !w.Belongs(w.RoomOf(a.ID), n, block) || len(n.Rules) == 0) {
		n = n.Parent
	}
	return n
}

// Belongs reports whether an entity is of a block's namespace. The top one has those of all blocks.
func (w *World) Belongs(id ID, n *Namespace, block int32) bool {
	return n.Parent == nil || n.Holds(w.Declared[id].Space) && w.BlockOf(id) == block
}
