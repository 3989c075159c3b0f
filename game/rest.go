package game

import "time"

const (
	// restAfter is long enough for the camera, the lights and the fog to settle.
	restAfter = 3 * time.Second
	// restingFrame is how often a window at rest is drawn even so, in case the system has lost its picture.
	restingFrame = time.Second
)

// rest lets a window in which nothing changes go undrawn.
type rest struct{ stirred, drawn time.Time }

// mustDraw reports whether a frame is to be drawn now, given whether anything has changed since the last call.
func (r *rest) mustDraw(now time.Time, changed bool) bool {
	if changed {
		r.stirred = now
	}
	if now.Sub(r.stirred) >= restAfter && now.Sub(r.drawn) < restingFrame {
		return false
	}
	r.drawn = now
	return true
}
