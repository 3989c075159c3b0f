package school

import (
	_ "embed"
	"fmt"
	"maps"
	"testing/fstest"

	"github.com/limbic/limbic/bench/measure"
	"github.com/limbic/limbic/internal/scenario"
)

//go:embed plain.yaml
var plainFile []byte

// Sizes are the numbers of people that are compared.
var Sizes = [...]int{6, 60, 600}

// Plain loads as many schools as some people need, in which events do only what the machines do.
func Plain(people int) *scenario.Scenario {
	const path = "bench/school/plain.yaml"
	files := maps.Clone(measure.Builtin("school").Files)
	files[path] = &fstest.MapFile{Data: plainFile}
	return scenario.Load(scenario.Source{FS: files, Path: path}, fmt.Sprint("repeat.agents=", people))
}

// Comparison is what the story costs either way.
type Comparison struct {
	People, Repeats  int
	Machines, Events measure.Cost
}

// Ratio is the events' mean AI time over the machines'.
func (c Comparison) Ratio() float64 { return c.Events.MeanTime / c.Machines.MeanTime }

// Compare times seed 1 of a school scenario both ways, taking turns.
func Compare(s *scenario.Scenario, repeats int) (Comparison, error) {
	costs, err := measure.Costs(repeats,
		measure.Trial{Start: measure.Handwritten(s, New).Seeded(1), Ticks: StoryTicks},
		measure.Trial{Start: measure.Events(s).Seeded(1), Ticks: StoryTicks})
	if err != nil {
		return Comparison{}, err
	}
	return Comparison{People: len(s.World.Characters), Repeats: repeats, Machines: costs[0], Events: costs[1]}, nil
}

// CompareSizes compares the Plain school at each of Sizes. The larger ones are repeated less often.
// With 51 repeats it takes about a quarter of a minute.
func CompareSizes(repeats int) (all [len(Sizes)]Comparison, err error) {
	for i, people := range Sizes {
		all[i], err = Compare(Plain(people), repeats)
		if err != nil {
			break
		}
		repeats = repeats/4 + 1
	}
	return all, err
}
