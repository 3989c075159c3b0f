package chrome

import (
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/hands"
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

// hintFor is how long the hint stays over the map. The inspector's cast has the same hint all the time.
const hintFor = 15 * time.Second

// Hint tells a newcomer what to do first, at the top of the world.
func Hint(c *kit.Context, s *model.State, world geom.Rect) {
	if s.EverSelected {
		cardHint(c, s, world)
		return
	}
	if s.Director.On || s.VerdictShown() || s.Watched > hintFor || s.ShowProblems || s.Toast.Left > 0 || s.People() == 0 {
		return
	}
	hint := "Click someone to see their mind"
	if s.Afar {
		hint = "Each dot is a person. Double-click to dive in"
	}
	c.Name("hint", notice(c, world.CutTop(36), hint, paint.Person, false))
}

// cardHint shows the card's hints in turn. They wait while the user has anything else to read.
func cardHint(c *kit.Context, s *model.State, world geom.Rect) {
	guide, _ := hands.Guide(s)
	if guide != "" || s.Hands.Busy() || s.Hands.Choosing() || s.Director.On || s.ShowProblems || s.Player() != 0 || s.VerdictShown() {
		return
	}
	if hint := s.NextHint(c.Elapsed); hint != "" {
		c.Name("hint/card", notice(c, world.CutTop(kit.Body.Leading()*float64(len(wrapNotice(c, world, hint)))+18), hint, paint.ArrowRight, false))
	}
}

// Guide says what to do with the tool, at the bottom of the world.
func Guide(c *kit.Context, s *model.State, world geom.Rect) {
	if text, icon := hands.Guide(s); text != "" && s.Toast.Left <= 0 {
		c.Name("guide", notice(c, world, text, icon, false))
	}
}

func wrapNotice(c *kit.Context, world geom.Rect, text string) []string {
	return c.Wrap(text, kit.Body, min(world.W-120, 520))
}

func notice(c *kit.Context, world geom.Rect, text string, shape paint.Shape, bad bool) geom.Rect {
	mostLines := max(int(world.H/kit.Body.Leading())-4, 2)
	colour := palette.Accent
	if bad {
		colour = kit.Bad
	}
	lines := wrapNotice(c, world, text)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines:mostLines], "…")
	}
	width := 0.0
	height := float64(len(lines))*kit.Body.Leading() + 12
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
