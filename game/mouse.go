package game

import (
	"image"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/internal/session/view"
)

// mouse reads the buttons, or a finger. It never reports a press and a release in the same frame, however
// quick the click or slow the frame.
type mouse struct {
	last view.Pointer
	// waiting is set when a new press arrives before the last one's release has been reported. The press is then
	// reported a frame late.
	waiting bool
	// touched is set from a finger's touch until the mouse moves away from rest, which is where it was then.
	touched bool
	rest    image.Point
}

func (m *mouse) read() view.Pointer {
	const button = ebiten.MouseButtonLeft
	_, turn := ebiten.Wheel()
	wheel := notches(turn, runtime.GOOS)
	if fingers := ebiten.AppendTouchIDs(nil); len(fingers) > 0 {
		m.touched = true
		m.rest = image.Pt(ebiten.CursorPosition())
		return m.next(image.Pt(ebiten.TouchPosition(fingers[0])), true, false, 0)
	}
	at := image.Pt(ebiten.CursorPosition())
	m.touched = m.touched && at == m.rest
	if m.touched {
		at = m.last.At
	}
	pointer := m.next(at, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button), wheel)
	pointer.RightPressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	return pointer
}

// notches converts a system's wheel reading to notches. 100 pixels of smooth scrolling count as one notch.
func notches(turn float64, system string) float64 {
	const pixelsPerNotch = 100
	switch system {
	case "js":
		return turn / pixelsPerNotch
	case "darwin":
		// macOS reports a trackpad in units of ten pixels, always a multiple of half a pixel. A wheel's readings
		// are accelerated, so they are not such round numbers.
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
