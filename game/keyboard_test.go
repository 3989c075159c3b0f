package game

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAHeldKeyRepeatsAfterAPauseUntilItIsLetGo(t *testing.T) {
	var r repeater
	repeats := func(down bool, frames int) (n int) {
		for range frames {
			if r.advance(down, 10*time.Millisecond) {
				n++
			}
		}
		return n
	}
	r.start(ebiten.KeyArrowLeft)
	if got := [4]int{repeats(true, 40), repeats(true, 80), repeats(false, 1), repeats(true, 100)}; got != [4]int{0, 16, 0, 0} {
		t.Errorf("it repeated %v times", got)
	}
}

func TestStrokesFollowTheLayout(t *testing.T) {
	keys := func(pressed ...ebiten.Key) []ebiten.Key { return pressed }
	for name, c := range map[string]struct {
		frames []keyFrame
		label  string
		want   []view.Stroke
	}{
		"Caps Lock": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyF), typed: []rune("F")}},
			want:   []view.Stroke{{Key: "f", Text: "F"}},
		},
		"an input method that answers late, and a held key": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyDigit2)}, {typed: []rune("é")}, {typed: []rune("é")}},
			want:   []view.Stroke{{Key: "2", Text: "é"}, {Key: "2", Text: "é", Repeat: true}},
		},
		"a digit that is not where a US keyboard has it": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyDigit3), typed: []rune("1")}},
			want:   []view.Stroke{{Key: "1", Text: "1"}},
		},
		"Dvorak's Ctrl+O": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyControlLeft, ebiten.KeyS), command: true}}, label: "o",
			want: []view.Stroke{{Key: "o", Command: true}},
		},
		"Dvorak's Ctrl+O in a browser with no labels": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyS), typed: []rune("o"), command: true}},
			want:   []view.Stroke{{Key: "o", Command: true}},
		},
		"a letter in the slow frame in which Ctrl is let go": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyS), typed: []rune("s"), command: true, typedPlain: true}}, label: "s",
			want: []view.Stroke{{Key: "s", Text: "s"}},
		},
		"Russian Ctrl+S": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyS), command: true}}, label: "ы",
			want: []view.Stroke{{Key: "s", Command: true}},
		},
		"Polish AltGr+S on Windows": {
			frames: []keyFrame{{pressed: keys(ebiten.KeyS), typed: []rune("ś"), command: true, alt: true}},
			want:   []view.Stroke{{Text: "ś"}},
		},
	} {
		var k keyboard
		var got []view.Stroke
		for _, f := range c.frames {
			f.isDown, f.label = func(ebiten.Key) bool { return false }, func(ebiten.Key) string { return c.label }
			got = append(got, k.strokes(f, time.Second/60)...)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s gives %+v, want %+v", name, got, c.want)
		}
	}
}
