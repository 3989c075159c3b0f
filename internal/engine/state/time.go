package state

import (
	"math"
	"time"

	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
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

// Duration is a time, a range to draw from, or an expression in seconds.
type Duration struct {
	Low, High int32 // ticks, or behavior.Forever
	Seconds   *Expression
	// Source is how it was written; it is empty when there is no duration.
	Source string
}

// Draw gives the duration in ticks, or behavior.Forever.
func (d *Duration) Draw(f *Frame) (ticks int32, ok bool) {
	if d.Seconds == nil {
		if d.Low == behavior.Forever {
			return d.Low, true
		}
		return int32(f.Random.Between(int(d.Low), int(d.High))), true
	}
	v, ok := f.Eval(d.Seconds)
	if ok && v.Num < 0 {
		return 0, f.Check(d.Seconds.Pos, expr.Fail("%s is %v, and a time cannot be negative", d.Source, v.Num))
	}
	return Ticks(v.Num), ok
}
