package state

import (
	"fmt"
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

// When words a moment to the minute, as seen from another: "at 18:00", "tomorrow at 18:00" or "2 days ago at 18:00".
func (d *Definitions) When(moment, from int32) string {
	const minute, day = 60 * TicksPerSecond, 24 * 3600 * TicksPerSecond
	minutes := (d.Clock + moment) % day / minute
	at := fmt.Sprintf("at %02d:%02d", minutes/60, minutes%60)
	switch days := (d.Clock+moment)/day - (d.Clock+from)/day; {
	case days == 0:
		return at
	case days == 1:
		return "tomorrow " + at
	case days == -1:
		return "yesterday " + at
	case days > 0:
		return fmt.Sprintf("in %d days %s", days, at)
	default:
		return fmt.Sprintf("%d days ago %s", -days, at)
	}
}
