package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// The most nodes, with subtrees and roles written out, in one tree and in all.
const (
	largestTree = 20_000
	mostNodes   = 400_000
)

// checkNodes ends the load if a tree, or the scenario so far, has too many nodes.
func (l *loader) checkNodes(at problem.Pos, inTree, inAll int) {
	if inTree > largestTree || inAll > mostNodes {
		l.Fatalf(at, "with its subtrees and roles written out, a tree can have %d nodes and a scenario %d", largestTree, mostNodes)
	}
}

// sizer counts nodes without writing them out, which for too many would take seconds and a gigabyte.
// It misses a few kinds, such as those of a role that is passed to a named tree, so the builder counts too.
type sizer struct {
	*loader
	total int
	// sizes are those of the named trees that the current part calls, and reached has those that any part does.
	sizes   map[*subtree]int
	reached map[*subtree]bool
}

// roleSizes gives the most members of each role that can have several.
type roleSizes map[string]int

// checkTreeSizes ends the load at the first tree that is sure to go past a limit on nodes.
func (l *loader) checkTreeSizes() {
	s := &sizer{loader: l, reached: map[*subtree]bool{}}
	l.forEachPart(func() {
		s.sizes = map[*subtree]int{}
		for _, section := range []string{"rules", "agents", "events"} {
			s.chargeAll(l.top[section])
		}
	})
	s.sizes = map[*subtree]int{}
	for _, t := range l.subtrees {
		if !s.reached[t] {
			s.charge(t.do, nil)
		}
	}
}

// chargeAll charges each outermost do: below a node.
func (s *sizer) chargeAll(n *yamldoc.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		s.chargeAll(item)
	}
	for _, p := range n.Pairs {
		if yamldoc.Plain(p.Key.Text) == "do" {
			s.charge(p.Value, rolesOf(n))
		} else {
			s.chargeAll(p.Value)
		}
	}
}

func (s *sizer) charge(tree *yamldoc.Node, roles roleSizes) {
	size := s.size(tree, roles)
	s.total += size
	s.checkNodes(tree.Pos, size, s.total)
}

func rolesOf(group *yamldoc.Node) roleSizes {
	roles := group.Get("roles")
	if roles == nil {
		return nil
	}
	sizes := roleSizes{}
	for _, p := range roles.Pairs {
		count := p.Value.Get("count").String()
		most, _ := strconv.Atoi(strings.TrimSpace(count[strings.LastIndex(count, ".")+1:])) // a mistake is reported with the role
		if most > 1 && most <= largestRole {
			sizes[p.Key.Text] = most
		}
	}
	return sizes
}

// size gives the least number of nodes in a tree, or one more than largestTree.
func (s *sizer) size(n *yamldoc.Node, roles roleSizes) (nodes int) {
	if who := n.Get("who").String(); roles[who] > 0 {
		// Below this node, the role's name means one member.
		others := maps.Clone(roles)
		delete(others, who)
		return min(1+roles[who]*(2+s.size(n, others)), largestTree+1)
	}
	isOnlyAWrapper := !slices.ContainsFunc(n.Pairs, func(p yamldoc.Pair) bool {
		key := yamldoc.Plain(p.Key.Text)
		return key != "who" && key != "do"
	})
	if len(n.Items) > 1 || !isOnlyAWrapper {
		nodes++
	}
	for _, item := range n.Items {
		nodes += s.size(item, roles)
	}
	for _, p := range n.Pairs {
		nodes += s.sizeUnder(yamldoc.Plain(p.Key.Text), p.Value, roles)
	}
	return min(nodes, largestTree+1)
}

// sizeUnder counts the descendants that one key gives a node.
func (s *sizer) sizeUnder(key string, value *yamldoc.Node, roles roleSizes) (nodes int) {
	_, isComposite := composites[key]
	switch {
	case key == "do" || key == "invert":
		return s.size(value, roles)
	case key == "run":
		return s.sizeOfNamed(value.Text)
	case key == "decide":
		if t := s.table(value.Text); t != nil {
			for _, name := range t.Actions {
				nodes += 1 + s.sizeOfNamed(name)
			}
		}
	case isComposite:
		for _, item := range value.Items {
			nodes += s.size(item, roles)
		}
	}
	return nodes
}

func (s *sizer) sizeOfNamed(name string) int {
	t := s.subtree(name)
	if _, known := s.sizes[t]; t != nil && !known {
		// Trees that call each other without end find this zero, and are reported when they are written out.
		s.sizes[t], s.reached[t] = 0, true
		s.sizes[t] = s.size(t.do, nil)
	}
	return s.sizes[t]
}
