package timeline

import (
	"fmt"
	"image/color"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// measure is what is plotted.
type measure uint8

const (
	mood measure = iota
	productivity
	memorySize
	opinion
	quantity
)

var measures = [...]struct{ name, tip string }{
	mood:         {"Mood", "Plot the mood's four axes"},
	productivity: {"Productivity", "Plot how much work has been done lately"},
	memorySize:   {"Memory", "Plot how many memories and associations there are"},
	opinion:      {"Opinion", "Plot the opinion of one memory"},
	quantity:     {"Value", "Plot a need or a variable"},
}

// lane is one figure of a sample, plotted from low to high and filled from a level.
type lane struct {
	value            func(*view.Sample) float64
	low, level, high float64
	// names and colours are for under the level and for over it.
	names   [2]string
	colours [2]color.NRGBA
	// axis, if it has a step, is drawn in place of the names.
	axis axis
}

// lanes returns a measure's lanes, scaled to fit all the curves. reach describes the scale, if the lanes' names do not.
func (m measure) lanes(plotted view.Quantity, curves ...[]view.Sample) (lanes []lane, reach string) {
	furthest := func(value func(*view.Sample) float64, level float64) (most float64) {
		for _, curve := range curves {
			for i := range curve {
				if !curve[i].Unknown {
					most = max(most, math.Abs(value(&curve[i])-level))
				}
			}
		}
		return most
	}
	tenths := func(x float64) float64 { return max(math.Ceil(x*10)/10, 0.1) }
	fromZero := func(name string, colour color.NRGBA, top func(float64) float64, value func(*view.Sample) float64) lane {
		most := top(furthest(value, 0))
		return lane{value: value, high: most, names: [2]string{fmt.Sprintf("0 to %g", most), name}, colours: [2]color.NRGBA{palette.Dim, colour}}
	}
	switch m {
	case quantity:
		return []lane{quantityLane(plotted.Kind, curves...)}, ""
	case productivity:
		return []lane{fromZero("productivity", palette.Emotion("acceptance"), tenths, func(s *view.Sample) float64 { return s.Productivity })}, ""
	case memorySize:
		return []lane{
			fromZero("memories", palette.Accent, roundUp, func(s *view.Sample) float64 { return s.Memories }),
			fromZero("associations", palette.Emotion("disgust"), roundUp, func(s *view.Sample) float64 { return s.Associations }),
		}, ""
	}
	most := 0.0
	for axis, names := range view.Emotions {
		value := func(s *view.Sample) float64 { return s.Mood[axis] }
		most = max(most, tenths(furthest(value, 0.5)))
		lanes = append(lanes, lane{value: value, level: 0.5, names: names, colours: palette.Emotions[axis]})
	}
	for i := range lanes {
		lanes[i].low, lanes[i].high = 0.5-most, 0.5+most
	}
	return lanes, fmt.Sprintf("±%.1f", most)
}

// roundUp rounds up to one significant digit, and to at least 10.
func roundUp(x float64) float64 {
	step := math.Pow(10, math.Floor(math.Log10(max(x, 10))))
	return math.Ceil(max(x, 10)/step) * step
}

// describe puts a sample into words. label names the quantity, if that is what is plotted.
func (m measure) describe(s *view.Sample, label string) string {
	switch {
	case m == quantity && s.Unknown:
		return "no " + label
	case m == quantity:
		return label + " " + words.Number(s.Value)
	case s.Unknown:
		return "not remembered"
	case m == productivity:
		return fmt.Sprintf("productivity %.2f", s.Productivity)
	case m == memorySize:
		return words.Count(int(math.Round(s.Memories)), "memory", "memories") + ", " +
			words.Count(int(math.Round(s.Associations)), "association", "associations")
	}
	return words.Feeling(s.Mood, 4)
}
