package scenario

import (
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// findOutdented notes the first key that has slipped to the left, out of what is above it, and left the file valid YAML.
func (l *loader) findOutdented(n *yamldoc.Node, form keys.Form) {
	if form.Kind == keys.List {
		for _, item := range n.Items {
			l.findOutdented(item, form.Of[0])
		}
	}
	for i, p := range n.Pairs {
		if i > 0 && l.outdented == nil && !n.Inline {
			before := n.Pairs[i-1]
			// A tree could be named do, but not right after one that has params: and nothing else.
			isBody := p.Key.Is("do") && formUnder(form, before).Shape == keys.Tree
			if home := homeOf(p, before, formUnder(form, before)); home != nil && (isBody || !fits(p, form)) {
				l.outdented.Errorf(p.Key.Pos, "this line is indented too little; it seems to belong under %s, on line %d", home.Text, home.Pos.Line)
			}
		}
		l.findOutdented(p.Value, formUnder(form, p))
	}
}

// problems gives an outdented key alone, since the other errors are most likely about what now lacks it.
func (l *loader) problems() problem.List {
	if l.outdented != nil && l.Problems.Failed() {
		return l.outdented
	}
	return l.Problems.Sorted()
}

// homeOf gives the key under which a pair would fit, looking down the end of the one before it.
func homeOf(stray, before yamldoc.Pair, form keys.Form) *yamldoc.Node {
	n := before.Value
	if n.Inline || n.Kind == yamldoc.Scalar || n.Kind == yamldoc.List {
		return nil
	}
	// Anything with a plain value would fit among names such as vars, and be no evidence.
	isEvidence := form.Kind == keys.Keyed || form.Kind == keys.Named && form.Of[0].Kind == keys.Keyed && len(stray.Value.Pairs) > 0
	if isEvidence && n.Get(yamldoc.Plain(stray.Key.Text)) == nil && fits(stray, form) {
		return before.Key
	}
	if len(n.Pairs) == 0 {
		return nil
	}
	last := n.Pairs[len(n.Pairs)-1]
	return homeOf(stray, last, formUnder(form, last))
}

// fits reports whether a map of some form could have a pair, going by keys alone.
func fits(p yamldoc.Pair, form keys.Form) bool {
	switch {
	case form.Kind == keys.Keyed:
		return slices.Contains(form.Shape.Names(), yamldoc.Plain(p.Key.Text))
	case form.Kind != keys.Named || form.Of[0].Kind != keys.Keyed || !p.Value.Given():
		return true
	}
	return p.Value.Kind == yamldoc.Map && !slices.ContainsFunc(p.Value.Pairs, func(inner yamldoc.Pair) bool { return !fits(inner, form.Of[0]) })
}

// formUnder gives the form of a pair's value, or that of anything.
func formUnder(form keys.Form, p yamldoc.Pair) (inner keys.Form) {
	switch form.Kind {
	case keys.Named:
		inner = form.Of[0]
	case keys.Keyed:
		if i := slices.Index(form.Shape.Names(), yamldoc.Plain(p.Key.Text)); i >= 0 {
			inner = form.Shape.Keys[i].Form
		}
	}
	switch {
	case inner.Kind != keys.Either:
		return inner
	case inner.Of[0].Shape == keys.Tree && p.Value.Get("params") != nil:
		return inner.Of[0]
	}
	return inner.Of[1] // the one that is a map
}
