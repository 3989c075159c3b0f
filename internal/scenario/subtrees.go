package scenario

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// subtree is a named tree. It is compiled afresh for each call, so that each
// call has its own state and its names resolve where it is called.
type subtree struct {
	name   string
	params []string
	do     *yamldoc.Node
}

// deepestCall is how deep trees can call each other.
const deepestCall = 100

func (l *loader) declareSubtrees(n *yamldoc.Node) {
	l.treeNamed = map[string]*subtree{}
	for _, p := range l.names(n, "trees") {
		t := &subtree{name: p.Key.Text, do: p.Value}
		if p.Value.Get("params") != nil {
			f := l.shaped(p.Value, keys.Tree)
			t.do = f["do"]
			if !l.Need(p.Value, f, "a tree", "do") {
				t.do = &yamldoc.Node{Kind: yamldoc.List}
			}
			for _, item := range l.Items(f["params"]) {
				if name, ok := l.Text(item, "a parameter"); slices.Contains(t.params, name) {
					l.Errorf(item, "the parameter %s is here twice", name)
				} else if ok && l.checkName(item, false) {
					t.params = append(t.params, name)
				}
			}
		}
		l.subtrees = append(l.subtrees, t)
		l.treeNamed[t.name] = t
	}
}

// subtree finds a tree by name, nearest part first.
func (l *loader) subtree(name string) *subtree {
	for p := l.part; p != nil; p = p.parent {
		if t := p.treeNamed[name]; t != nil {
			return t
		}
	}
	return nil
}

func subtreeNames(trees []*subtree) (names []string) {
	for _, t := range trees {
		names = append(names, t.name)
	}
	return names
}

// call writes a run: with the tree that it names inside.
func (b *builder) call(node action.Node, n *yamldoc.Node, c context) {
	f := b.shaped(n, keys.Node("run"))
	name, ok := b.Text(f["run"], "run")
	t := b.subtree(name)
	if t == nil {
		if ok {
			b.Errorf(f["run"], "there is no tree %q%s", name, message.Hint(name, subtreeNames(b.subtrees)))
		}
		return
	}
	if i := slices.Index(b.calls, t); i >= 0 {
		b.Errorf(f["run"], "the trees call each other without end: %s → %s", strings.Join(subtreeNames(b.calls[i:]), " → "), name)
		return
	}
	if len(b.calls) == deepestCall {
		b.Errorf(f["run"], "trees call each other more than %d deep", deepestCall)
		return
	}
	inner := c
	inner.Locals = nil
	for _, p := range b.names(f["with"], "with") {
		if !slices.Contains(t.params, p.Key.Text) {
			b.Errorf(p.Key, "the tree %s has no parameter %q%s", name, p.Key.Text, message.Hint(p.Key.Text, t.params))
			continue
		}
		// A role passed by name stays a role, so that who: works inside.
		local, isLocal := c.Local(p.Value.Text)
		if !isLocal {
			local = lang.Local{Slot: b.newSlot(), Kind: expr.Any}
			node.Bindings = append(node.Bindings, action.Binding{Slot: local.Slot, Value: b.nameOrExpression(p.Value, p.Key.Text, c.Scope)})
		}
		local.Name = p.Key.Text
		inner.Scope = inner.With(local)
	}
	for _, param := range t.params {
		if _, given := inner.Local(param); !given {
			b.Errorf(f["run"], "the tree %s needs its parameter: with: {%s: ...}", name, param)
			inner.Scope = inner.With(lang.Local{Name: param, Slot: b.newSlot(), Kind: expr.Any})
		}
	}
	b.called[t] = true
	b.calls = append(b.calls, t)
	b.text.Texts(t.do.String())
	b.add(behavior.Scope, node, func() { b.node(t.do, inner) })
	b.calls = b.calls[:len(b.calls)-1]
}

// checkUnusedSubtrees finds the mistakes in trees that nothing calls yet.
func (l *loader) checkUnusedSubtrees() {
	for _, t := range l.subtrees {
		if l.called[t] {
			continue
		}
		c := context{Scope: l.scope(), who: action.Lead}
		c.InRule, c.InEvent, c.Lenient = true, true, true
		for slot, param := range t.params {
			c.Scope = c.With(lang.Local{Name: param, Slot: slot, Kind: expr.Any, Members: 1})
			c.cast = append(c.cast, slot)
		}
		b := &builder{loader: l, tree: &action.Tree{Slots: len(t.params)}, calls: []*subtree{t}}
		b.node(t.do, c)
	}
}
