package kit

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/palette"
)

// Popover floats a list over the world, and gives the room inside it. It reports a press
// anywhere else but on the control that opened it, which should close it.
func (c *Context) Popover(id string, r geom.Rect, opener string) (inside geom.Rect, dismissed bool) {
	c.Round(r, Radius, palette.Panel)
	c.Outline(r, Radius, 1, palette.Accent)
	c.Float(r)
	c.Name(id, r)
	return r.Inset(12, 8), c.pointer.Pressed && !r.Has(c.Cursor) && !c.pointer.At.In(c.Named[opener])
}
