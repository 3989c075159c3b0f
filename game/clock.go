package game

import (
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	// frameBudget is the real time that a frame may spend on ticks, so that the controls stay live.
	frameBudget = 12 * time.Millisecond
	// longestFrame caps the time counted for one frame, so that the run does not race to catch up after a stall,
	// such as a dragged window.
	longestFrame = 250 * time.Millisecond
	rateWindow   = 500 * time.Millisecond
)

// clock turns real time into ticks.
type clock struct {
	now func() time.Time
	// owed is the simulated time that is due but has not been stepped yet.
	owed time.Duration
	// rate is the speed reached over the last rateWindow.
	rate            float64
	real, simulated time.Duration
}

func newClock(now func() time.Time) clock { return clock{now: now, owed: view.Tick} }

// advance runs the ticks that are due after some real time at a speed, where 0 is as fast as possible. It drops
// those that do not fit in the frame's budget, and those after a step that asks to stop.
func (c *clock) advance(elapsed time.Duration, speed float64, step func() (stop bool)) {
	deadline := c.now().Add(frameBudget)
	c.owed += time.Duration(float64(min(elapsed, longestFrame)) * speed)
	for speed == 0 || c.owed >= view.Tick {
		stop := step()
		if stop {
			c.finishBlend()
			return
		}
		c.owed -= view.Tick
		c.simulated += view.Tick
		if !c.now().Before(deadline) {
			c.owed = min(c.owed, view.Tick)
			break
		}
	}
	if speed == 0 {
		c.finishBlend()
	}
	c.real += elapsed
	if c.real >= rateWindow {
		c.rate = float64(c.simulated) / float64(c.real)
		c.real = 0
		c.simulated = 0
	}
}

// finishBlend makes the picture show the present tick, rather than a blend with the one before.
func (c *clock) finishBlend() { c.owed = view.Tick }

// resetRate starts measuring the speed again, after it has been changed.
func (c *clock) resetRate() { c.rate, c.real, c.simulated = 0, 0, 0 }

// blend is how far the picture is from the tick before to the present one.
func (c *clock) blend() float64 { return float64(c.owed) / float64(view.Tick) }
