package timeline

import (
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

func difference(column *kit.Column, s *model.State, terse bool) {
	d := s.Past.Difference
	if d.Felt.Found {
		height := differenceHeight
		if terse && d.Did.Found {
			height = terseHeight
		}
		differenceRow(column.Context, s, column.Take(height), "difference/felt", "First felt differently", d.Felt)
	}
	if d.Did.Found {
		differenceRow(column.Context, s, column.Take(differenceHeight), "difference/did", "First went differently", d.Did)
		return
	}
	text := "No difference"
	if d.Felt.Found {
		text = "Nothing has gone differently"
	}
	text += " up to " + words.Clock(s.Setting.Clock+d.Checked) + "."
	if d.Checked < s.Past.End-5*time.Second {
		text = "Still comparing, now at " + words.Clock(s.Setting.Clock+d.Checked) + "…"
	}
	column.Label(column.Take(terseHeight).Inset(5, 0), text, kit.Note)
}

// differenceRow shows what happened on each branch at a difference. A click goes to that moment.
func differenceRow(c *kit.Context, s *model.State, whole geom.Rect, id, title string, p view.Parting) {
	if c.Item(id, whole, false) {
		s.Visit(p.At, p.Agent)
	}
	r := whole.Inset(5, 0)
	top := r.CutTop(lineHeight)
	c.Mark(paint.Fork, top.CutLeft(16).Mid(), 11, palette.Past)
	top.CutLeft(6)
	c.CutLabel(&top, title, kit.Caption.In(palette.Past), 6)
	c.Label(top, words.Clock(s.Setting.Clock+p.At), kit.Tiny)
	for i, sentence := range [2]string{p.Here, p.There} {
		if r.H < lineHeight {
			break
		}
		row := r.CutTop(lineHeight)
		swatch(c, row.CutLeft(16), i == 1)
		row.CutLeft(6)
		c.Label(row, sentence, kit.Small)
	}
	c.Tip(whole, words.Join("\n", "Go to this moment", s.Past.BranchName(s.Past.Current)+": "+p.Here, s.Past.BranchName(s.Past.Compared)+": "+p.There))
}
