package door

import (
	"fmt"
	"testing"

	"github.com/limbic/limbic/internal/engine/state"
)

func TestTheCrowdGoesOutThroughTheDoor(t *testing.T) {
	e, err := start(Few)
	if err != nil {
		t.Fatal(err)
	}
	e.Run(seconds * state.TicksPerSecond)
	if out := e.World.People(e.Find("Yard")); out < Few/2 || out == Few {
		t.Errorf("%d of %d are out, want most, and a queue to the end", out, Few)
	}
}

func BenchmarkRatio(b *testing.B) {
	for b.Loop() {
		costs, err := Measure()
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(costs.Few, "µs/few")
		b.ReportMetric(costs.Many, "µs/many")
		b.ReportMetric(costs.Ratio(), "ratio")
	}
}

// BenchmarkCrowd is for profiling one size by itself.
func BenchmarkCrowd(b *testing.B) {
	for _, people := range []int{Few, Many} {
		b.Run(fmt.Sprint(people), func(b *testing.B) {
			for b.Loop() {
				e, err := start(people)
				if err != nil {
					b.Fatal(err)
				}
				e.Run(seconds * state.TicksPerSecond)
			}
		})
	}
}
