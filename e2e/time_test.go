package e2e

import (
	"fmt"
	"image"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
)

// How far a run gets before a key pauses it depends on the machine. A test that looks at what
// is going on must therefore open the window with --paused, and move through time with these.

// runTo plays a paused run at Max, and lets a breakpoint pause it at a later moment. It leaves the Mind tab open.
func (w *window) runTo(moment time.Duration) report {
	w.t.Helper()
	w.click("tab/Debug")
	w.click("breakpoints/open")
	w.click("break/expression")
	w.typeText(fmt.Sprint("world.time >= ", moment.Seconds()))
	w.press("Return", func(r report) bool { return r.Shows("breakpoint/0/remove") })
	w.press("4", func(r report) bool { return r.Paused && r.Milliseconds == moment.Milliseconds() })
	w.click("breakpoint/0/remove")
	w.click("breakpoints/close")
	w.click("tab/Mind")
	return w.settle()
}

// goToMinute goes to a whole minute of what has been played.
func (w *window) goToMinute(minute int64) {
	w.t.Helper()
	start := rig.Along(w.find("timeline/played"), 0)
	w.drag(start.Add(image.Pt(30, 0)), start.Sub(image.Pt(30, 0)))
	w.until("the start", func(r report) bool { return r.Milliseconds == 0 })
	for n := range minute {
		w.press("shift+Right", func(r report) bool { return r.Milliseconds == (n+1)*60_000 })
	}
}

// skipUntil goes through what has been played, five seconds at a time, to the first moment that meets a condition.
func (w *window) skipUntil(what string, met func(report) bool) {
	w.t.Helper()
	r := w.settle()
	for !met(r) {
		from := r.Milliseconds
		if from == r.End {
			w.t.Fatalf("the run reached its end at %d ms without %s", from, what)
		}
		r = w.press("Right", func(r report) bool { return r.Milliseconds > from })
	}
}
