package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Statistic is how readings become one number.
type Statistic uint8

// The statistics. A share is the Mean of a test, and a count its Sum.
const (
	Mean Statistic = iota
	Sum
	Min
	Max
	Correlation
)

var statistics = []struct {
	key  string
	is   Statistic
	kind expr.Kind
}{
	{"mean", Mean, expr.Number}, {"sum", Sum, expr.Number}, {"min", Min, expr.Number}, {"max", Max, expr.Number},
	{"count", Sum, expr.Bool}, {"share", Mean, expr.Bool}, {"correlation", Correlation, expr.Number},
}

// WasSlot is the slot that holds the value of a measure's was:. It comes after a rule's participants.
const WasSlot = agents.MaxParticipants

// Measure is a statistic of readings that are taken at set times, or on occasions.
type Measure struct {
	// Key is equal for identical measures, so that they are read only once.
	Key       string
	Statistic Statistic
	// Second is the other half of a correlation. Over and Was may be nil.
	Value, Second, Over, Was *lang.Expression
	// PerAgent reads once for each agent. An occasion that has an agent reads for that one.
	PerAgent bool
	// Readings are taken from From to Until, Every so many ticks, unless there is an occasion.
	From, Until, Every int32
	Each               *Occasion
	// For is the end of its run. With Bin it gives a series, with a point that often from tick zero.
	For, Bin int32
}

// Occasion is an entry of the journal to read at.
type Occasion struct {
	Kind string
	// Names are those of the rules, rooms, actions or events, and State an event's.
	Names []string
	State string
	// First is how many count; zero is all. After is the ticks to wait before reading.
	First int
	After int32
}

// Points counts the numbers that a measure gives.
func (m *Measure) Points() int {
	if m.Bin == 0 {
		return 1
	}
	return int(m.For/m.Bin) + 1
}

func (r *studyReader) measure(n *yamldoc.Node, q *Question) *Measure {
	m := &Measure{Key: fmt.Sprint(n.Flow(), q.For, q.Every), For: q.For, Bin: q.Every}
	scope := r.scope()
	if r.namesRule(n, scope) {
		r.Errorf(n, ruleAsMeasure, n.Text)
		return m
	}
	if n.Kind != yamldoc.Map {
		scope.NoSelf = "to measure agents, write {mean: ..., over: ...}"
		r.times(m, yamldoc.Fields{})
		// A test counts as 0 or 1.
		want := expr.Number
		if term, err := expr.Compile(n.Text, expr.Any, scope); err == nil && term.Kind == expr.Bool {
			want = expr.Bool
		}
		m.Value = r.expression(n, "measure", want, scope)
		return m
	}
	f := r.shaped(n, keys.Measure)
	r.times(m, f)
	if f["each"] != nil {
		m.Each, scope = r.occasion(f, scope, q.For)
	}
	for _, key := range []string{"first", "after", "was"} {
		if f[key] != nil && f["each"] == nil {
			r.Errorf(f[key], "%s needs an occasion under each:", key)
		}
	}
	scope.Notes = &lang.Notes{}
	m.Over = r.expression(f["over"], "over", expr.Bool, scope)
	m.Was = r.expression(f["was"], "was", expr.Any, scope)
	if f["was"] != nil {
		scope = scope.With(lang.Local{Name: "was", Slot: WasSlot, Kind: expr.Any})
	}
	r.statistic(m, n, f, scope)
	m.PerAgent = scope.Notes.Self
	return m
}

func (r *studyReader) statistic(m *Measure, n *yamldoc.Node, f yamldoc.Fields, scope lang.Scope) {
	var keys []string
	given := 0
	for _, s := range statistics {
		keys = append(keys, s.key)
		if f[s.key] == nil {
			continue
		}
		given++
		m.Statistic = s.is
		pair := r.Items(f[s.key])
		switch {
		case r.namesRule(f[s.key], scope):
			r.Errorf(f[s.key], ruleAsMeasure, f[s.key].Text)
		case s.is != Correlation:
			m.Value = r.expression(f[s.key], s.key, s.kind, scope)
		case len(pair) == 2:
			m.Value = r.expression(pair[0], s.key, s.kind, scope)
			m.Second = r.expression(pair[1], s.key, s.kind, scope)
		default:
			r.Errorf(f[s.key], "correlation is a list of two expressions")
		}
	}
	if given == 1 {
		return
	}
	hint := ""
	if given == 0 && f["each"] != nil {
		hint = "; to count the occasions, add count: true"
	}
	r.Errorf(n, "a measure needs exactly one of %s:%s", strings.Join(keys, ":, "), hint)
}

