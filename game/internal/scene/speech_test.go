package scene

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/session/view"
)

func TestBubblesStayApartInsideAndStill(t *testing.T) {
	room := placementLimits{bounds: image.Rect(20, 40, 820, 540), gap: 4, reach: 140}
	rapid.Check(t, func(t *rapid.T) {
		slots := make([]slot, rapid.IntRange(1, mostBubbles).Draw(t, "count"))
		spread := rapid.IntRange(1, 480).Draw(t, "spread")
		for i := range slots {
			feet := image.Pt(40+rapid.IntRange(0, spread).Draw(t, "x"), 60+rapid.IntRange(0, spread).Draw(t, "y"))
			size := image.Pt(rapid.IntRange(24, 180).Draw(t, "width"), rapid.IntRange(20, 70).Draw(t, "height"))
			slots[i] = slot{speaker: standingOn(feet, image.Pt(20, 50)), preferred: standingOn(feet.Sub(image.Pt(0, 57)), size)}
		}
		settleAll := func() []slot {
			var taken []image.Rectangle
			for i := range slots {
				taken = slots[i].place(room, taken)
			}
			return slices.Clone(slots)
		}
		first := settleAll()
		if !first[0].shown {
			t.Fatal("the first bubble found no place on an empty screen")
		}
		for i, s := range first {
			if s.shown && (!s.rect().In(room.bounds) || s.rect().Overlaps(s.speaker)) {
				t.Fatalf("bubble %d is at %v", i, s.rect())
			}
			for j, other := range first[:i] {
				if s.shown && other.shown && s.rect().Inset(-room.gap).Overlaps(other.rect()) {
					t.Fatalf("bubbles %d and %d touch", i, j)
				}
			}
		}
		if again := settleAll(); !slices.Equal(again, first) {
			t.Fatalf("bubbles moved while nothing else did: %v, then %v", first, again)
		}
	})
}

func TestABubbleDoesNotFlipAsItsSpeakerSways(t *testing.T) {
	room := placementLimits{bounds: image.Rect(0, 0, 400, 60), reach: 140}
	taken := []image.Rectangle{image.Rect(180, 0, 220, 60)}
	var s slot
	for frame := range 6 {
		s.preferred = image.Rect(179, 10, 219, 40).Add(image.Pt(frame%2*2, 0))
		s.place(room, taken)
		if s.rect() != image.Rect(140, 10, 180, 40) {
			t.Fatalf("frame %d: at %v", frame, s.rect())
		}
	}
}

func TestABubbleOutlastsItsSpeechOnlyAtHighSpeed(t *testing.T) {
	start := time.Unix(0, 0)
	for _, test := range []struct {
		speed float64
		later time.Duration
		want  string
	}{{1, time.Millisecond, "Bye"}, {0, time.Millisecond, "Bye"}, {16, 500 * time.Millisecond, "Hello"}, {16, 4 * time.Second, "Bye"}} {
		figures := []figure{{actor: &view.Actor{ID: 1, Speech: "Hello"}}}
		c := speechBubbles{}.update(figures, 0, mostBubbles, test.speed, start)
		figures[0].actor.Speech = "Bye"
		c = c.update(figures, 0, mostBubbles, test.speed, start.Add(test.later))
		if len(c) != 1 || c[0].text != test.want {
			t.Errorf("at speed %v after %v: want only %q", test.speed, test.later, test.want)
		}
	}
}

func TestZoomingOutLeavesAFewBubblesAndTheSelectedOne(t *testing.T) {
	var figures []figure
	for id := range view.ID(6) {
		figures = append(figures, figure{actor: &view.Actor{ID: id + 1, Speech: "Hello"}})
	}
	var c speechBubbles
	for _, most := range []int{5, mostDistantBubbles, 0} {
		c = c.update(figures, 6, most, 1, time.Time{})
		if len(c) != most+1 || c[most].speaker != 6 {
			t.Errorf("with room for %d there are %d bubbles, or none of the selected", most, len(c))
		}
	}
}

func countRunes(line string) float64 { return float64(utf8.RuneCountInString(line)) }

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sentence := rapid.StringOf(rapid.SampledFrom([]rune("aaabé語 \n"))).Draw(t, "sentence")
		width := float64(rapid.IntRange(1, 20).Draw(t, "width"))
		lines := wrap(sentence, width, len(sentence)+1, countRunes)
		for _, line := range lines {
			if line == "" || countRunes(line) > width || line != strings.TrimSpace(line) {
				t.Fatalf("bad line %q", line)
			}
		}
		if strings.Join(strings.Fields(strings.Join(lines, "")), "") != strings.Join(strings.Fields(sentence), "") {
			t.Fatalf("got %q", lines)
		}
	})
}

func TestWrapBreaksAtSpacesAndMarksWhatItCuts(t *testing.T) {
	got := wrap("one two three four five six", 9, 2, countRunes)
	if want := []string{"one two", "three fo…"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
