package kit

import (
	"image/color"
	"strings"
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// Label draws one line at the left of r, and returns its width. A line that
// does not fit ends in an ellipsis and shows in full on hover.
func (c *Context) Label(r geom.Rect, text string, style paint.Style) float64 {
	return c.aligned(r, text, style, 0)
}

// LabelRight is Label at the right of r.
func (c *Context) LabelRight(r geom.Rect, text string, style paint.Style) float64 {
	return c.aligned(r, text, style, 1)
}

// LabelMid is Label in the middle of r.
func (c *Context) LabelMid(r geom.Rect, text string, style paint.Style) {
	c.aligned(r, text, style, 0.5)
}

// Lead is Label, and takes the room that it used, and a gap, from r.
func (c *Context) Lead(r *geom.Rect, text string, style paint.Style, gap float64) {
	if text != "" {
		r.CutLeft(c.Label(*r, text, style) + gap)
	}
}

func (c *Context) aligned(r geom.Rect, text string, style paint.Style, share float64) float64 {
	if !r.Overlaps(c.Clip()) {
		return 0
	}
	shown := c.Shorten(text, style, r.W)
	if shown != text {
		c.Tip(r, text)
	}
	width := c.Width(shown, style)
	c.Text(shown, style, geom.Pt(r.X+(r.W-width)*share, r.Mid().Y))
	return width
}

// Heading titles a section, with a note beside it.
func (c *Context) Heading(r geom.Rect, title, note string) {
	c.Lead(&r, strings.ToUpper(title), Caption, 8)
	c.Label(r, note, Note)
}

// HeadingWidth is the width of a Heading's title.
func (c *Context) HeadingWidth(title string) float64 { return c.Width(strings.ToUpper(title), Caption) }

// ProseHeight is the height of text wrapped to a width.
func (c *Context) ProseHeight(text string, style paint.Style, width float64) float64 {
	return float64(len(c.Wrap(text, style, width))) * style.Leading()
}

// Prose wraps text from the top of r.
func (c *Context) Prose(r geom.Rect, text string, style paint.Style) {
	for i, line := range c.Wrap(text, style, r.W) {
		c.Text(line, style, geom.Pt(r.X, r.Y+(float64(i)+0.5)*style.Leading()))
	}
}

// Lines is Prose that stays within r: the last line that fits is a Label of all the rest.
func (c *Context) Lines(r geom.Rect, text string, style paint.Style) {
	lines := c.Wrap(text, style, r.W)
	for i, line := range lines {
		row := r.CutTop(style.Leading())
		if r.H < style.Leading() {
			c.Label(row, strings.Join(lines[i:], " "), style)
			return
		}
		c.Label(row, line, style)
	}
}

// Placeholder says why r is empty.
func (c *Context) Placeholder(r geom.Rect, text string) {
	lines := c.Wrap(text, Note, min(r.W-24, 300))
	y := r.Mid().Y - float64(len(lines))*Note.Leading()/2
	for i, line := range lines {
		c.LabelMid(geom.R(r.X, y+float64(i)*Note.Leading(), r.W, Note.Leading()), line, Note)
	}
}

// Card draws a raised box with a border.
func (c *Context) Card(r geom.Rect, border color.NRGBA) {
	c.Round(r, Radius, palette.Card)
	c.Outline(r, Radius, 1, border)
}

// Item makes a row of a list clickable, and lights it when it is chosen or hovered.
func (c *Context) Item(id string, r geom.Rect, chosen bool) (clicked bool) {
	touch := c.Sense(id, r)
	if chosen || touch.Hovered {
		c.Round(r, 5, palette.Card)
	}
	c.Clickable = c.Clickable || touch.Hovered
	return touch.Clicked
}

// tipDelay keeps tips out of the way of a pointer that is only passing or has just clicked.
const tipDelay = 450 * time.Millisecond

// Tip shows text by the pointer once it rests on r. A first line of several is its title.
func (c *Context) Tip(r geom.Rect, text string) {
	if c.rested >= tipDelay {
		c.Readout(r, text)
	}
}

// Readout is a Tip that shows at once.
func (c *Context) Readout(r geom.Rect, text string) {
	if text != "" && !c.pointer.Down && c.Over(r) {
		c.tip, c.tipBeside = text, geom.Rect{}
	}
}

// ReadoutBeside is a Readout that keeps clear of r when there is room at its left.
func (c *Context) ReadoutBeside(r geom.Rect, text string) {
	c.Readout(r, text)
	c.tipBeside = r
}

func (c *Context) drawTip() {
	if c.tip == "" {
		return
	}
	const widest, padX, padY = 340, 10, 7
	title, rest, titled := strings.Cut(c.tip, "\n")
	first := Small
	if titled {
		first = Small.Strong()
	}
	lines := c.Wrap(title, first, widest)
	titleLines := len(lines)
	if titled {
		lines = append(lines[:titleLines:titleLines], c.Wrap(rest, Small, widest)...)
	}
	style := func(i int) paint.Style {
		if i < titleLines {
			return first
		}
		return Small.In(palette.Mix(palette.Dim, palette.Text, 0.5))
	}
	r := geom.R(c.Cursor.X+12, c.Cursor.Y+18, 0, float64(len(lines))*Small.Leading()+2*padY)
	for i, line := range lines {
		r.W = max(r.W, c.Width(line, style(i))+2*padX)
	}
	window := c.Clip().Inset(4, 4)
	if c.tipBeside.X > r.W+24 {
		r.X, r.Y = c.tipBeside.X-r.W-20, c.Cursor.Y-r.H/2
	}
	r.X = geom.Clamp(r.X, window.X, window.Right()-r.W)
	if r.Bottom() > window.Bottom() {
		r.Y = max(c.Cursor.Y-10-r.H, window.Y)
	}
	c.Card(r, palette.Mix(palette.Line, palette.Dim, 0.4))
	for i, line := range lines {
		c.Text(line, style(i), geom.Pt(r.X+padX, r.Y+padY+(float64(i)+0.5)*Small.Leading()))
	}
	c.Name("tip", r)
	c.Overlay(r)
}
