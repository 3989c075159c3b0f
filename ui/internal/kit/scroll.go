package kit

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// Scroll is how far a page is scrolled.
type Scroll struct {
	Offset float64
	// Touched says that the user has scrolled it.
	Touched bool
	height  float64
}

// Gutter is the room that a scroll bar takes at the right of its page.
const Gutter = 10

const wheelStep = 44

// Page lets draw fill a column as long as it likes, and shows a part of it in r.
// The scroll bar stands in the Gutter to the right of r.
func (c *Context) Page(id string, r geom.Rect, scroll *Scroll, draw func(*Column)) {
	track := geom.R(r.Right(), r.Y, Gutter, r.H)
	c.Name(id, r)
	if hidden := scroll.height - r.H; hidden > 0.5 {
		thumb := max(r.H*r.H/scroll.height, 24)
		touch := c.Sense(id+"/bar", track)
		if touch.Held {
			scroll.Offset, scroll.Touched = (c.Cursor.Y-r.Y-thumb/2)/(r.H-thumb)*hidden, true
		}
		if turn := c.Wheel(geom.R(r.X, r.Y, r.W+Gutter, r.H)); turn != 0 {
			scroll.Offset, scroll.Touched = scroll.Offset-turn*wheelStep, true
		}
		scroll.Offset = geom.Clamp(scroll.Offset, 0, hidden)
		colour := palette.Mix(palette.Line, palette.Dim, 0.3)
		if touch.Hovered || touch.Held {
			colour = palette.Dim
		}
		c.Round(geom.R(track.X+4, r.Y+(r.H-thumb)*scroll.Offset/hidden, 4, thumb), 2, colour)
	} else {
		scroll.Offset = 0
	}
	top := r.Y - scroll.Offset
	column := Column{Context: c, X: r.X, Y: top, W: r.W}
	c.Clipped(r, func() { draw(&column) })
	height := column.Y - top
	if (height > r.H+0.5) != (scroll.height > r.H+0.5) || scroll.Offset > max(height-r.H, 0)+0.5 {
		c.Unsettled = true
	}
	scroll.height = height
}

// Column stacks things from the top down.
type Column struct {
	*Context
	X, Y, W float64
}

// Take gives the next strip.
func (c *Column) Take(height float64) geom.Rect {
	c.Y += height
	return geom.R(c.X, c.Y-height, c.W, height)
}

// Shows reports whether any of a strip is in sight.
func (c *Column) Shows(r geom.Rect) bool { return r.Overlaps(c.Clip()) }

// Section starts a section.
func (c *Column) Section(title, note string) {
	c.Take(8)
	c.Heading(c.Take(24), title, note)
}

// Paragraph adds wrapped text.
func (c *Column) Paragraph(text string, style paint.Style) {
	c.Prose(c.Take(c.ProseHeight(text, style, c.W)), text, style)
}

// Pairs adds a table of names and values.
func (c *Column) Pairs(pairs []view.Pair) {
	names := 0.0
	for _, pair := range pairs {
		names = max(names, c.Width(pair.Name, Note))
	}
	names = min(names, c.W/2)
	for _, pair := range pairs {
		row := c.Take(c.ProseHeight(pair.Value, Small, c.W-names-12) + 3)
		c.Label(geom.R(row.X, row.Y, names, Small.Leading()), pair.Name, Note)
		row.CutLeft(names + 12)
		c.Prose(row, pair.Value, Small)
	}
}

// Flow adds buttons, in as many rows as they need.
func (c *Column) Flow(buttons []Button) {
	for len(buttons) > 0 {
		n := 1
		for n < len(buttons) && c.ButtonWidth(buttons[:n+1]...) <= c.W {
			n++
		}
		_, _, height := buttons[0].look()
		c.Buttons(c.Take(height), buttons[:n]...)
		c.Take(buttonGap)
		buttons = buttons[n:]
	}
}
