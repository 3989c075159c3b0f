package graph

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/palette"
)

// Filter says which kinds of memory are hidden. A nil one hides none.
type Filter [4]bool

var kindNames = [...]string{view.KindRoom: "rooms", view.KindThing: "things", view.KindAgent: "people", view.KindEvent: "events"}

// Hides reports whether a kind is left out.
func (f *Filter) Hides(kind view.Kind) bool { return f != nil && f[kind] }

// Draw shows the legend, where a click on a kind hides or shows it.
func (f *Filter) Draw(c *kit.Context, id string, r geom.Rect, memory *view.Memory) {
	var counts [len(kindNames)]int
	for _, v := range memory.Vertices {
		counts[v.Kind]++
	}
	width := r.W / float64(len(kindNames))
	for kind, name := range kindNames {
		cell := r.CutLeft(width).Inset(1, 0)
		if c.Item(id+"/"+name, cell, !f[kind]) {
			f[kind] = !f[kind]
		}
		c.Tip(cell, "Hide or show the "+name)
		icon := cell.CutLeft(21).Mid().Add(geom.Pt(1, 0))
		shape := kit.KindShape(view.Kind(kind))
		label := fmt.Sprintf("%d %s", counts[kind], name)
		if f[kind] {
			c.Hollow(shape, icon, 11, 1, palette.Dim)
			// A hidden kind's label is struck through.
			labelWidth := c.Label(cell, label, kit.Tiny)
			c.Fill(geom.R(cell.X, cell.Mid().Y, labelWidth, 1), palette.Dim)
			continue
		}
		c.Mark(shape, icon, 11, palette.Neutral)
		c.Label(cell, label, kit.Tiny.In(palette.Text))
	}
}
