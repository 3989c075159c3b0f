package event

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/route"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// casting is the scratch space of matching agents to roles.
type casting struct {
	group      *Group
	candidates []*state.Actor
	fits       []bool // by candidate and then role
	holder     []int  // by slot: 1 + a candidate
	tried      []bool // by slot
	busy       []int  // by role: those who fit but have more urgent business
	lockedOut  []int  // by role: those who fit but would need a key
	unasked    []part // the players who fit, but have not said yes
	ranking    ranking
	slots      []expr.Value
	members    []state.ID
}

// part is someone for a role.
type part struct {
	actor *state.Actor
	role  int
}

// cast fills every role or none, and returns what is missing. Those whom the
// trigger named come first, then the triggerer, then those with the shortest walk.
func (m *Manager) cast(in *Instance, group *Group, audience []*state.Actor) (missing string) {
	c := &m.casting
	last := group.Roles[len(group.Roles)-1]
	c.group, c.fits, c.unasked = group, c.fits[:0], c.unasked[:0]
	c.holder = append(c.holder[:0], make([]int, last.Slot+last.Most)...)
	c.busy = append(c.busy[:0], make([]int, len(group.Roles))...)
	c.lockedOut = append(c.lockedOut[:0], c.busy...)
	m.listCandidates(in, audience)

	frame, level := m.frameOf(in), m.StateOf(in).Level
	for _, a := range c.candidates {
		named := slices.IndexFunc(group.Roles, func(r Role) bool { return m.boundTo(in, &r) == a })
		for i := range group.Roles {
			role := &group.Roles[i]
			isOpen := role.Most > 1 || m.boundTo(in, role) == nil
			fits := named == i || named < 0 && isOpen && role.Who.Passes(frame, a)
			switch {
			case !fits:
			case !m.isWilling(in, a):
				fits = false
				c.unasked = append(c.unasked, part{a, i})
			case !m.scheduler.Castable(a, level):
				fits = false
				c.busy[i]++
			case route.LockedOut(m.world, a, in.At) && c.walks(role.Slot):
				fits = false
				c.lockedOut[i]++
			}
			c.fits = append(c.fits, fits)
		}
	}
	roles := len(group.Roles)
	c.ranking.start(m.world, in, c.candidates, func(i int) bool { return slices.Contains(c.fits[i*roles:(i+1)*roles], true) })
	// Whether the roles can be filled does not depend on the order, so a group that waits measures no walk.
	c.fill(func(n int) rank { return c.ranking.ranks[n] })
	missing = c.shortfall()
	for _, p := range c.unasked {
		if role := &group.Roles[p.role]; slices.Contains(c.holder[role.Slot:role.Slot+role.Fewest], 0) {
			m.invite(in, p.actor, "take part as the "+action.Spaced(role.Name))
		}
	}
	if missing == "" {
		c.fill(c.ranking.settle)
		c.addExtras()
	}
	if missing == "" && !slices.ContainsFunc(c.holder, func(h int) bool { return h != 0 }) {
		return "needs anyone at all"
	}
	return missing
}

func (m *Manager) boundTo(in *Instance, role *Role) *state.Actor {
	if v := state.FindVar(in.Bound, role.Name); v != nil {
		return m.world.Actor(state.ID(v.Ref))
	}
	return nil
}

func (m *Manager) listCandidates(in *Instance, audience []*state.Actor) {
	w, c := m.world, &m.casting
	c.candidates = append(c.candidates[:0], audience...)
	for _, v := range in.Bound {
		if a := w.Actor(state.ID(v.Value.Ref)); a != nil && !slices.Contains(c.candidates, a) {
			c.candidates = append(c.candidates, a)
		}
	}
}

// fill seats candidates in an order until every needed place has one.
func (c *casting) fill(nth func(int) rank) {
	clear(c.holder)
	needed := 0
	for _, role := range c.group.Roles {
		needed += role.Fewest
	}
	for n := 0; n < len(c.ranking.ranks) && needed > 0; n++ {
		c.tried = append(c.tried[:0], make([]bool, len(c.holder))...)
		if c.seat(nth(n).candidate) {
			needed--
		}
	}
}

// seat finds a candidate a needed place, moving earlier ones to other places
// that they fit if it must. Nobody who has a place ever loses it.
func (c *casting) seat(candidate int) bool {
	for _, displace := range [...]bool{false, true} {
		for i, role := range c.group.Roles {
			for slot := role.Slot; slot < role.Slot+role.Fewest && c.fits[candidate*len(c.group.Roles)+i]; slot++ {
				if c.tried[slot] || (c.holder[slot] != 0) != displace {
					continue
				}
				c.tried[slot] = true
				if !displace || c.seat(c.holder[slot]-1) {
					c.holder[slot] = candidate + 1
					return true
				}
			}
		}
	}
	return false
}

// addExtras fills the places that a group can do without. Someone who is walled
// off gets none in a role that walks, where they would only make the group fail.
func (c *casting) addExtras() {
	for n := 0; n < len(c.ranking.ranks) && slices.Contains(c.holder, 0); n++ {
		next := c.ranking.settle(n)
		for i, role := range c.group.Roles {
			vacancy := slices.Index(c.holder[role.Slot:role.Slot+role.Most], 0)
			if vacancy < 0 || !c.fits[next.candidate*len(c.group.Roles)+i] || slices.Contains(c.holder, next.candidate+1) {
				continue
			}
			if next.length < route.WalledLength || !c.walks(role.Slot+vacancy) {
				c.holder[role.Slot+vacancy] = next.candidate + 1
			}
		}
	}
}

// walks reports whether the group's tree sends the holder of a slot anywhere.
func (c *casting) walks(slot int) bool {
	return slices.ContainsFunc(c.group.Tree.Nodes, func(n action.Node) bool { return n.Step != nil && n.Step.Walks && n.Who == slot })
}

func (c *casting) shortfall() (words string) {
	for i, role := range c.group.Roles {
		short := 0
		for _, h := range c.holder[role.Slot : role.Slot+role.Fewest] {
			if h == 0 {
				short++
			}
		}
		if short == 0 {
			continue
		}
		if words != "" {
			words += "; "
		}
		words += fmt.Sprintf("needs %d more for %s", short, role.Name)
		if role.Who.Words != "" {
			words += " (" + role.Who.Words + ")"
		}
		if c.busy[i] > 0 {
			words += fmt.Sprintf(", and %d who would do cannot be spared", c.busy[i])
		}
		if c.lockedOut[i] > 0 {
			words += fmt.Sprintf(", and a locked door keeps away %d who would do", c.lockedOut[i])
		}
	}
	return words
}
