package fonts

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

func TestOnlyShrunkenLettersGetAWholeSize(t *testing.T) {
	for scale, want := range map[float64]float64{0.01: 1, 0.5: 6, 0.75: 10, 1: 13, 1.25: 16.25} {
		if got := NewSet(scale).Pixels(13); got != want {
			t.Errorf("at a scale of %v the size is %v, want %v", scale, got, want)
		}
	}
}

func TestEveryFamilyFallsBackOnlyForWhatItLacks(t *testing.T) {
	set := NewSet(2)
	width := func(line string, face text.Face) float64 { return text.AdvanceAt(line, len(line), face) }
	for _, family := range []Family{Regular, Medium, Mono} {
		face, plain := set.Face(family, 12), &text.GoTextFace{Source: set.source(family), Size: 24}
		// Nothing has a glyph for U+0378.
		if got, boxes := width("小明", face), width("\u0378\u0378", face); got != 48 || boxes == got || boxes == 0 {
			t.Errorf("in family %d, 小明 is %v wide, and two boxes are %v", family, got, boxes)
		}
		if width("Zoë", face) != width("Zoë", plain) || face.Metrics() != plain.Metrics() {
			t.Errorf("in family %d, the fallback changed what the Go font can draw", family)
		}
	}
}
