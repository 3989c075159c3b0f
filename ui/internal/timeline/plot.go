package timeline

import (
	"fmt"
	"image/color"
	"math"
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
	p.source, p.age, p.there = wanted, 0, p.there[:0]
	p.here, p.progress = s.Session.Plot(curve, p.here[:0])
	curve.Compared = true
	if s.Past.Comparing() {
		var progress float64
		p.there, progress = s.Session.Plot(curve, p.there)
		p.progress = min(p.progress, progress)
	}
}

func (p *plot) draw(c *kit.Context, s *model.State, lanes []lane, names, r geom.Rect, scale scale) {
	p.area, p.scale = r, scale
	moments, _ := scale.roundMoments(s.Setting.Clock, labelGap)
	for _, at := range moments {
		c.Fill(geom.R(scale.x(at), r.Y, 1, r.H), palette.Panel)
	}
	inner := r.Inset(0, 1)
	if s.Past.Comparing() {
		inner.CutTop(keyHeight)
	}
	height := inner.H / float64(len(lanes))
	c.Clipped(r.Inset(2, 0), func() {
		for i := range lanes {
			p.drawLane(c, &lanes[i], geom.R(r.X, inner.Y+float64(i)*height, r.W, height).Inset(0, 1), scale)
		}
	})
	for i := range lanes {
		nameLane(c, &lanes[i], geom.R(names.X, inner.Y+float64(i)*height, names.W, height))
	}
	if p.progress < 1 {
		c.LabelRight(geom.R(r.X, r.Y+1, r.W-8, 14), fmt.Sprintf("plotting, %.0f%%", 100*p.progress), kit.Tiny)
	}
	if len(p.there) > 0 {
		c.Name("plot/compared", r)
	}
}

func nameLane(c *kit.Context, l *lane, r geom.Rect) {
	spread := min(r.H/4-0.6, 6)
	for end, y := range [2]float64{r.Mid().Y + spread, r.Mid().Y - spread} {
		c.LabelRight(geom.R(r.X-6, y-6, r.W, 12), l.names[end], kit.Tiny.In(l.colours[end]))
	}
}

const keyHeight = 14

// key says, along the top of the plot, which curve is which branch's.
func key(c *kit.Context, s *model.State, plot geom.Rect) {
	r := geom.R(plot.X+6, plot.Y, c.Width(s.Past.BranchName(s.Past.Current)+s.Past.BranchName(s.Past.Compared), kit.Tiny)+60, keyHeight+2)
	c.Fill(r, palette.Background)
	r.CutLeft(2)
	for _, branch := range [2]int{s.Past.Current, s.Past.Compared} {
		swatch(c, r.CutLeft(16), branch == s.Past.Compared)
		r.CutLeft(5)
		c.Lead(&r, s.Past.BranchName(branch), kit.Tiny, 12)
	}
}

// swatch is a sample of a branch's line.
func swatch(c *kit.Context, r geom.Rect, compared bool) {
	from, to := geom.Pt(r.X, r.Mid().Y), geom.Pt(r.Right(), r.Mid().Y)
	if compared {
		dash(c, from, to, 0)
	} else {
		c.Line(from, to, 2, palette.Accent)
	}
}

// dash draws a stretch of a dashed line that has already run a length, and gives its new length.
func dash(c *kit.Context, from, to geom.Point, run float64) float64 {
	const period, inked = 6, 3.5
	along := to.Sub(from)
	length := along.Len()
	for start := -math.Mod(run, period); start < length; start += period {
		if a, b := max(start, 0), min(start+inked, length); b > a {
			c.Line(from.Add(along.Mul(a/length)), from.Add(along.Mul(b/length)), 1.1, palette.Fade(palette.Ghost, 0.85))
		}
	}
	return run + length
}

func (p *plot) drawLane(c *kit.Context, l *lane, r geom.Rect, scale scale) {
	y := func(value float64) float64 { return r.Bottom() - r.H*(value-l.low)/(l.high-l.low) }
	place := func(sample *view.Sample) geom.Point { return geom.Pt(scale.x(sample.Time), y(l.value(sample))) }
	level := y(l.level)
	c.Fill(geom.R(scale.left, level, scale.width, 1), palette.Line)
	run := 0.0
	trace(p.there[max(shared(p.here, p.there)-1, 0):], place, func(from, to geom.Point) { run = dash(c, from, to, run) })
	trace(p.here, place, func(from, to geom.Point) { fill(c, from, to, level, l.colours) })
}

// shared counts the samples with which two curves start alike.
func shared(a, b []view.Sample) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// trace joins samples in stretches of about two units or more, and leaves a gap where they are unknown.
func trace(samples []view.Sample, place func(*view.Sample) geom.Point, stretch func(from, to geom.Point)) {
	var from geom.Point
	for i := range samples {
		if samples[i].Unknown {
			continue
		}
		to, last := place(&samples[i]), i == len(samples)-1 || samples[i+1].Unknown
		switch {
		case i == 0 || samples[i-1].Unknown:
			from = to
		case last || to.Sub(from).Len() >= 2:
			stretch(from, to)
			from = to
		}
	}
}

// fill colours a stretch by the side of the level that it is on.
func fill(c *kit.Context, from, to geom.Point, level float64, colours [2]color.NRGBA) {
	if (from.Y-level)*(to.Y-level) < 0 {
		crossing := geom.Pt(from.X+(to.X-from.X)*(level-from.Y)/(to.Y-from.Y), level)
		fill(c, from, crossing, level, colours)
		from = crossing
	}
	colour := colours[1]
	if from.Y+to.Y > 2*level {
		colour = colours[0]
	}
	c.Under(from, to, level, palette.Fade(colour, 0.33))
	c.Line(from, to, 1.2, colour)
}

// readOut words the curves at the pointer, on a card over the world, where it hides neither.
func (p *plot) readOut(c *kit.Context, s *model.State, m measure, world geom.Rect) {
	r, scale := p.area, p.scale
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
			lines = append(lines, words.Join(": ", name, m.word(sampleAt(samples, at))))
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
