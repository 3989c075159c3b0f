package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout asks for a screen of real pixels, so that text stays sharp at any scale.
func (w *window) Layout(width, height int) (int, int) {
	w.deviceScale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		w.deviceScale = monitor.DeviceScaleFactor()
	}
	pixels := func(length int) int { return max(int(math.Round(float64(length)*w.deviceScale)), 1) }
	w.size = image.Pt(pixels(width), pixels(height))
	return w.size.X, w.size.Y
}
