package people

import (
	"image/color"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/people/layout"
	"github.com/limbic/limbic/ui/palette"
)

// style is how the lines of one kind of bond look.
type style struct {
	colour color.NRGBA
	// dashes are the lengths of ink and gap in turn. With none the line is solid.
	dashes []float64
}

// The lengths of the two lists have no common factor, so that thirty kinds all differ.
var (
	colours = []color.NRGBA{
		palette.Emotion("acceptance"), palette.Emotion("anger"), palette.Emotion("happiness"),
		palette.Emotion("surprise"), palette.Emotion("disgust"), palette.Emotion("anticipation"),
	}
	dashes = [][]float64{nil, {7, 4}, {2, 3.5}, {10, 3, 2, 3}, {16, 5}}
)

// styleOf gives each kind its style by its place among the scenario's kinds.
func styleOf(setting *view.Setting, kind string) style {
	i := max(slices.Index(setting.Bonds, kind), 0)
	return style{colours[i%len(colours)], dashes[i%len(dashes)]}
}

// Colour is that of a kind of bond.
func Colour(setting *view.Setting, kind string) color.NRGBA { return styleOf(setting, kind).colour }

// The widths of a mutual bond's line and of a one-sided one's.
const mutualWidth, oneSidedWidth = 2.2, 1.1

func widthOf(mutual bool) float64 {
	if mutual {
		return mutualWidth
	}
	return oneSidedWidth
}

// stroke draws an arc in this style.
func (s style) stroke(c *kit.Context, arc layout.Arc, width float64) {
	pieces, run := arc.Pieces(), 0.0
	for i := range pieces {
		from, to := arc.At(float64(i)/float64(pieces)), arc.At(float64(i+1)/float64(pieces))
		s.segment(c, from, to, width, run)
		run += to.Sub(from).Len()
	}
}

// segment draws a straight piece of a line whose length so far is run, which keeps the dashes even.
func (s style) segment(c *kit.Context, from, to geom.Point, width, run float64) {
	if s.dashes == nil {
		c.Line(from, to, width, s.colour)
		return
	}
	period := 0.0
	for _, length := range s.dashes {
		period += length
	}
	along := to.Sub(from)
	length := along.Len()
	start := -math.Mod(run, period)
	for i := 0; start < length; i = (i + 1) % len(s.dashes) {
		if a, b := max(start, 0), min(start+s.dashes[i], length); i%2 == 0 && b > a {
			c.Line(from.Add(along.Mul(a/length)), from.Add(along.Mul(b/length)), width, s.colour)
		}
		start += s.dashes[i]
	}
}

// arrowhead draws a head a share of the way along an arc, pointing to its end.
func (s style) arrowhead(c *kit.Context, arc layout.Arc, share, size float64) {
	way := arc.At(share + 0.01).Sub(arc.At(share - 0.01))
	way = way.Mul(size / max(way.Len(), 1e-6))
	tip, aside := arc.At(share).Add(way.Mul(0.5)), geom.Pt(-way.Y, way.X).Mul(0.6)
	c.Line(tip, tip.Sub(way).Add(aside), 1.7, s.colour)
	c.Line(tip, tip.Sub(way).Sub(aside), 1.7, s.colour)
}

// sample draws a short level line across r, as the canvas would draw such a bond.
func (s style) sample(c *kit.Context, r geom.Rect, mutual, leftward bool) {
	arc := layout.Arc{From: geom.Pt(r.X, r.Mid().Y), To: geom.Pt(r.Right(), r.Mid().Y)}
	if leftward {
		arc.From, arc.To = arc.To, arc.From
	}
	s.stroke(c, arc, widthOf(mutual))
	if !mutual {
		s.arrowhead(c, arc, 0.6, 6)
	}
}

// Sample draws a bond's line across r, from its holder at the left, or if leftward at the right.
func Sample(c *kit.Context, setting *view.Setting, r geom.Rect, bond view.Bond, leftward bool) {
	styleOf(setting, bond.Kind).sample(c, r, bond.Returned, leftward)
}
