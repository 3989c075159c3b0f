// Package door measures what a crowd costs that all leaves a hall by one door.
package door

import (
	"embed"
	"fmt"
	"time"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

//go:embed scenario.yaml
var files embed.FS

// The sizes of the two crowds.
const (
	Few  = 200
	Many = 2000
)

const (
	// seconds is how long a run is. Even the few queue at the door to its end.
	seconds = 120
	// rounds is how often both runs are made.
	rounds = 3
)

// Costs are the microseconds that one person takes for each simulated second, in either crowd.
type Costs struct{ Few, Many float64 }

// Ratio is how many times dearer a person is among the many.
func (c Costs) Ratio() float64 { return c.Many / c.Few }

// Measure times whole ticks on one worker, from the first, in which everyone looks for a way. The two crowds
// take turns of a simulated second. Every round does the same work, so each second counts with its least time.
func Measure() (Costs, error) {
	var few, many [seconds]time.Duration
	for range rounds {
		small, err := start(Few)
		if err != nil {
			return Costs{}, err
		}
		large, err := start(Many)
		if err != nil {
			return Costs{}, err
		}
		for i := range seconds {
			timeSecond(small, &few[i])
			timeSecond(large, &many[i])
		}
	}
	return Costs{Few: perPerson(few[:], Few), Many: perPerson(many[:], Many)}, nil
}

func start(people int) (*scenario.Engine, error) {
	source := scenario.Source{FS: files, Path: "scenario.yaml"}
	return scenario.Load(source, fmt.Sprint("agents.Person.count=", people)).Start(1, 1)
}

// timeSecond runs a simulated second, and lowers least to its time.
func timeSecond(e *scenario.Engine, least *time.Duration) {
	began := time.Now()
	e.Run(state.TicksPerSecond)
	if took := time.Since(began); *least == 0 || took < *least {
		*least = took
	}
}

func perPerson(times []time.Duration, people int) float64 {
	var total time.Duration
	for _, took := range times {
		total += took
	}
	return total.Seconds() * 1e6 / float64(people*len(times))
}
