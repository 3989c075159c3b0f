package chrome

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Menu draws the state's menu, over all else.
type Menu struct {
	scroll kit.Scroll
	serial int
	// Area is where it was last drawn, and empty while it is closed.
	Area geom.Rect
}

const (
	menuRow, menuTitle, menuPadding = 24, 24, 8
	// menuRim is what a popover takes on each side, across and down.
	menuRimX, menuRimY = 12, 8
)

// Draw shows the menu, if it is open. A press anywhere else closes it.
func (m *Menu) Draw(c *kit.Context, s *model.State) {
	const narrowest, widest, tallest = 170, 400, 420
	if !s.MenuOpen() {
		m.Area = geom.Rect{}
		return
	}
	menu := s.Menu
	fresh := m.serial != menu.Serial
	if fresh {
		m.serial, m.scroll = menu.Serial, kit.Scroll{}
	}
	width := c.Width(menu.Title, kit.Small.Strong())
	for _, item := range menu.Items {
		width = max(width, c.Width(item.Label, kit.Small)+c.Width(item.Note, kit.Tiny)+24, c.Width(item.Refusal, kit.Tiny))
	}
	width = geom.Clamp(width+2*menuPadding+1, narrowest, widest)
	height := 0.0
	for _, item := range menu.Items {
		height += itemHeight(c, item, width)
	}
	window := c.Clip().Inset(4, 4)
	r := geom.R(float64(menu.At.X)/c.Scale+2, float64(menu.At.Y)/c.Scale+2, width+2*menuRimX, min(height, tallest)+menuTitle+2*menuRimY)
	r.X, r.Y = geom.Clamp(r.X, window.X, window.Right()-r.W), geom.Clamp(r.Y, window.Y, window.Bottom()-r.H)
	m.Area = r

	r, dismissed := c.Popover("menu", r)
	c.Label(r.CutTop(menuTitle).Inset(menuPadding, 0), menu.Title, kit.Small.Strong().In(palette.Accent))
	c.ScrollArea("menu/list", r, &m.scroll, func(column *kit.Column) {
		for _, item := range menu.Items {
			if row := column.Take(itemHeight(c, item, width)); column.Shows(row) {
				menuItem(c, s, row, item)
			}
		}
	})
	// The press that opened it is outside it too.
	if dismissed && !fresh {
		s.CloseMenu()
	}
}

func itemHeight(c *kit.Context, item model.MenuItem, width float64) float64 {
	if item.Refusal == "" {
		return menuRow
	}
	return menuRow + c.ProseHeight(item.Refusal, kit.Tiny, width-2*menuPadding)
}

func menuItem(c *kit.Context, s *model.State, row geom.Rect, item model.MenuItem) {
	id, style := "menu/"+item.ID, kit.Small
	if item.Refusal != "" {
		c.Name(id, row)
		style = kit.Note
	} else if c.Item(id, row, false) {
		s.Choose(item)
	}
	row = row.Inset(menuPadding, 0)
	top := row.CutTop(menuRow)
	if item.More != nil {
		c.Mark(paint.ArrowRight, top.CutRight(12).Mid().Add(geom.Pt(3, 0)), 7, palette.Dim)
	}
	c.CutLabelRight(&top, item.Note, kit.Tiny, 8)
	c.Label(top, item.Label, style)
	if item.Refusal != "" {
		c.Prose(row.Move(geom.Pt(0, -3)), item.Refusal, kit.Tiny)
	}
}
