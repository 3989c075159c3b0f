package kit

import (
	"image/color"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/palette"
)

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
