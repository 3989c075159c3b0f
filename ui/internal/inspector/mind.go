package inspector

import (
	"fmt"
	"math"
	"strings"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// mindPage is the state of the Mind page.
type mindPage struct {
	// subpage names the one that the user last chose.
	subpage     string
	decision    view.Decision
	hasDecision bool
	// hasItems is set once anyone on show has had something.
	hasItems bool
	// tall is set when the window is high enough for a few more lines.
	tall bool
}

// mind sums up an agent: its mood, why it does what it does, and below that a subpage.
func (in *Inspector) mind(c *kit.Context, r geom.Rect) {
	m := &in.mindPage
	m.tall = r.H > 640
	m.hasDecision = in.state.Session.Decision(in.state.Selected, &m.decision)
	in.moodSliders(c, r.CutTop(kit.SlidersHeight))
	r.CutTop(2)
	// Only rules change these measures, so without rules they would always be zero.
	if len(in.state.Setting.Rules) > 0 {
		in.measures(c, r.CutTop(24))
	}
	in.needs(c, &r)
	r.CutTop(3)
	in.belongings(c, &r)
	lines, chances := 1, 3
	if m.tall {
		lines, chances = 2, 5
	}
	in.personality(c, &r, lines)
	r.CutTop(3)
	in.whyThis(c, &r, chances)
	r.CutTop(3)

	in.subpage(c, r)
}

// personality says in a line or two how the agent differs from the default.
func (in *Inspector) personality(c *kit.Context, r *geom.Rect, lines int) {
	var differences []string
	for _, difference := range in.state.Subject.Personality {
		differences = append(differences, difference.Name+" "+difference.Value)
	}
	if len(differences) == 0 {
		return
	}
	r.CutTop(3)
	text := "Personality: " + strings.Join(differences, " · ")
	style := kit.Small.In(palette.Mix(palette.Dim, palette.Text, 0.6))
	block := r.CutTop(min(c.ProseHeight(text, style, r.W), float64(lines)*style.Leading()))
	c.Name("personality", block)
	c.Lines(block, text, style)
}

// memoryAndTree shows a small memory graph above a small tree.
func (in *Inspector) memoryAndTree(c *kit.Context, r geom.Rect) {
	s := in.state
	// Where the two would be too small to read, the tree is left to its tab.
	const leastForBoth = 230
	var below geom.Rect
	if r.H >= leastForBoth {
		below = r.CutBottom(math.Round(r.H * 0.4))
	}
	heading := r.CutTop(28)
	if in.mindPage.tall {
		recalled(c, r.CutBottom(20).Move(geom.Pt(0, 3)), &s.Memory)
	}
	size := graph.Size(&s.Memory)
	if fits, all := graph.Fits(r), len(s.Memory.Vertices); fits < all {
		size = fmt.Sprintf("the foremost %d of %d", fits, all)
	}
	in.canvasHeading(c, heading, model.MemoryCanvas, "Memory", size)
	in.smallGraph.Draw(c, s, "graph", r, nil)
	if below.Empty() {
		return
	}
	below.CutTop(3)
	in.canvasHeading(c, below.CutTop(28), model.TreeCanvas, "Tree", tree.Title(&in.tree))
	in.smallTree.Draw(c, "tree", below, &in.tree, s.BreakScope())
}

func (in *Inspector) moodSliders(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Sliders("mood", r, s.Subject.Mood, s.Subject.Moved, func(axis int, value float64) {
		s.Do(command.SetMood{Agent: s.Subject.Name, Axis: axis, Value: value})
	})
}

func (in *Inspector) measures(c *kit.Context, r geom.Rect) {
	const gap = 12
	subject := &in.state.Subject
	width := (r.W - 2*gap) / 3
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
		c.Meter(cell, measure.caption, fmt.Sprintf("%.2f", measure.value), measure.value/measure.most, palette.Accent)
	}
}
