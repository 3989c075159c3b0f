package timeline

import (
	"image/color"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/palette"
)

// swatch is a sample of a branch's line.
func swatch(c *kit.Context, r geom.Rect, compared bool) {
	from, to := geom.Pt(r.X, r.Mid().Y), geom.Pt(r.Right(), r.Mid().Y)
	if compared {
		dash(c, from, to, 0)
	} else {
		c.Line(from, to, 2, palette.Accent)
	}
}

// dash draws one segment of a dashed line. run is the line's length so far, which keeps the dashes even, and the
// result is its new length.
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

// trace joins samples into segments, most of them at least two units long, and leaves a gap where samples are unknown.
func trace(samples []view.Sample, place func(*view.Sample) geom.Point, stretch func(from, to geom.Point)) {
	var from geom.Point
	for i := range samples {
		if samples[i].Unknown {
			continue
		}
		to := place(&samples[i])
		last := i == len(samples)-1 || samples[i+1].Unknown
		switch {
		case i == 0 || samples[i-1].Unknown:
			from = to
		case last || to.Sub(from).Len() >= 2:
			stretch(from, to)
			from = to
		}
	}
}

// fill draws a segment and the area between it and the level, in one colour above the level and another below.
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
	c.FillUnder(from, to, level, palette.Fade(colour, 0.33))
	c.Line(from, to, 1.2, colour)
}
