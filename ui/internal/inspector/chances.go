package inspector

import (
	"fmt"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const chanceRow = 18

// whyThis is the short version of the Why page on the Mind page. Its height is fixed, so that nothing below it jumps.
func (in *Inspector) whyThis(c *kit.Context, r *geom.Rect, rows int) {
	s := in.state
	answer := &in.state.Explaining.Answer
	if len(s.Setting.Rules) == 0 {
		rows = 2
	}
	heading := r.CutTop(26)
	c.ButtonsRight(&heading, kit.Button{ID: "why/open", Label: "Explain", Small: true, Tip: "The whole story, on the Why tab", Do: s.AskWhy})
	block := r.CutTop(float64(rows) * chanceRow)
	c.Name("why/glimpse", block)
	if len(answer.Chances) > 0 {
		c.Heading(heading, "Why this?", "drawn from "+words.Count(len(answer.Chances), "rule", "rules"))
		in.chances(c, block, model.TopChances(answer.Chances, rows, ""), false)
		return
	}
	note := ""
	if answer.Pending {
		note = "replaying…"
	}
	c.Heading(heading, "Why this?", note)
	text, style := headline(answer, kit.Small)
	if len(answer.Sections) == 0 || len(answer.Sections[0].Steps) == 0 {
		c.Lines(block, text, style)
		return
	}
	c.Label(block.CutTop(chanceRow), text, style)
	c.Lines(block, answer.Sections[0].Steps[0].Text, kit.Note)
}

func headline(answer *model.Answer, style paint.Style) (string, paint.Style) {
	if answer.Err != nil {
		return words.Capital(answer.Err.Error()), kit.Small.In(kit.Bad)
	}
	return answer.Headline, style
}

// chances draws a bar for each rule's chance. A click asks why, or why not, and breakable adds a breakpoint toggle
// to each row.
func (in *Inspector) chances(c *kit.Context, r geom.Rect, chances []view.Chance, breakable bool) {
	s := in.state
	all := in.state.Explaining.Chances
	most := 0.01
	for _, chance := range chances {
		most = max(most, model.LastShare(chance, all))
	}
	for _, chance := range chances {
		row := r.CutTop(chanceRow)
		id := "chance/" + chance.Rule
		if !row.Overlaps(c.Clip()) {
			continue
		}
		if breakable {
			in.breakOnRule(c, row, chance.Rule)
			row.CutRight(chanceRow + 2)
		}
		ask, tip := func() { s.AskWhyNot(chance.Rule) }, "Click to ask why not"
		if chance.Chosen {
			ask, tip = s.AskWhy, "Click to ask why"
		}
		if c.Item(id, row, s.Question().About == chance.Rule) {
			ask()
		}
		last := model.LastShare(chance, all)
		figure := percent(chance.Share)
		switch {
		case chance.Dropped != "":
			tip = "Drawn and dropped: " + chance.Dropped + "\n" + tip
		case percent(last) != figure:
			tip = figure + " at first, and " + percent(last) + " once others were dropped\n" + tip
			figure += " → " + percent(last)
		}
		chanceBar(c, row, chance, figure, last/most)
		c.Tip(row, chance.Rule+"\n"+tip)
	}
}

func chanceBar(c *kit.Context, row geom.Rect, chance view.Chance, figure string, length float64) {
	name := kit.Note
	fill := palette.Mix(palette.Line, palette.Dim, 0.25)
	shape, verdict, note := paint.Tick, "", kit.Small.In(palette.Accent)
	switch {
	case chance.Chosen:
		name, fill, verdict = kit.Small.Strong(), palette.Accent, "chosen"
	case chance.Dropped != "":
		fill = palette.Mix(palette.Line, kit.Wary, 0.45)
		shape, verdict, note = paint.Cross, chance.Dropped, kit.Small.In(kit.Wary)
	}
	_, label := words.SplitPrefix(chance.Rule)
	c.Label(row.CutLeft(108), label, name)
	row.CutLeft(4)
	bar := row.CutLeft(max(math.Round(row.W*0.3*length), 3))
	c.Round(bar.Inset(0, 5), 3, fill)
	row.CutLeft(6)
	c.CutLabel(&row, figure, name, 7)
	if verdict != "" {
		c.Mark(shape, row.CutLeft(9).Mid(), 9, note.Color)
		row.CutLeft(4)
		if whole := "dropped: " + verdict; !chance.Chosen && c.Width(whole, note) <= row.W {
			verdict = whole
		}
		c.Label(row, verdict, note)
	}
}

func percent(share float64) string {
	switch {
	case share > 0 && share < 0.0005:
		return "<0.1%"
	case share > 0 && share < 0.0095:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// breakOnRule offers a breakpoint at the right of a rule's row.
func (in *Inspector) breakOnRule(c *kit.Context, row geom.Rect, rule string) {
	scope := in.state.BreakScope()
	hovered := c.Over(row)
	mark := row.CutRight(chanceRow)
	if c.Item("break/rule/"+rule, mark, false) {
		scope.Toggle(view.OnRule, rule)
	}
	c.Tip(mark, scope.Tip(view.OnRule, rule))
	if set := scope.Has(view.OnRule, rule); set || hovered {
		c.BreakMark(mark.Mid(), set)
	}
}
