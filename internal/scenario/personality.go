package scenario

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// readPersonality reads one agent's personality. A number can be a range such as 0.4..0.7.
// The draw from it depends on the agent's name and not on the seed, so it is the same in every run.
func (l *loader) readPersonality(n *yamldoc.Node, name string, character *state.Character) {
	if n == nil {
		return
	}
	f := l.shaped(n, keys.Personality)
	draws := random.For(0, name)
	number := func(n *yamldoc.Node, what string, most, fallback float64) float64 {
		from, to, isRange := l.span(n, what, most, fallback)
		if !isRange {
			return from
		}
		return from + float64(draws.Float()*(to-from))
	}
	p := &agents.Personality{Soothe: number(f["soothe"], "soothe", 1, l.world.Settings.Soothe), Trust: number(f["trust"], "trust", 2, 1)}
	var resting agents.Profile
	l.emotions(f["resting"], "resting", func(e agents.Emotion, v *yamldoc.Node) {
		resting = append(resting, agents.Level{Emotion: e, Value: number(v, e.String(), 1, 0.5)})
	})
	p.Resting = resting.Mood()
	p.Sensitivity = [4]float64{1, 1, 1, 1}
	if all := f["sensitivity"]; all != nil && all.Kind != yamldoc.Map {
		x := number(all, "sensitivity", 10, 1)
		p.Sensitivity = [4]float64{x, x, x, x}
	} else {
		l.emotions(all, "sensitivity", func(e agents.Emotion, v *yamldoc.Node) { p.Sensitivity[e.Axis()] = number(v, e.String(), 10, 1) })
	}
	character.Personality = p
	// The agent starts at rest on the axes that its mood does not name.
	character.Mood = append(resting, character.Mood...)
	character.Expressionless = !l.Bool(f["expressive"], "expressive", true)
}
