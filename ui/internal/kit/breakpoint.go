package kit

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// BreakMark is the sign of a breakpoint: a pause in a disc. It is hollow where one could be set.
func (c *Context) BreakMark(at geom.Point, set bool) {
	const size = 15
	bars := Bad
	if set {
		c.Mark(paint.Disc, at, size, Bad)
		bars = palette.Background
	} else {
		c.Hollow(paint.Disc, at, size, 1, Bad)
	}
	c.Mark(paint.Bars, at, 7, bars)
}
