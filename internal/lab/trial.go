package lab

import (
	"context"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// Reading is what one measure gave in one run: a number, or one for each point of a series.
type Reading struct {
	// Points are nil where there was nothing to read.
	Points []*float64 `json:"points"`
	// Missing says why, for the first such point.
	Missing string `json:"missing,omitempty"`
	// Fault is the first problem that the scenario itself met, up to the measure's end.
	Fault string `json:"fault,omitempty"`
}

// run plays a trial in a fresh world. It gives nil when it is interrupted.
func run(ctx context.Context, t *scenario.Trial, seed uint64) []Reading {
	gauges := make([]gauge, len(t.Measures))
	for i, m := range t.Measures {
		gauges[i] = newGauge(m, seed)
	}
	err := play(ctx, t, seed, gauges)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		for i := range gauges {
			gauges[i].fail(err)
		}
	}
	readings := make([]Reading, len(gauges))
	for i := range gauges {
		readings[i] = gauges[i].reading()
	}
	return readings
}

func play(ctx context.Context, t *scenario.Trial, seed uint64, gauges []gauge) error {
	e, err := t.Scenario.Start(seed, 1)
	if err != nil {
		return err
	}
	script := NewScript(t, seed)
	var end, due int32
	for i := range gauges {
		end = max(end, gauges[i].For)
	}
	e.World.Journal.Listen = func(entry state.Entry) {
		for i := range gauges {
			if g := &gauges[i]; g.Each != nil && g.Each.Kind == entry.Kind {
				g.onEntry(e, &entry)
				due = min(due, g.due())
			}
		}
	}
	for ; ; e.Step() {
		now := e.World.Now
		if now < due {
			continue
		}
		if err := script.Do(e, e.Do); err != nil {
			return err
		}
		// Come back within a simulated minute, to notice an interruption.
		due = min(end, now+60*state.TicksPerSecond, script.Next())
		for i := range gauges {
			gauges[i].read(e)
			due = min(due, gauges[i].due())
		}
		if now >= end || ctx.Err() != nil {
			return nil
		}
	}
}
