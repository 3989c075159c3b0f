package fonts

import "testing"

func TestShrinkingAWindowPassesThroughFewSizes(t *testing.T) {
	sizes := map[float64]bool{}
	for width := 300; width <= 1200; width++ {
		sizes[Size(13, float64(width)/1200)] = true
	}
	if len(sizes) != 11 || !sizes[3] || !sizes[13] {
		t.Errorf("the sizes are %v, want 3 to 13", sizes)
	}
	if got := Size(13, 1.25); got != 16.25 {
		t.Errorf("at a device's fractional scale the size is %v", got)
	}
}
