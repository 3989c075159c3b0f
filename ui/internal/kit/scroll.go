package kit

import (
	"github.com/limbic/limbic/ui/internal/geom"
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

// ScrollArea lets draw fill a column of any height, and shows part of it in r. The scroll bar goes in the Gutter
// to the right of r.
func (c *Context) ScrollArea(id string, r geom.Rect, scroll *Scroll, draw func(*Column)) {
	track := geom.R(r.Right(), r.Y, Gutter, r.H)
	c.Name(id, r)
	if hidden := scroll.height - r.H; hidden > 0.5 {
		thumb := max(r.H*r.H/scroll.height, 24)
		touch := c.Sense(id+"/bar", track)
		if touch.Held {
			scroll.Offset = (c.Cursor.Y - r.Y - thumb/2) / (r.H - thumb) * hidden
			scroll.Touched = true
		}
		turn := c.TakeWheel(geom.R(r.X, r.Y, r.W+Gutter, r.H))
		if turn != 0 {
			scroll.Offset -= turn * wheelStep
			scroll.Touched = true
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
	// The bar was drawn for the last pass's height, so draw again if that was wrong.
	barChanged := (height > r.H+0.5) != (scroll.height > r.H+0.5)
	pastEnd := scroll.Offset > max(height-r.H, 0)+0.5
	if barChanged || pastEnd {
		c.NeedsRedraw = true
	}
	scroll.height = height
}
