package kit

import (
	"fmt"
	"image/color"
	"math"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/palette"
)

// SlidersHeight is the least height that suits Sliders.
const SlidersHeight = 4 * 22

// Sliders shows a mood or an opinion as four sliders that fill from the middle. It calls set once, at the end of a
// click or drag. Each note is added to its slider's tip.
func (c *Context) Sliders(id string, r geom.Rect, mood view.Mood, notes [4]string, set func(axis int, value float64)) {
	height := r.H / 4
	for axis, value := range mood {
		row := r.CutTop(height)
		c.Tip(row, words.Join("\n", words.Lean(axis, value), words.Capital(notes[axis])))
		low := row.CutLeft(50)
		number := row.CutRight(28)
		high := row.CutRight(70)
		track := row.Inset(13, 0)
		slider := Slider{ID: fmt.Sprintf("%s/%d", id, axis), Value: value, High: 1, Set: func(to float64) { set(axis, to) }}
		c.Name(slider.ID+"/track", track)
		touch := c.Sense(slider.ID, track.Inset(-8, 0))
		value = c.slide(slider, track, 100)
		c.Clickable = c.Clickable || touch.Hovered

		c.LabelRight(low, view.Emotions[axis][0], Small.In(palette.Emotions[axis][0]))
		c.Label(high, view.Emotions[axis][1], Small.In(palette.Emotions[axis][1]))
		c.LabelRight(number, fmt.Sprintf("%.2f", value), Tiny)
		c.centredBar(geom.Around(track.Mid(), track.W, 8), value, palette.Axis(axis, value))
		c.Fill(geom.Around(track.Mid(), 1, 14), palette.Dim)
		c.knob(track, value, touch)
	}
}

// MoodBars is a small picture of a mood: a bar from the middle for each axis.
func (c *Context) MoodBars(r geom.Rect, mood view.Mood) {
	pitch := math.Floor(r.H/4*c.Scale) / c.Scale
	for axis, value := range mood {
		bar := geom.R(r.X, r.Y+float64(axis)*pitch, r.W, pitch-1)
		c.Fill(bar, palette.Fade(palette.Line, 0.7))
		c.Fill(geom.Around(bar.Mid(), 1, bar.H), palette.Fade(palette.Dim, 0.5))
		c.Fill(fromMiddle(bar, value), palette.Axis(axis, value))
	}
}

func (c *Context) centredBar(track geom.Rect, value float64, colour color.NRGBA) {
	c.Round(track, track.H/2, palette.Line)
	c.Fill(fromMiddle(track, value), colour)
}

func fromMiddle(track geom.Rect, value float64) geom.Rect {
	return geom.R(track.X+track.W*min(value, 0.5), track.Y, track.W*math.Abs(value-0.5), track.H)
}

// Meter shows a measure as a caption, a figure and a bar that is filled to a share.
func (c *Context) Meter(r geom.Rect, caption, figure string, share float64, colour color.NRGBA) {
	bar := r.CutBottom(4)
	c.Round(bar, 2, palette.Line)
	bar.W *= geom.Clamp(share, 0, 1)
	c.Round(bar, 2, colour)
	c.CutLabelRight(&r, figure, Tiny.In(palette.Text), 2)
	c.Label(r, caption, Tiny)
}
