package kit

import (
	"image/color"
	"math"
	"strconv"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// Slider describes, for one pass, a number that is set only when a drag ends.
type Slider struct {
	ID               string
	Value, Low, High float64
	// Whole stops it only at whole numbers.
	Whole bool
	Fill  color.NRGBA
	Set   func(value float64)
}

// Slider draws a track with its figure at the right.
func (c *Context) Slider(r geom.Rect, s Slider) {
	figure := r.CutRight(36)
	track := r.Inset(11, 0)
	c.Name(s.ID+"/track", track)
	touch := c.Sense(s.ID, track.Inset(-8, 0))
	c.Clickable = c.Clickable || touch.Hovered
	span := s.High - s.Low
	value := s.Value
	share := func() float64 { return geom.Clamp((value-s.Low)/span, 0, 1) }
	if span <= 0 || math.IsNaN(span) {
		return
	}
	stops := 200 / math.Pow(10, math.Floor(math.Log10(span)))
	if s.Whole {
		stops = min(stops, 1)
	}
	value = c.slide(s, track, stops)
	c.LabelRight(figure, strconv.FormatFloat(value, 'g', 4, 64), Tiny.In(palette.Text))
	bar := geom.Around(track.Mid(), track.W, 6)
	c.Round(bar, 3, palette.Line)
	bar.W *= share()
	c.Round(bar, 3, s.Fill)
	c.knob(track, share(), touch)
}

// slide returns the value to show. During a drag that is the pointer's, rounded to 1/stops. It calls Set only on
// release, so that a whole drag is one change.
func (c *Context) slide(s Slider, track geom.Rect, stops float64) float64 {
	if c.held != s.ID {
		return s.Value
	}
	const knobRadius = 6
	span := s.High - s.Low
	knob := track.X + track.W*geom.Clamp((s.Value-s.Low)/span, 0, 1)
	// A click on the knob with no drag leaves the value alone, since it may be finer than the stops.
	if c.pointer.Pressed {
		c.sliding = math.Abs(c.Cursor.X-knob) > knobRadius
	} else if c.Moved.X != 0 {
		c.sliding = true
	}
	if !c.sliding {
		return s.Value
	}
	value := geom.Clamp(math.Round((s.Low+span*(c.Cursor.X-track.X)/track.W)*stops)/stops, s.Low, s.High)
	if c.pointer.Released && value != s.Value {
		s.Set(value)
	}
	return value
}

func (c *Context) knob(track geom.Rect, share float64, touch Touch) {
	at := geom.Pt(track.X+track.W*share, track.Mid().Y)
	if touch.Hovered || touch.Held {
		c.Mark(paint.Disc, at, 22, palette.Fade(palette.Accent, 0.35))
	}
	c.Mark(paint.Disc, at, 16, palette.Panel)
	c.Mark(paint.Disc, at, 12, palette.Text)
}
