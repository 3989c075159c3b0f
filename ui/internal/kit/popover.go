package kit

import (
	"slices"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/palette"
)

// Popover draws a box over the world and returns the area inside it. dismissed reports a press outside both the
// box and the controls named openers, on which the caller should close it.
func (c *Context) Popover(id string, r geom.Rect, openers ...string) (inside geom.Rect, dismissed bool) {
	c.Round(r, Radius, palette.Panel)
	c.Outline(r, Radius, 1, palette.Accent)
	c.Float(r)
	c.Name(id, r)
	onOpener := slices.ContainsFunc(openers, func(opener string) bool { return c.pointer.At.In(c.Named[opener]) })
	return r.Inset(12, 8), c.pointer.Pressed && !r.Has(c.Cursor) && !onOpener
}
