package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

func (l *loader) traitValues(p yamldoc.Pair) (values []expr.Value) {
	for _, item := range l.Items(p.Value) {
		if v := l.value(item, "a value of "+p.Key.Text); v.Kind != expr.Nil {
			values = append(values, v)
		}
	}
	return values
}

func (l *loader) ownTraits(n *yamldoc.Node) (list []state.Trait) {
	for _, p := range l.names(n, "traits") {
		l.declareField(p.Key.Pos, p.Key.Text, true)
		l.warnIfHiding(p.Key, "trait", l.vocabulary.FieldNames())
		for _, item := range l.Items(p.Value) {
			l.warnIfYesOrNo(item)
		}
		if values := l.traitValues(p); len(values) > 0 {
			list = append(list, state.Trait{Name: p.Key.Text, Values: values})
		} else {
			l.Errorf(p.Key, "the trait %s has no value", p.Key.Text)
		}
	}
	return list
}

// wantedTraits reads the traits of a filter, and warns of those that nobody holds.
func (l *loader) wantedTraits(n *yamldoc.Node, what string) (list []state.Trait) {
	for _, p := range l.names(n, what) {
		trait := state.Trait{Name: p.Key.Text, Values: l.traitValues(p)}
		if len(trait.Values) == 0 {
			l.Errorf(p.Key, "the trait %s has no value", trait.Name)
		}
		if len(l.heldValues(trait.Name)) == 0 {
			known := slices.DeleteFunc(slices.Collect(maps.Keys(l.fields)), func(name string) bool { return !l.fields[name] })
			l.Warnf(p.Key, "no agent has the trait %q%s", trait.Name, message.Hint(trait.Name, known))
		}
		for _, v := range trait.Values {
			l.warnIfUnheld(p.Value, trait.Name, v)
		}
		list = append(list, trait)
	}
	return list
}

func (l *loader) warnIfUnheld(at *yamldoc.Node, trait string, v expr.Value) {
	if v.Kind != expr.Text && v.Kind != expr.Number {
		return
	}
	if held := l.heldValues(trait); len(held) > 0 && !slices.Contains(held, v.Words(nil)) {
		l.Warnf(at, "no agent's %s is %q%s", trait, v.Words(nil), message.Hint(v.Words(nil), held))
	}
}

func (l *loader) heldValues(trait string) []string {
	held := map[expr.Value]bool{}
	// Every entry under agents: has a template, with the traits of all its agents.
	for i := range l.world.Templates {
		for _, t := range l.world.Templates[i].Character.Traits {
			for _, v := range t.Values {
				if t.Name == trait {
					held[v] = true
				}
			}
		}
	}
	var words []string
	for v := range held {
		words = append(words, v.Words(nil))
	}
	return words
}

// filter reads the traits, primed and when of a row, role or participant.
func (l *loader) filter(f yamldoc.Fields, when *lang.Expression) traits.Filter {
	filter := traits.Filter{Traits: l.wantedTraits(f["traits"], "traits"), Primed: l.wantedTraits(f["primed"], "primed"), When: when}
	if len(filter.Primed) > 1 {
		l.Errorf(f["primed"], "only one trait is at the fore, so primed: names one; put the others under traits:")
	}
	var words []string
	for _, key := range []string{"primed", "traits", "when"} {
		if f[key].Given() {
			words = append(words, f[key].Brief())
		}
	}
	filter.Words = strings.Join(words, ", ")
	return filter
}
