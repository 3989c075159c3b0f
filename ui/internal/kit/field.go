package kit

import (
	"fmt"
	"sort"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/palette"
)

// Field is a line of text that the user types.
type Field struct {
	line
	// Err, if set, gives the field a red border. The next edit clears it.
	Err error

	scrolled float64
	idle     time.Duration
}

const blinkEvery = 530 * time.Millisecond

// Text is what has been typed.
func (f *Field) Text() string { return string(f.runes) }

// Clear empties it.
func (f *Field) Clear() { *f = Field{} }

// Offer fills it with text that is selected, so that typing replaces it.
func (f *Field) Offer(text string) {
	f.Clear()
	f.replace(oneLine(text))
	f.anchor = 0
}

// GiveKeyboard gives the keyboard to a field that is about to be drawn.
func (c *Context) GiveKeyboard(f *Field) { c.lastFocus = f }

// Typing reports whether a field that this pass has drawn has the keyboard.
func (c *Context) Typing() bool { return c.focus != nil }

// ReleaseKeyboard takes the keyboard from the field that has it.
func (c *Context) ReleaseKeyboard() { c.focus, c.lastFocus = nil, nil }

// Field draws a field, with a hint while it is empty, and reports whether Enter was pressed. A click gives it the
// keyboard. It loses the keyboard on Esc, on a click elsewhere, or in a pass that does not draw it.
func (c *Context) Field(id string, r geom.Rect, f *Field, hint string) (entered bool) {
	touch := c.Sense(id, r)
	inside := r.Inset(8, 0)
	focused := touch.Pressed || c.lastFocus == f && !c.pointer.Pressed
	if touch.Held {
		f.moveTo(f.nearest(c, c.Cursor.X-inside.X+f.scrolled), !touch.Pressed)
		f.idle = 0
	}
	if focused {
		var escaped bool
		entered, escaped = f.edit(c.Strokes, c.Elapsed)
		focused = !escaped
		// The caller may act on Enter, and what that changes may already have been drawn.
		c.NeedsRedraw = c.NeedsRedraw || len(c.Strokes) > 0
	}
	border := palette.Line
	if focused {
		c.focus = f
		border = palette.Accent
	}
	if f.Err != nil {
		border = Bad
	}
	c.Clickable = c.Clickable || touch.Hovered
	c.Round(r, 6, palette.Background)
	c.Outline(r, 6, 1, border)

	caret := f.widthTo(c, f.caret)
	f.scrolled = geom.Clamp(geom.Clamp(f.scrolled, caret-inside.W, caret), 0, f.widthTo(c, len(f.runes))-inside.W)
	c.Clipped(inside.Inset(-2, 0), func() {
		if len(f.runes) == 0 {
			c.Label(inside, hint, Code.In(palette.Mix(palette.Line, palette.Dim, 0.6)))
		}
		if from, to := f.selection(); focused && from < to {
			left := f.widthTo(c, from)
			c.Fill(geom.R(inside.X-f.scrolled+left, r.Mid().Y-9, f.widthTo(c, to)-left, 18), palette.Mix(palette.Background, palette.Accent, 0.45))
		}
		c.Text(f.Text(), Code, geom.Pt(inside.X-f.scrolled, r.Mid().Y))
		if focused && f.idle/blinkEvery%2 == 0 {
			c.Fill(geom.Around(geom.Pt(inside.X-f.scrolled+caret, r.Mid().Y), 1, 16), palette.Text)
		}
	})
	return entered
}

func (f *Field) widthTo(c *Context, caret int) float64 { return c.Width(string(f.runes[:caret]), Code) }

// nearest returns the caret position that is closest to x.
func (f *Field) nearest(c *Context, x float64) int {
	return sort.Search(len(f.runes), func(i int) bool { return f.widthTo(c, i)+f.widthTo(c, i+1) > 2*x })
}

func (f *Field) edit(strokes []view.Stroke, elapsed time.Duration) (entered, escaped bool) {
	text := f.Text()
	f.idle += elapsed
	for _, stroke := range strokes {
		fits := f.press(stroke)
		if !fits {
			f.Err = fmt.Errorf("that does not fit: the field holds %d characters", longestLine)
		}
		f.idle = 0
		entered = entered || stroke.Key == view.KeyEnter && !stroke.Repeat
		escaped = escaped || stroke.Key == view.KeyEscape
	}
	if f.Text() != text {
		f.Err = nil
	}
	return entered, escaped
}
