package game

import (
	"testing"
	"time"
)

func TestAWindowAtRestIsDrawnOnceASecondUntilSomethingChanges(t *testing.T) {
	var r rest
	now := time.Unix(1000, 0)
	drawn := func(over time.Duration) (frames int) {
		for range over / (20 * time.Millisecond) {
			now = now.Add(20 * time.Millisecond)
			if r.mustDraw(now, false) {
				frames++
			}
		}
		return frames
	}
	for range 2 {
		if !r.mustDraw(now, true) {
			t.Error("a change is not drawn")
		}
		settling := drawn(2 * time.Second)
		drawn(time.Second)
		if resting := drawn(10 * time.Second); settling != 100 || resting != 10 {
			t.Errorf("it draws %d frames in the first 2 seconds, and %d in 10 later ones", settling, resting)
		}
	}
}
