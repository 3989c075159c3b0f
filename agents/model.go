package agents

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// Model is the settings and rules that many minds share. Make one with [NewModel].
type Model struct {
	settings Settings
	rules    []modelRule
	filters  map[string][]*filter // by type
	// ruleByClass finds the rule of a deed, whether it was done or failed.
	ruleByClass map[Class]*modelRule
	searches    alloc.Pool[search]
}

type modelRule struct {
	Rule
	// scored is Prefers, with neutral added where the settings ask for it.
	scored       Profile
	done, failed Class
	filters      []*filter // by participant
}

// NewModel checks settings and rules. Rules are known by their index from then
// on, and the slices in them must not be changed.
func NewModel(settings Settings, rules []Rule) (*Model, error) {
	if err := settings.check(); err != nil {
		return nil, err
	}
	m := &Model{settings: settings, filters: map[string][]*filter{}}
	for i, r := range rules {
		if err := r.check(); err != nil {
			return nil, fmt.Errorf("rule %d, %q: %w", i, r.Name, err)
		}
		scored := r.Prefers
		if settings.UnnamedNeutral {
			full := r.Prefers.Mood()
			scored = Profile{{Happiness, full[0]}, {Acceptance, full[1]}, {Anger, full[2]}, {Anticipation, full[3]}}
		}
		compiled := modelRule{Rule: r, scored: scored, done: m.Class(EventType, r.Name), failed: m.Class(EventType, r.Name, FailedTag)}
		for slot := range r.With {
			compiled.filters = append(compiled.filters, m.filterFor(&r.With[slot]))
		}
		m.rules = append(m.rules, compiled)
	}
	m.ruleByClass = map[Class]*modelRule{}
	// Of two rules with one name, the first counts.
	for i := range slices.Backward(m.rules) {
		r := &m.rules[i]
		m.ruleByClass[r.done], m.ruleByClass[r.failed] = r, r
	}
	return m, nil
}

func (m *Model) filterFor(p *Participant) *filter {
	same := m.filters[p.Type]
	if i := slices.IndexFunc(same, func(f *filter) bool { return slices.Equal(f.wanted.Tags, p.Tags) }); i >= 0 {
		return same[i]
	}
	added := &filter{wanted: p}
	m.filters[p.Type] = append(same, added)
	return added
}
