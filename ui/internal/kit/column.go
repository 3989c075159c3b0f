package kit

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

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
func (c *Column) Pairs(pairs []view.Pair) { c.PairsOver(pairs, func(int, geom.Rect) {}) }

// PairsOver is Pairs, and calls under for each row before it writes on it.
func (c *Column) PairsOver(pairs []view.Pair, under func(index int, row geom.Rect)) {
	names := 0.0
	for _, pair := range pairs {
		names = max(names, c.Width(pair.Name, Note))
	}
	names = min(names, c.W/2)
	for i, pair := range pairs {
		row := c.Take(c.ProseHeight(pair.Value, Small, c.W-names-12) + 3)
		under(i, row)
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

// Keys adds a row for each key and what it does.
func (c *Column) Keys(rows [][2]string) {
	for _, control := range rows {
		row := c.Take(21)
		keycap := row.CutLeft(68).Inset(0, 1)
		c.Round(keycap, 5, palette.Line)
		c.LabelMid(keycap, control[0], Small.Strong())
		row.CutLeft(10)
		c.Label(row, control[1], Small)
	}
}
