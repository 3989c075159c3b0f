package timeline

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
)

func TestCrowdedMarksGiveWayToTheUsersAndThenToTheHighest(t *testing.T) {
	unitASecond := scale{width: 600, span: 10 * time.Minute}
	event := func(seconds time.Duration, level int) view.Mark {
		return view.Mark{At: seconds * time.Second, Level: level}
	}
	command := view.Mark{At: 102 * time.Second, Kind: view.CommandMark}
	got := mergeMarks([]view.Mark{event(0, 1), event(5, 3), event(9, 3), event(50, 1), event(100, 9), command, event(104, 9)}, unitASecond, nil)
	if want := []pin{{event(5, 3), 2}, {event(50, 1), 0}, {command, 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTimesAreRoundOnTheClockAndHaveRoom(t *testing.T) {
	const clock = 9*time.Hour + 7*time.Minute
	for _, end := range []time.Duration{0, 100 * time.Second, time.Hour, 200 * time.Hour} {
		s := newScale(geom.R(10, 0, 400, 0), end)
		moments, every := s.roundMoments(clock, labelGap)
		if s.span < end || len(moments) < 2 || s.x(moments[1])-s.x(moments[0]) < labelGap || (clock+moments[0])%every != 0 {
			t.Errorf("up to %v: %v in a span of %v", end, moments, s.span)
		}
		if got := s.at(s.x(end)); got.Round(view.Tick) != end {
			t.Errorf("the place of %v is at %v", end, got)
		}
	}
}

func TestACurveHasAGapWhereTheMemoryWasUnknown(t *testing.T) {
	samples := []view.Sample{{Time: 0, Unknown: true}, {Time: 10}, {Time: 11}, {Time: 20}, {Time: 21}, {Time: 30, Unknown: true}, {Time: 40}, {Time: 50}}
	var got [][2]float64
	trace(samples, func(s *view.Sample) geom.Point { return geom.Pt(float64(s.Time), 0) },
		func(from, to geom.Point) { got = append(got, [2]float64{from.X, to.X}) })
	if want := [][2]float64{{10, 20}, {20, 21}, {40, 50}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLanesHoldBothBranches(t *testing.T) {
	here := []view.Sample{{Mood: view.Mood{0.5, 0.6, 0.5, 0.5}, Productivity: 1.1, Memories: 8, Associations: 12, Value: -3}}
	there := []view.Sample{{Mood: view.Mood{0.5, 0.5, 0.08, 0.5}, Productivity: 0.25, Memories: 171, Associations: 1001, Value: 4100}}
	for m := range measures {
		lanes, _ := measure(m).lanes(view.Quantity{}, here, there)
		for _, l := range lanes {
			for _, sample := range slices.Concat(here, there) {
				if value := l.value(&sample); value < l.low || value > l.high {
					t.Errorf("%s: %v is outside %v to %v", measures[m].name, value, l.low, l.high)
				}
			}
		}
	}
}

func TestAnAxisHasRoundNumbersThatCoverTheCurve(t *testing.T) {
	for _, c := range []struct {
		least, most float64
		want        string
	}{
		{0, 0, "0.0 0.5 1.0"},
		{4, 6, "0 2 4 6"},
		{6, 6, "0 2 4 6"},
		{0.3, 0.1 + math.Nextafter(0.2, 1), "0.0 0.1 0.2 0.3 0.4"},
		{-3, 41, "-20 0 20 40 60"},
		{-7, -2, "-8 -6 -4 -2 0"},
		{1001, 1009, "1000 1005 1010"},
		{0.001, 0.0028, "0.000 0.001 0.002 0.003"},
		{-1e308, 1e308, "-1e+308 -5e+307 0 5e+307 1e+308"},
	} {
		a := newAxis(c.least, c.most)
		var labels []string
		for multiple := a.first; multiple <= a.last; multiple++ {
			labels = append(labels, a.label(multiple))
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("from %v to %v: got %s, want %s", c.least, c.most, got, c.want)
		}
	}
}
