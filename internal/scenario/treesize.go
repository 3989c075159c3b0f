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

// sizer counts nodes without writing them out, which for too many would take seconds and a gigabyte. It never
// counts more than the builder writes, and stops at a limit, so its own work is bounded too.
type sizer struct {
	*loader
	// at is the tree being counted, which has inTree nodes so far.
	at            problem.Pos
	inTree, inAll int
	// calls are the named trees that the count is inside, and reached has all that it has been in.
	calls   []*subtree
	reached map[*subtree]bool
	// endless says that this tree's calls have no end, which the builder reports better than a count would.
	endless bool
}

// roleSizes gives the most members of each role that can have several.
type roleSizes map[string]int

// checkTreeSizes ends the load at the first tree that is sure to go past a limit on nodes.
func (l *loader) checkTreeSizes() {
	s := &sizer{loader: l, reached: map[*subtree]bool{}}
	l.forEachPart(func() {
		for _, section := range []string{"rules", "agents", "events"} {
			s.chargeAll(l.top[section])
		}
	})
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
	s.at, s.inTree, s.endless = tree.Pos, 0, false
	s.count(tree, roles, 1)
}

func (s *sizer) add(nodes int) {
	s.inTree += nodes
	s.inAll += nodes
	s.checkNodes(s.at, s.inTree, s.inAll)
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

// count adds the nodes of a tree that is written out in so many copies.
func (s *sizer) count(n *yamldoc.Node, roles roleSizes, copies int) {
	if who := n.Get("who").String(); roles[who] > 0 {
		s.add(copies * (1 + 2*roles[who]))
		// Below this node, the role's name means one member.
		others := maps.Clone(roles)
		delete(others, who)
		s.count(n, others, copies*roles[who])
		return
	}
	isOnlyAWrapper := !slices.ContainsFunc(n.Pairs, func(p yamldoc.Pair) bool {
		key := yamldoc.Plain(p.Key.Text)
		return key != "who" && key != "do"
	})
	if len(n.Items) > 1 || !isOnlyAWrapper {
		s.add(copies)
	}
	for _, item := range n.Items {
		s.count(item, roles, copies)
	}
	for _, p := range n.Pairs {
		key := yamldoc.Plain(p.Key.Text)
		_, isComposite := composites[key]
		switch {
		case key == "do" || key == "invert":
			s.count(p.Value, roles, copies)
		case key == "run":
			s.countCall(p.Value.Text, roles.passedBy(n.Get("with")), copies)
		case key == "decide":
			s.countActions(s.table(p.Value.Text), copies)
		case isComposite:
			for _, item := range p.Value.Items {
				s.count(item, roles, copies)
			}
		}
	}
}

func (s *sizer) countActions(t *table, copies int) {
	if t == nil {
		return
	}
	for _, name := range t.Actions {
		s.add(copies)
		s.countCall(name, nil, copies)
	}
}

func (s *sizer) countCall(name string, roles roleSizes, copies int) {
	t := s.subtree(name)
	if t == nil {
		return
	}
	s.reached[t] = true
	s.endless = s.endless || len(s.calls) == deepestCall || slices.Contains(s.calls, t)
	if s.endless {
		return
	}
	s.calls = append(s.calls, t)
	s.count(t.do, roles, copies)
	s.calls = s.calls[:len(s.calls)-1]
}

// passedBy gives the roles that a call's with: hands on, under the names of the parameters.
func (roles roleSizes) passedBy(with *yamldoc.Node) roleSizes {
	if with == nil || len(roles) == 0 {
		return nil
	}
	passed := roleSizes{}
	for _, p := range with.Pairs {
		if most := roles[p.Value.Text]; most > 0 {
			passed[p.Key.Text] = most
		}
	}
	return passed
}
