package chrome

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Problems lists what is wrong with the files.
type Problems struct {
	scroll kit.Scroll
	height float64
}

// Draw shows the list at the top of the world, and cuts its space from world.
func (p *Problems) Draw(c *kit.Context, s *model.State, world *geom.Rect) {
	const frame = 54
	r := world.CutTop(min(p.height+frame, world.H*0.55))
	world.CutTop(6)
	colour, title, note := kit.Wary, "The scenario runs, with problems", ""
	if s.Status.Broken {
		colour, title, note = kit.Bad, "The last save was refused", "The old rules run on. Save again to retry."
	}
	c.Round(r, kit.Radius, palette.Panel)
	c.Outline(r, kit.Radius, 1, colour)
	c.Float(r)
	c.Name("problems", r)
	r = r.Inset(14, 8)
	top := r.CutTop(28)
	r.CutTop(4)
	c.ButtonsRight(&top, kit.Button{ID: "problems/close", Label: "Hide", Small: true, Tip: "Esc", Do: func() { s.ShowProblems = false }})
	c.CutLabel(&top, title, kit.Body.Strong().In(colour), 12)
	c.Label(top, note, kit.Note)
	c.ScrollArea("problems/list", r, &p.scroll, func(column *kit.Column) {
		start := column.Y
		for i, each := range s.Status.Problems {
			describe(column, s, fmt.Sprint("problem/", i), each)
		}
		if height := column.Y - start; height < p.height-0.5 || height > p.height+0.5 {
			p.height = height
			c.NeedsRedraw = true
		}
	})
}

func describe(column *kit.Column, s *model.State, id string, p problem.Problem) {
	colour, kind := kit.Bad, "error"
	if p.Warning {
		colour, kind = kit.Wary, "warning"
	}
	top := column.Take(20)
	column.CutLabel(&top, kind, kit.Small.Strong().In(colour), 8)
	top.W = column.Label(top, p.Pos.String(), kit.Code.In(palette.Accent))
	column.Link(id, top, model.EditTip(p.Pos), func() { s.Edit(p.Pos) })
	column.Paragraph(p.Message, kit.Body)
	if p.Source != "" {
		column.Take(3)
		r := column.Take(24)
		column.Round(r, 5, palette.Background)
		r = r.Inset(8, 0)
		column.CutLabel(&r, fmt.Sprint(p.Line), kit.Code.In(palette.Dim), 12)
		source := []rune(strings.ReplaceAll(p.Source, "\t", " "))
		at := p.Column - 1
		// A long line is shown from a little before the mistake.
		charWidth := column.Width("0000000000", kit.Code) / 10
		if fits := int(r.W / charWidth); at > fits-8 && fits > 24 && at <= len(source) {
			source, at = append([]rune("…"), source[at-16:]...), 17
		}
		column.Label(r, string(source), kit.Code)
		if at >= 0 && at <= len(source) {
			column.Fill(geom.R(r.X+column.Width(string(source[:at]), kit.Code), r.Bottom()-5, 8, 2), colour)
		}
	}
	column.Take(6)
}
