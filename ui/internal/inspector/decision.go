package inspector

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// decisionTable shows how the selected agent last chose: its emotion picks a decision, and the decision picks an action.
func (in *Inspector) decisionTable(column *kit.Column) {
	c := column.Context
	d := &in.mindPage.decision
	top := column.Take(22)
	c.CutLabelRight(&top, d.Name+" at "+words.Clock(in.state.Setting.Clock+d.At), kit.Tiny, 8)
	c.CutLabel(&top, "Feels", kit.Note, 4)
	c.CutLabel(&top, d.Feeling, kit.Body.Strong().In(palette.Accent), 4)
	c.Label(top, "now", kit.Note)

	names := 0.0
	for _, rows := range [][]view.Options{d.Emotions, d.Decisions} {
		for _, row := range rows {
			names = max(names, c.Width(row.Name, kit.Small.Strong()))
		}
	}
	names = min(names, column.W/4) + 8
	c.Heading(column.Take(22), "Emotion → decision", "the highest percentage wins")
	for _, row := range d.Emotions {
		optionsRow(column, "emotion/"+row.Name, row, names, row.Name == d.Feeling)
	}
	column.Take(4)
	c.Heading(column.Take(22), "Decision → action", "")
	for _, row := range d.Decisions {
		optionsRow(column, "decision/"+row.Name, row, names, false)
	}
}

// optionsRow draws a row's name, with its options wrapped beside it. felt highlights the row for the emotion that
// the agent feels now.
func optionsRow(column *kit.Column, id string, row view.Options, names float64, felt bool) {
	const line, pad, mark = 19, 4, 14
	c := column.Context
	texts := make([]string, len(row.Options))
	chips := make([]geom.Rect, len(row.Options))
	room := column.W - mark - names - 2
	next := geom.Point{}
	for i, option := range row.Options {
		texts[i] = fmt.Sprintf("%s %.3g", option.Name, option.Percent)
		width := min(c.Width(texts[i], kit.Tiny)+2*pad, room)
		if next.X+width > room {
			next = geom.Pt(0, next.Y+line)
		}
		chips[i] = geom.R(next.X, next.Y+1, width, line-2)
		next.X += width + 1
	}
	r := column.Take(next.Y + line + 4)
	column.Take(2)
	c.Name(id, r)
	fill := palette.Mix(palette.Panel, palette.Card, 0.6)
	name := kit.Small
	if row.Used {
		fill = palette.Mix(palette.Card, kit.Active, 0.14)
		name = name.Strong()
	}
	if felt {
		name = name.Strong().In(palette.Accent)
	}
	c.Round(r, 5, fill)
	r = r.Inset(0, 2).Move(geom.Pt(1, 0))
	r.H = line
	at := r.CutLeft(mark).Mid()
	if row.Used {
		c.Mark(paint.ArrowRight, at, 8, kit.Active)
	}
	c.Label(r.CutLeft(names), row.Name, name)
	for i, option := range row.Options {
		chip := chips[i].Move(r.Min())
		style := kit.Tiny
		switch {
		case option.Wins && row.Used:
			c.Round(chip, 4, kit.Active)
			style.Color = palette.Background
		case option.Wins:
			c.Round(chip, 4, palette.Line)
			style.Color = palette.Text
		}
		c.LabelMid(chip.Inset(1, 0), texts[i], style)
	}
}
