package inspector

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// mind is an agent at a glance: its mood, and how it decides, learns or remembers.
func (in *Inspector) mind(c *kit.Context, r geom.Rect) {
	tall := r.H > 640
	in.moodSliders(c, r.CutTop(kit.SlidersHeight))
	r.CutTop(2)
	// They come of rules, and stay at zero without any.
	if len(in.state.Setting.Rules) > 0 {
		in.measures(c, r.CutTop(24))
	}
	r.CutTop(3)
	lines, chances := 1, 3
	if tall {
		lines, chances = 2, 5
	}
	in.personality(c, &r, lines)
	r.CutTop(3)
	in.whyThis(c, &r, chances)
	r.CutTop(3)

	switch in.pickPage(c, &r) {
	case decisionsPage:
		c.Page("decisions", r, &in.scrolls.decision, in.decisionTable)
	case learningPage:
		c.Page("lessons", r, &in.scrolls.lessons, in.lessons)
	default:
		in.glance(c, r, tall)
	}
}

// The pages of the Mind tab.
const (
	decisionsPage = "Decisions"
	learningPage  = "Learning"
	glancePage    = "Memory and tree"
)

// pickPage offers the pages that the agent has, when there are several, and gives the one to show.
func (in *Inspector) pickPage(c *kit.Context, r *geom.Rect) string {
	s := in.state
	var pages []string
	if s.Session.Decision(s.Selected, &in.decision) {
		pages = append(pages, decisionsPage)
	}
	if len(s.Lessons) > 0 {
		pages = append(pages, learningPage)
	}
	pages = append(pages, glancePage)
	if len(pages) == 1 {
		return glancePage
	}
	shown := pages[max(slices.Index(pages, in.mindPage), 0)]
	buttons := make([]kit.Button, len(pages))
	for i, page := range pages {
		buttons[i] = kit.Button{ID: "mind/" + page, Label: page, Small: true, On: page == shown, Do: func() { in.mindPage = page }}
	}
	c.Buttons(r.CutTop(28), buttons...)
	return shown
}

// personality says in a line or two how the agent differs from the default.
func (in *Inspector) personality(c *kit.Context, r *geom.Rect, lines int) {
	var quirks []string
	for _, quirk := range in.state.Subject.Personality {
		quirks = append(quirks, quirk.Name+" "+quirk.Value)
	}
	if len(quirks) == 0 {
		return
	}
	r.CutTop(3)
	text := "Personality: " + strings.Join(quirks, " · ")
	style := kit.Small.In(palette.Mix(palette.Dim, palette.Text, 0.6))
	block := r.CutTop(min(c.ProseHeight(text, style, r.W), float64(lines)*style.Leading()))
	c.Name("personality", block)
	c.Lines(block, text, style)
}

func (in *Inspector) glance(c *kit.Context, r geom.Rect, tall bool) {
	s := in.state
	below := r.CutBottom(math.Round(r.H * 0.4))
	heading := r.CutTop(28)
	if tall {
		recalled(c, r.CutBottom(20).Move(geom.Pt(0, 3)), &s.Memory)
	}
	size := graph.Size(&s.Memory)
	if fits, all := graph.Fits(r), len(s.Memory.Vertices); fits < all {
		size = fmt.Sprintf("the foremost %d of %d", fits, all)
	}
	in.canvasHeading(c, heading, model.MemoryCanvas, "Memory", size)
	in.smallGraph.Draw(c, s, "graph", r, nil)
	below.CutTop(3)
	in.canvasHeading(c, below.CutTop(28), model.TreeCanvas, "Tree", tree.Title(&in.tree))
	in.smallTree.Draw(c, "tree", below, &in.tree, s.Breaker())
}

func (in *Inspector) moodSliders(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Sliders("mood", r, s.Subject.Mood, s.Subject.Moved, func(axis int, value float64) {
		s.Do(view.SetMood{Agent: s.Subject.Name, Axis: axis, Value: value})
	})
}

func (in *Inspector) measures(c *kit.Context, r geom.Rect) {
	const gap = 12
	subject, width := &in.state.Subject, (r.W-2*gap)/3
	for _, measure := range []struct {
		caption     string
		value, most float64
	}{
		{"productivity", subject.Productivity, 2},
		{"will to work", subject.WillingToWork, 1},
		{"will to rest", subject.WillingToRest, 1},
	} {
		cell := r.CutLeft(width)
		r.CutLeft(gap)
		c.Tip(cell, fmt.Sprintf("%s, from 0 to %g", words.Capital(measure.caption), measure.most))
		c.Meter(cell, measure.caption, fmt.Sprintf("%.2f", measure.value), measure.value/measure.most)
	}
}

// running is the Tree tab.
func (in *Inspector) running(c *kit.Context, r geom.Rect) {
	subject := &in.state.Subject
	in.canvasHeading(c, r.CutTop(26), model.TreeCanvas, "Tree", tree.Title(&in.tree))
	r.CutTop(2)
	c.Page("bindings", r.CutBottom(math.Round(r.H*0.27)), &in.scrolls.bindings, func(column *kit.Column) {
		tree.Bindings(column, &in.tree)
		if len(subject.Traits)+len(subject.Vars)+len(subject.Facts) == 0 {
			return
		}
		column.Section("About "+subject.Label, "")
		var pairs []view.Pair
		for _, trait := range subject.Traits {
			if trait.Primed {
				trait.Value += " (primed)"
			}
			pairs = append(pairs, view.Pair{Name: trait.Name, Value: trait.Value})
		}
		column.Pairs(append(append(pairs, subject.Vars...), subject.Facts...))
	})
	tree.Legend(c, r.CutBottom(22).Move(geom.Pt(0, 2)))
	in.fullTree.Draw(c, "tree", r, &in.tree, in.state.Breaker())
}
