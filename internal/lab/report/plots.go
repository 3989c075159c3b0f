package report

import (
	"bytes"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/lab"
)

const plotWidth = 560

// mostDots is how many seeds of a check are drawn one by one.
const mostDots = 300

var (
	ink     = color.NRGBA{0x25, 0x2a, 0x3a, 0xff}
	faint   = color.NRGBA{0xe4, 0xe7, 0xee, 0xff}
	allowed = color.NRGBA{0xe3, 0xf4, 0xdc, 0xff}
	// These differ in lightness as well as hue, and each line has its own dashes too.
	hues   = []color.NRGBA{{0x1f, 0x62, 0xc9, 0xff}, {0xe0, 0x7b, 0x00, 0xff}, {0xc2, 0x2f, 0x3a, 0xff}, {0x0e, 0x8f, 0x7c, 0xff}, {0x7b, 0x45, 0xb8, 0xff}, {0x5c, 0x63, 0x78, 0xff}}
	dashes = [][]vg.Length{nil, {6, 3}, {1.5, 2.5}, {8, 2, 2, 2}}
)

func pale(c color.NRGBA, alpha uint8) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, alpha} }

func newPlot() *plot.Plot {
	p := plot.New()
	sans := font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
	p.Title.TextStyle.Font, p.Legend.TextStyle.Font = sans, sans
	p.Title.TextStyle.Color, p.Legend.TextStyle.Color = ink, ink
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans, sans
		axis.Label.TextStyle.Color, axis.Tick.Label.Color, axis.Tick.Color, axis.Color = ink, ink, ink, ink
		axis.Padding = 0
		axis.Tick.Length = 4
		axis.Tick.Marker = roundTicks{}
	}
	return p
}

// roundTicks marks an axis at multiples of 1, 2 or 5 times a power of ten.
type roundTicks struct{}

func (roundTicks) Ticks(low, high float64) (ticks []plot.Tick) {
	const most = 8
	power := math.Floor(math.Log10((high - low) / most))
	step := math.Pow(10, power)
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > most {
			step *= factor
		}
	}
	for k := range most + 1 {
		if x := (math.Ceil(low/step) + float64(k)) * step; x <= high {
			ticks = append(ticks, plot.Tick{Value: x, Label: number(x, int(max(-math.Floor(math.Log10(step)+1e-9), 0)))})
		}
	}
	return ticks
}

// widen leaves a margin round an axis's data, and gives it a length if it has none.
func widen(axis *plot.Axis) {
	if axis.Min > axis.Max {
		axis.Min, axis.Max = 0, 1
	}
	margin := (axis.Max - axis.Min) / 20
	if size := max(math.Abs(axis.Min), math.Abs(axis.Max)); margin <= size*1e-9 {
		margin = max(size/10, 0.1)
	}
	axis.Min, axis.Max = axis.Min-margin, axis.Max+margin
}

func render(p *plot.Plot, height vg.Length, legend *plot.Legend, legendWidth vg.Length) []byte {
	const margin = 8
	image := vgsvg.New(plotWidth, height)
	canvas := draw.New(image)
	canvas.SetColor(color.White)
	canvas.Fill(canvas.Path())
	canvas = draw.Crop(canvas, margin, -margin, margin/2, -margin)
	if legend != nil {
		legend.Draw(draw.Crop(canvas, canvas.Size().X-legendWidth+margin, 0, 0, 0))
	}
	p.Draw(draw.Crop(canvas, 0, -legendWidth, 0, 0))
	var svg bytes.Buffer
	// Writing to memory cannot fail.
	_, _ = image.WriteTo(&svg)
	return svg.Bytes()
}

// short truncates a user's text to fit beside a plot.
func short(text string) string {
	const longest = 34
	if runes := []rune(message.Printable(text)); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return message.Printable(text)
}

