package inspector

import (
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// DrawEnlarged shows the enlarged canvas in r. Call it after Draw.
func (in *Inspector) DrawEnlarged(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Round(r, kit.Radius, palette.Panel)
	c.Name("enlarged", r)
	r = r.Inset(12, 8)
	top := r.CutTop(kit.ButtonHeight)
	r.CutTop(6)
	r.CutBottom(2)
	c.ButtonsRight(&top, kit.Button{ID: "enlarged/close", Label: "Close", Tip: "Esc", Do: func() { s.Enlarged = model.NoCanvas }})
	if p := in.enlargedPage(); p.enlarge != nil {
		p.enlarge(in, c, top, r)
	}
}

// canvasHeading titles a canvas and offers to enlarge it.
func (in *Inspector) canvasHeading(c *kit.Context, r geom.Rect, canvas model.Canvas, title, note string) {
	c.ButtonsRight(&r, in.enlargeButton(canvas, title))
	c.Heading(r, title, note)
}

func (in *Inspector) enlargeButton(canvas model.Canvas, title string) kit.Button {
	s := in.state
	button := kit.Button{ID: "enlarge/" + title, Label: "Enlarge", Small: true, On: s.Enlarged == canvas, Tip: "Show it over the world"}
	button.Do = func() {
		if s.Enlarged == canvas {
			s.Enlarged = model.NoCanvas
		} else {
			s.Enlarged = canvas
		}
	}
	return button
}
