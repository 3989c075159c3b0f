package scenario

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// mostWatched is how many values are shown beside a tree.
const mostWatched = 8

var composites = map[string]behavior.Kind{
	"sequence": behavior.Sequence, "fallback": behavior.Fallback, "parallel": behavior.Parallel, "random": behavior.Random,
	"reactive_sequence": behavior.ReactiveSequence, "reactive_fallback": behavior.ReactiveFallback,
}

// decorators are the keys that wrap the do: written beside them.
var decorators = map[string]behavior.Kind{
	"repeat": behavior.Repeat, "retry": behavior.Retry, "while": behavior.While, "timeout": behavior.Timeout,
}

// context is what a node inherits from those above it.
type context struct {
	lang.Scope
	// who is the slot of the actor, and cast lists the slots that who: may name.
	who  int
	cast []int
}

// builder writes one tree.
type builder struct {
	*loader
	tree *action.Tree
	// calls are the named trees that are being written out, outermost first.
	calls []*subtree
	// text is a digest of all the source that went into the tree.
	text codec.Digest
}

// buildTree compiles a node into a tree. shape describes its participants or roles,
// and goes into the fingerprint by which a reload tells whether the tree has changed.
func (l *loader) buildTree(tree *action.Tree, n *yamldoc.Node, c context, shape string) {
	b := &builder{loader: l, tree: tree}
	b.text.Texts(shape, n.String())
	c.Notes = &lang.Notes{}
	b.node(n, c)
	tree.Fingerprint = b.text.String()
	tree.Pos = cmp.Or(tree.Pos, n.Pos)
	tree.Watched = worthWatching(c.Notes.Fields, len(c.cast) > 0)
	if l.running == nil {
		l.actions.Trees[tree.Key] = tree
	}
}

// worthWatching picks, of the fields that a tree reads, those to show beside it.
func worthWatching(fields []expr.Term, hasRoles bool) (watched []expr.Term) {
	for _, term := range fields {
		canChange := term.Store != nil || term.Kind == expr.Number
		// With roles, self is someone else from node to node.
		unclear := hasRoles && strings.Contains(term.Source, "self")
		listed := slices.ContainsFunc(watched, func(t expr.Term) bool { return t.Source == term.Source })
		if canChange && !unclear && !listed && len(watched) < mostWatched {
			watched = append(watched, term)
		}
	}
	return watched
}

// add writes a node, and then its children by calling children.
func (b *builder) add(kind behavior.Kind, node action.Node, children func()) int {
	i := len(b.tree.Program)
	b.nodes++
	b.checkNodes(node.Pos, i+1, b.nodes)
	node.Written = node.Pos.Brief()
	b.tree.Program = append(b.tree.Program, behavior.Node{Kind: kind})
	b.tree.Nodes = append(b.tree.Nodes, node)
	if children != nil {
		children()
	}
	b.tree.Program.Close(i)
	return i
}

func (b *builder) node(n *yamldoc.Node, c context) {
	switch {
	case n.Kind == yamldoc.List && len(n.Items) == 1:
		b.node(n.Items[0], c)
	case n.Kind == yamldoc.List:
		b.add(behavior.Sequence, action.Node{Key: "sequence", Pos: n.Pos, Who: c.who}, func() { b.each(n.Items, c) })
	case n.Kind == yamldoc.Map && n.Get("who") != nil:
		b.withWho(n, c)
	case n.Kind == yamldoc.Map:
		b.keyed(n, c)
	case n.Kind == yamldoc.Empty:
		b.Errorf(n, "a step is missing here")
	case b.subtree(n.Text) != nil:
		b.Errorf(n, "%q is not a step; call a tree with run: %s", n.Text, n.Text)
	default:
		b.Errorf(n, "%q is not a step; a step is a key and a value, such as wait: 5s, with a space after the colon", n.Text)
	}
}

func (b *builder) each(items []*yamldoc.Node, c context) {
	for _, item := range items {
		b.node(item, c)
	}
}

// stepNames lists the keys that say what a step is.
func stepNames(steps map[string]*action.Step) []string {
	names := slices.Collect(maps.Keys(steps))
	for _, shape := range keys.Nodes {
		names = append(names, shape.What)
	}
	return names
}

