package trees

import (
	"slices"
	"time"
)

// Result is the nanoseconds that one tick of one tree takes.
type Result struct{ Limbic, Peer, Switch float64 }

// Measure takes about two seconds. It runs the versions in turn, so that a busy
// spell falls on all alike, and gives the median of each one's rounds.
func Measure() Result { return measureFor(2 * time.Second) }

func measureFor(budget time.Duration) Result {
	crowds := [...]*crowd{newCrowd(newLimbic()), newCrowd(newPeer(bareNode)), newCrowd(newHandWritten())}
	var rounds [len(crowds)][]time.Duration
	for start := time.Now(); len(rounds[0]) == 0 || time.Since(start) < budget; {
		for i, c := range crowds {
			before := time.Now()
			c.cycle()
			rounds[i] = append(rounds[i], time.Since(before))
		}
	}
	return Result{Limbic: medianTick(rounds[0]), Peer: medianTick(rounds[1]), Switch: medianTick(rounds[2])}
}

func medianTick(cycles []time.Duration) float64 {
	slices.Sort(cycles)
	return float64(cycles[len(cycles)/2].Nanoseconds()) / ticksInCycle
}
