package lang

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// deedField reads a field of what a mind believes about a deed or an event.
type deedField func(w *state.World, b *agents.Belief) expr.Value

// deedFields are those that every deed has. Each of its participants is one more, and so is its rule.
var deedFields = map[string]deedField{
	"actor":     func(_ *state.World, b *agents.Belief) expr.Value { return expr.RefOf(b.Actor) },
	"room":      func(_ *state.World, b *agents.Belief) expr.Value { return expr.RefOf(b.Place) },
	"certainty": func(_ *state.World, b *agents.Belief) expr.Value { return expr.NumberOf(b.Certainty) },
	// at is where an event happens, and blamed whom a lie blamed.
	"at": func(w *state.World, b *agents.Belief) expr.Value {
		if subject := w.SubjectOf(b.Class); subject.Rule >= 0 || subject.IsLie() {
			return expr.RefOf(b.Place)
		}
		return expr.RefOf(b.With[0])
	},
	"blamed": func(w *state.World, b *agents.Belief) expr.Value {
		if !w.SubjectOf(b.Class).IsLie() {
			return expr.Value{}
		}
		return expr.RefOf(b.With[0])
	},
	"time": func(_ *state.World, b *agents.Belief) expr.Value {
		// The mind of an old save knows only when it learnt of a deed.
		return expr.NumberOf(float64(cmp.Or(b.Time, b.Source.Time)) / state.TicksPerSecond)
	},
	"source": func(_ *state.World, b *agents.Belief) expr.Value {
		if b.TookPart {
			return expr.TextOf("took_part")
		}
		if b.Source.Way == agents.Set && b.Source.Hops > 0 {
			return expr.TextOf(state.WayWord(agents.Heard))
		}
		return expr.TextOf(state.WayWord(b.Source.Way))
	},
	"teller": func(_ *state.World, b *agents.Belief) expr.Value {
		if b.Source.Way != agents.Heard || b.Source.Who < 0 {
			return expr.Value{}
		}
		return expr.RefOf(b.Source.Who)
	},
}

// DeedFieldNames lists the fields that some deed has, in no order.
func (s Scope) DeedFieldNames() []string {
	return slices.Concat([]string{"rule"}, slices.Collect(maps.Keys(deedFields)), slices.Concat(s.Definitions.Participants...))
}

// deedField gives nil for a name that no deed has. A participant's name hides a field that every deed has.
func (s Scope) deedField(name string) deedField {
	common, names := deedFields[name], s.Names
	if name == "rule" {
		common = func(w *state.World, b *agents.Belief) expr.Value {
			return expr.TextOf(strings.TrimPrefix(w.SubjectOf(b.Class).Name, names.Prefix))
		}
	}
	if !slices.ContainsFunc(s.Definitions.Participants, func(names []string) bool { return slices.Contains(names, name) }) {
		return common
	}
	return func(w *state.World, b *agents.Belief) expr.Value {
		if rule := w.SubjectOf(b.Class).Rule; rule >= 0 {
			if slot := slices.Index(w.Participants[rule], name); slot >= 0 {
				return expr.RefOf(b.With[slot])
			}
		}
		if common == nil {
			return expr.Value{}
		}
		return common(w, b)
	}
}

// isOnMap reports whether a term is sure not to be a deed.
func (s Scope) isOnMap(term expr.Term) bool {
	if local, isLocal := s.Local(term.Source); isLocal {
		return local.OnMap || local.Members > 0
	}
	isItem := s.inList && term.Source == "it"
	return !isItem && s.Knows(term.Source) && state.DeedNamed(term.Source) == 0
}

// eitherField reads a field of a deed as self believes it, or else that field of an entity. A forgotten deed's fields are nil.
func (s Scope) eitherField(of expr.Term, name string, read deedField) expr.Term {
	// The term is run only once, since it may draw a random number.
	subject := expr.Term{Kind: expr.Ref, Source: of.Source, Eval: func(env expr.Env) expr.Value { return FrameOf(env).subject }}
	ofEntity, notAField := s.entityField(subject, name)
	term := expr.Map(of, expr.Any, func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		switch {
		case v.Ref < 0:
			return f.believed(state.ID(v.Ref), of.Source, read)
		case notAField != nil:
			return expr.Fail("%s is no deed, so it has no %s", of.Source, name)
		}
		f.subject = v
		return ofEntity.Eval(env)
	})
	if whole, err := s.entityField(of, name); err == nil {
		term.Store, term.Compared = whole.Store, whole.Compared
	}
	return term
}

func (f *Frame) believed(deed state.ID, source string, read deedField) expr.Value {
	a := f.World.Actor(f.Self)
	if a == nil {
		return expr.Fail("%s is a deed, and there is nobody here to say what they believe of it", source)
	}
	belief, known := f.World.Peek(a).Belief(deed)
	if !known {
		return expr.Value{}
	}
	f.belief = belief // a local would escape to the heap
	return read(f.World, &f.belief)
}

// SubjectNamed gives the full name of a rule or an event, or agents.LieTag for itself.
func (s Scope) SubjectNamed(name string) (string, error) {
	full, choices := s.FullName(name)
	if full == "" && name != agents.LieTag {
		return "", fmt.Errorf("there is no rule or event %q%s", name, message.Hint(name, choices))
	}
	return cmp.Or(full, name), nil
}
