// Package timeline is the strip under the world: the mood's history and the journal.
package timeline

import (
	"fmt"
	"math"
	"sort"
	"time"

	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/model"
	"github.com/limbic/limbic/ui/internal/words"
)

// History charts a mood through the run, one lane for each axis.
type History struct {
	samples, one []view.Sample
	of           view.ID
	age          time.Duration
	curve        []geom.Point
}

// rereadAfter spaces out the reading of histories, which is everyone's for a mean.
const rereadAfter = 400 * time.Millisecond

// Draw shows the selected agent's history, or everyone's mean.
func (h *History) Draw(c *kit.Context, s *model.State, r geom.Rect) {
	h.read(s, c.Elapsed)
	now := view.Sample{Time: s.Scene.Now, Mood: s.Subject.Mood}
	whose := s.Subject.Label
	if s.Agent() == 0 {
		whose, now.Mood = "everyone's mean", meanMood(s.Scene.Actors)
	}
	samples := append(h.samples, now) //nolint:gocritic // the live sample is not kept
	span := chartSpan(now.Time)
	reach := 0.1
	for _, sample := range samples {
		for _, value := range sample.Mood {
			reach = max(reach, math.Ceil(math.Abs(value-0.5)*10)/10)
		}
	}
	top := r.CutTop(24)
	top.CutRight(c.LabelRight(top, fmt.Sprintf("since %s · ±%.1f", words.Minute(s.Setting.Clock), reach), kit.Tiny) + 8)
	c.Heading(top, "Mood", whose)
	r.CutTop(2)

	names := r.CutLeft(68)
	c.Round(r, 6, palette.Background)
	c.Name("history", r)
	plot := r.Inset(4, 0)
	for axis := range view.Emotions {
		label := names.CutTop(r.H / 4)
		lane := geom.R(plot.X, label.Y, plot.W, label.H).Inset(0, 1.5)
		for end, y := range [2]float64{label.Mid().Y + 6, label.Mid().Y - 5.5} {
			style := kit.Tiny.In(palette.Emotions[axis][end])
			c.LabelRight(geom.R(label.X, y-6, label.W-6, 12), view.Emotions[axis][end], style)
		}
		h.curve = h.curve[:0]
		for i, sample := range samples {
			at := geom.Pt(lane.X+lane.W*float64(sample.Time)/float64(span), lane.Mid().Y-(sample.Mood[axis]-0.5)/reach*lane.H/2)
			if i == 0 || i == len(samples)-1 || at.X-h.curve[len(h.curve)-1].X >= 2 {
				h.curve = append(h.curve, at)
			}
		}
		h.lane(c, lane, axis)
	}
	if c.Over(plot) {
		at := time.Duration((c.Cursor.X - plot.X) / plot.W * float64(span))
		sample := samples[min(sort.Search(len(samples), func(i int) bool { return samples[i].Time >= at }), len(samples)-1)]
		c.Fill(geom.R(plot.X+plot.W*float64(sample.Time)/float64(span), plot.Y, 1, plot.H), palette.Text)
		c.Readout(plot, words.Clock(s.Setting.Clock+sample.Time)+"\n"+words.Feeling(sample.Mood, 4))
	}
}

// chartSpan is the time that the chart covers. It grows in steps, so that the curves mostly stand still.
func chartSpan(now time.Duration) time.Duration {
	span := time.Minute
	for span < now {
		span += span / 8
	}
	return span
}

// lane colours the curve by the end of the axis that it leans to.
func (h *History) lane(c *kit.Context, lane geom.Rect, axis int) {
	level := lane.Mid().Y
	c.Fill(geom.R(lane.X, level, lane.W, 1), palette.Line)
	stretch := func(from, to geom.Point) {
		colour := palette.Axis(axis, 0.5+level-(from.Y+to.Y)/2)
		c.Under(from, to, level, palette.Fade(colour, 0.33))
		c.Line(from, to, 1.2, colour)
	}
	for i := 1; i < len(h.curve); i++ {
		from, to := h.curve[i-1], h.curve[i]
		if (from.Y-level)*(to.Y-level) < 0 {
			crossing := from.Add(to.Sub(from).Mul((level - from.Y) / (to.Y - from.Y)))
			stretch(from, crossing)
			from = crossing
		}
		stretch(from, to)
	}
}

func (h *History) read(s *model.State, elapsed time.Duration) {
	h.age += elapsed
	if h.samples != nil && h.of == s.Agent() && h.age < rereadAfter {
		return
	}
	h.of, h.age = s.Agent(), 0
	if h.of != 0 {
		h.samples = s.Session.History(h.of, h.samples[:0])
		return
	}
	var mean mean
	for _, actor := range s.Scene.Actors {
		h.one = s.Session.History(actor.ID, h.one[:0])
		mean.add(h.one)
	}
	h.samples = mean.samples()
}

func meanMood(actors []view.Actor) view.Mood {
	mean := view.Mood{0.5, 0.5, 0.5, 0.5}
	for _, actor := range actors {
		for axis, value := range actor.Mood {
			mean[axis] += (value - 0.5) / float64(len(actors))
		}
	}
	return mean
}
