package game

import (
	"image"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// LayoutF asks for a screen of exactly the window's pixels. With one more or fewer it would
// be stretched to fit, which blurs all text.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.deviceScale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		w.deviceScale = monitor.DeviceScaleFactor()
	}
	// Ebitengine rounds a window's size, but cuts a canvas's short.
	whole := math.Round
	if runtime.GOOS == "js" {
		whole = math.Floor
	}
	pixels := func(length float64) int { return max(int(whole(length*w.deviceScale)), 1) }
	w.size = image.Pt(pixels(width), pixels(height))
	return float64(w.size.X), float64(w.size.Y)
}

// Layout only completes ebiten.Game, which calls LayoutF in its place.
func (w *window) Layout(width, height int) (int, int) { return width, height }
