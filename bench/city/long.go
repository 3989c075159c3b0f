package main

import (
	"fmt"
	"math"
	"runtime"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

func load(name string, settings ...string) *scenario.Scenario {
	return scenario.Load(scenario.Source{FS: scenario.Embedded(), Path: "scenarios/" + name + "/scenario.yaml"}, settings...)
}

// activity adds up what some runs did.
type activity struct {
	entries                       map[string]float64 // by kind
	ticks, agentDays, allocations float64
}

func (a *activity) watch(e *scenario.Engine, ticks int32) {
	if a.entries == nil {
		a.entries = map[string]float64{}
	}
	e.World.Journal.Listen = func(entry state.Entry) { a.entries[entry.Kind]++ }
	before := memory().Mallocs
	e.Run(ticks)
	a.allocations += float64(memory().Mallocs - before)
	a.ticks += float64(ticks)
	a.agentDays += float64(len(e.World.Characters)) * float64(ticks) / day
}

// memory gives the figures of the heap, with no garbage in it.
func memory() (stats runtime.MemStats) {
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

// measureDays follows a city for two days from empty minds, and some towns for one.
func measureDays(t *table, o options) error {
	loaded := load("city", fmt.Sprint("repeat.agents=", o.small))
	before := memory().HeapAlloc
	e, err := loaded.Start(1, runtime.GOMAXPROCS(0))
	if err != nil {
		return err
	}
	var city [2]activity
	var sizes [len(city)]float64
	for i := range city {
		city[i].watch(e, o.day)
		sizes[i] = (float64(memory().HeapAlloc) - float64(before)) / float64(o.small) / 1024
	}
	runtime.KeepAlive(e)
	t.add("Memory for an agent, after a day", "28 KB, and level", sizes[0] <= 28 && sizes[1] <= 1.05*sizes[0],
		"%.1f KB, and %.1f after two, at %d", sizes[0], sizes[1], o.small)

	var town activity
	loaded = load("town")
	for seed := range o.towns {
		e, err := loaded.Start(uint64(seed+1), 1)
		if err != nil {
			return err
		}
		town.watch(e, o.day)
	}
	inCity, inTown := city[1].allocations/city[1].ticks, town.allocations/town.ticks
	t.add("Allocations in a steady tick", "not growing with agents", inCity <= 2*inTown, "%.3f at %d, and %.3f in the town", inCity, o.small, inTown)
	for _, counted := range []struct{ name, kind string }{{"Decisions", "decide"}, {"Tellings", "tell"}, {"Stories", "story"}} {
		inCity, inTown := city[0].entries[counted.kind]/city[0].agentDays, town.entries[counted.kind]/town.agentDays
		isClose := math.Abs(inCity-inTown) <= 0.2*inTown
		t.add(counted.name+" for an agent in a day", "within 20% of the town's", isClose, "%.3g against %.3g", inCity, inTown)
	}
	return nil
}
