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
// take turns of a simulated second. Every round does the same work, so each tick counts with its least time.
func Measure() (Costs, error) {
	var few, many [seconds]second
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
			few[i].run(small)
			many[i].run(large)
		}
	}
	return Costs{Few: perPerson(few[:], Few), Many: perPerson(many[:], Many)}, nil
}

func start(people int) (*scenario.Engine, error) {
	source := scenario.Source{FS: files, Path: "scenario.yaml"}
	return scenario.Load(source, fmt.Sprint("agents.Person.count=", people)).Start(1, 1)
}

// second has the least time that each of a simulated second's ticks has taken.
type second [state.TicksPerSecond]time.Duration

func (s *second) run(e *scenario.Engine) {
	for i, least := range s {
		began := time.Now()
		e.Step()
		if took := time.Since(began); least == 0 || took < least {
			s[i] = took
		}
	}
}

func perPerson(times []second, people int) float64 {
	var total time.Duration
	for _, s := range times {
		for _, took := range s {
			total += took
		}
	}
	return total.Seconds() * 1e6 / float64(people*len(times))
}
