// Package timeline is the strip under the world: the timeline with its plots, and the stories, the journal or the branches.
package timeline

import (
	"fmt"
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Strip keeps what its parts remember from pass to pass.
type Strip struct {
	chooser  chooser
	plot     plot
	scrubber scrubber
	stories  stories
	journal  Journal
	whatIf   whatIf
}

const (
	headingHeight = 24
	// gutter is the room at the left of the plot for the names of its lanes.
	gutter = 70
	// storiesWidth is the least that the buttons of the Stories view need.
	storiesWidth = 356
)

// Draw shows the strip in r.
func (t *Strip) Draw(c *kit.Context, s *model.State, r geom.Rect) {
	c.Round(r, kit.Radius, palette.Panel)
	r = r.Inset(12, 6)
	onStories := s.Stories.Shown && !s.Past.WhatIf
	width := math.Round(r.W * 0.57)
	if onStories {
		width = min(width, r.W-14-storiesWidth)
	}
	t.timeline(c, s, r.CutLeft(width))
	r.CutLeft(14)

	top := r.CutTop(headingHeight)
	r.CutTop(3)
	pages := []kit.Button{
		{ID: "page/stories", Label: "Stories", Small: true, On: onStories, Do: s.ShowStories},
		{ID: "page/journal", Label: "Journal", Small: true, On: !s.Past.WhatIf && !s.Stories.Shown, Do: func() { s.Past.WhatIf, s.Stories.Shown = false, false }},
		{ID: "page/whatif", Label: "What if", Small: true, On: s.Past.WhatIf, Tip: "Branches, and how they differ", Do: func() { s.Past.WhatIf = true }},
	}
	if n := len(s.Past.Branches); n > 1 && !s.Past.Off && !onStories {
		pages[2].Label += fmt.Sprintf(" · %d", n)
	}
	c.Buttons(top.CutLeft(c.ButtonWidth(pages...)), pages...)
	top.CutLeft(6)
	switch {
	case s.Past.WhatIf:
		t.whatIf.draw(c, s, top, r)
	case s.Stories.Shown:
		t.stories.draw(c, s, top, r)
	default:
		t.journal.Draw(c, s, top, r)
	}
}

func (t *Strip) timeline(c *kit.Context, s *model.State, r geom.Rect) {
	top := r.CutTop(headingHeight)
	r.CutTop(3)
	if s.Past.Off && !s.Past.Plotting {
		s.Past.Picking = false
		c.Heading(top, "Timeline", "off")
		c.Round(r, 6, palette.Background)
		c.Name("timeline/off", r)
		c.Placeholder(r, s.Past.WhyOff())
		return
	}
	t.chooser.follow(s)
	t.plot.read(s, t.chooser.curve(s), c.Elapsed)
	lanes, reach := t.chooser.measure.lanes(s.Past.Plotted.Quantity, t.plot.here, t.plot.there)
	c.CutLabelRight(&top, reach, kit.Tiny, 6)
	t.chooser.draw(c, s, top)
	below := r.CutBottom(32)
	names := r.CutLeft(gutter)
	end := s.Past.End
	if s.Past.Comparing() {
		end = max(end, s.Past.Branches[s.Past.Compared].End)
	}
	scale := newScale(r.Inset(7, 0), end)
	c.Round(r, 6, palette.Background)
	switch {
	case s.Past.Off && t.chooser.measure == opinion:
		c.Placeholder(r, "An opinion is plotted by replaying the past, and rewinding is off.")
	case s.Past.Off && t.chooser.measure == quantity:
		c.Placeholder(r, "A need or a variable is plotted by replaying the past, and rewinding is off.")
	case t.chooser.measure == quantity && t.plot.blank():
		t.plot.area = geom.Rect{}
		c.Placeholder(r, fmt.Sprintf("There has been no number called %q here so far.", s.Past.Plotted.Label))
	case t.chooser.complete():
		t.plot.draw(c, s, lanes, names, r, scale)
	default:
		c.Placeholder(r, "Select someone and press Opinion, or click a memory in their graph.")
	}
	t.scrubber.draw(c, s, r, below, scale)
	if s.Past.Comparing() && t.chooser.complete() {
		legend(c, s, r)
	}
}

// DrawOverWorld floats the list of what to plot when it is open, or else the plot's read-out.
func (t *Strip) DrawOverWorld(c *kit.Context, s *model.State, world geom.Rect) {
	switch {
	case s.Past.Picking && t.chooser.measure == quantity:
		t.chooser.drawQuantities(c, s, world)
	case s.Past.Picking:
		t.chooser.drawPicker(c, s, world)
	case (!s.Past.Off || s.Past.Plotting) && t.chooser.complete():
		t.plot.readOut(c, s, t.chooser.measure, world)
	}
}
