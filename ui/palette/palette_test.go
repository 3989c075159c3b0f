package palette_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

func distance(a, b color.NRGBA) float64 {
	return math.Abs(float64(a.R)-float64(b.R)) + math.Abs(float64(a.G)-float64(b.G)) + math.Abs(float64(a.B)-float64(b.B))
}

func TestACalmMoodIsGrey(t *testing.T) {
	if got := palette.Mood(view.Mood{0.5, 0.51, 0.49, 0.5}); got != palette.Neutral {
		t.Errorf("got %v", got)
	}
}

func TestAMildMoodClearlyShowsItsStrongestEmotion(t *testing.T) {
	for axis, ends := range view.Emotions {
		for end, name := range ends {
			mood := view.Mood{0.6, 0.4, 0.6, 0.4}
			mood[axis] = 0.35 + 0.3*float64(end)
			got, full := palette.Mood(mood), palette.Emotion(name)
			if distance(got, full) >= distance(palette.Neutral, full)/5 {
				t.Errorf("%s: got %v, want nearly %v", name, got, full)
			}
		}
	}
}
