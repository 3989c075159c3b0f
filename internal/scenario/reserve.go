package scenario

import (
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/queueing"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// reserve writes a reserve: with its do: inside.
func (b *builder) reserve(node action.Node, n *yamldoc.Node, c context) {
	f := b.shaped(n, keys.Node(node.Key))
	b.needActor(node, c)
	slot := b.newSlot()
	node.Bindings = []action.Binding{{Slot: slot, Value: b.target(f[node.Key], node.Key, c.Scope)}}
	queues := b.Bool(f["queue"], "queue", false)
	if local, isLocal := c.Local(f[node.Key].Text); isLocal && queues {
		b.tree.Destinations = append(b.tree.Destinations, local.Slot)
	}
	if name, ok := b.Text(f["as"], "as"); ok && b.checkName(f["as"], false) {
		c.Scope = c.With(lang.Local{Name: name, Slot: slot, Kind: expr.Ref})
	}
	if hasBody := b.Need(n, f, node.Key, "do"); !hasBody {
		return
	}
	body := func() { b.node(f["do"], c) }
	if queues {
		b.queue(node, body)
		return
	}
	node.Reserves, node.Seeking = true, lang.ToReserve
	b.add(behavior.Scope, node, body)
}

// queue writes a node that picks its target once, waits in line for it, and only then reserves it.
func (b *builder) queue(node action.Node, body func()) {
	slot := node.Bindings[0].Slot
	picked := &lang.Expression{Term: lang.Computed(func(f *lang.Frame) expr.Value { return f.Slots[slot] }), Pos: node.Pos}
	plumbing := action.Node{Pos: node.Pos, Who: node.Who}
	wait, hold := plumbing, plumbing
	wait.Key, wait.Detail, wait.Step, wait.Args = "queue", node.Detail, queueing.Wait, []action.Arg{{Given: true, Value: picked}}
	hold.Reserves, hold.Bindings = true, []action.Binding{{Slot: slot, Value: picked}}
	picked.Source, node.Seeking = node.Detail, lang.ToQueue
	b.add(behavior.Scope, node, func() {
		b.add(behavior.Sequence, plumbing, func() {
			b.add(behavior.Leaf, wait, nil)
			b.add(behavior.Scope, hold, body)
		})
	})
}
