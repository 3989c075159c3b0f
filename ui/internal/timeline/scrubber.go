package timeline

import (
	"fmt"
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// labelGap is the least room between the middles of two times.
const labelGap = 64

// scrubber is the track under the plot, with the marks, the times and the playhead.
type scrubber struct {
	pins []pin
	// pressed is the mark that a press began on, which a click goes to.
	pressed *pin
}

// draw fills below, and lets both it and the plot above be dragged.
func (b *scrubber) draw(c *kit.Context, s *model.State, plot, below geom.Rect, scale scale) {
	caption(c, s, below.CutLeft(gutter))
	row := below.CutTop(20)
	y := row.Mid().Y + 1
	b.pins = mergeMarks(s.Marks(), scale, b.pins[:0])
	hovered := b.pinUnder(c, row, scale)
	touch := c.Sense("timeline", geom.R(plot.X, plot.Y, plot.W, below.Bottom()-plot.Y))
	b.steer(c, s, touch, hovered, scale)

	now := scale.x(s.Moment())
	end := scale.x(s.Past.End)
	head := palette.Text
	if s.InPast() {
		head = palette.Past
		c.Fill(geom.R(now, plot.Y, end-now+1, plot.H), palette.Fade(palette.Background, 0.45))
	}
	bar := func(to float64) geom.Rect { return geom.R(scale.left-2, y-2, to-scale.left+4, 4) }
	c.Round(bar(scale.left+scale.width), 2, palette.Card)
	c.Round(bar(end), 2, palette.Mix(palette.Line, palette.Accent, 0.3))
	c.Round(bar(now), 2, palette.Accent)
	c.Name("timeline/played", geom.R(scale.left, plot.Y, end-scale.left, plot.H))
	times(c, s, below, scale)
	forks(c, s, plot, scale)
	for i := range b.pins {
		b.drawPin(c, s, i, geom.Pt(scale.x(b.pins[i].At), y), &b.pins[i] == hovered)
	}

	knob := geom.Pt(now, y)
	c.Fill(geom.R(now-0.5, plot.Y, 1, y-plot.Y), head)
	if touch.Held || touch.Hovered && hovered == nil {
		c.Mark(paint.Disc, knob, 22, palette.Fade(palette.Accent, 0.35))
	}
	c.Mark(paint.Disc, knob, 16, palette.Panel)
	c.Mark(paint.Disc, knob, 12, head)
	c.Name("timeline/knob", geom.Around(knob, 12, 12))
}

func (b *scrubber) steer(c *kit.Context, s *model.State, touch kit.Touch, hovered *pin, scale scale) {
	c.Clickable = c.Clickable || touch.Hovered
	if touch.Pressed {
		b.pressed = nil
		if hovered != nil {
			pressed := *hovered
			b.pressed = &pressed
		}
	}
	// A press on a mark waits to become either a click on it or a drag.
	onMark := b.pressed != nil
	dragging := touch.Held && c.Moved.X != 0 && (!onMark || touch.Dragged)
	switch {
	case onMark && touch.Clicked:
		s.VisitMark(b.pressed.Mark)
	case !onMark && touch.Pressed, dragging:
		s.GoTo(scale.at(c.Cursor.X))
	}
}

func (b *scrubber) pinUnder(c *kit.Context, row geom.Rect, scale scale) *pin {
	for i := range b.pins {
		if c.Over(row) && math.Abs(scale.x(b.pins[i].At)-c.Cursor.X) < markGap/2-1 {
			return &b.pins[i]
		}
	}
	return nil
}

func (b *scrubber) drawPin(c *kit.Context, s *model.State, i int, at geom.Point, hovered bool) {
	p := b.pins[i]
	shape, size, colour := p.look()
	if hovered {
		size += 3
		more := ""
		if p.others > 0 {
			more = fmt.Sprintf("and %d more near it", p.others)
		}
		c.InstantTip(c.Clip(), words.Join("\n", words.Capital(p.Text), words.Join(", ", words.Clock(s.Setting.Clock+p.At), more)))
	}
	c.Mark(shape, at, size+4, palette.Panel)
	c.Mark(shape, at, size, colour)
	c.Name(fmt.Sprintf("timeline/mark/%d", i), geom.Around(at, size, size))
	if p.Kind == view.StoryMark {
		c.Name(fmt.Sprintf("timeline/story/%d", i), geom.Around(at, size, size))
	}
}

// caption names the track, and tells on hover what history costs.
func caption(c *kit.Context, s *model.State, r geom.Rect) {
	c.Name("timeline/caption", r)
	c.InstantTip(r, fmt.Sprintf("History takes %s of its %s\nAs it fills it thins, and going back takes longer.",
		words.Bytes(s.Past.Used), words.Bytes(s.Past.Budget)))
	r = geom.R(r.X-8, r.Y+4, r.W+2, 14)
	c.LabelRight(r, "TIMELINE", kit.Caption)
	c.LabelRight(r.Move(geom.Pt(0, 14)), invitation(s), kit.Tiny)
}

func times(c *kit.Context, s *model.State, r geom.Rect, scale scale) {
	moments, every := scale.roundMoments(s.Setting.Clock, labelGap)
	for _, at := range moments {
		text := words.Minute(s.Setting.Clock + at)
		if every < time.Minute {
			text = words.Clock(s.Setting.Clock + at)
		}
		width := c.Width(text, kit.Tiny)
		centred := scale.x(at) - width/2
		x := geom.Clamp(centred, r.X+2, r.Right()-width)
		// A label at either end is moved inward, and left out if it would then touch its neighbour.
		if spare := scale.x(every) - scale.left - width - 6; math.Abs(x-centred) <= spare {
			c.Text(text, kit.Tiny, geom.Pt(x, r.Mid().Y-1))
		}
	}
}

// forks marks where the current branch and the compared one began.
func forks(c *kit.Context, s *model.State, plot geom.Rect, scale scale) {
	for i, branch := range s.Past.Branches {
		if !forked(branch) || i != s.Past.Current && i != s.Past.Compared || branch.From > scale.span {
			continue
		}
		x := scale.x(branch.From)
		c.Fill(geom.R(x-0.5, plot.Y, 1, plot.H), palette.Fade(palette.Accent, 0.7))
		flag := geom.Around(geom.Pt(x, plot.Bottom()-7), 15, 14)
		c.Round(flag, 4, palette.Accent)
		c.Mark(paint.Fork, flag.Mid(), 11, palette.Background)
		c.Name("timeline/fork/"+branch.Name, flag)
		c.InstantTip(flag, words.Join("\n", branch.Name+" starts at "+words.Clock(s.Setting.Clock+branch.From), branch.Change))
	}
}

func invitation(s *model.State) string {
	if s.Past.Off {
		return "no rewind"
	}
	return "drag it back"
}
