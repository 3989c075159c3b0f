package game

import (
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

const (
	// frameBudget is the real time that a frame may spend on ticks, so that the controls stay live.
	frameBudget = 12 * time.Millisecond
	// longestFrame keeps a stall, such as a dragged window, from being made up for in a rush.
	longestFrame = 250 * time.Millisecond
	rateWindow   = 500 * time.Millisecond
)

// clock turns real time into ticks.
type clock struct {
	now func() time.Time
	// owed is simulated time that is due but less than a tick.
	owed time.Duration
	// rate is the speed reached over the last rateWindow.
	rate            float64
	real, simulated time.Duration
}

func newClock(now func() time.Time) clock { return clock{now: now, owed: view.Tick} }

// advance steps for elapsed real time at a speed, where 0 is as fast as possible.
// What does not fit in the frame's budget is dropped, and so is all after a step that says to stop.
func (c *clock) advance(elapsed time.Duration, speed float64, step func() (stop bool)) {
	deadline := c.now().Add(frameBudget)
	c.owed += time.Duration(float64(min(elapsed, longestFrame)) * speed)
	for speed == 0 || c.owed >= view.Tick {
		if step() {
			c.land()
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
		c.land()
	}
	c.real += elapsed
	if c.real >= rateWindow {
		c.rate, c.real, c.simulated = float64(c.simulated)/float64(c.real), 0, 0
	}
}

// land shows the present tick in full.
func (c *clock) land() { c.owed = view.Tick }

// forgetRate starts the measure again, after a change of speed.
func (c *clock) forgetRate() { c.rate, c.real, c.simulated = 0, 0, 0 }

// blend is how far the picture is from the tick before to the present one.
func (c *clock) blend() float64 { return float64(c.owed) / float64(view.Tick) }
