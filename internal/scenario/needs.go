package scenario

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/feature/needs"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// readNeeds reads the current part's needs. One with the name of a need of a part above takes its place.
func (l *loader) readNeeds(n *yamldoc.Node) {
	if l.parent != nil {
		l.needs = slices.Clone(l.parent.needs)
	}
	for _, p := range l.names(n, "needs") {
		name, f := p.Key.Text, l.shaped(p.Value, keys.Need)
		need := needs.Need{Name: name, Site: l.site(p.Key), Presses: l.presses(f["presses"])}
		need.LowStart, need.HighStart, _ = l.span(f["start"], "start", 1, 0)
		need.Quickest, need.Slowest = l.fillsIn(p.Value, f)
		l.needs = append(slices.DeleteFunc(l.needs, func(other needs.Need) bool { return other.Name == name }), need)
		if slices.Contains(l.allNeeds.Names, name) {
			continue
		}
		if slices.Contains(l.vocabulary.FieldNames(), name) || l.vocabulary.Setters[name] != nil {
			l.Errorf(p.Key, "%q is a built-in field, so it cannot name a need too", name)
		}
		l.declareField(p.Key.Pos, name, false)
		l.allNeeds.Names = append(l.allNeeds.Names, name)
		l.addNeedField(name)
	}
}

func (l *loader) addNeedField(name string) {
	l.vocabulary.Fields[name], l.vocabulary.Setters[name] = needs.Field(name), needs.Setter(name)
}

func (l *loader) fillsIn(n *yamldoc.Node, f yamldoc.Fields) (quickest, slowest int32) {
	if hasIt := l.Need(n, f, "a need", "fills_in"); !hasIt {
		return 1, 1
	}
	problems := len(l.Problems)
	d := l.duration(f["fills_in"], "fills_in", l.scope())
	if d.Low == 0 && len(l.Problems) == problems {
		l.Errorf(f["fills_in"], "fills_in is a time above 0, such as 4h, a range such as 3h..5h, or forever")
	}
	if d.Low == behavior.Forever {
		return d.Low, d.Low
	}
	return d.Low, d.High
}

// presses names each emotion by the end of its axis that it leans toward.
func (l *loader) presses(n *yamldoc.Node) agents.Profile {
	profile := l.profile(n, "presses")
	for i, level := range profile {
		if level.Value < 0.5 {
			profile[i] = agents.Profile{level}.Mood().Strongest()
		}
	}
	return profile
}

// giveNeeds gives the next entry under agents: its needs. A var with the name of one is its start, so it gives back the other vars.
func (l *loader) giveNeeds(vars []state.Var, written *yamldoc.Node) []state.Var {
	own := slices.Clone(l.needs)
	for _, p := range l.Pairs(written, "vars") {
		if i := slices.IndexFunc(own, func(need needs.Need) bool { return need.Name == p.Key.Text }); i >= 0 {
			own[i].LowStart, own[i].HighStart, _ = l.span(p.Value, p.Key.Text, 1, 0)
			vars = slices.DeleteFunc(vars, func(v state.Var) bool { return v.Name == p.Key.Text })
		}
	}
	l.allNeeds.ByEntry = append(l.allNeeds.ByEntry, own)
	return vars
}

// readSatisfies reads the satisfies: of the next rule.
func (l *loader) readSatisfies(n *yamldoc.Node) {
	var shares []needs.Level
	for _, p := range l.names(n, "satisfies") {
		if !slices.Contains(l.allNeeds.Names, p.Key.Text) {
			l.Errorf(p.Key, "there is no %q under needs:%s", p.Key.Text, message.Hint(p.Key.Text, l.allNeeds.Names))
		}
		shares = append(shares, needs.Level{Name: p.Key.Text, Value: l.Number(p.Value, p.Key.Text, 0, 1, 0)})
	}
	l.allNeeds.Satisfies = append(l.allNeeds.Satisfies, shares)
}
