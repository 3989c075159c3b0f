package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/ui"
)

// mouse turns the left button into presses and releases that never share a
// frame, however quick the click or slow the frame.
type mouse struct {
	last ui.Pointer
	// waiting is a press that came before the last one's release was seen.
	waiting bool
}

func (m *mouse) read() ui.Pointer {
	const button = ebiten.MouseButtonLeft
	_, wheel := ebiten.Wheel()
	return m.next(image.Pt(ebiten.CursorPosition()), ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button), wheel)
}

func (m *mouse) next(at image.Point, down, justPressed bool, wheel float64) ui.Pointer {
	const fastestWheel = 6
	down = down || justPressed || m.waiting
	if m.waiting = justPressed && m.last.Down; m.waiting {
		down = false
	}
	m.last = ui.Pointer{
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

func (w *window) handleWorld(p ui.Pointer) {
	const clickSlop, zoomPerNotch = 4, 1.2
	onWorld := !w.panels.Covers(p.At)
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
			w.state.Select(w.hovered)
		}
		w.grab = grab{}
	}
	switch {
	case !onWorld || w.grab.panning || p.Down && !w.grab.active:
		w.hovered = 0
	case p.Pressed || !p.Down:
		w.hovered = w.world.Pick(p.At).ID
	}
	if onWorld && p.Wheel != 0 {
		w.world.ZoomAt(p.At, math.Pow(zoomPerNotch, p.Wheel))
	}
}

func (w *window) shapeCursor(p ui.Pointer) {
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
