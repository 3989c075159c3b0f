package kit

import (
	"strings"
	"time"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// tipDelay keeps tips out of the way of a pointer that is only passing or has just clicked.
const tipDelay = 450 * time.Millisecond

// Tip shows text by the pointer once it rests on r. A first line of several is its title.
func (c *Context) Tip(r geom.Rect, text string) {
	if c.rested >= tipDelay {
		c.InstantTip(r, text)
	}
}

// InstantTip is a Tip with no delay.
func (c *Context) InstantTip(r geom.Rect, text string) {
	if text != "" && !c.pointer.Down && c.Over(r) {
		c.tip = text
		c.tipBeside = geom.Rect{}
	}
}

// InstantTipBeside is an InstantTip that goes to the left of r, if there is room, so as not to cover it.
func (c *Context) InstantTipBeside(r geom.Rect, text string) {
	c.InstantTip(r, text)
	c.tipBeside = r
}

func (c *Context) drawTip() {
	if c.tip == "" {
		return
	}
	const widest, padX, padY = 340, 10, 7
	title, rest, titled := strings.Cut(c.tip, "\n")
	first := Small
	if titled {
		first = Small.Strong()
	}
	lines := c.Wrap(title, first, widest)
	titleLines := len(lines)
	if titled {
		lines = append(lines[:titleLines:titleLines], c.Wrap(rest, Small, widest)...)
	}
	style := func(i int) paint.Style {
		if i < titleLines {
			return first
		}
		return Small.In(palette.Mix(palette.Dim, palette.Text, 0.5))
	}
	r := geom.R(c.Cursor.X+12, c.Cursor.Y+18, 0, float64(len(lines))*Small.Leading()+2*padY)
	for i, line := range lines {
		r.W = max(r.W, c.Width(line, style(i))+2*padX)
	}
	window := c.Clip().Inset(4, 4)
	if c.tipBeside.X > r.W+24 {
		r.X, r.Y = c.tipBeside.X-r.W-20, c.Cursor.Y-r.H/2
	}
	r.X = geom.Clamp(r.X, window.X, window.Right()-r.W)
	if r.Bottom() > window.Bottom() {
		r.Y = max(c.Cursor.Y-10-r.H, window.Y)
	}
	c.Card(r, palette.Mix(palette.Line, palette.Dim, 0.4))
	for i, line := range lines {
		c.Text(line, style(i), geom.Pt(r.X+padX, r.Y+padY+(float64(i)+0.5)*Small.Leading()))
	}
	c.Name("tip", r)
	c.Overlay(r)
}
