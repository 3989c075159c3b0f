// Package outline draws an explanation as sentences that fold, each with its links.
package outline

import (
	"fmt"
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const (
	markWidth = 15
	pad       = 3
)

// Draw adds the outline of the answer on show to a column. Controls are named by their row's number.
func Draw(column *kit.Column, s *model.State, id string, style paint.Style) {
	rows := s.Outline()
	deepest := 1
	for _, row := range rows {
		deepest = max(deepest, row.Depth)
	}
	// Indent less in a deep outline, so that the deepest sentence still has room.
	indent := min(style.Size, math.Floor(column.W/3/float64(deepest)))
	for i, row := range rows {
		rowID := fmt.Sprintf("%s/%d", id, i)
		if row.Depth == 0 {
			section(column, s, rowID, row)
		} else {
			sentence(column, s, rowID, row, style, indent)
		}
	}
	column.Take(6)
}

func section(column *kit.Column, s *model.State, id string, row model.Row) {
	column.Take(6)
	r := column.Take(22)
	if row.Folds {
		if column.Item(id+"/section", r, false) {
			s.Fold(row)
		}
	}
	mark(column.Context, r.CutLeft(markWidth), row)
	column.Heading(r, row.Text, "")
	r.CutLeft(column.HeadingWidth(row.Text) + 8)
	column.Fill(geom.R(r.X, r.Mid().Y, r.W, 1), palette.Line)
}

func sentence(column *kit.Column, s *model.State, id string, row model.Row, style paint.Style, indent float64) {
	c := column.Context
	left := float64(row.Depth-1) * indent
	leading := style.Leading()
	switch {
	case row.Failed:
		style.Color = kit.Bad
	case row.Depth > 1:
		style.Color = palette.Mix(palette.Dim, palette.Text, 0.65)
	}
	width := column.W - left - markWidth
	lines := c.Wrap(row.Text, style, width)
	links := linksOf(s, row.Step)
	r := column.Take(place(c, links, lines, style, width) + 2*pad)
	if !column.Shows(r) {
		return
	}
	for level := 1; level < row.Depth; level++ {
		c.Fill(geom.R(r.X+float64(level-1)*indent+6, r.Y, 1, r.H), palette.Line)
	}
	r.CutLeft(left)
	origin := geom.Pt(r.X+markWidth, r.Y+pad)
	// The links ask for the pointer first, or their row would take the press.
	for i := range links {
		links[i].sense(c, id, origin)
	}
	arrow := geom.R(r.X, origin.Y, markWidth, leading)
	if row.Folds {
		name := id + "/fold"
		if row.More != nil {
			name = id + "/more"
		}
		if c.Item(name, r, false) {
			s.Fold(row)
		}
		// Report only the arrow as this control's place, since the middle of the row may be a link.
		c.Name(name, arrow)
	}
	mark(c, arrow, row)
	c.Prose(geom.R(origin.X, origin.Y, width, 0), row.Text, style)
	for _, link := range links {
		link.paint(c, style)
	}
}

func mark(c *kit.Context, r geom.Rect, row model.Row) {
	at := geom.Pt(r.X+6.5, r.Mid().Y)
	switch {
	case row.Open:
		c.Mark(paint.ArrowDown, at, 9, palette.Dim)
	case row.Folds:
		c.Mark(paint.ArrowRight, at, 9, palette.Accent)
	default:
		c.Mark(paint.Disc, at, 4, palette.Mix(palette.Line, palette.Dim, 0.6))
	}
}
