package state

import (
	"math"
	"time"
)

// TicksPerSecond makes a tick 50 ms of simulated time.
const TicksPerSecond = 20

// Longest is the longest run, and so the longest duration.
const Longest = 365 * 24 * time.Hour

// LastTick ends a run, well before times could overflow.
const LastTick = int32(Longest / time.Second * TicksPerSecond)

// Ticks rounds seconds to ticks. Any time at all takes at least one.
func Ticks(seconds float64) int32 {
	if seconds <= 0 {
		return 0
	}
	return int32(max(math.Round(min(seconds, Longest.Seconds())*TicksPerSecond), 1))
}

// Time turns ticks into simulated time.
func Time(ticks int32) time.Duration { return time.Duration(ticks) * time.Second / TicksPerSecond }
