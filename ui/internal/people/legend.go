package people

import (
	"fmt"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Legend says which kinds of bond are hidden. The zero Legend hides none.
type Legend struct{ hidden map[string]bool }

const legendRow, sampleWidth = 24, 24

// Hides reports whether a kind is left out.
func (l *Legend) Hides(kind string) bool { return l.hidden[kind] }

// Draw shows a button for each kind, which hides or shows it, and then what a line's width means. It takes as many
// rows as it needs from the top of r.
func (l *Legend) Draw(c *kit.Context, s *model.State, id string, r *geom.Rect) {
	row := r.CutTop(legendRow)
	take := func(width float64) geom.Rect {
		if width > row.W && row.W < r.W {
			row = r.CutTop(legendRow)
		}
		cell := row.CutLeft(width)
		row.CutLeft(3)
		return cell.Inset(0, 1)
	}
	counts := map[string]int{}
	for _, bond := range s.Bonds.All {
		counts[bond.Kind]++
	}
	widthFor := func(label string) float64 { return sampleWidth + c.Width(label, kit.Tiny) + 17 }
	for _, kind := range s.Setting.Bonds {
		// There is room for three digits, so that the buttons stay still as the counts change.
		l.kindButton(c, s, id, take(widthFor(kind+" 000")), kind, counts[kind])
	}

	plain := style{colour: palette.Dim}
	key := take(widthFor("mutual")+widthFor("one-sided")).Inset(5, 0)
	plain.sample(c, key.CutLeft(sampleWidth), true, false)
	key.CutLeft(6)
	c.CutLabel(&key, "mutual", kit.Tiny, 10)
	plain.sample(c, key.CutLeft(sampleWidth), false, false)
	key.CutLeft(6)
	c.Label(key, "one-sided", kit.Tiny)
}

func (l *Legend) kindButton(c *kit.Context, s *model.State, id string, cell geom.Rect, kind string, count int) {
	if c.Item(id+"/"+kind, cell, !l.hidden[kind]) {
		if l.hidden == nil {
			l.hidden = map[string]bool{}
		}
		l.hidden[kind] = !l.hidden[kind]
	}
	c.Tip(cell, "Hide or show these bonds")
	cell = cell.Inset(5, 0)
	look, text := styleOf(s.Setting, kind), kit.Tiny.In(palette.Text)
	if l.hidden[kind] {
		look.colour, text = palette.Line, kit.Tiny
	}
	look.sample(c, cell.CutLeft(sampleWidth), true, false)
	cell.CutLeft(6)
	width := c.Label(cell, fmt.Sprint(kind, " ", count), text)
	if l.hidden[kind] {
		// A hidden kind's label is struck through.
		c.Fill(geom.R(cell.X, cell.Mid().Y, width, 1), palette.Dim)
	}
}
