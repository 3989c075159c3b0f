package snapshot

import (
	"strings"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/view"
)

// tunables lists every rule, and then whatever else has numbers.
func (v Reader) tunables() (all []view.Tunable) {
	places := map[string]int{}
	for i, rule := range v.World.Rules {
		all, places[rule.Name] = append(all, view.Tunable{Name: rule.Name}), i
	}
	for i := range v.Scenario.Numbers {
		n := &v.Scenario.Numbers[i]
		if _, listed := places[n.Owner]; !listed {
			places[n.Owner] = len(all)
			all = append(all, view.Tunable{Name: n.Owner})
		}
		owner := &all[places[n.Owner]]
		owner.Numbers = append(owner.Numbers, numberOf(n))
	}
	return all
}

func numberOf(n *scenario.Number) view.Number {
	number := view.Number{Key: n.Key(), Label: n.Label, Value: n.Value, Low: n.Low, High: n.High, Whole: n.Whole, Pos: n.Node.Pos}
	if n.Under != "" {
		text := strings.ReplaceAll(n.Node.Text, "\n", " ")
		number.Before, number.After = n.Under+": "+text[:n.Literal.Start], text[n.Literal.End:]
	}
	return number
}
