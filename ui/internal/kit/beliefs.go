package kit

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// MemoryShape is the marker of a memory.
func MemoryShape(v *view.Vertex) paint.Shape {
	if v.Plan {
		return paint.Flag
	}
	return KindShape(v.Kind)
}

// VersionMark draws the letter of a version on its colour, as the map does.
func (c *Context) VersionMark(at geom.Point, key view.VersionKey) {
	const side = 16
	style := Tiny.Strong().In(palette.Background)
	width := c.Width(key.Letter(), style)
	c.Round(geom.Around(at, max(side, width+4), side), side/2, palette.Version(key))
	c.Text(key.Letter(), style, at.Sub(geom.Pt(width/2, 0)))
}

// CutFalseTag marks a false memory at the right of a row, and cuts the mark's width from it. Others get nothing.
func (c *Context) CutFalseTag(row *geom.Rect, truth view.Truth) {
	if !truth.IsFalse() {
		return
	}
	style := Tiny.Strong().In(palette.Background)
	width := c.Width("false", style) + 8
	tag := geom.Around(row.CutRight(width+10).Mid(), width, 15)
	c.Round(tag, 4, palette.False)
	c.LabelMid(tag, "false", style)
}
