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

// chooseQuantity opens the list of needs and vars, and meanwhile plots the first of them.
func (h *chooser) chooseQuantity(s *model.State) {
	if readings := s.Readings(); h.measure != quantity && len(readings) > 0 {
		s.Plot(readings[0])
	}
	h.openPicker(s, !s.Past.Picking || h.measure != quantity)
	h.follow(s)
}

// drawQuantity names the plotted need or var on a button that lists the others, and says whose it is.
func (h *chooser) drawQuantity(c *kit.Context, s *model.State, r geom.Rect) {
	plotted := &s.Past.Plotted
	pick := kit.Button{
		ID: "plot/pick", Label: plotted.Label + " ▲", Tip: "Plot another need or variable", Small: true, On: s.Past.Picking,
		Do: func() { h.openPicker(s, !s.Past.Picking) },
	}
	c.Buttons(r.CutLeft(c.ButtonWidth(pick)), pick)
	r.CutLeft(6)
	whose := "everyone's mean"
	switch {
	case plotted.Kind == view.WorldVar:
		whose = "world"
	case plotted.Thing != "":
		whose = plotted.ThingLabel
	case s.Agent() != 0:
		whose = s.Subject.Label
	case c.Width(whose, kit.Note) > r.W:
		whose = "mean"
	}
	c.Label(r, whose, kit.Note)
}

// drawQuantities lists the needs and vars that can be plotted, with their values, under a heading for each kind.
func (h *chooser) drawQuantities(c *kit.Context, s *model.State, world geom.Rect) {
	groups := groupByKind(s.Readings())
	if len(groups) == 0 {
		s.Past.Picking = false
		return
	}
	rows := len(groups)
	for _, group := range groups {
		rows += len(group)
	}
	height := min(16+pickerRow*float64(rows), world.H-trayRoom)
	r, dismissed := c.Popover("picker", geom.R(world.X+200, world.Bottom()-height, pickerWidth, height), "plot/pick", "plot/"+measures[quantity].name)
	s.Past.Picking = !dismissed
	c.ScrollArea("picker/list", r, &h.scroll, func(column *kit.Column) {
		for _, group := range groups {
			title, note := groupHeading(s, group[0].Kind)
			c.Heading(column.Take(pickerRow), title, note)
			for _, reading := range group {
				if row := column.Take(pickerRow); column.Shows(row) {
					readingRow(c, s, row, reading)
				}
			}
		}
	})
}

func groupByKind(readings []view.Reading) (groups [][]view.Reading) {
	for _, kind := range []view.QuantityKind{view.Need, view.OwnVar, view.WorldVar} {
		group := slices.DeleteFunc(slices.Clone(readings), func(r view.Reading) bool { return r.Kind != kind })
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func groupHeading(s *model.State, kind view.QuantityKind) (title, note string) {
	whose := cmp.Or(s.Subject.Label, words.Join(" ", "the mean", s.InBlock()))
	switch kind {
	case view.Need:
		return "Needs", whose
	case view.OwnVar:
		return "Variables", whose
	}
	return "World", words.Join(" ", "the scenario's variables", s.InBlock())
}

var readingIDs = [...]string{view.Need: "picker/need/", view.OwnVar: "picker/var/", view.WorldVar: "picker/world/"}

func readingRow(c *kit.Context, s *model.State, row geom.Rect, reading view.Reading) {
	if c.Item(readingIDs[reading.Kind]+reading.Label, row, s.Plots(reading)) {
		s.Plot(reading)
		s.Past.Picking = false
	}
	row = row.Inset(4, 0)
	mark := row.CutLeft(18)
	if s.Plots(reading) {
		c.Mark(paint.Tick, mark.Mid(), 10, palette.Accent)
	}
	c.CutLabelRight(&row, words.Number(reading.Value), kit.Note, 8)
	c.Label(row, reading.Label, kit.Small)
}
