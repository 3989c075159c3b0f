package main

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

const (
	second = state.TicksPerSecond
	minute = 60 * second
	hour   = 60 * minute
)

func load(name string, settings ...string) *scenario.Scenario {
	return scenario.Load(scenario.Source{FS: scenario.Embedded(), Path: "scenarios/" + name + "/scenario.yaml"}, settings...)
}

func cityOf(agents int, settings ...string) *scenario.Scenario {
	return load("city", append(settings, fmt.Sprint("repeat.agents=", agents))...)
}

// warmBlock runs a city of one block.
func warmBlock(ticks int32) (*scenario.Engine, error) {
	block, err := cityOf(len(load("town").World.Characters)).Start(1, 1)
	if err == nil {
		block.Run(ticks)
	}
	return block, err
}

// warmCity starts a city at nine with a block's minds in each of its own, and lets everyone get to work.
func warmCity(block *scenario.Engine, agents int, settle int32, workers int) (*scenario.Engine, error) {
	city, err := cityOf(agents, "clock=09:00").Start(1, workers)
	if err != nil {
		return nil, err
	}
	from, to := block.World, city.World
	// New deeds must not take the numbers of remembered ones.
	for last := latestDeed(from); to.NewEventID() > last; {
	}
	originals, err := savedMinds(from)
	if err != nil {
		return nil, err
	}
	for i, a := range to.Actors {
		mind, err := to.Model.Restore(originals[i%len(originals)], func(id state.ID) state.ID {
			// Someone whom the last block lacks is remembered from the first.
			return max(to.InBlock(id, to.BlockOf(a.ID)), id)
		})
		if err != nil {
			return nil, err
		}
		mind.Abandon()
		shiftBeliefs(mind, from.RoomOf(from.Actors[i%len(from.Actors)].ID), to, to.BlockOf(a.ID))
		mind.SetPersonality(to.Definitions.Characters[i].Personality)
		*to.Mind(a) = *mind
	}
	city.Run(settle)
	return city, nil
}

// savedMinds leaves out what was made as the block ran, whose numbers name other things in a larger city.
func savedMinds(w *state.World) (saved [][]byte, err error) {
	for _, a := range w.Actors {
		mind, err := w.Model.Restore(w.Peek(a).Save(nil), func(id state.ID) state.ID { return id })
		if err != nil {
			return nil, err
		}
		mind.Abandon()
		for _, memory := range slices.Collect(mind.Memories()) {
			if int(memory.ID) >= len(w.Declared) {
				mind.Forget(memory.ID)
			}
		}
		saved = append(saved, mind.Save(nil))
	}
	return saved, nil
}

func latestDeed(w *state.World) (latest state.ID) {
	for i := range w.Actors {
		for memory := range w.Peek(w.Actors[i]).Memories() {
			latest = min(latest, memory.ID)
		}
	}
	return latest
}

// shiftBeliefs moves where a mind believes everything to be, from the first block to its own.
func shiftBeliefs(mind *agents.Mind, was state.ID, w *state.World, block int32) {
	origin := w.Blocks.Origin(block)
	for _, memory := range slices.Collect(mind.Memories()) {
		memory.X, memory.Y = memory.X+int16(origin.X), memory.Y+int16(origin.Y)
		if memory.ID == w.InBlock(was, block) {
			mind.Enter(memory.Thing, nil)
		} else {
			mind.Notice(memory.Thing, agents.Cause{})
		}
	}
}

func meanAssociations(e *scenario.Engine) float64 {
	sum := 0
	for i := range e.World.Actors {
		_, n := e.World.Peek(e.World.Actors[i]).Size()
		sum += n
	}
	return float64(sum) / float64(len(e.World.Actors))
}

func liveHeap() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
