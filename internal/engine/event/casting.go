package event

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// tryGroups starts each group of the state that can be cast, once. An event
// with no states takes only the first.
func (m *Manager) tryGroups(in *Instance, audience []*state.Actor) {
	k := m.KindOf(in)
	for i := range k.Groups {
		if k.Stateless() && slices.ContainsFunc(in.Groups, func(g GroupState) bool { return g.Cast }) {
			return
		}
		group, standing := &k.Groups[i], &in.Groups[i]
		if standing.Cast || !inState(group.States, in.State) {
			continue
		}
		if !m.frameOf(in).Holds(group.When) {
			standing.Missing = "waits until " + group.When.Source
			continue
		}
		before := standing.Missing
		standing.Missing = m.cast(in, group, audience)
		if standing.Missing == "" {
			m.startGroup(in, i)
		} else if standing.Missing != before {
			m.logGroup(in, i, groupWaiting, standing.Missing)
		}
	}
}

// How a group can stand.
const (
	groupWaiting = "waiting"
	groupRunning = "running"
	groupDone    = "done"
	groupFailed  = "failed"
)

// Interrupted is the reason that the journal gives for a group that was halted.
const Interrupted = "it was interrupted"

func (m *Manager) logGroup(in *Instance, group int, standing, reason string) {
	k := m.KindOf(in)
	m.world.Log(state.Entry{Kind: "group", Event: k.Name, Text: k.Groups[group].Name, State: standing, Reason: reason})
}

// endGroup notes how a group's tree ended, and at which step when it failed.
func (m *Manager) endGroup(in *Instance, run *action.Run, status behavior.Status) {
	group := &in.Groups[run.Tree.Part]
	group.Run, group.Succeeded = state.NoRun, status == behavior.Success
	group.Last.CopyFrom(run)
	switch status {
	case behavior.Success:
		m.logGroup(in, run.Tree.Part, groupDone, "")
	case behavior.Failure:
		m.logGroup(in, run.Tree.Part, groupFailed, run.FailedStep(m.world.Phrases()))
	default:
		m.logGroup(in, run.Tree.Part, groupFailed, Interrupted)
	}
}

// groupStanding is event.group: how the last group to be cast in this state stands.
func (in *Instance) groupStanding() string {
	for _, g := range slices.Backward(in.Groups) {
		switch {
		case !g.Cast:
		case g.Run != state.NoRun:
			return groupRunning
		case g.Succeeded:
			return groupDone
		default:
			return groupFailed
		}
	}
	return groupWaiting
}

// casting is the scratch space of matching agents to roles.
type casting struct {
	group      *Group
	candidates []*state.Actor
	fits       []bool // by candidate and then role
	holder     []int  // by slot: 1 + a candidate
	tried      []bool // by slot
	busy       []int  // by role: those who fit but have more urgent business
	ranking    ranking
	slots      []expr.Value
	members    []state.ID
}

// cast fills every role or none, and returns what is missing. Those whom the
// trigger named come first, then the triggerer, then those with the shortest walk.
func (m *Manager) cast(in *Instance, group *Group, audience []*state.Actor) (missing string) {
	c := &m.casting
	last := group.Roles[len(group.Roles)-1]
	c.group, c.fits = group, c.fits[:0]
	c.holder = append(c.holder[:0], make([]int, last.Slot+last.Most)...)
	c.busy = append(c.busy[:0], make([]int, len(group.Roles))...)
	m.listCandidates(in, audience)

	frame, level := m.frameOf(in), m.StateOf(in).Level
	for _, a := range c.candidates {
		named := slices.IndexFunc(group.Roles, func(r Role) bool { return m.boundTo(in, &r) == a })
		for i := range group.Roles {
			role := &group.Roles[i]
			fits := named == i || named < 0 && (role.Most > 1 || m.boundTo(in, role) == nil) && frame.Passes(a, &role.Who)
			if fits && !m.scheduler.Castable(a, level) {
				fits = false
				c.busy[i]++
			}
			c.fits = append(c.fits, fits)
		}
	}
	roles := len(group.Roles)
	c.ranking.start(m.world, in, c.candidates, func(i int) bool { return slices.Contains(c.fits[i*roles:(i+1)*roles], true) })
	// Whether the roles can be filled does not depend on the order, so a group that waits measures no walk.
	c.fill(func(n int) rank { return c.ranking.ranks[n] })
	missing = c.shortfall()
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
			if next.length < state.WalledLength || !c.walks(role.Slot+vacancy) {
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
	}
	return words
}

func (m *Manager) startGroup(in *Instance, index int) {
	c, k := &m.casting, m.KindOf(in)
	c.slots = append(c.slots[:0], make([]expr.Value, len(c.holder))...)
	order := action.Order{
		Tree: k.Groups[index].Tree, Slots: c.slots, Members: c.members[:0],
		Level: m.StateOf(in).Level, Event: in.ID, Random: &in.Random, Because: k.Name,
	}
	for slot, h := range c.holder {
		if h != 0 {
			a := c.candidates[h-1]
			order.Slots[slot], order.Members = expr.RefOf(a.ID), append(order.Members, a.ID)
			m.noteCast(in, a, index, roleOf(&k.Groups[index], order.Slots, a.ID))
		}
	}
	run := m.scheduler.Start(order)
	c.members = order.Members
	in.Groups[index].Cast, in.Groups[index].Run = true, run
	in.Acting, m.Decisions = in.Acting+1, m.Decisions+1
	for _, id := range order.Members {
		l := in.listener(m.world.Actor(id))
		l.Own, l.Handed = true, true
		m.world.Log(state.Entry{Kind: "cast", Agent: m.world.NameOf(id), Event: k.Name, Text: roleOf(&k.Groups[index], order.Slots, id).Name})
	}
}

func roleOf(group *Group, slots []expr.Value, id state.ID) *Role {
	slot := slices.Index(slots, expr.RefOf(id))
	return &group.Roles[slices.IndexFunc(group.Roles, func(r Role) bool { return slot < r.Slot+r.Most })]
}
