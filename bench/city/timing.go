package main

import (
	"runtime"
	"slices"
	"time"

	"github.com/limbic/limbic/internal/scenario"

	"github.com/limbic/limbic/internal/engine/state"
)

// turn is how long one run goes on before the next has the machine, so that all meet the same noise.
const turn = 10 * second

// timing is what the ticks of one run took.
type timing struct {
	*scenario.Engine
	ticks       []time.Duration
	total       time.Duration
	allocations uint64
	// fires is the most events at once that kept people off their tiles.
	fires int
}

// timeInTurns runs each for the same simulated time.
func timeInTurns(length int32, engines ...*scenario.Engine) []*timing {
	timings := make([]*timing, len(engines))
	for i, e := range engines {
		timings[i] = &timing{Engine: e, ticks: make([]time.Duration, 0, length)}
	}
	for done := int32(0); done < length; done += turn {
		for _, t := range timings {
			t.run(min(turn, length-done))
		}
	}
	return timings
}

func (t *timing) run(ticks int32) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range ticks {
		start := time.Now()
		t.Step()
		took := time.Since(start)
		t.ticks, t.total = append(t.ticks, took), t.total+took
	}
	runtime.ReadMemStats(&after)
	t.allocations += after.Mallocs - before.Mallocs
	fires := 0
	for _, in := range t.Events.Live {
		if in.Patch.Blocking {
			fires++
		}
	}
	t.fires = max(t.fires, fires)
}

func (t *timing) timesRealTime() float64 {
	return state.Time(int32(len(t.ticks))).Seconds() / t.total.Seconds()
}

// perAgent is the microseconds that a simulated second of one agent takes.
func (t *timing) perAgent() float64 { return 1e6 / t.timesRealTime() / float64(len(t.World.Actors)) }

func (t *timing) allocationsPerTick() float64 { return float64(t.allocations) / float64(len(t.ticks)) }

// slowest gives, in milliseconds, the tick that the slowest 1% start at, their mean, and the slowest of all.
func (t *timing) slowest() (from, mean, most float64) {
	sorted := slices.Sorted(slices.Values(t.ticks))
	tail := sorted[len(sorted)*99/100:]
	for _, took := range tail {
		mean += took.Seconds() * 1000 / float64(len(tail))
	}
	return tail[0].Seconds() * 1000, mean, tail[len(tail)-1].Seconds() * 1000
}
