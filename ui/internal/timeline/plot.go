package timeline

import (
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// plot charts a curve through the run, over the compared branch's.
type plot struct {
	here, there []view.Sample
	progress    float64
	source      source
	age         time.Duration
	// area and scale are where it was last drawn.
	area  geom.Rect
	scale scale
}

// source is what the samples were read for.
type source struct {
	view.Curve
	jumps, compared int
}

const rereadAfter = 250 * time.Millisecond

func (p *plot) read(s *model.State, curve view.Curve, elapsed time.Duration) {
	wanted := source{curve, s.Past.Jumps, s.Past.Compared}
	p.age += elapsed
	if wanted == p.source && p.progress >= 1 && p.age < rereadAfter {
		return
	}
	p.source = wanted
	p.age = 0
	p.there = p.there[:0]
	p.here, p.progress = s.Session.Plot(curve, p.here[:0])
	curve.Compared = true
	if s.Past.Comparing() {
		var progress float64
		p.there, progress = s.Session.Plot(curve, p.there)
		p.progress = min(p.progress, progress)
	}
}

func (p *plot) draw(c *kit.Context, s *model.State, lanes []lane, names, r geom.Rect, scale scale) {
	p.area = r
	p.scale = scale
	moments, _ := scale.roundMoments(s.Setting.Clock, labelGap)
	for _, at := range moments {
		c.Fill(geom.R(scale.x(at), r.Y, 1, r.H), palette.Panel)
	}
	inner := r.Inset(0, 1)
	if s.Past.Comparing() {
		inner.CutTop(keyHeight)
	}
	height := inner.H / float64(len(lanes))
	for i := range lanes {
		l := &lanes[i]
		area := geom.R(r.X, inner.Y+float64(i)*height, r.W, height).Inset(0, 1)
		if l.axis.step > 0 {
			// The first and last numbers need half a line each.
			area = area.Inset(0, 5)
			l.axis.draw(c, names, area)
		} else {
			nameLane(c, l, geom.R(names.X, area.Y-1, names.W, height))
		}
		c.Clipped(r.Inset(2, 0), func() { p.drawLane(c, l, area, scale) })
	}
	if p.progress < 1 {
		// At the right it would be under the playhead.
		c.LabelMid(geom.R(r.X, r.Y+1, r.W, 14), fmt.Sprintf("plotting, %.0f%%", 100*p.progress), kit.Tiny)
	}
	if p.progress >= 1 && p.source.Quantity.Name != "" {
		c.Name("plot/value", r)
	}
	if len(p.there) > 0 {
		c.Name("plot/compared", r)
	}
}

// blank reports whether the curves are whole, and have no known sample.
func (p *plot) blank() bool {
	known := func(sample view.Sample) bool { return !sample.Unknown }
	return p.progress >= 1 && !slices.ContainsFunc(p.here, known) && !slices.ContainsFunc(p.there, known)
}

func nameLane(c *kit.Context, l *lane, r geom.Rect) {
	spread := min(r.H/4-0.6, 6)
	for end, y := range [2]float64{r.Mid().Y + spread, r.Mid().Y - spread} {
		c.LabelRight(geom.R(r.X-6, y-6, r.W, 12), l.names[end], kit.Tiny.In(l.colours[end]))
	}
}

const keyHeight = 14

// legend shows, along the top of the plot, which curve is which branch's.
func legend(c *kit.Context, s *model.State, plot geom.Rect) {
	r := geom.R(plot.X+6, plot.Y, c.Width(s.Past.BranchName(s.Past.Current)+s.Past.BranchName(s.Past.Compared), kit.Tiny)+60, keyHeight+2)
	c.Fill(r, palette.Background)
	r.CutLeft(2)
	for _, branch := range [2]int{s.Past.Current, s.Past.Compared} {
		swatch(c, r.CutLeft(16), branch == s.Past.Compared)
		r.CutLeft(5)
		c.CutLabel(&r, s.Past.BranchName(branch), kit.Tiny, 12)
	}
}

// readOut describes the curves at the pointer. Its card goes over the world, so that it hides none of the plot.
func (p *plot) readOut(c *kit.Context, s *model.State, m measure, world geom.Rect) {
	r := p.area
	scale := p.scale
	if !c.Over(r) || c.Busy() || len(p.here) == 0 {
		return
	}
	longer := p.here
	if reaches(p.there, p.here[len(p.here)-1].Time) {
		longer = p.there
	}
	at := sampleAt(longer, scale.at(c.Cursor.X)).Time
	c.Fill(geom.R(scale.x(at), r.Y, 1, r.H), palette.Dim)
	lines := []string{words.Clock(s.Setting.Clock + at)}
	for i, samples := range [2][]view.Sample{p.here, p.there} {
		name := ""
		if len(p.there) > 0 {
			name = s.Past.BranchName([2]int{s.Past.Current, s.Past.Compared}[i])
		}
		if reaches(samples, at) {
			lines = append(lines, words.Join(": ", name, m.describe(sampleAt(samples, at), s.Past.Plotted.Label)))
		}
	}
	card := geom.R(0, 0, 0, float64(len(lines))*kit.Small.Leading()+12)
	for _, line := range lines {
		card.W = min(max(card.W, c.Width(line, kit.Small.Strong())+20), world.W)
	}
	card.X, card.Y = geom.Clamp(c.Cursor.X-card.W/2, world.X, world.Right()-card.W), world.Bottom()-card.H
	c.Card(card, palette.Mix(palette.Line, palette.Dim, 0.4))
	c.Overlay(card)
	c.Name("plot/readout", card)
	card = card.Inset(10, 6)
	c.Label(card.CutTop(kit.Small.Leading()), lines[0], kit.Small.Strong())
	for _, line := range lines[1:] {
		c.Label(card.CutTop(kit.Small.Leading()), line, kit.Small)
	}
}

// sampleAt is the first sample from a moment on, or else the last.
func sampleAt(samples []view.Sample, at time.Duration) *view.Sample {
	return &samples[sort.Search(len(samples)-1, func(i int) bool { return samples[i].Time >= at })]
}

func reaches(samples []view.Sample, at time.Duration) bool {
	return len(samples) > 0 && samples[len(samples)-1].Time >= at
}
