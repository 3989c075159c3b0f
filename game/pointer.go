package game

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// clickSlop is how far a press can wander and still be a click.
const clickSlop = 4

// drag is a press that began on the world. It becomes a pan once the pointer has moved far enough.
type drag struct {
	active, panning bool
	at              image.Point
}

// handleWorld applies the pointer to the world: dragging pans, clicking selects, and the wheel zooms.
func (w *window) handleWorld(p view.Pointer) {
	onWorld := !w.panels.Covers(p.At)
	w.lastClick.framesLeft = max(w.lastClick.framesLeft-1, 0)
	carried := w.handleHands(p)
	if carried {
		p.Pressed = false
	}
	w.steerByPointer(p, onWorld)
	if ended := w.drag; p.Released && ended.active {
		w.drag = drag{}
		if !ended.panning {
			// Use where the press began, since whoever was there may have walked on by now.
			w.click(ended.at)
		}
	}
}

// steerByPointer pans, zooms and finds what is hovered. It does not touch the session.
func (w *window) steerByPointer(p view.Pointer, onWorld bool) {
	if p.Pressed && onWorld {
		w.drag = drag{active: true, at: p.At}
	}
	if w.drag.active {
		_, scale := w.panels.World()
		moved := p.At.Sub(w.drag.at)
		dx, dy := float64(moved.X), float64(moved.Y)
		w.drag.panning = w.drag.panning || math.Hypot(dx, dy) > clickSlop*scale
		if w.drag.panning && moved != (image.Point{}) {
			w.takeCamera()
			w.world.Pan(dx, dy)
			w.drag.at = p.At
		}
	}
	switch {
	case p.Released && w.drag.active && !w.drag.panning:
		// The click is on what was hovered at the press.
	case !onWorld || w.drag.panning || p.Down && !w.drag.active:
		w.hovered = 0
	case p.Pressed || !p.Down:
		target := w.world.Pick(p.At)
		w.hovered, w.hoveredKind = target.ID, target.Kind
	}
	if onWorld && p.Wheel != 0 {
		w.takeCamera()
		w.zoomByWheel(p)
	}
}

// click selects what is under the pointer, and the second half of a double click dives there. A click on a
// live tree enlarges it.
func (w *window) click(at image.Point) {
	used := w.useHand(at)
	if used {
		return
	}
	if card, ok := w.world.TreeCardAt(at); ok {
		w.state.EnlargeGroup(card.Event, card.Group)
		return
	}
	if w.state.Player() != 0 {
		w.pointAt(at)
		return
	}
	_, scale := w.panels.World()
	double := w.lastClick.record(at, w.lastFrame, scale)
	if double {
		w.takeCamera()
		w.pendingZoom = 0
		w.world.Dive(at)
		return
	}
	w.state.Select(w.hovered)
	w.state.OfferLock(at, w.hovered)
}

// lastClick remembers the last click on the world, to detect double clicks.
type lastClick struct {
	at   image.Point
	when time.Time
	// framesLeft is for how many more frames a second click counts as a double, however long they take. Without
	// it, a double click would be impossible at a low frame rate.
	framesLeft int
}

// record notes a click, and reports whether it completes a double click.
func (c *lastClick) record(at image.Point, now time.Time, scale float64) bool {
	const within, withinFrames, slop = 450 * time.Millisecond, 5, 4
	moved := at.Sub(c.at)
	soon := now.Sub(c.when) < within || c.framesLeft > 0
	if soon && math.Hypot(float64(moved.X), float64(moved.Y)) <= slop*scale {
		*c = lastClick{}
		return true
	}
	*c = lastClick{at, now, withinFrames}
	return false
}

func (w *window) shapeCursor(p view.Pointer) {
	shape := ebiten.CursorShapeDefault
	_, onActor := w.state.Actor(w.hovered)
	_, onTree := w.world.TreeCardAt(p.At)
	switch {
	case w.drag.panning || w.placement() != nil:
		shape = ebiten.CursorShapeMove
	case onActor || w.state.Prospect(w.hovered) != "" || onTree && !w.panels.Covers(p.At) || w.panels.Covers(p.At) && w.panels.Clickable():
		shape = ebiten.CursorShapePointer
	}
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}
