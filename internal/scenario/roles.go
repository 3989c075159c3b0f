package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// withWho writes a node for the actor that its who: names. A role with several
// members gets a copy for each, all running at once.
func (b *builder) withWho(n *yamldoc.Node, c context) {
	who := n.Get("who")
	name, ok := b.Text(who, "who")
	role, isLocal := c.Local(name)
	b.OfferWords(who, "self")
	switch {
	case !ok:
		return
	case name == "self" && c.NoSelf == "":
		b.keyed(n, c)
		return
	case name == "actor" && c.InRule && !isLocal:
		c.who = action.Lead
		b.keyed(n, c)
		return
	case !isLocal:
		b.Errorf(who, "there is no role %q here%s", name, b.castingHint(name, c))
		return
	case !slices.Contains(c.cast, role.Slot):
		b.Errorf(who, "%s is not cast, so cannot act; a participant needs type: agent and reserve: true", name)
		return
	}
	c.NoSelf = ""
	member := func(slot int) {
		// Below this node, the role's name means this one member.
		own := c
		own.who = slot
		own.Scope = c.With(lang.Local{Name: name, Slot: slot, Kind: expr.Ref})
		own.cast = append(slices.Clip(c.cast), slot)
		first := len(b.tree.Nodes)
		b.keyed(n, own)
		if first < len(b.tree.Nodes) {
			b.tree.Nodes[first].Role = name
		}
	}
	if !role.Optional {
		member(role.Slot)
		return
	}
	b.add(behavior.Parallel, action.Node{Key: "each", Detail: name, Pos: n.Pos, Who: c.who}, func() {
		for slot := role.Slot; slot < role.Slot+role.Members; slot++ {
			// Vacant succeeds when nobody was cast in the slot, which skips that member's copy.
			b.add(behavior.Fallback, action.Node{Pos: n.Pos, Who: slot, Optional: true}, func() {
				b.add(behavior.Leaf, action.Node{Pos: n.Pos, Who: slot, Optional: true, Step: action.Vacant}, nil)
				member(slot)
			})
		}
	})
}

// castingHint says how to get someone to act who has no part in the tree.
func (b *builder) castingHint(name string, c context) string {
	cast := c.castNames()
	_, isNear := message.Closest(name, cast)
	isAgent := b.isAgent(name)
	if name == message.Blank || isNear || len(cast) > 0 && !isAgent {
		return message.Hint(name, cast)
	}
	var test string
	if isAgent {
		test = fmt.Sprintf("when: helper == %q", name)
	}
	switch {
	case c.InRule:
		participant := strings.TrimSuffix("type: agent, reserve: true, "+test, ", ")
		return fmt.Sprintf("; to have another agent act, give the rule a participant with reserve, "+
			"as in with: {helper: {%s}}, and write who: helper", participant)
	case c.InEvent:
		return fmt.Sprintf("; to have another agent act, cast them under the event's groups:, "+
			"as in roles: {helper: {%s}}, and write who: helper", test)
	}
	return "; this tree moves nobody else, but a rule can, through a participant with reserve: true"
}

func (c *context) castNames() (names []string) {
	for _, local := range c.Locals {
		if slices.Contains(c.cast, local.Slot) {
			names = append(names, local.Name)
		}
	}
	return names
}

// warnOfSeveral finds a role of several members where a step wants one target.
func (l *loader) warnOfSeveral(target *yamldoc.Node, scope lang.Scope) {
	if role, _ := scope.Local(target.Text); role.Members > 1 {
		l.Warnf(target, "%s can have several members, and here means only the first; "+
			"for each of them write {who: %[1]s, do: STEP}, or choose one with best(%[1]s, ...)", role.Name)
	}
}
