package fonts

import "math"

// Size returns a font's size in device pixels. A shrunken window can have any scale, so there the size is rounded
// to a whole number: Ebitengine renders every letter again for each new size, and leaks a little memory for each
// size that it drops.
func Size(size, scale float64) float64 {
	if scale >= 1 {
		return size * scale
	}
	return max(math.Floor(size*scale+0.25), 1)
}
