// Package room measures what a crowd costs that all mingles in one room.
package room

import (
	"embed"
	"errors"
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

// Costs are the microseconds that a simulated second takes. Packed is for the few in a room
// of a tenth the size, where each has as many others in view as the many have.
type Costs struct{ Few, Packed, Many float64 }

// Measure times whole ticks on one worker, from empty minds. The crowds take turns of a simulated minute.
func Measure(minutes int) (Costs, error) {
	few, fewErr := start(Few, "Hall")
	packed, packedErr := start(Few, "Nook")
	many, manyErr := start(Many, "Hall")
	if err := errors.Join(fewErr, packedErr, manyErr); err != nil {
		return Costs{}, err
	}
	var costs Costs
	for range minutes {
		costs.Few += timeMinute(few) / float64(minutes)
		costs.Packed += timeMinute(packed) / float64(minutes)
		costs.Many += timeMinute(many) / float64(minutes)
	}
	return costs, nil
}

func start(people int, room string) (*scenario.Engine, error) {
	source := scenario.Source{FS: files, Path: "scenario.yaml"}
	return scenario.Load(source, fmt.Sprint("agents.Person.count=", people), "agents.Person.spawn="+room).Start(1, 1)
}

func timeMinute(e *scenario.Engine) (microsecondsEachSecond float64) {
	began := time.Now()
	e.Run(60 * state.TicksPerSecond)
	return time.Since(began).Seconds() * 1e6 / 60
}
