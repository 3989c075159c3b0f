package main

import (
	"errors"
	"fmt"

	"github.com/limbic/limbic/internal/scenario"
)

func measureSpeed(t *table, o options) error {
	t.begin("warming a block")
	block, err := warmBlock(o.warm)
	if err != nil {
		return err
	}
	err = measureLarge(t, o, block)
	if err != nil || o.huge == 0 {
		return err
	}
	return measureHuge(t, o, block)
}

func measureLarge(t *table, o options, block *scenario.Engine) error {
	t.begin("timing %d and %d agents", o.large, o.small)
	before := liveHeap()
	large, err := warmCity(block, o.large, o.settle, 2)
	if err != nil {
		return err
	}
	size := (liveHeap() - before) / float64(o.large) / 1024
	// A copy of its state would have to grow its slices anew, which is no steady tick.
	alone, err := warmCity(block, o.large, o.settle, 1)
	if err != nil {
		return err
	}
	small, err := warmCity(block, o.small, o.settle, 1)
	if err != nil {
		return err
	}
	var timings []*timing
	err = profiled(o.profile, func() { timings = timeInTurns(o.timed, large, alone, small) })
	if err != nil {
		return err
	}
	two, one, few := timings[0], timings[1], timings[2]
	t.add(fmt.Sprint(o.large, " agents, 2 workers"), "10 × real time", two.timesRealTime() >= 10,
		"%.1f ×, with %.0f associations each", two.timesRealTime(), meanAssociations(large))
	growth := one.perAgent() / few.perAgent()
	t.add(fmt.Sprint("Cost an agent, against ", o.small), "1.5 × at most", growth <= 1.5,
		"%.2f ×: %.1f and %.1f µs a simulated second, on 1 worker", growth, one.perAgent(), few.perAgent())
	gain := two.timesRealTime() / one.timesRealTime()
	t.add("Two workers against one", "1.5 × as fast", gain >= 1.5, "%.2f ×", gain)
	from, mean, most := two.slowest()
	t.add("Slowest 1% of ticks, with a fire", "under 16 ms", most < 16 && two.fires > 0,
		"%.1f to %.1f ms, mean %.1f, with up to %d fires", from, most, mean, two.fires)
	t.add(fmt.Sprint("Memory at ", o.large), "32 KB an agent", size <= 32, "%.1f KB, the map and the rules included", size)
	t.add("Allocations in those ticks", "not growing with agents", one.allocationsPerTick() < few.allocationsPerTick()+1,
		"%.1f a tick, and %.1f at %d", one.allocationsPerTick(), few.allocationsPerTick(), o.small)
	if large.Hash() != alone.Hash() {
		return errors.New("one worker and two came to different hashes")
	}
	return nil
}

func measureHuge(t *table, o options, block *scenario.Engine) error {
	t.begin("timing %d agents", o.huge)
	before := liveHeap()
	city, err := warmCity(block, o.huge, o.settle, 2)
	if err != nil {
		return err
	}
	size := (liveHeap() - before) / float64(o.huge) / 1024
	return profiled(o.profile, func() {
		huge := timeInTurns(o.timed/2, city)[0]
		t.add(fmt.Sprint(o.huge, " agents, 2 workers"), "real time", huge.timesRealTime() >= 1, "%.2f ×, in %.1f KB an agent", huge.timesRealTime(), size)
	})
}
