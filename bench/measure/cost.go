package measure

import (
	"runtime"
	"slices"
	"time"
)

// Trial is a run of so many ticks.
type Trial struct {
	Start Start
	Ticks int
}

// Cost is what a trial takes.
type Cost struct {
	// MeanTime and MaxTime are the Decider's, in microseconds a tick.
	MeanTime, MaxTime float64
	// Clock is what reading the clock cost, which has been taken off them.
	Clock float64

	MeanDecisions           float64
	MaxDecisions, Decisions int
	// TicksPerSecond is for whole ticks, with no clock read between them.
	TicksPerSecond float64
}

// Costs repeats the trials in turn, so that a busy spell falls on all alike.
// Every repeat does the same work on the same tick, so each tick's time is its
// median over the repeats. That leaves out interruptions, and with them the
// pauses of the garbage collector. Repeats and ticks must be at least one.
func Costs(repeats int, trials ...Trial) ([]Cost, error) {
	logs := make([]samples, len(trials))
	for range repeats {
		for i, trial := range trials {
			if err := logs[i].timeTicks(trial); err != nil {
				return nil, err
			}
			if err := logs[i].timeWhole(trial); err != nil {
				return nil, err
			}
		}
	}
	costs := make([]Cost, len(trials))
	for i := range logs {
		costs[i] = logs[i].cost()
	}
	return costs, nil
}

// samples are by repeat, and then by tick.
type samples struct {
	// deciding is the span around the Decider, and idle an empty span just before it.
	deciding, idle [][]time.Duration
	whole          []time.Duration
	decisions      []int // by tick
}

func (s *samples) timeTicks(trial Trial) error {
	run, err := trial.Start()
	if err != nil {
		return err
	}
	deciding, idle := make([]time.Duration, trial.Ticks), make([]time.Duration, trial.Ticks)
	s.decisions = make([]int, trial.Ticks)
	runtime.GC()
	// Since reads only the monotonic clock, where Now reads two.
	epoch := time.Now()
	for tick := range trial.Ticks {
		run.perceive()
		before := run.Decider.Decisions()
		ready := time.Since(epoch)
		began := time.Since(epoch)
		run.Decider.Tick()
		ended := time.Since(epoch)
		deciding[tick], idle[tick], s.decisions[tick] = ended-began, began-ready, run.Decider.Decisions()-before
		run.move()
	}
	s.deciding, s.idle = append(s.deciding, deciding), append(s.idle, idle)
	return nil
}

func (s *samples) timeWhole(trial Trial) error {
	run, err := trial.Start()
	if err != nil {
		return err
	}
	runtime.GC()
	began := time.Now()
	for range trial.Ticks {
		run.Step()
	}
	s.whole = append(s.whole, time.Since(began))
	return nil
}

func (s *samples) cost() Cost {
	ticks := float64(len(s.decisions))
	c := Cost{MaxDecisions: slices.Max(s.decisions), TicksPerSecond: ticks / median(s.whole).Seconds()}
	for _, n := range s.decisions {
		c.Decisions += n
	}
	c.MeanDecisions = float64(c.Decisions) / ticks
	c.Clock, _ = typicalTicks(s.idle)
	mean, longest := typicalTicks(s.deciding)
	c.MeanTime, c.MaxTime = mean-c.Clock, longest-c.Clock
	return c
}

// typicalTicks gives the mean and the largest of the ticks' medians, in microseconds.
func typicalTicks(repeats [][]time.Duration) (mean, longest float64) {
	column := make([]time.Duration, len(repeats))
	for tick := range repeats[0] {
		for i := range repeats {
			column[i] = repeats[i][tick]
		}
		typical := float64(median(column)) / float64(time.Microsecond)
		mean, longest = mean+typical, max(longest, typical)
	}
	return mean / float64(len(repeats[0])), longest
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
