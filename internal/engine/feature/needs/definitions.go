package needs

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/state"
)

// Definitions are a scenario's needs.
type Definitions struct {
	// Names lists each name once.
	Names []string
	// ByEntry has the needs of each entry under agents:, by Character.Routine.
	ByEntry [][]Need
	// Satisfies has, by rule, what its success takes off its agent's needs.
	Satisfies [][]Level
}

// Need is how one need goes. Each agent draws its own start and speed from the ranges.
type Need struct {
	Name                string
	LowStart, HighStart float64
	// Quickest and Slowest are the ticks that it takes to fill, or behavior.Forever.
	Quickest, Slowest int32
	// Presses are the levels that it leans the mood toward when it is full. Each is above neutral.
	Presses agents.Profile
	Site    int32
}

// Repeat implements state.FeatureDefinitions. All blocks share them.
func (*Definitions) Repeat(*state.Definitions) {}

func (d *Definitions) anyPresses() bool {
	return slices.ContainsFunc(d.ByEntry, func(entry []Need) bool {
		return slices.ContainsFunc(entry, func(n Need) bool { return len(n.Presses) > 0 })
	})
}

// NameAt gives the need that a cause's Site points to, or "".
func NameAt(d *state.Definitions, site int32) string {
	for _, entry := range state.DefinitionsOf[*Definitions](d).ByEntry {
		if i := slices.IndexFunc(entry, func(n Need) bool { return n.Site == site }); i >= 0 {
			return entry[i].Name
		}
	}
	return ""
}

// draw starts an actor's gauge. What it draws depends on the seed and the names, so that it is the same after an edit.
func (n *Need) draw(w *state.World, a *state.Actor) gauge {
	draws := random.For(w.Seed, "need "+n.Name+" "+w.NameOf(a.ID))
	start := n.LowStart + float64(draws.Float()*(n.HighStart-n.LowStart))
	return gauge{name: n.Name, level: start, since: w.Now, fillsIn: int32(draws.Between(int(n.Quickest), int(n.Slowest))), start: start}
}
