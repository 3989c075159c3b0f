package scenario

import (
	"path"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/feature/needs"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// mostPlacements is the most scenarios that one can place, however deeply.
const mostPlacements = 2000

const tooManyPlacements = "a scenario can place at most %d others"

// part is the main scenario, or one placed in it, while it is compiled.
type part struct {
	parent *part
	space  *state.Namespace
	top    yamldoc.Fields
	// file is its main file, open its hours, and everyone what is added to each of its agents.
	file           string
	open, everyone *yamldoc.Node

	subtrees  []*subtree
	treeNamed map[string]*subtree
	tables    []table
	entries   []agentEntry
	// needs and bonds are those in force for its agents: its own, and those of the parts above.
	needs []needs.Need
	bonds []bonds.Kind
	// types has what things: says of each type as a whole.
	types map[string]*thingType
	// firstRule and firstEvent are the indexes of its first rule and event in the scenario's lists.
	firstRule, firstEvent int
}

// readPlacements adds a part for each scenario that the current one places, and for those in them.
func (l *loader) readPlacements() bool {
	parent, ok := l.part, true
	placements := l.names(parent.top["place"], "place")
	if len(placements) > mostPlacements {
		l.Errorf(placements[mostPlacements].Key, tooManyPlacements, mostPlacements)
		return false
	}
	for _, p := range placements {
		l.part = parent
		f := l.shaped(p.Value, keys.Placement)
		child := &part{parent: parent, open: f["open"], everyone: f["everyone"]}
		var root *yamldoc.Node
		if len(l.parts) > mostPlacements {
			l.Errorf(p.Key, tooManyPlacements, mostPlacements)
		} else if l.Need(p.Value, f, "a placement", "scenario") {
			root = l.placedDocument(f["scenario"], child)
		}
		if root == nil {
			ok = false
			continue
		}
		child.top = l.shaped(l.overlay(root, f["with"], ""), keys.Scenario)
		child.space = l.world.NewNamespace(parent.space, p.Key.Text)
		if n := child.top["repeat"]; n != nil {
			l.Errorf(n, "a placed scenario cannot be repeated")
		}
		l.part = child
		l.parts = append(l.parts, child)
		onMap := l.claimPlaces()
		if !onMap {
			l.Errorf(p.Key, "nothing on the map has a name that starts with %s", child.space.Prefix)
		}
		innerOK := l.readPlacements()
		ok = ok && onMap && innerOK
	}
	l.part = parent
	return ok
}

// placedDocument reads the scenario in the folder that a node names.
func (l *loader) placedDocument(n *yamldoc.Node, child *part) *yamldoc.Node {
	dir, ok := l.resolve(n, "scenario")
	if !ok {
		return nil
	}
	if IsMap(dir) {
		l.Errorf(n, "%s is a map; name the folder of a scenario that uses it", n.Text)
		return nil
	}
	source, err := In(l.source.FS, dir)
	if err != nil {
		source.Path = path.Join(dir, MainFiles[0])
	}
	child.file = source.Path
	for above := child.parent; above != nil; above = above.parent {
		if above.file == child.file {
			l.Errorf(n, "the scenario %s is placed inside itself", n.Text)
			return nil
		}
	}
	root := l.merged(&yamldoc.Node{Kind: yamldoc.Scalar, Pos: n.Pos, Dir: ".", Text: child.file})
	if root.Get("repeat") != nil {
		l.Errorf(n, "the scenario %s repeats another, so it cannot be placed or repeated itself", n.Text)
		return nil
	}
	return root
}

// claimPlaces gives the current part what the map has under its prefix, and reports whether there is any.
func (l *loader) claimPlaces() (found bool) {
	for id := range l.world.Declared {
		e := &l.world.Declared[id]
		name, own := strings.CutPrefix(e.Name, l.space.Prefix)
		if !own {
			continue
		}
		if e.Label == e.Name {
			e.Label, e.Sign = state.Short(name), state.Short(name)
		}
		found = true
		e.Space = l.space
		l.space.Places[name] = state.ID(id)
		l.listByType(state.ID(id))
	}
	return found
}

// ownRooms lists the grid's rooms that belong to the current part, the outside last.
func (l *loader) ownRooms() (rooms []int) {
	for i := range l.world.Rooms {
		room := (i + 1) % len(l.world.Rooms) // the outside is room 0
		if l.space.Holds(l.world.Declared[l.world.Rooms[room]].Space) {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

func (l *loader) readHours() {
	if l.parent != nil {
		scope := l.scope()
		scope.Names, scope.NoSelf = l.parent.space, "a place is open or closed for everyone"
		l.actions.Hours[l.space] = l.expression(l.open, "open", expr.Bool, scope)
	}
}

// belowSections stands for the section of a node that lies deeper than any.
const belowSections = "-"

// overlay gives a copy of a node with changes merged in, key by key. A key with
// no value removes what it names. A var or an agent must be there to be changed.
// section is the top-level key that the node is the value of, or "" for a whole document.
func (l *loader) overlay(n, changes *yamldoc.Node, section string) *yamldoc.Node {
	if changes == nil {
		return n
	}
	if n == nil || n.Kind != yamldoc.Map || changes.Kind != yamldoc.Map {
		return changes
	}
	merged := *n
	merged.Pairs = slices.Clone(n.Pairs)
	for _, p := range changes.Pairs {
		i := slices.IndexFunc(merged.Pairs, func(own yamldoc.Pair) bool { return own.Key.Text == p.Key.Text })
		inner := belowSections
		if section == "" {
			inner = p.Key.Text
		}
		removesDefinition := !p.Value.Given() && slices.Contains(sections, section)
		mustExist := section == "vars" || section == "agents" || removesDefinition
		switch {
		case i < 0 && mustExist:
			l.Errorf(p.Key, "there is no %q under %s to change%s", p.Key.Text, section, message.Hint(p.Key.Text, keysOf(n)))
		case i < 0:
			l.checkRemovesNothing(p.Value, inner)
			merged.Pairs = append(merged.Pairs, p)
		case !p.Value.Given() && section != "vars":
			merged.Pairs = slices.Delete(merged.Pairs, i, i+1)
		default:
			merged.Pairs[i].Value = l.overlay(merged.Pairs[i].Value, p.Value, inner)
		}
	}
	return &merged
}

// checkRemovesNothing refuses a removal from a section that the scenario lacks, which would define the name instead.
func (l *loader) checkRemovesNothing(changes *yamldoc.Node, section string) {
	for _, p := range changes.Pairs {
		if !p.Value.Given() && section != "vars" && slices.Contains(sections, section) {
			l.Errorf(p.Key, "there is no %q under %s to change", p.Key.Text, section)
		}
	}
}

// withEveryone adds to an agent what the placements above give to all. The
// agent's own values win, and what it owns, knows or has is added to.
func (l *loader) withEveryone(agent *yamldoc.Node) *yamldoc.Node {
	for p := l.part; p != nil; p = p.parent {
		merged := yamldoc.Node{Kind: yamldoc.Map, Pos: agent.Pos, Pairs: slices.Clone(l.Pairs(agent, "an agent"))}
		for _, added := range l.Pairs(p.everyone, "everyone") {
			key := yamldoc.Plain(added.Key.Text)
			i := slices.IndexFunc(merged.Pairs, func(own yamldoc.Pair) bool { return yamldoc.Plain(own.Key.Text) == key })
			switch {
			case i < 0:
				merged.Pairs = append(merged.Pairs, added)
			case key == "owns" || key == "knows" || key == "items":
				merged.Pairs[i].Value = &yamldoc.Node{Kind: yamldoc.List, Items: slices.Concat(l.Items(merged.Pairs[i].Value), l.Items(added.Value))}
			case added.Value.Kind == yamldoc.Map:
				// The first overlay adds the new keys after the agent's own, and the second puts its own values back.
				own := merged.Pairs[i].Value
				both := l.overlay(own, added.Value, belowSections)
				merged.Pairs[i].Value = l.overlay(both, own, belowSections)
			}
		}
		if p.everyone != nil {
			agent = &merged
		}
	}
	return agent
}
