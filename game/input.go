package game

import (
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/internal/session/view"
)

// mouse turns the left button, or a finger, into presses and releases that never share a
// frame, however quick the click or slow the frame.
type mouse struct {
	last view.Pointer
	// waiting is a press that came before the last one's release was seen.
	waiting bool
	// touched says that a finger has stood in for the mouse since that last moved, from rest.
	touched bool
	rest    image.Point
}

func (m *mouse) read() view.Pointer {
	const button = ebiten.MouseButtonLeft
	_, turn := ebiten.Wheel()
	wheel := notches(turn, runtime.GOOS)
	if fingers := ebiten.AppendTouchIDs(nil); len(fingers) > 0 {
		m.touched, m.rest = true, image.Pt(ebiten.CursorPosition())
		return m.next(image.Pt(ebiten.TouchPosition(fingers[0])), true, false, 0)
	}
	at := image.Pt(ebiten.CursorPosition())
	m.touched = m.touched && at == m.rest
	if m.touched {
		at = m.last.At
	}
	return m.next(at, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button), wheel)
}

// notches puts what a system reports of the wheel into one unit, with 100 pixels of smooth scrolling to the notch.
func notches(turn float64, system string) float64 {
	const pixelsPerNotch = 100
	switch system {
	case "js":
		return turn / pixelsPerNotch
	case "darwin":
		// A trackpad's whole or half pixels arrive in tens. A wheel's lines are accelerated, and so are not round.
		if pixels := turn * 10; math.Abs(math.Remainder(pixels, 0.5)) < 1e-6 {
			return pixels / pixelsPerNotch
		}
	}
	return turn
}

func (m *mouse) next(at image.Point, down, justPressed bool, wheel float64) view.Pointer {
	const fastestWheel = 6
	down = down || justPressed || m.waiting
	m.waiting = justPressed && m.last.Down
	if m.waiting {
		down = false
	}
	m.last = view.Pointer{
		At: at, Down: down, Pressed: down && !m.last.Down, Released: !down && m.last.Down,
		Wheel: min(max(wheel, -fastestWheel), fastestWheel),
	}
	return m.last
}

// grab is a press that began on the world.
type grab struct {
	active, panning bool
	at              image.Point
}

func (w *window) handleWorld(p view.Pointer) {
	const clickSlop, zoomPerNotch, zoomPerNotchAfar = 4, 1.2, 1.4
	onWorld := !w.panels.Covers(p.At)
	w.clicks.grace = max(w.clicks.grace-1, 0)
	if p.Pressed && onWorld {
		w.grab = grab{active: true, at: p.At}
	}
	if w.grab.active {
		_, scale := w.panels.World()
		moved := p.At.Sub(w.grab.at)
		dx, dy := float64(moved.X), float64(moved.Y)
		w.grab.panning = w.grab.panning || math.Hypot(dx, dy) > clickSlop*scale
		if w.grab.panning && moved != (image.Point{}) {
			w.world.Pan(dx, dy)
			w.grab.at = p.At
		}
	}
	if p.Released && w.grab.active {
		// What was under the press is what was meant, though it may have walked on since.
		if !w.grab.panning {
			w.click(w.grab.at)
		}
		w.grab = grab{}
	}
	switch {
	case !onWorld || w.grab.panning || p.Down && !w.grab.active:
		w.hovered = 0
	case p.Pressed || !p.Down:
		w.hovered = w.world.Pick(p.At).ID
	}
	switch {
	case !onWorld || p.Wheel == 0:
	case w.state.Afar:
		w.zooming, w.zoomPivot = w.zooming+p.Wheel*math.Log(zoomPerNotchAfar), p.At
	case w.state.Repeated():
		w.zooming, w.zoomPivot = w.zooming+p.Wheel*math.Log(zoomPerNotch), p.At
	default:
		w.world.ZoomAt(p.At, math.Pow(zoomPerNotch, p.Wheel))
	}
}

// easeZoom spreads the wheel's turns over a few frames, since a repeated map needs many.
func (w *window) easeZoom(elapsed time.Duration) {
	const easeSeconds, least = 0.06, 0.004
	step := w.zooming * (1 - math.Exp(-elapsed.Seconds()/easeSeconds))
	if math.Abs(w.zooming) < least {
		step = w.zooming
	}
	w.zooming -= step
	w.world.ZoomAt(w.zoomPivot, math.Exp(step))
}

// click selects what is under the pointer, and the second half of a double click dives there.
func (w *window) click(at image.Point) {
	if _, scale := w.panels.World(); w.clicks.doubles(at, w.lastFrame, scale) {
		w.zooming = 0
		w.world.Dive(at)
		return
	}
	w.state.Select(w.hovered)
}

// clicks remembers the last click on the world.
type clicks struct {
	at   image.Point
	when time.Time
	// grace counts down the frames in which a second click counts however slow they are, as it takes two to be seen.
	grace int
}

// doubles notes a click, and reports whether it makes a double one.
func (c *clicks) doubles(at image.Point, now time.Time, scale float64) bool {
	const within, withinFrames, slop = 450 * time.Millisecond, 5, 4
	if way := at.Sub(c.at); (now.Sub(c.when) < within || c.grace > 0) && math.Hypot(float64(way.X), float64(way.Y)) <= slop*scale {
		*c = clicks{}
		return true
	}
	*c = clicks{at, now, withinFrames}
	return false
}

func (w *window) shapeCursor(p view.Pointer) {
	shape := ebiten.CursorShapeDefault
	_, onActor := w.state.Actor(w.hovered)
	switch {
	case w.grab.panning:
		shape = ebiten.CursorShapeMove
	case onActor || w.panels.Covers(p.At) && w.panels.Clickable():
		shape = ebiten.CursorShapePointer
	}
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}
