package kit

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestALineIsEditedAtItsCaret(t *testing.T) {
	var l line
	for _, c := range []struct {
		typed string
		key   ebiten.Key
		want  string
	}{
		{"", ebiten.KeyBackspace, "|"},
		{"añb", ebiten.KeyArrowRight, "añb|"},
		{"", ebiten.KeyDelete, "añb|"},
		{"", ebiten.KeyArrowLeft, "añ|b"},
		{"", ebiten.KeyBackspace, "a|b"},
		{"cd", ebiten.KeyDelete, "acd|"},
		{"", ebiten.KeyHome, "|acd"},
		{"", ebiten.KeyArrowLeft, "|acd"},
		{"", ebiten.KeyArrowRight, "a|cd"},
		{"e", ebiten.KeyEnd, "aecd|"},
	} {
		l.insert([]rune(c.typed))
		l.press(c.key)
		if got := string(l.runes[:l.caret]) + "|" + string(l.runes[l.caret:]); got != c.want {
			t.Fatalf("after %q and %v: got %q, want %q", c.typed, c.key, got, c.want)
		}
	}
}
