package game

import (
	"errors"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// slowSaver is a session whose save waits to be let through.
type slowSaver struct {
	view.Session
	begun, through chan struct{}
}

func (s slowSaver) SaveIn(folder string) (string, error) {
	close(s.begun)
	<-s.through
	return s.Session.SaveIn(folder)
}

// savingWindow gives a paused window whose frame is waiting for a save.
func savingWindow(t *testing.T) (*window, slowSaver) {
	t.Helper()
	s := slowSaver{openSession(t, "office"), make(chan struct{}), make(chan struct{})}
	w, err := newWindow(view.Window{Session: s, Paused: true, Saves: t.TempDir(), Load: func(string) (view.Session, error) { return nil, errors.ErrUnsupported }})
	if err != nil {
		t.Fatal(err)
	}
	w.size, w.deviceScale = image.Pt(1280, 720), 1
	for w.give(t, input{}); w.relay.waiting(); {
		w.give(t, input{})
	}
	w.ask()
	w.give(t, input{strokes: []view.Stroke{{Key: "s", Command: true}}})
	for w.relay.label != saving {
		w.give(t, input{})
	}
	<-s.begun
	return w, s
}

func (w *window) give(t *testing.T, inputs ...input) {
	t.Helper()
	for _, in := range inputs {
		if err := w.update(in, time.Second/60); err != nil {
			t.Fatal(err)
		}
	}
}

func (w *window) countSaves(t *testing.T) int {
	t.Helper()
	saves, err := listSaves(w.state.Saves.Folder)
	if err != nil {
		t.Fatal(err)
	}
	return len(saves)
}

func TestInputWaitsItsTurnBehindAJobAndClosingLetsTheSaveFinish(t *testing.T) {
	w, s := savingWindow(t)
	step, held := input{strokes: []view.Stroke{{Key: "."}}}, func() input { return input{strokes: []view.Stroke{{Key: ".", Repeat: true}}} }
	w.give(t, step, input{}, input{}, step, held(), held(), held(), input{closing: true})
	if w.closed || !w.relay.waiting() || w.countSaves(t) > 0 {
		t.Fatal("the window has gone on without its save")
	}
	close(s.through)
	var err error
	for err == nil {
		err = w.update(input{}, time.Second/60)
	}
	// Each press counts, and the key that was held counts once.
	if !errors.Is(err, ebiten.Termination) || w.countSaves(t) != 1 || s.Now() != 3*view.Tick {
		t.Errorf("it ended with %v and %d saves at %v", err, w.countSaves(t), s.Now())
	}
}

func TestTheCameraMovesDuringAJobUntilAClickWaits(t *testing.T) {
	w, s := savingWindow(t)
	defer w.relay.abandon()
	defer close(s.through)
	middle, corner := image.Pt(400, 250), image.Pt(200, 100)
	zoom := input{pointer: view.Pointer{At: middle, Wheel: 6}}
	fitted := w.world.TileAt(corner)
	w.give(t, zoom)
	w.Draw(ebiten.NewImage(1280, 720))
	zoomed := w.world.TileAt(corner)
	if zoomed == fitted || w.inputs.pointerActs() {
		t.Errorf("the wheel leaves tile %v in the corner, and %+v waiting", zoomed, w.inputs)
	}
	w.give(t, input{pointer: view.Pointer{At: middle, Down: true, Pressed: true}}, input{pointer: view.Pointer{At: middle, Released: true}}, zoom)
	w.Draw(ebiten.NewImage(1280, 720))
	if got := w.world.TileAt(corner); got != zoomed || !w.inputs.pointerActs() {
		t.Errorf("after a click the corner goes from %v to %v, with %+v waiting", zoomed, got, w.inputs)
	}
}

func TestAWindowThatFailsDuringAJobWaitsForIt(t *testing.T) {
	w, s := savingWindow(t)
	close(s.through)
	w.relay.abandon()
	if w.countSaves(t) != 1 {
		t.Error("the save is not there")
	}
}
