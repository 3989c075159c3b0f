package game

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// input is what the user did during one Update.
type input struct {
	strokes []view.Stroke
	// heading is the direction of the walking keys, and byWalkingKey says that one of them typed last.
	heading      image.Point
	byWalkingKey bool
	pointer      view.Pointer
	// dropped is the path of a file that was dropped on the window.
	dropped string
	closing bool
}

func (w *window) readInput(elapsed time.Duration) input {
	keys := readKeyFrame()
	in := input{
		strokes: w.keyboard.strokes(keys, elapsed), heading: headingOf(keys), pointer: w.mouse.read(),
		dropped: droppedFile(ebiten.DroppedFiles()), closing: ebiten.IsWindowBeingClosed(),
	}
	_, in.byWalkingKey = walkingKeys[w.keyboard.last]
	return in
}

// isIdle reports whether a later input says all that this one does.
func (in *input) isIdle() bool {
	return len(in.strokes) == 0 && !acts(in.pointer) && in.dropped == "" && !in.closing
}

// acts reports whether a pointer does more than move.
func acts(p view.Pointer) bool { return p.Pressed || p.Released || p.RightPressed || p.Wheel != 0 }

// resting gives a pointer that is where p is, and does nothing.
func resting(p view.Pointer) view.Pointer { return view.Pointer{At: p.At, Down: p.Down} }

// inputQueue is the input that no frame has had yet, oldest first. It grows only while a frame waits for a job.
type inputQueue []input

func (q *inputQueue) add(in input) {
	if n := len(*q); n > 0 {
		// A key that is held through a long job would go on acting long after it.
		in.strokes = slices.DeleteFunc(in.strokes, func(s view.Stroke) bool { return s.Repeat && q.has(s) })
		if last := &(*q)[n-1]; last.isIdle() && in.isIdle() && last.heading == in.heading {
			*last = in
			return
		}
	}
	*q = append(*q, in)
}

// has reports whether a stroke is among those that wait.
func (q *inputQueue) has(stroke view.Stroke) bool {
	return slices.ContainsFunc(*q, func(in input) bool { return slices.Contains(in.strokes, stroke) })
}

func (q *inputQueue) take() input {
	first := (*q)[0]
	*q = slices.Delete(*q, 0, 1)
	return first
}

// pointerActs reports whether a click or a turn of the wheel waits.
func (q *inputQueue) pointerActs() bool {
	return slices.ContainsFunc(*q, func(in input) bool { return acts(in.pointer) })
}
