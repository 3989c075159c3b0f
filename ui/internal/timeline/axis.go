package timeline

import (
	"image/color"
	"math"
	"strconv"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/palette"
)

// axis is a scale of round numbers: the multiples of step from first to last.
type axis struct {
	step        float64
	first, last int
}

// mostSteps is how many steps an axis has room to label.
const mostSteps = 4

// newAxis covers the numbers from least to most. It reaches to zero, unless that would flatten the curve.
func newAxis(least, most float64) axis {
	size := max(math.Abs(least), math.Abs(most))
	spread := most - least
	// A spread that is only rounding error counts as none.
	flat := spread <= size*1e-9
	if flat || spread > size/5 {
		least, most = min(least, 0), max(most, 0)
	}
	if size < 1e-9 {
		least, most = 0, 1
	}
	// Dividing first keeps the difference finite.
	rough := most/mostSteps - least/mostSteps
	for power := math.Floor(math.Log10(rough)); ; power++ {
		for _, digit := range [...]float64{1, 2, 5} {
			step := digit * math.Pow(10, power)
			a := axis{step, int(math.Floor(least / step)), int(math.Ceil(most / step))}
			if a.last-a.first <= mostSteps {
				return a
			}
		}
	}
}

// label gives a multiple of the step with as many decimals as the step has.
func (a axis) label(multiple int) string {
	value := float64(multiple) * a.step
	if math.Abs(value) >= 1e8 || a.step < 1e-6 {
		return strconv.FormatFloat(value, 'g', 4, 64)
	}
	decimals := max(-int(math.Floor(math.Log10(a.step)+1e-9)), 0)
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

// quantityLane plots a need from 0 to 1, and a var on a scale that fits all the curves.
func quantityLane(kind view.QuantityKind, curves ...[]view.Sample) lane {
	scale, colour := axis{0.5, 0, 2}, kit.Wary
	if kind != view.Need {
		scale, colour = newAxis(extremes(curves)), palette.Accent
	}
	low, high := float64(scale.first)*scale.step, float64(scale.last)*scale.step
	return lane{
		value: func(s *view.Sample) float64 { return s.Value },
		low:   low, level: geom.Clamp(0, low, high), high: high, colours: [2]color.NRGBA{colour, colour}, axis: scale,
	}
}

// extremes gives the least and the greatest known value, or zeros if there is none.
func extremes(curves [][]view.Sample) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, curve := range curves {
		for i := range curve {
			if !curve[i].Unknown {
				least, most = min(least, curve[i].Value), max(most, curve[i].Value)
			}
		}
	}
	if least > most {
		return 0, 0
	}
	return least, most
}

// draw rules a line across r at each step, and writes its number in the gutter, names.
func (a axis) draw(c *kit.Context, names, r geom.Rect) {
	for multiple := a.first; multiple <= a.last; multiple++ {
		y := r.Bottom() - r.H*float64(multiple-a.first)/float64(a.last-a.first)
		c.Fill(geom.R(r.X, y, r.W, 1), palette.Panel)
		c.LabelRight(geom.R(names.X, y-6, names.W-6, 12), a.label(multiple), kit.Tiny)
	}
}
