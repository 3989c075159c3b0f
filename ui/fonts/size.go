package fonts

import "math"

// Size is a font's size in device pixels. In a shrunken window, whose scale can be anything, it is whole:
// Ebitengine draws every letter again for a new size, and keeps some memory for good each time that it drops an old one.
func Size(size, scale float64) float64 {
	if scale >= 1 {
		return size * scale
	}
	return max(math.Floor(size*scale+0.25), 1)
}
