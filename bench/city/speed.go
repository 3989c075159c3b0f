package main

import (
	"errors"
	"fmt"
	"os"
)

// withBuilds calls measure with today's stepper and the release's.
func withBuilds(o options, measure func(today, old build) error) (err error) {
	folder, err := os.MkdirTemp("", "limbic-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	today, err := buildToday(o.root, folder)
	if err != nil {
		return err
	}
	old, err := buildRelease(o.root, folder)
	if err != nil {
		return err
	}
	return measure(today, old)
}

func measureSpeed(t *table, o options) error {
	return withBuilds(o, func(today, old build) error { return compareBuilds(t, o, today, old) })
}

func compareBuilds(t *table, o options, today, old build) error {
	var (
		released = &timing{program: old.program, city: old.city, agents: o.large, workers: 2}
		oldFiles = &timing{program: today.program, city: old.city, agents: o.large, workers: 2}
		two      = &timing{program: today.program, city: today.city, agents: o.large, workers: 2}
		one      = &timing{program: today.program, city: today.city, agents: o.large, workers: 1}
		few      = &timing{program: today.program, city: today.city, agents: o.small, workers: 1}
	)
	if err := timeInTurns(o.timed, released, oldFiles, two, one, few); err != nil {
		return err
	}
	if one.hash != two.hash {
		return errors.New("one worker and two came to different hashes")
	}
	against := func(measure string, run *timing, target float64) {
		now, then := run.timesRealTime(), released.timesRealTime()
		gain := now / then
		t.add(measure, fmt.Sprint(target, " × as fast"), gain >= target, "%.2f ×: %.1f and %.1f times real time", gain, now, then)
	}
	against("The release's city, on today's build and its own", oldFiles, 1.5)
	against("Today's city, against the release's on its own build", two, 1)
	gain := two.timesRealTime() / one.timesRealTime()
	// This is Amdahl's law, solved for the share that a second worker does not help with.
	serial := 2/gain - 1
	t.add("Two workers against one", "1.7 ×, under 15% serial", gain >= 1.7 && serial < 0.15, "%.2f ×, %.0f%% serial", gain, 100*serial)
	growth := one.perAgent() / few.perAgent()
	t.add(fmt.Sprint("Cost an agent, against ", o.small), "1.5 × at most", growth <= 1.5,
		"%.2f ×: %.1f and %.1f µs a simulated second, on 1 worker", growth, one.perAgent(), few.perAgent())
	t.add("Slowest 1% of ticks", "under 16 ms", two.slowest() < 16, "from %.1f ms", two.slowest())
	return nil
}

func measureHuge(t *table, o options) error {
	return withBuilds(o, func(today, _ build) error {
		huge := &timing{program: today.program, city: today.city, agents: o.huge, workers: 2}
		if err := timeInTurns(o.timed/4, huge); err != nil {
			return err
		}
		t.add(fmt.Sprint(o.huge, " agents"), "real time", huge.timesRealTime() >= 1, "%.2f times real time", huge.timesRealTime())
		return nil
	})
}