// checkPlot has a row for each cell, with a dot for each seed and a bar for the mean's interval.
// The range that the check allows is shaded.
func checkPlot(r *lab.Results, answers []lab.Answer) []byte {
	p, bounds := newPlot(), answers[0].Bounds
	var rows []plot.Tick
	var marks []plot.Plotter
	for i := range answers {
		e, y := &answers[i].Judged, float64(len(answers)-1-i)
		rows = append(rows, plot.Tick{Value: y, Label: short(r.Label(answers[i].Cell))})
		var dots plotter.XYs
		for k, x := range e.Values() {
			// The golden ratio spreads them evenly, and the same way every time.
			_, spread := math.Modf(float64(k) * math.Phi)
			if k < mostDots {
				dots = append(dots, plotter.XY{X: x, Y: y + 0.6*(spread-0.5)})
			}
		}
		marks = append(marks, &plotter.Scatter{XYs: dots, GlyphStyle: draw.GlyphStyle{Color: pale(hues[0], 0x70), Radius: 1.8, Shape: draw.CircleGlyph{}}})
		if e.Known() {
			marks = append(marks,
				&plotter.Line{XYs: plotter.XYs{{X: e.Low, Y: y}, {X: e.High, Y: y}}, LineStyle: draw.LineStyle{Color: ink, Width: 3}},
				&plotter.Line{XYs: plotter.XYs{{X: e.Mean, Y: y - 0.25}, {X: e.Mean, Y: y + 0.25}}, LineStyle: draw.LineStyle{Color: ink, Width: 1.5}})
		}
	}
	extent := plot.New()
	extent.Add(marks...)
	for _, x := range []float64{bounds.Low, bounds.High} {
		if math.Abs(x) < 1e100 {
			extent.X.Min, extent.X.Max = min(extent.X.Min, x), max(extent.X.Max, x)
		}
	}
	widen(&extent.X)
	low, high := max(bounds.Low, extent.X.Min), min(bounds.High, extent.X.Max)
	bottom, top := -0.5, float64(len(answers))-0.5
	edge := draw.LineStyle{Color: hues[3], Width: 0.75, Dashes: dashes[1]}
	p.Add(&plotter.Polygon{XYs: []plotter.XYs{{{X: low, Y: bottom}, {X: high, Y: bottom}, {X: high, Y: top}, {X: low, Y: top}}}, Color: allowed})
	for _, x := range []float64{bounds.Low, bounds.High} {
		if x == low || x == high {
			p.Add(&plotter.Line{XYs: plotter.XYs{{X: x, Y: bottom}, {X: x, Y: top}}, LineStyle: edge})
		}
	}
	p.Add(marks...)
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = extent.X.Min, extent.X.Max, bottom, top
	p.Y.Tick.Marker = plot.ConstantTicks(rows)
	p.Y.Tick.Length, p.Y.Tick.Width, p.Y.Width = 0, 0, 0
	p.Y.Padding = 6
	return render(p, vg.Length(34+36*len(answers)), nil, 0)
}

// seriesPlot has a line for each value, in a band that is its interval.
func seriesPlot(r *lab.Results, a *lab.Answer, scale []lab.Answer) []byte {
	p, unit := newPlot(), timeUnit(a.For)
	p.Title.Text, p.X.Label.Text = short(r.Label(a.Cell)), "simulated "+unit.name
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = faint, faint
	p.Add(grid)
	legend, legendWidth := p.Legend, vg.Length(0)
	legend.Top, legend.Left = true, true
	legend.Padding, legend.ThumbnailWidth = 4, 24
	for i, line := range a.Lines {
		style := draw.LineStyle{Color: hues[i%len(hues)], Width: 1.6, Dashes: dashes[i%len(dashes)]}
		for _, stretch := range stretches(line.Points) {
			var middle, lows, highs plotter.XYs
			for _, point := range stretch {
				e, x := &line.Points[point], state.Time(pointTime(a, point)).Seconds()/unit.seconds
				middle = append(middle, plotter.XY{X: x, Y: e.Mean})
				lows = append(lows, plotter.XY{X: x, Y: e.Low})
				highs = append(highs, plotter.XY{X: x, Y: e.High})
			}
			slices.Reverse(highs)
			p.Add(&plotter.Polygon{XYs: []plotter.XYs{append(lows, highs...)}, Color: pale(hues[i%len(hues)], 0x30)}, &plotter.Line{XYs: middle, LineStyle: style})
			if len(middle) == 1 {
				p.Add(&plotter.Scatter{XYs: middle, GlyphStyle: draw.GlyphStyle{Color: style.Color, Radius: 2, Shape: draw.CircleGlyph{}}})
			}
		}
		legend.Add(short(line.Name), &plotter.Line{LineStyle: style})
		legendWidth = max(legendWidth, legend.TextStyle.Width(short(line.Name))+44)
	}
	// The cells of a sweep share one scale.
	for i := range scale {
		for _, line := range scale[i].Lines {
			for _, e := range line.Points {
				if e.Known() {
					p.Y.Min, p.Y.Max = min(p.Y.Min, e.Low), max(p.Y.Max, e.High)
				}
			}
		}
	}
	widen(&p.Y)
	p.X.Min, p.X.Max = 0, state.Time(a.For).Seconds()/unit.seconds
	return render(p, 230, &legend, legendWidth)
}

// stretches lists the runs of points that have an estimate.
func stretches(points []lab.Estimate) (runs [][]int) {
	for i := range points {
		if !points[i].Known() {
			continue
		}
		if i == 0 || !points[i-1].Known() {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], i)
	}
	return runs
}

type unit struct {
	name    string
	seconds float64
}

func timeUnit(ticks int32) unit {
	for _, u := range []unit{{"hours", 3600}, {"minutes", 60}} {
		if state.Time(ticks).Seconds() > 2*u.seconds {
			return u
		}
	}
	return unit{"seconds", 1}
}
