package kit

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// line is a line of text with a caret.
type line struct {
	runes []rune
	caret int
}

func (l *line) insert(typed []rune) {
	l.runes = slices.Insert(l.runes, l.caret, typed...)
	l.caret += len(typed)
}

// editingKeys are those that press knows.
var editingKeys = []ebiten.Key{ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyBackspace, ebiten.KeyDelete}

func (l *line) press(key ebiten.Key) {
	before, after := max(l.caret-1, 0), min(l.caret+1, len(l.runes))
	switch key {
	case ebiten.KeyHome:
		l.caret = 0
	case ebiten.KeyEnd:
		l.caret = len(l.runes)
	case ebiten.KeyArrowLeft:
		l.caret = before
	case ebiten.KeyArrowRight:
		l.caret = after
	case ebiten.KeyBackspace:
		l.runes, l.caret = slices.Delete(l.runes, before, l.caret), before
	case ebiten.KeyDelete:
		l.runes = slices.Delete(l.runes, l.caret, after)
	}
}
