package kit

import (
	"strings"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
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

// CutLabel draws a Label, and cuts its width and a gap from the left of r.
func (c *Context) CutLabel(r *geom.Rect, text string, style paint.Style, gap float64) {
	if text != "" {
		width := c.Label(*r, text, style)
		r.CutLeft(width + gap)
	}
}

// CutLabelRight draws a LabelRight, and cuts its width and a gap from the right of r.
func (c *Context) CutLabelRight(r *geom.Rect, text string, style paint.Style, gap float64) {
	width := c.LabelRight(*r, text, style)
	r.CutRight(width + gap)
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
	c.CutLabel(&r, strings.ToUpper(title), Caption, 8)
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

// Lines is like Prose but stays within r. The last line that fits holds all the remaining text, shortened as by Label.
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
