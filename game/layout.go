package game

import (
	"image"
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// LayoutF asks for a screen with exactly as many pixels as the window. With even one more or fewer, the screen
// would be stretched to fit, which blurs all text.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.deviceScale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		w.deviceScale = monitor.DeviceScaleFactor()
	}
	// Ebitengine rounds the size of a window, but truncates that of a browser's canvas.
	whole := math.Round
	if runtime.GOOS == "js" {
		whole = math.Floor
	}
	pixels := func(length float64) int { return max(int(whole(length*w.deviceScale)), 1) }
	w.size = image.Pt(pixels(width), pixels(height))
	return float64(w.size.X), float64(w.size.Y)
}

// Layout is required by ebiten.Game, but Ebitengine calls LayoutF instead.
func (w *window) Layout(width, height int) (int, int) { return width, height }
