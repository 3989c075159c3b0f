package main

import (
	"fmt"
	"math"
	"runtime"
	"slices"

	"github.com/limbic/limbic/internal/scenario"

	"github.com/limbic/limbic/internal/engine/state"
)

// sampleEvery is how often new memories are counted. Few are forgotten sooner.
const sampleEvery = 5 * second

// activity counts what minds do.
type activity struct{ decisions, memories, agentMinutes float64 }

func (a *activity) watch(e *scenario.Engine, ticks int32) {
	w := e.World
	w.Journal.Listen = func(entry state.Entry) {
		if entry.Kind == "decide" {
			a.decisions++
		}
	}
	for end := w.Now + ticks; w.Now < end; {
		since := w.Now
		e.Run(min(sampleEvery, end-w.Now))
		for i := range w.Actors {
			for memory := range w.Peek(w.Actors[i]).Memories() {
				if memory.Source.Time > since {
					a.memories++
				}
			}
		}
	}
	w.Journal.Listen = nil
	a.agentMinutes += float64(len(w.Actors)) * float64(ticks) / minute
}

// measureLongRun follows a city from empty minds, with nothing copied, for four periods.
func measureLongRun(t *table, o options) error {
	t.begin("following %d agents for %v, and %d towns", o.small, state.Time(4*o.long), o.towns)
	loaded := cityOf(o.small)
	before := liveHeap()
	e, err := loaded.Start(1, runtime.GOMAXPROCS(0))
	if err != nil {
		return err
	}
	var sizes []float64
	var city, town activity
	var each float64
	for _, period := range []func(){
		func() { e.Run(o.long) }, func() { city.watch(e, o.long) }, func() { e.Run(o.long) }, func() { each = timeInTurns(o.long, e)[0].allocationsPerTick() },
	} {
		period()
		sizes = append(sizes, (liveHeap()-before)/float64(o.small)/1024)
	}
	t.add("Memory over a long run", "level", slices.Max(sizes[1:]) <= 1.05*sizes[1], "%.1f KB of changing state, hour by hour, at %d", sizes, o.small)
	t.add("Allocations in a steady tick", "near none", each < 1, "%.2f in the fourth hour, at %d", each, o.small)

	loaded = load("town")
	for seed := range o.towns {
		e, err = loaded.Start(uint64(seed+1), 1)
		if err != nil {
			return err
		}
		e.Run(o.long)
		town.watch(e, o.long)
	}
	compare := func(what string, inCity, inTown float64) {
		inCity, inTown = inCity/city.agentMinutes, inTown/town.agentMinutes
		t.add(fmt.Sprint(what, " an agent-minute"), "within 20% of the town's", math.Abs(inCity/inTown-1) <= 0.2, "%.2f against %.2f, in the second hour", inCity, inTown)
	}
	compare("Decisions", city.decisions, town.decisions)
	compare("New memories", city.memories, town.memories)
	return nil
}
