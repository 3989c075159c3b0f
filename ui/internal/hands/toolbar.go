// Package hands has the panels with which the user reaches into the world: the toolbar, the palette of templates,
// the whisper, and the box that changes a need or a var.
package hands

import (
	"strings"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

var icons = [len(model.Tools)]paint.Shape{
	model.SelectTool: paint.Pointer, model.MoveTool: paint.Hand, model.AddTool: paint.Plus, model.RemoveTool: paint.Bin, model.WhisperTool: paint.Murmur,
}

const (
	toolbarRim = 4
	// A tile lower than labelledTile has room only for its icon.
	tallestTile, labelledTile = 40, 34
)

// Toolbar draws the tools and Undo in a column at the bottom of r.
func Toolbar(c *kit.Context, s *model.State, r geom.Rect) {
	const tiles = float64(len(model.Tools) + 1)
	if !s.HasHands() {
		return
	}
	height := min(float64(int((r.H-3*toolbarRim)/tiles)), tallestTile)
	r = r.CutBottom(tiles*height + 3*toolbarRim)
	c.Round(r, kit.Radius, palette.Panel)
	c.Float(r)
	c.Name("hands", r)
	r = r.Inset(toolbarRim, toolbarRim)
	for i, tool := range model.Tools {
		chosen := model.Tool(i) == s.Hands.Tool
		tip := tool.Name + " (" + strings.ToUpper(tool.Key) + ")\n" + tool.About
		tile(c, r.CutTop(height), icons[i], kit.Button{Label: tool.Name, Tip: tip, On: chosen, Do: func() { s.Take(model.Tool(i)) }}, true)
	}
	c.Fill(geom.Around(r.CutTop(toolbarRim).Mid(), r.W-12, 1), palette.Line)
	undo := kit.Button{Label: "Undo", Tip: "Undo (Ctrl+Z)\nThere is nothing to take back.", Do: s.Undo}
	last, acted := s.LastAct()
	if acted {
		undo.Tip = "Undo (Ctrl+Z)\n" + last.Text
	}
	tile(c, r, paint.Undo, undo, acted)
}

// tile is a button with an icon over its label.
func tile(c *kit.Context, r geom.Rect, icon paint.Shape, b kit.Button, useful bool) {
	touch := c.Sense("hand/"+strings.ToLower(b.Label), r)
	c.Clickable = c.Clickable || touch.Hovered
	c.Tip(r, b.Tip)
	ink := palette.Text
	switch {
	case b.On:
		c.Round(r.Inset(0, 1), 6, palette.Accent)
		ink = palette.Background
	case !useful:
		ink = palette.Mix(palette.Line, palette.Dim, 0.5)
	case touch.Hovered:
		c.Round(r.Inset(0, 1), 6, palette.Line)
	}
	if r.H >= labelledTile {
		c.LabelMid(r.CutBottom(17).Move(geom.Pt(0, -1)), b.Label, kit.Tiny.In(ink))
		r.CutTop(4)
	}
	c.Mark(icon, r.Mid(), min(16, r.H), ink)
	if touch.Clicked {
		b.Do()
	}
}

// Guide says what to do with the tool, until it has been tried. It gives "" when there is nothing to say.
func Guide(s *model.State) (text string, icon paint.Shape) {
	h := &s.Hands
	icon = icons[h.Tool]
	switch {
	case h.Tool == model.SelectTool && h.Held == nil, h.Whisper != nil, h.Choosing():
		return "", icon
	case s.Afar:
		return "Zoom in to reach into the world.", icon
	case h.Held != nil && h.Held.ID != 0:
		return "Put it down on a free tile. Esc lets go.", paint.Hand
	case h.Tried:
		return "", icon
	case h.Held != nil:
		return "Click where it is to go. Esc chooses another.", icon
	}
	return model.Tools[h.Tool].About, icon
}
