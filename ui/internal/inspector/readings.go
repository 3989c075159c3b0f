package inspector

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const needRow = 26

// needs draws a bar for each of the agent's needs, in rows that it cuts from the top of r. A click on one offers
// to change or plot it.
func (in *Inspector) needs(c *kit.Context, r *geom.Rect) {
	const gap, columns = 12, 3
	s := in.state
	needs := slices.DeleteFunc(s.Readings(), func(r view.Reading) bool { return r.Kind != view.Need })
	widest := 0.0
	for _, need := range needs {
		widest = max(widest, c.Width(need.Label, kit.Tiny)+c.Width("0.00", kit.Tiny)+2)
	}
	// Three in a row line up with the measures above. A fourth joins them if it fits, and long names get fewer.
	across := columns
	if len(needs) == columns+1 {
		across++
	}
	across = max(min(across, int((r.W+gap)/(widest+gap))), 1)
	width := (r.W - gap*float64(across-1)) / float64(across)
	for some := range slices.Chunk(needs, across) {
		row := r.CutTop(needRow)
		row.CutTop(3)
		for _, need := range some {
			cell := row.CutLeft(width)
			row.CutLeft(gap)
			if c.Item("need/"+need.Name, cell.Inset(-4, -1).Move(geom.Pt(0, 2)), s.Plots(need)) {
				s.OpenEdit(c.Under("need/"+need.Name), s.Selected, need.Name)
			}
			c.Tip(cell, words.Capital(need.Label)+"\nA need, from 0 to 1. Click to change or plot it.")
			c.Meter(cell, need.Label, fmt.Sprintf("%.2f", need.Value), need.Value, kit.Wary)
		}
	}
}

// pairsAndVars adds a table of some pairs with the subject's vars between them. A click on a var offers to change it,
// and to plot it if it is a number.
func (in *Inspector) pairsAndVars(column *kit.Column, before, after []view.Pair) {
	s := in.state
	readings := s.Readings()
	pairs := slices.Concat(before, s.Subject.Vars, after)
	column.PairsOver(pairs, func(i int, row geom.Rect) {
		if isVar := i >= len(before) && i < len(pairs)-len(after); !isVar || !s.HasHands() {
			return
		}
		name := pairs[i].Name
		reading, isNumber := model.FindReading(readings, view.Quantity{Kind: view.OwnVar, Name: name})
		row = row.Move(geom.Pt(0, -1))
		if column.Item("var/"+name, row, isNumber && s.Plots(reading)) {
			s.OpenEdit(column.Under("var/"+name), s.Selected, name)
		}
		// A long value needs the whole row.
		switch {
		case isNumber:
			column.LabelRight(row.Inset(6, 0), "change or plot", kit.Tiny.In(palette.Accent))
		case column.Width(pairs[i].Value, kit.Small) < row.W/2-60:
			column.LabelRight(row.Inset(6, 0), "change", kit.Tiny.In(palette.Accent))
		}
	})
}
