package hands

import (
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Palette offers the scenario's templates, with their pictures.
type Palette struct {
	scroll  kit.Scroll
	setting *view.Setting
	groups  [2]group
}

type group struct {
	title     string
	templates []view.Piece
}

const (
	paletteColumns        = 6
	cellWidth, cellHeight = 82, 86
	groupTitle            = 22
)

// Draw shows the palette at the right of the world, if it is open.
func (p *Palette) Draw(c *kit.Context, s *model.State, world geom.Rect) {
	if !s.Hands.Choosing() {
		return
	}
	p.read(s)
	height := 0.0
	for _, g := range p.groups {
		if len(g.templates) > 0 {
			height += groupTitle + cellHeight*math.Ceil(float64(len(g.templates))/paletteColumns)
		}
	}
	r := sheet(c, "palette", world, paletteColumns*cellWidth, max(height, cellHeight), "Add", func() { s.Take(model.SelectTool) })
	if height == 0 {
		c.Placeholder(r, "This scenario has no people and no types of thing.")
		return
	}
	c.ScrollArea("palette/list", r, &p.scroll, func(column *kit.Column) {
		for _, g := range p.groups {
			g.draw(column, s)
		}
	})
}

func (p *Palette) read(s *model.State) {
	if p.setting == s.Setting {
		return
	}
	*p = Palette{setting: s.Setting, groups: [2]group{{title: "Things"}, {title: "People"}}}
	for _, t := range s.Session.Templates() {
		g := &p.groups[0]
		if t.Kind == view.KindAgent {
			g = &p.groups[1]
		}
		g.templates = append(g.templates, t)
	}
}

func (g group) draw(column *kit.Column, s *model.State) {
	if len(g.templates) == 0 {
		return
	}
	column.Heading(column.Take(groupTitle), g.title, "")
	for some := range slices.Chunk(g.templates, paletteColumns) {
		row := column.Take(cellHeight)
		if !column.Shows(row) {
			continue
		}
		for _, t := range some {
			cell(column.Context, s, row.CutLeft(cellWidth).Inset(2, 2), t)
		}
	}
}

func cell(c *kit.Context, s *model.State, r geom.Rect, t view.Piece) {
	if c.Item("palette/"+t.Name, r, true) {
		s.Hold(t, t.Tile)
	}
	if c.Over(r) {
		c.Round(r, 5, palette.Line)
		c.Outline(r, 5, 1, palette.Accent)
	}
	r = r.Inset(2, 3)
	caption(c, &r, t.Label)
	if t.Kind == view.KindAgent {
		c.Portrait(s.Setting, view.Actor{Name: t.Name, Sprite: t.Look.Sprite}, r)
		return
	}
	art := c.Art(s.Setting, t.Look)
	if art == nil {
		c.Hollow(paint.Square, r.Mid(), 20, 2, palette.Dim)
		return
	}
	size := art.Bounds().Size()
	// Art is drawn at a whole number of the screen's pixels.
	zoom := max(math.Floor(c.Scale*min(r.W/float64(size.X), r.H/float64(size.Y), 3)), 1) / c.Scale
	c.Clipped(r, func() { c.Sprite(art, art.Bounds(), r.Mid(), zoom) })
}

// caption cuts a line from the bottom of r for a label, or two for a long one.
func caption(c *kit.Context, r *geom.Rect, label string) {
	const lineHeight = 12
	style := kit.Tiny.In(palette.Text)
	lines := c.Wrap(label, style, r.W)
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	r.CutBottom(2)
	for _, line := range slices.Backward(lines) {
		c.LabelMid(r.CutBottom(lineHeight).Inset(0, -2), line, style)
	}
	r.CutBottom(2)
}

// sheet floats a box with a title beside the toolbar, and returns the room in it. That is lower than asked where the world is.
func sheet(c *kit.Context, id string, world geom.Rect, width, height float64, title string, dismiss func()) geom.Rect {
	const titleHeight, rimX, rimY = 30, 12, 8
	world = world.Inset(4, 0)
	r := world.CutRight(width + 2*rimX)
	r, _ = c.Popover(id, geom.Around(r.Mid(), r.W, min(height+titleHeight+2*rimY, r.H)))
	top := r.CutTop(titleHeight)
	c.Buttons(top.CutRight(48), kit.Button{ID: id + "/close", Label: "Close", Tip: "Esc", Small: true, MinWidth: 48, Do: dismiss})
	c.Label(top, title, kit.Body.Strong().In(palette.Accent))
	return r
}
