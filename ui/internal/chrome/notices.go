package chrome

import (
	"fmt"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Toast shows the passing message, if there is one. An error stays for as long as the pointer is on it.
func Toast(c *kit.Context, s *model.State, world geom.Rect) {
	if s.Toast.Left <= 0 {
		return
	}
	shape := paint.Diamond
	if s.Toast.Error {
		shape = paint.Cross
	}
	r := notice(c, world, s.Toast.Text, shape, s.Toast.Error)
	c.Name("toast", r)
	if s.Toast.Error && c.Over(r) {
		s.Toast.Left = max(s.Toast.Left, time.Second)
	}
}

// hintFor is how long the hint lies over the map. The cast says the same for good.
const hintFor = 15 * time.Second

// Hint tells a newcomer what to do first, at the top of the world.
func Hint(c *kit.Context, s *model.State, world geom.Rect) {
	if s.EverSelected || s.Watched > hintFor || s.ShowProblems || s.Toast.Left > 0 || s.People() == 0 {
		return
	}
	hint := "Click someone to see their mind"
	if s.Afar {
		hint = "Each dot is a person. Double-click to dive in"
	}
	c.Name("hint", notice(c, world.CutTop(36), hint, paint.Person, false))
}

func notice(c *kit.Context, world geom.Rect, text string, shape paint.Shape, bad bool) geom.Rect {
	mostLines := max(int(world.H/kit.Body.Leading())-4, 2)
	colour := palette.Accent
	if bad {
		colour = kit.Bad
	}
	lines := c.Wrap(text, kit.Body, min(world.W-120, 520))
	if len(lines) > mostLines {
		lines = append(lines[:mostLines:mostLines], "…")
	}
	width, height := 0.0, float64(len(lines))*kit.Body.Leading()+12
	for _, line := range lines {
		width = max(width, c.Width(line, kit.Body)+46)
	}
	r := geom.R(world.Mid().X-width/2, world.Bottom()-4-height, width, height)
	c.Card(r, colour)
	c.Mark(shape, geom.Pt(r.X+18, r.Y+15), 13, colour)
	for i, line := range lines {
		c.Text(line, kit.Body, geom.Pt(r.X+33, r.Y+6+(float64(i)+0.5)*kit.Body.Leading()))
	}
	c.Overlay(r)
	return r
}

// Problems lists what is wrong with the files.
type Problems struct {
	scroll kit.Scroll
	height float64
}

// Draw shows the list at the top of the world, and takes its room from it.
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
	c.Lead(&top, title, kit.Body.Strong().In(colour), 12)
	c.Label(top, note, kit.Note)
	c.Page("problems/list", r, &p.scroll, func(column *kit.Column) {
		start := column.Y
		for _, each := range s.Status.Problems {
			describe(column, each)
		}
		if height := column.Y - start; height < p.height-0.5 || height > p.height+0.5 {
			p.height, c.Unsettled = height, true
		}
	})
}

func describe(column *kit.Column, p problem.Problem) {
	colour, kind := kit.Bad, "error"
	if p.Warning {
		colour, kind = kit.Wary, "warning"
	}
	top := column.Take(20)
	column.Lead(&top, kind, kit.Small.Strong().In(colour), 8)
	column.Label(top, p.Pos.String(), kit.Code.In(palette.Accent))
	column.Paragraph(p.Message, kit.Body)
	if p.Source != "" {
		column.Take(3)
		r := column.Take(24)
		column.Round(r, 5, palette.Background)
		r = r.Inset(8, 0)
		column.Lead(&r, fmt.Sprint(p.Line), kit.Code.In(palette.Dim), 12)
		source, at := []rune(strings.ReplaceAll(p.Source, "\t", " ")), p.Column-1
		// A long line is shown from a little before the mistake.
		if fits := int(r.W / (column.Width("0000000000", kit.Code) / 10)); at > fits-8 && fits > 24 && at <= len(source) {
			source, at = append([]rune("…"), source[at-16:]...), 17
		}
		column.Label(r, string(source), kit.Code)
		if at >= 0 && at <= len(source) {
			column.Fill(geom.R(r.X+column.Width(string(source[:at]), kit.Code), r.Bottom()-5, 8, 2), colour)
		}
	}
	column.Take(6)
}
