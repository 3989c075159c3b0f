package chrome

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// PastBanner tells the user, at the top left of the world, that they are in the past or on a branch.
func PastBanner(c *kit.Context, s *model.State, world geom.Rect) {
	p := &s.Past
	r := geom.R(world.X+4, world.Y+4, world.W-8, 30)
	shape := paint.Fork
	colour := palette.Accent
	title := p.BranchName(p.Current)
	note := ""
	var row []kit.Button
	if p.Comparing() {
		ghosts := kit.Button{
			ID: "ghosts", Label: "Ghosts of " + p.BranchName(p.Compared), Small: true, On: !p.HideGhosts,
			Tip: "Show where people are on that branch, when it is somewhere else", Do: func() { p.HideGhosts = !p.HideGhosts },
		}
		ghosts.MinWidth = c.ButtonWidth(ghosts)
		if p.GhostsLag() {
			ghosts.Label = "Catching up…"
		}
		row = append(row, ghosts)
	}
	if p.Outdated || s.InPast() && !p.Comparing() {
		label, tip := p.BranchOffer()
		row = append(row, kit.Button{ID: "past/branch", Label: label, Tip: tip, Small: true, Do: func() { s.ChangeBranches(view.Brancher.Branch) }})
	}
	if s.InPast() {
		shape = paint.Rewind
		colour = palette.Past
		note = words.Ago(p.End - s.Moment())
		if len(p.Branches) < 2 {
			title = "In the past"
		}
		row = append(row, kit.Button{ID: "past/end", Label: "To the end", Small: true, Tip: "End", Do: s.GoToEnd})
	}
	if p.Replaying() {
		title = "Replaying…"
	}
	strong := kit.Small.Strong().In(colour)
	width := 36 + c.Width(title, strong) + 8 + c.ButtonWidth(row...)
	if note != "" {
		// Reserve the widest figure's space, so that the buttons stay still.
		width += c.Width("00m 00s ago", kit.Small) + 8
	}
	r.W = min(r.W, width)
	c.Round(r, kit.Radius, palette.Panel)
	c.Outline(r, kit.Radius, 1, colour)
	c.Float(r)
	if s.InPast() {
		c.Name("past", r)
	}
	r = r.Inset(4, 4)
	c.Mark(shape, r.CutLeft(26).Mid(), 13, colour)
	c.CutLabel(&r, title, strong, 8)
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
	c.Label(r, note, kit.Small)
}