// keyed writes a node that is a map. One of its keys says what it is.
func (b *builder) keyed(n *yamldoc.Node, c context) {
	steps := b.stepNames
	var main *yamldoc.Node
	for _, p := range n.Pairs {
		if key := yamldoc.Plain(p.Key.Text); !slices.Contains(steps, key) || b.isParameter(key, n) {
			continue
		}
		if main != nil {
			b.Errorf(p.Key, "%s and %s are two steps; give each its own line starting with a dash, or nest one in the other's do:", main.Text, p.Key.Text)
			return
		}
		main = p.Key
	}
	if main == nil {
		// When two steps each take the other's name as a parameter, the first written wins.
		first := slices.IndexFunc(n.Pairs, func(p yamldoc.Pair) bool { return b.steps[yamldoc.Plain(p.Key.Text)] != nil })
		if first < 0 {
			b.unkeyed(n, c, steps)
			return
		}
		main = n.Pairs[first].Key
	}
	key := yamldoc.Plain(main.Text)
	value := n.Get(key)
	node := action.Node{Key: key, Pos: main.Pos, Who: c.who}
	if kind, ok := composites[key]; ok {
		b.composite(kind, node, n, c)
		return
	}
	if key == "invert" {
		b.shaped(n, keys.Node(key))
		b.add(behavior.Invert, node, func() { b.node(value, c) })
		return
	}
	node.Detail = value.Brief()
	switch kind, decorates := decorators[key]; {
	case key == "reserve":
		b.reserve(node, n, c)
	case decorates:
		b.decorator(kind, node, n, c)
	case key == "run":
		b.call(node, n, c)
	case key == "decide":
		b.decide(node, n, c)
	default:
		b.step(node, n, c)
	}
}

// isParameter reports whether a key is a parameter of a step in the same map, as pace is of go_to.
// It matters because an embedding program may give its own step the name of a parameter.
func (b *builder) isParameter(key string, n *yamldoc.Node) bool {
	return slices.ContainsFunc(n.Pairs, func(p yamldoc.Pair) bool {
		step := b.steps[yamldoc.Plain(p.Key.Text)]
		return step != nil && slices.ContainsFunc(step.Params[1:], func(param action.Param) bool { return param.Name == key })
	})
}

// unkeyed writes a map that has only a do:, or explains what is wrong with it.
func (b *builder) unkeyed(n *yamldoc.Node, c context, steps []string) {
	for _, p := range n.Pairs {
		if key := yamldoc.Plain(p.Key.Text); key != "who" && key != "do" {
			hint := yamldoc.SplitHint(n, p)
			if b.subtree(p.Key.Text) != nil {
				hint = "; call a tree with run: " + p.Key.Text
			} else if hint == "" {
				hint = cmp.Or(stepAdvice[key], message.Hint(key, append(slices.Clip(steps), "who")))
			}
			b.Errorf(p.Key, "there is no step %q%s", p.Key.Text, hint)
			return
		}
	}
	if do := n.Get("do"); do != nil {
		b.node(do, c)
	} else {
		b.Errorf(n, "a step is missing here")
	}
}

func (b *builder) composite(kind behavior.Kind, node action.Node, n *yamldoc.Node, c context) {
	f := b.shaped(n, keys.Node(node.Key))
	items := b.Items(f[node.Key])
	if len(items) == 0 {
		b.Errorf(f[node.Key], "%s needs a list of steps", node.Key)
	}
	if f["needs"] != nil {
		node.Detail = "needs " + f["needs"].Brief()
	}
	i := b.add(kind, node, func() { b.each(items, c) })
	b.tree.Program[i].Needs = uint16(b.Whole(f["needs"], "needs", 1, len(items), int(b.tree.Program[i].Children)))
}

func (b *builder) decorator(kind behavior.Kind, node action.Node, n *yamldoc.Node, c context) {
	f := b.shaped(n, keys.Node(node.Key))
	value := f[node.Key]
	switch kind {
	case behavior.While:
		node.Expression = b.expression(value, node.Key, expr.Bool, c.Scope)
	case behavior.Timeout:
		node.Duration = b.duration(value, node.Key, c.Scope)
	default:
		if yamldoc.LooksNumeric(value) {
			b.Whole(value, node.Key, 0, 1<<30, 0) // only to report a count that is out of range
		}
		if !value.Is("forever") {
			node.Expression = b.expression(value, node.Key, expr.Number, c.Scope)
		}
	}
	if b.Need(n, f, node.Key, "do") {
		b.add(kind, node, func() { b.node(f["do"], c) })
	}
}

func (b *builder) newSlot() int {
	b.tree.Slots++
	return b.tree.Slots - 1
}

func (b *builder) needActor(node action.Node, c context) {
	if c.NoSelf != "" {
		b.Problems.Errorf(node.Pos, "%s needs someone to do it: %s", node.Key, c.NoSelf)
	}
}
