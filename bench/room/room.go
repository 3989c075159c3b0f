// Package room measures what a crowd costs that all mingles in one hall.
package room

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
	Few  = 50
	Many = 500
)

// Costs are the microseconds that a simulated second of either crowd takes.
type Costs struct{ Few, Many float64 }

// Ratio is how many times dearer the many are.
func (c Costs) Ratio() float64 { return c.Many / c.Few }

// Measure times whole ticks on one worker, from empty minds. The two crowds take turns of a simulated minute.
func Measure(minutes int) (Costs, error) {
	few, err := start(Few)
	if err != nil {
		return Costs{}, err
	}
	many, err := start(Many)
	if err != nil {
		return Costs{}, err
	}
	var costs Costs
	for range minutes {
		costs.Few += timeMinute(few) / float64(minutes)
		costs.Many += timeMinute(many) / float64(minutes)
	}
	return costs, nil
}

func start(people int) (*scenario.Engine, error) {
	source := scenario.Source{FS: files, Path: "scenario.yaml"}
	return scenario.Load(source, fmt.Sprint("agents.Person.count=", people)).Start(1, 1)
}

func timeMinute(e *scenario.Engine) (microsecondsEachSecond float64) {
	began := time.Now()
	e.Run(60 * state.TicksPerSecond)
	return time.Since(began).Seconds() * 1e6 / 60
}
