package game

import (
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// labelAfter is how long a frame waits before the window says what for.
const labelAfter = 250 * time.Millisecond

// lookAround lets the pointer pan and zoom while a frame waits. It returns what is left of it for a later frame.
func (w *window) lookAround(p view.Pointer, elapsed time.Duration) view.Pointer {
	// A click that has yet to be handled must find the camera where it was.
	if !w.canDrawWorld() || acts(w.pointer) || w.inputs.pointerActs() {
		return p
	}
	onWorld := !w.panels.Covers(p.At)
	mayPickUp := p.Pressed && w.state.Hands.Tool == model.MoveTool
	isClick := p.Released && !w.drag.panning
	if !onWorld && !w.drag.active || mayPickUp || isClick || p.RightPressed || w.carry.active {
		return p
	}
	w.steerByPointer(p, onWorld)
	if p.Released {
		w.drag = drag{}
	}
	w.easeZoom(elapsed)
	// The frames to come must not drag the map back to where the pointer was.
	w.pointer = resting(p)
	for i := range w.inputs {
		w.inputs[i].pointer = w.pointer
	}
	return w.pointer
}

// canDrawWorld reports whether all that the world is drawn from is of one setting, which a frame that waits may be part way through changing.
func (w *window) canDrawWorld() bool {
	return w.world != nil && w.shown == w.state.Setting && w.shown == w.asked.setting
}

// wait describes the job that the user is waiting for. It has no label while that is too brief to mention.
func (w *window) wait() view.Wait {
	if waited := time.Since(w.lastFrame); w.relay.waiting() && waited >= labelAfter {
		return view.Wait{Label: w.relay.label, For: waited, Replaying: w.state.Session.Replaying()}
	}
	return view.Wait{}
}
