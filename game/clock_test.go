package game

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

// testClock is a clock whose real time passes only while ticks run.
type testClock struct {
	clock
	time  time.Time
	ticks int
	// stopAt is the tick that reaches a breakpoint.
	stopAt int
}

func newTestClock() *testClock {
	b := &testClock{}
	b.clock = newClock(func() time.Time { return b.time })
	b.owed = 0
	return b
}

func (b *testClock) frame(elapsed time.Duration, speed float64, tickCost time.Duration) {
	b.advance(elapsed, speed, func() bool {
		b.ticks++
		b.time = b.time.Add(tickCost)
		return b.ticks == b.stopAt
	})
}

func TestClockKeepsPaceAtAnyFrameRate(t *testing.T) {
	for _, speed := range []float64{1, 4, 16} {
		for _, frame := range []time.Duration{4 * time.Millisecond, 16 * time.Millisecond, 125 * time.Millisecond} {
			b := newTestClock()
			for range 10 * time.Second / frame {
				b.frame(frame, speed, time.Microsecond)
				if blend := b.blend(); blend < 0 || blend > 1 {
					t.Fatalf("blend is %v", blend)
				}
			}
			if want := int(200 * speed); b.ticks != want {
				t.Errorf("%v× with frames of %v: %d ticks in 10s, want %d", speed, frame, b.ticks, want)
			}
		}
	}
}

func TestClockBlendsBetweenTicks(t *testing.T) {
	b := newTestClock()
	b.frame(view.Tick+view.Tick/4, 1, 0)
	if b.ticks != 1 || b.blend() != 0.25 {
		t.Errorf("got %d ticks and a blend of %v, want 1 and 0.25", b.ticks, b.blend())
	}
}

func TestMaxSpeedSpendsTheBudgetAndReportsItsRate(t *testing.T) {
	b := newTestClock()
	for range 25 {
		b.frame(20*time.Millisecond, 0, frameBudget/10)
	}
	if b.ticks != 250 || b.rate != 25 || b.blend() != 1 {
		t.Errorf("got %d ticks at %v× with a blend of %v, want 250 at 25× with 1", b.ticks, b.rate, b.blend())
	}
}

func TestSlowTicksLeaveNoDebt(t *testing.T) {
	b := newTestClock()
	for range 100 {
		b.frame(100*time.Millisecond, 16, 2*frameBudget)
	}
	if b.ticks != 100 {
		t.Errorf("%d ticks in 100 frames, want one each", b.ticks)
	}
	b.ticks = 0
	b.frame(time.Millisecond, 1, 0)
	if b.ticks > 1 {
		t.Errorf("it rushed through %d ticks to catch up", b.ticks)
	}
}

func TestABreakpointEndsTheFrameAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{16, 0} {
		b := newTestClock()
		b.stopAt = 3
		b.frame(200*time.Millisecond, speed, time.Microsecond)
		if b.ticks != 3 || b.blend() != 1 {
			t.Errorf("at %v×: %d ticks and a blend of %v, want 3 and 1", speed, b.ticks, b.blend())
		}
	}
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	b := newTestClock()
	b.frame(time.Minute, 1, 0)
	if b.ticks != int(longestFrame/view.Tick) {
		t.Errorf("%d ticks after a stall", b.ticks)
	}
}
