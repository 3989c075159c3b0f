package scenario

import (
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/bonds"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// declareBonds names the kinds of bond before any expression is read.
func (l *loader) declareBonds(n *yamldoc.Node) {
	for _, p := range l.names(n, "bonds") {
		if !slices.Contains(l.allBonds.Names, p.Key.Text) {
			l.allBonds.Names = append(l.allBonds.Names, p.Key.Text)
		}
	}
}

// declareGivenBonds lets an agent have a kind of bond that bonds: does not list, unless that looks like a slip.
func (l *loader) declareGivenBonds(n *yamldoc.Node) {
	listed := keysOf(l.top["bonds"])
	for _, p := range l.names(n, "bonds") {
		if best, isNear := message.Closest(p.Key.Text, listed); isNear && !slices.Contains(l.allBonds.Names, p.Key.Text) {
			l.Warnf(p.Key, "%q is not under bonds:, so it is a kind of its own that lasts; did you mean %q?", p.Key.Text, best)
		}
	}
	l.declareBonds(n)
}

// readBonds reads the current part's kinds of bond. One with the name of a kind of a part above takes its place.
func (l *loader) readBonds(n *yamldoc.Node) {
	if l.parent != nil {
		l.bonds = slices.Clone(l.parent.bonds)
	}
	scope := l.scope().With(lang.Local{Name: "other", Kind: expr.Ref})
	for _, p := range l.names(n, "bonds") {
		f := l.shaped(p.Value, keys.Bond)
		kind := bonds.Kind{Name: p.Key.Text}
		scope.OtherMindRead = func() { kind.ReadsOtherMinds = true }
		kind.Forms, kind.Ends = l.expression(f["forms"], "forms", expr.Bool, scope), l.expression(f["ends"], "ends", expr.Bool, scope)
		l.bonds = append(slices.DeleteFunc(l.bonds, func(other bonds.Kind) bool { return other.Name == kind.Name }), kind)
	}
}

// giveBonds reads those of the next entry under agents:.
func (l *loader) giveBonds(entry agentEntry) {
	own := bonds.Entry{Kinds: l.bonds}
	for _, p := range l.names(entry.bonds, "bonds") {
		for _, item := range l.Items(p.Value) {
			name, ok := l.Text(item, "an agent's name")
			if to := l.space.Find(name); l.world.Declared[to].Kind == state.Agent {
				if entry.count == 1 && l.world.Characters[entry.first].ID == to {
					l.Warnf(item, "nobody has a bond to themselves, so %s does not get this one", name)
				}
				own.Given = append(own.Given, bonds.Bond{Kind: p.Key.Text, To: to})
			} else if ok {
				l.Errorf(item, "there is no agent %q to have a bond to%s", name, message.Hint(name, slices.Collect(maps.Keys(l.space.Agents))))
			}
		}
	}
	l.allBonds.ByEntry = append(l.allBonds.ByEntry, own)
}
