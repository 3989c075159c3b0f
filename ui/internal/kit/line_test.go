package kit

import (
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestALineIsEditedAtItsCaretOrOverItsSelection(t *testing.T) {
	var l line
	all := view.Stroke{Key: "a", Command: true}
	// The caret is | and the other end of the selection is ^.
	for _, c := range []struct {
		stroke view.Stroke
		want   string
	}{
		{view.Stroke{Key: view.KeyBackspace}, "|"},
		{view.Stroke{Text: "añb"}, "añb|"},
		{view.Stroke{Key: view.KeyRight}, "añb|"},
		{view.Stroke{Key: view.KeyDelete}, "añb|"},
		{view.Stroke{Key: view.KeyLeft}, "añ|b"},
		{view.Stroke{Key: view.KeyBackspace}, "a|b"},
		{view.Stroke{Key: " ", Text: " "}, "a |b"},
		{view.Stroke{Key: view.KeyDelete}, "a |"},
		{view.Stroke{Key: view.KeyHome}, "|a "},
		{view.Stroke{Key: view.KeyLeft}, "|a "},
		{view.Stroke{Key: view.KeyRight}, "a| "},
		{all, "^a |"},
		{view.Stroke{Text: "x and\r\n\ty\n"}, "x and y|"},
		{view.Stroke{Key: view.KeyLeft, Shift: true}, "x and |y^"},
		{view.Stroke{Key: view.KeyLeft, Shift: true}, "x and| y^"},
		{view.Stroke{Key: view.KeyBackspace}, "x and|"},
		{all, "^x and|"},
		{view.Stroke{Text: strings.Repeat("z", longestLine+1)}, "^x and|"},
		{view.Stroke{Key: view.KeyLeft}, "|x and"},
		{view.Stroke{Key: view.KeyEnd, Shift: true}, "^x and|"},
		{view.Stroke{Key: view.KeyDelete}, "|"},
	} {
		l.press(c.stroke)
		shown := slices.Insert(slices.Clone(l.runes), l.caret, '|')
		if l.anchor < l.caret {
			shown = slices.Insert(shown, l.anchor, '^')
		} else if l.anchor > l.caret {
			shown = slices.Insert(shown, l.anchor+1, '^')
		}
		if string(shown) != c.want {
			t.Fatalf("after %+v: got %q, want %q", c.stroke, string(shown), c.want)
		}
	}
}
