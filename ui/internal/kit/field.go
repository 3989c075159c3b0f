package kit

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/ui/internal/geom"
)

// Field is a line of text that the user types.
type Field struct {
	line
	// Wrong marks it until it is next edited.
	Wrong error

	scrolled float64
	// held is the key that repeats once untilRepeat has run out.
	held        ebiten.Key
	untilRepeat time.Duration
	idle        time.Duration
}

const (
	repeatAfter = 400 * time.Millisecond
	repeatEvery = 35 * time.Millisecond
	blinkEvery  = 530 * time.Millisecond
)

// Text is what has been typed.
func (f *Field) Text() string { return string(f.runes) }

// Clear empties it.
func (f *Field) Clear() { *f = Field{} }

// Typing reports whether a field that this pass has drawn has the keyboard.
func (c *Context) Typing() bool { return c.focus != nil }

// ReleaseKeyboard takes the keyboard from the field that has it.
func (c *Context) ReleaseKeyboard() { c.focus, c.lastFocus = nil, nil }

// Field draws a field, with a hint while it is empty, and reports whether Enter was pressed.
// A click gives it the keyboard. Esc, a click elsewhere or a pass without it takes that away.
func (c *Context) Field(id string, r geom.Rect, f *Field, hint string) (entered bool) {
	touch, inside := c.Sense(id, r), r.Inset(8, 0)
	focused := touch.Pressed || c.lastFocus == f && !c.pointer.Pressed
	if touch.Held {
		f.caret, f.idle = f.nearest(c, c.Cursor.X-inside.X+f.scrolled), 0
	}
	if focused {
		f.edit(c.Elapsed)
		entered = inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
		focused = !inpututil.IsKeyJustPressed(ebiten.KeyEscape)
		// A key is to be had only in the frame of its press.
		c.Unsettled = true
	}
	border := palette.Line
	if focused {
		c.focus, border = f, palette.Accent
	}
	if f.Wrong != nil {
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
		c.Text(f.Text(), Code, geom.Pt(inside.X-f.scrolled, r.Mid().Y))
		if focused && f.idle/blinkEvery%2 == 0 {
			c.Fill(geom.Around(geom.Pt(inside.X-f.scrolled+caret, r.Mid().Y), 1, 16), palette.Text)
		}
	})
	return entered
}

func (f *Field) widthTo(c *Context, caret int) float64 { return c.Width(string(f.runes[:caret]), Code) }

func (f *Field) nearest(c *Context, x float64) (caret int) {
	for caret < len(f.runes) && math.Abs(f.widthTo(c, caret+1)-x) <= math.Abs(f.widthTo(c, caret)-x) {
		caret++
	}
	return caret
}

func (f *Field) edit(elapsed time.Duration) {
	text, caret := f.Text(), f.caret
	f.insert(ebiten.AppendInputChars(nil))
	f.untilRepeat -= elapsed
	for _, key := range editingKeys {
		switch {
		case inpututil.IsKeyJustPressed(key):
			f.held, f.untilRepeat = key, repeatAfter
			f.press(key)
		case key == f.held && f.untilRepeat <= 0 && ebiten.IsKeyPressed(key):
			f.untilRepeat = repeatEvery
			f.press(key)
		}
	}
	if f.idle += elapsed; f.caret != caret {
		f.idle = 0
	}
	if f.Text() != text {
		f.Wrong, f.idle = nil, 0
	}
}
