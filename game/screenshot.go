package game

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// screenshot is a game that saves one picture of a window and ends. It draws
// off the screen, so the picture has the size asked for on any monitor.
type screenshot struct {
	window *window
	path   string
	size   image.Point
}

// settlingFrames lets scroll bars, labels and the camera find their places.
const settlingFrames = 6

func (s *screenshot) Layout(width, height int) (int, int) { return width, height }

func (s *screenshot) Draw(*ebiten.Image) {}

func (s *screenshot) Update() error {
	const largestSide = 8192
	if s.size.X > largestSide || s.size.Y > largestSide {
		return fmt.Errorf("a screenshot can be at most %d pixels each way", largestSide)
	}
	w := s.window
	canvas := ebiten.NewImage(s.size.X, s.size.Y)
	w.size = s.size
	w.deviceScale = 1
	w.still = true
	for range settlingFrames {
		w.arrange()
		w.moveCamera()
		w.panels.Invalidate()
		w.panels.Update(view.Pointer{At: image.Pt(-1, -1)}, time.Second/60)
		w.Draw(canvas)
		for more := true; more; {
			more = w.state.Session.Work(time.Second)
		}
	}
	picture := image.NewRGBA(canvas.Bounds())
	canvas.ReadPixels(picture.Pix)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return fmt.Errorf("encoding the screenshot: %w", err)
	}
	if err := os.WriteFile(s.path, file.Bytes(), 0o666); err != nil {
		return fmt.Errorf("saving the screenshot: %w", err)
	}
	return ebiten.Termination
}
