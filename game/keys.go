package game

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/internal/view/model"
)

// The arrow keys skip so far, without Shift and with it.
const shortSkip, longSkip = 5 * time.Second, time.Minute

// repeater presses a held key again and again.
type repeater struct {
	key  ebiten.Key
	held bool
	wait time.Duration
}

func (r *repeater) start(key ebiten.Key) { *r = repeater{key, true, 430 * time.Millisecond} }

// due reports whether the key, which is still down or not, acts again in this frame.
func (r *repeater) due(down bool, elapsed time.Duration) bool {
	r.held = r.held && down
	if r.wait -= elapsed; !r.held || r.wait > 0 {
		return false
	}
	r.wait = 80 * time.Millisecond
	return true
}

func (w *window) handleKeys(elapsed time.Duration) {
	s := &w.state
	if s.Typing || ebiten.IsKeyPressed(ebiten.KeyAlt) {
		w.repeat = repeater{}
		return
	}
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	command := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if w.repeat.due(ebiten.IsKeyPressed(w.repeat.key), elapsed) {
		moveInTime(s, w.repeat.key, shift)
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		w.panels.Invalidate()
		switch {
		case command:
			// Any other belongs to the desktop.
			s.Requests.Save = s.Requests.Save || key == ebiten.KeyS
			s.Requests.ListSaves = s.Requests.ListSaves || key == ebiten.KeyO
		case moveInTime(s, key, shift):
			w.repeat.start(key)
		default:
			press(s, key, shift)
		}
	}
}

// moveInTime acts on the keys that repeat, and reports whether this is one.
func moveInTime(s *model.State, key ebiten.Key, shift bool) bool {
	skip := shortSkip
	if shift {
		skip = longSkip
	}
	switch key {
	case ebiten.KeyPeriod:
		s.Step()
	case ebiten.KeyComma:
		s.StepBack()
	case ebiten.KeyArrowLeft:
		s.Skip(-skip)
	case ebiten.KeyArrowRight:
		s.Skip(skip)
	default:
		return false
	}
	return true
}

func press(s *model.State, key ebiten.Key, shift bool) {
	switch key {
	case ebiten.KeySpace:
		s.Paused = !s.Paused
	case ebiten.KeyEnd:
		s.GoToEnd()
	case ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3, ebiten.KeyDigit4:
		s.SetSpeed(int(key - ebiten.KeyDigit1))
	case ebiten.KeyTab:
		if shift {
			s.SelectNext(-1)
		} else {
			s.SelectNext(1)
		}
	case ebiten.KeyF:
		s.Requests.Follow = true
		if s.Selected == 0 {
			s.Say("Select someone to follow.")
		}
	case ebiten.KeyHome:
		s.Requests.Fit = true
	case ebiten.KeyM:
		s.MemoryOverlay = !s.MemoryOverlay
	case ebiten.KeyEscape:
		s.Escape()
	case ebiten.KeyF1:
		s.Help = !s.Help
	}
}
