package scenario

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// acted writes a node for the actor that who: names. A role with several
// members gets a copy for each, all running at once.
func (b *builder) acted(n *yamldoc.Node, c context) {
	who := n.Get("who")
	name, ok := b.Text(who, "who")
	role, isLocal := c.Local(name)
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
		b.Errorf(who, "there is no role %q here%s", name, message.Hint(name, c.castNames()))
		return
	case !slices.Contains(c.cast, role.Slot):
		b.Errorf(who, "%s is not cast, so cannot act; a participant needs type: agent and reserve: true", name)
		return
	}
	c.NoSelf = ""
	member := func(slot int) {
		own := c
		own.who, own.Scope = slot, c.With(lang.Local{Name: name, Slot: slot, Kind: expr.Ref})
		own.cast = append(slices.Clip(c.cast), slot)
		if at := len(b.tree.Nodes); !b.full {
			b.keyed(n, own)
			if at < len(b.tree.Nodes) {
				b.tree.Nodes[at].Role = name
			}
		}
	}
	if !role.Optional {
		member(role.Slot)
		return
	}
	b.add(behavior.Parallel, action.Node{Key: "each", Detail: name, Pos: n.Pos, Who: c.who}, func() {
		for slot := role.Slot; slot < role.Slot+role.Members; slot++ {
			plumbing := action.Node{Pos: n.Pos, Who: slot, Optional: true}
			b.add(behavior.Fallback, plumbing, func() {
				plumbing.Step = action.Vacant
				b.add(behavior.Leaf, plumbing, nil)
				member(slot)
			})
		}
	})
}

func (c *context) castNames() (names []string) {
	for _, local := range c.Locals {
		if slices.Contains(c.cast, local.Slot) {
			names = append(names, local.Name)
		}
	}
	return names
}