const ruleAsMeasure = "%s is a rule; to count how often it is done, measure {each: {done: %[1]s}, count: true}"

// namesRule reports whether an expression is just the name of a rule, and of nothing else.
func (r *studyReader) namesRule(n *yamldoc.Node, scope lang.Scope) bool {
	return r.isRule(n.Text) && !scope.Knows(n.Text)
}

// times reads when a measure's readings are taken.
func (r *studyReader) times(m *Measure, f yamldoc.Fields) {
	m.Until = r.ticks(f["until"], "until", m.For, m.For)
	m.Every = r.period(f["every"], m.For)
	m.From = r.ticks(f["from"], "from", m.Until, 0)
	switch spread := cmp.Or(f["from"], f["until"], f["every"], f["each"]); {
	case f["at"] != nil && (spread != nil || m.Bin > 0):
		r.Errorf(f["at"], "at: is one moment, so it goes with none of from:, until:, every: and each:")
	case f["each"] != nil && f["every"] != nil:
		r.Errorf(f["every"], "a measure reads either every: so often or on each: occasion")
	case f["each"] != nil || f["every"] != nil:
	case m.Bin > 0:
		// A series reads at its own points, so From is rounded up to the next one.
		m.From = (m.From + m.Bin - 1) / m.Bin * m.Bin
		m.Every = m.Bin
	case spread != nil:
		r.Errorf(spread, "from: and until: need every: or each:; for one moment, write at:")
	default:
		m.From = r.ticks(f["at"], "at", m.For, m.For)
		m.Until = m.From
	}
}

// occasion reads each:, and gives the scope with the participants of its rule, if it has only one.
func (r *studyReader) occasion(measure yamldoc.Fields, scope lang.Scope, limit int32) (*Occasion, lang.Scope) {
	f := r.shaped(measure["each"], keys.Occasion)
	o := &Occasion{First: r.Whole(measure["first"], "first", 1, MostSeeds, 0), After: r.ticks(measure["after"], "after", limit, 0)}
	kinds := slices.DeleteFunc(keys.Occasion.Names(), func(key string) bool { return f[key] == nil || key == "state" })
	hasOneKind := len(kinds) == 1 && len(r.Items(f[kinds[0]])) > 0
	strayState := f["state"] != nil && f["event"] == nil
	if !hasOneKind || strayState {
		r.Errorf(measure["each"], "each needs exactly one of decide:, done:, fail:, enter:, choose:, event: and story:, and only an event has a state:")
		return o, scope
	}
	o.Kind = kinds[0]
	items := r.Items(f[o.Kind])
	for _, item := range items {
		switch o.Kind {
		case "enter":
			o.Names = append(o.Names, r.world.Blocks.Plain(r.world.Declared[r.place(item, "a room", state.Room)].Name))
		case "choose":
			var actions []string
			for _, table := range decisions.Tables(r.world) {
				actions = append(actions, table.Actions...)
			}
			o.Names = append(o.Names, item.Text)
			if !slices.Contains(actions, item.Text) {
				r.Errorf(item, "no decision table has the action %q%s", item.Text, message.Hint(item.Text, actions))
			}
		case "story":
			o.Names = append(o.Names, item.Text)
			if story := r.storyIndex(item); story >= 0 && len(items) == 1 {
				scope.Locals = stories.Patterns(r.world)[story].Names
			}
		case "event":
			o.State = r.eventState(item, f["state"])
			o.Names = append(o.Names, item.Text)
		default:
			rule := r.ruleIndex(item)
			o.Names = append(o.Names, item.Text)
			if rule >= 0 && len(items) == 1 {
				scope.Locals = r.actions.Rules[rule].Tree.Roles
			}
		}
	}
	return o, scope
}

func (r *studyReader) eventState(event, state *yamldoc.Node) string {
	name, given := r.Text(state, "state")
	kind := r.eventIndex(event)
	if kind >= 0 && given {
		if known := append([]string{"start", "end"}, r.outlines[kind].States...); !slices.Contains(known, name) {
			r.Errorf(state, "the event %s has no state %q%s", event.Text, name, message.Hint(name, known))
		}
	}
	return cmp.Or(name, "start")
}
