package timeline

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// chooser is the choice of what to plot.
type chooser struct {
	measure measure
	// of is the memory whose opinion is plotted. It follows the chosen memory, but stays when that is cleared, so
	// that going back to before anyone knew it does not empty the plot.
	of       view.Vertex
	followed string
	// offered is copied when the picker opens, so that its rows stay still.
	offered []view.Vertex
	scroll  kit.Scroll
}

func (h *chooser) curve(s *model.State) view.Curve {
	var curve view.Curve
	if s.Agent() != 0 {
		curve.Agent = s.Subject.Name
	}
	if h.measure == opinion {
		curve.OpinionOf = h.of.Name
	}
	if h.measure == quantity {
		plotted := &s.Past.Plotted
		curve.Quantity = plotted.Quantity
		curve.Agent = cmp.Or(plotted.Thing, curve.Agent)
		if plotted.Kind == view.WorldVar {
			// It is nobody's, so selecting someone must not start its replay again.
			curve.Agent = ""
		}
	}
	return curve
}

// complete reports whether enough has been chosen to plot.
func (h *chooser) complete() bool { return h.measure != opinion || h.of.Name != "" }

// follow takes up a need or var that was clicked elsewhere, and a newly chosen memory once it has been read.
func (h *chooser) follow(s *model.State) {
	if s.Past.Plotted.Name != "" {
		h.measure = quantity
	}
	if s.Remembered != h.followed && (s.Remembered == "" || s.Remembered == s.Rumour.Of.Name) {
		h.followed = s.Remembered
		if h.followed != "" {
			h.of = s.Rumour.Of
		}
	}
}

// draw shows a button for each measure, and then whose curves these are.
func (h *chooser) draw(c *kit.Context, s *model.State, r geom.Rect) {
	row := make([]kit.Button, len(measures))
	for i, m := range measures {
		row[i] = kit.Button{ID: "plot/" + m.name, Label: m.name, Tip: m.tip, Small: true, On: h.measure == measure(i), Do: func() { h.choose(s, measure(i)) }}
	}
	if h.measure != quantity && len(s.Readings()) == 0 {
		row = row[:quantity]
	}
	c.Buttons(r.CutLeft(c.ButtonWidth(row...)), row...)
	r.CutLeft(10)
	if h.measure == quantity {
		h.drawQuantity(c, s, r)
		return
	}
	whose := "everyone's mean"
	if h.measure == opinion {
		whose = "everyone"
	}
	if s.Agent() != 0 {
		whose = s.Subject.Label
	}
	if h.measure != opinion || h.of.Name == "" {
		c.Label(r, whose, kit.Note)
		return
	}
	c.CutLabel(&r, whose+", of", kit.Note, 6)
	if s.Agent() == 0 {
		c.Label(r, h.of.Caption(), kit.Small)
		return
	}
	pick := kit.Button{ID: "plot/pick", Label: h.of.Caption() + " ▲", Tip: "Plot another memory", Small: true, On: s.Past.Picking, Do: func() { h.offer(s, !s.Past.Picking) }}
	c.Buttons(r, pick)
}

func (h *chooser) choose(s *model.State, m measure) {
	if m == quantity {
		h.chooseQuantity(s)
		return
	}
	h.measure = m
	s.Past.Plotted = model.Plotted{}
	h.offer(s, m == opinion && h.of.Name == "")
	if s.Past.Picking {
		h.of = h.offered[0]
	}
}

// offer opens or closes the picker, with the most strongly felt memories first.
func (h *chooser) offer(s *model.State, open bool) {
	h.offered = slices.Clone(s.Memory.Vertices)
	felt := func(v view.Vertex) float64 { return palette.Intensity(v.Opinion) }
	// Events go last: there are dozens, and they would hide the memories whose opinion has a history.
	group := func(v view.Vertex) int {
		if v.Kind == view.KindEvent {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(h.offered, func(a, b view.Vertex) int {
		return cmp.Or(group(a)-group(b), cmp.Compare(felt(b), felt(a)), cmp.Compare(a.Label, b.Label))
	})
	h.openPicker(s, open && len(h.offered) > 0)
}

func (h *chooser) openPicker(s *model.State, open bool) {
	h.scroll = kit.Scroll{}
	s.Past.Picking = open
	if open {
		s.Enlarged = model.NoCanvas
		s.Help = false
	}
}

const pickerWidth, pickerRow = 300, 24

func (h *chooser) drawPicker(c *kit.Context, s *model.State, world geom.Rect) {
	const frame, mostRows = 42, 10
	height := min(frame+pickerRow*min(float64(len(h.offered)), mostRows), world.H-trayRoom)
	r, dismissed := c.Popover("picker", geom.R(world.X+200, world.Bottom()-height, pickerWidth, height), "plot/pick")
	s.Past.Picking = !dismissed && s.Agent() != 0
	c.Heading(r.CutTop(26), "Opinion of", "strongest first, then events")
	c.ScrollArea("picker/list", r, &h.scroll, func(column *kit.Column) {
		for _, v := range h.offered {
			row := column.Take(pickerRow)
			if column.Shows(row) {
				h.offerRow(c, s, row, v)
			}
		}
	})
}

// trayRoom is the strip along the top of the world that its buttons take.
const trayRoom = 40

func (h *chooser) offerRow(c *kit.Context, s *model.State, row geom.Rect, v view.Vertex) {
	c.Tip(row, words.Join("\n", words.Capital(v.Detail), words.Belief(&v), words.Feeling(v.Opinion, 2)))
	if c.Item("picker/memory/"+v.Name, row, v.Name == h.of.Name) {
		h.of = v
		s.Past.Picking = false
		if s.Remembered != "" {
			s.Remembered = v.Name
		}
	}
	row = row.Inset(4, 0)
	c.Mark(kit.MemoryShape(&v), row.CutLeft(16).Mid(), 11, palette.Mood(v.Opinion))
	row.CutLeft(4)
	c.MoodBars(row.CutRight(48).Inset(0, 4), v.Opinion)
	mark := row.CutRight(20)
	if v.Name == h.of.Name {
		c.Mark(paint.Tick, mark.Mid(), 10, palette.Accent)
	}
	c.Label(row, v.Caption(), kit.Small)
}
