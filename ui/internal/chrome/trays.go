package chrome

import (
	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/internal/view/model"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
)

const trayHeight = 30

// Trays puts along the top of the world when and on which branch this is, or else the
// first hint, and the buttons of the camera and of saves.
func Trays(c *kit.Context, s *model.State, world geom.Rect) {
	top := geom.R(world.X+4, world.Y+4, world.W-8, trayHeight)
	if s.Saves.Offered {
		tray(c, &top,
			kit.Button{ID: "save", Label: "Save", Small: true, Tip: "Write this run to a new file (Ctrl+S)", Do: func() { s.Requests.Save = true }},
			kit.Button{ID: "load", Label: "Load", Small: true, On: s.Saves.Open, Tip: "Open a saved run (Ctrl+O)", Do: func() { s.Requests.ListSaves = true }})
	}
	tray(c, &top, camera(s)...)
	switch {
	case s.InPast() || s.Past.Outdated || len(s.Past.Branches) > 1:
		whereabouts(c, s, top)
	case !s.EverSelected && !s.ShowProblems && s.Toast.Left <= 0 && s.People() > 0:
		hint := "Click someone to see what they feel and remember"
		if s.Afar {
			hint = "Each dot is a person. Double-click to dive in"
		}
		c.Name("hint", notice(c, world.CutTop(38), hint, paint.Person, false))
	}
}

// tray floats buttons at the right of r, and takes their room from it.
func tray(c *kit.Context, r *geom.Rect, row ...kit.Button) {
	plate := r.CutRight(c.ButtonWidth(row...) + 8)
	r.CutRight(6)
	c.Round(plate, kit.Radius, palette.Panel)
	c.Float(plate)
	c.Buttons(plate.Inset(4, 4), row...)
}

func camera(s *model.State) []kit.Button {
	var row []kit.Button
	if s.Agent() != 0 {
		row = append(row,
			kit.Button{ID: "camera/memory", Label: "Memory", Small: true, On: s.MemoryOverlay, Tip: "Draw the memory over the world (M)", Do: func() { s.MemoryOverlay = !s.MemoryOverlay }},
			kit.Button{ID: "camera/follow", Label: "Follow", Small: true, On: s.Following, Tip: "Keep " + s.Subject.Label + " in the middle (F)", Do: func() { s.Requests.Follow = true }})
	}
	if s.Repeated() {
		row = append(row, kit.Button{ID: "camera/block", Label: view.BlockName(s.InView), Small: true, Tip: "Show the whole of the block in view", Do: func() { s.ShowBlock(s.InView) }})
	}
	return append(row, kit.Button{ID: "camera/fit", Label: "Fit", Small: true, Tip: "Show the whole map (Home)", Do: func() { s.Requests.Fit = true }})
}

// whereabouts says, at the left of r, that the world on show is a past or a branch.
func whereabouts(c *kit.Context, s *model.State, r geom.Rect) {
	p := &s.Past
	shape, colour, title, note := paint.Fork, palette.Accent, p.BranchName(p.Current), ""
	var row []kit.Button
	if p.Comparing() {
		ghosts := kit.Button{
			ID: "ghosts", Label: "Ghosts of " + p.BranchName(p.Compared), Small: true, On: !p.HideGhosts,
			Tip: "Show where people are on that branch, when it is somewhere else", Do: func() { p.HideGhosts = !p.HideGhosts },
		}
		if ghosts.MinWidth = c.ButtonWidth(ghosts); p.GhostsLag() {
			ghosts.Label = "Catching up…"
		}
		row = append(row, ghosts)
	}
	if p.Outdated || s.InPast() && !p.Comparing() {
		label, tip := p.BranchOffer()
		row = append(row, kit.Button{ID: "past/branch", Label: label, Tip: tip, Small: true, Do: func() { s.ChangeBranches(view.Session.Branch) }})
	}
	if s.InPast() {
		shape, colour, note = paint.Rewind, palette.Bygone, words.Ago(p.End-s.Moment())
		if len(p.Branches) < 2 {
			title = "In the past"
		}
		if p.Seeking() && s.Repeated() {
			title = "Replaying…"
		}
		row = append(row, kit.Button{ID: "past/end", Label: "To the end", Small: true, Tip: "End", Do: s.GoToEnd})
	}
	strong := kit.Small.Strong().In(colour)
	width := 36 + c.Width(title, strong) + 8 + c.ButtonWidth(row...)
	if note != "" {
		// Room for any figure, so that the buttons hold still.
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
	c.Lead(&r, title, strong, 8)
	c.Buttons(r.CutRight(c.ButtonWidth(row...)), row...)
	c.Label(r, note, kit.Small)
}
