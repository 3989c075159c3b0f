package kit

import (
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
)

// longestLine keeps a whole document that is pasted by mistake from stalling every frame.
const longestLine = 2000

// line is a line of text. What lies between its caret and its anchor is selected.
type line struct {
	runes         []rune
	caret, anchor int
}

func (l *line) selection() (from, to int) { return min(l.caret, l.anchor), max(l.caret, l.anchor) }

func (l *line) moveTo(caret int, selecting bool) {
	l.caret = caret
	if !selecting {
		l.anchor = caret
	}
}

// press applies a stroke. If the text that it types does not fit, it changes nothing and returns false.
func (l *line) press(s view.Stroke) (fits bool) {
	before, after := l.selection()
	if before == after || s.Shift {
		before, after = max(l.caret-1, 0), min(l.caret+1, len(l.runes))
	}
	switch {
	case s.Text != "":
		return l.replace(oneLine(s.Text))
	case s.Command && s.Key == "a":
		l.anchor, l.caret = 0, len(l.runes)
	case s.Key == view.KeyHome:
		l.moveTo(0, s.Shift)
	case s.Key == view.KeyEnd:
		l.moveTo(len(l.runes), s.Shift)
	case s.Key == view.KeyLeft:
		l.moveTo(before, s.Shift)
	case s.Key == view.KeyRight:
		l.moveTo(after, s.Shift)
	case s.Key == view.KeyBackspace:
		l.erase(before)
	case s.Key == view.KeyDelete:
		l.erase(after)
	}
	return true
}

// erase deletes the selection or, if there is none, the text between the caret and upTo.
func (l *line) erase(upTo int) {
	if l.caret == l.anchor {
		l.anchor = upTo
	}
	l.replace(nil)
}

func (l *line) replace(text []rune) (fits bool) {
	from, to := l.selection()
	if len(l.runes)-(to-from)+len(text) > longestLine {
		return false
	}
	l.runes = slices.Replace(l.runes, from, to, text...)
	l.moveTo(from+len(text), false)
	return true
}

// oneLine joins pasted lines with a space.
func oneLine(text string) []rune {
	return []rune(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
}
