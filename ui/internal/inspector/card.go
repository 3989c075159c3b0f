package inspector

import (
	"image/color"
	"strings"

	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

const (
	cardPadding = 10
	cardHeading = 22
	cardIndent  = 16
	cardGap     = 3
)

// cardList is one of a card's two lists: things to watch, or things to try.
type cardList struct {
	title  string
	lines  []string
	bullet paint.Shape
	colour color.NRGBA
}

// card introduces the scenario at the top of r, and cuts the space that it uses from r.
func (in *Inspector) card(c *kit.Context, r *geom.Rect) {
	s := in.state
	card := &in.state.Setting.Card
	if card.About == "" {
		return
	}
	if s.CardFolded {
		row := r.CutTop(kit.SmallHeight + 4)
		c.ButtonsRight(&row, kit.Button{ID: "card/show", Label: "Show", Small: true, Tip: "What to watch and to try", Do: func() { s.CardFolded = false }})
		c.Heading(row, "About", card.About)
		return
	}
	lists := []cardList{{"Watch", card.Watch, paint.Diamond, kit.Active}, {"Try", card.Try, paint.ArrowRight, palette.Accent}}
	hide := kit.Button{ID: "card/hide", Label: "Hide", Small: true, Tip: "Leave the room to the cast", Do: func() { s.CardFolded = true }}
	width := r.W - 2*cardPadding
	aboutWidth := width - c.ButtonWidth(hide) - 8
	aboutHeight := max(c.ProseHeight(card.About, kit.Body, aboutWidth), kit.SmallHeight)
	height := aboutHeight
	for _, list := range lists {
		height += list.height(c, width)
	}

	plate := r.CutTop(min(height+2*cardPadding, r.H*0.6))
	r.CutTop(6)
	c.Card(plate, palette.Line)
	in.scrollArea(c, "card", plate.Inset(cardPadding, cardPadding), func(column *kit.Column) {
		top := column.Take(aboutHeight)
		c.ButtonsRight(&geom.Rect{X: top.X, Y: top.Y, W: top.W, H: kit.SmallHeight}, hide)
		c.Prose(top.CutLeft(aboutWidth), card.About, kit.Body)
		for _, list := range lists {
			list.draw(column)
		}
	})
}

func (l cardList) height(c *kit.Context, width float64) float64 {
	if len(l.lines) == 0 {
		return 0
	}
	height := float64(cardHeading)
	for _, line := range l.lines {
		height += c.ProseHeight(line, kit.Small, width-cardIndent) + cardGap
	}
	return height
}

func (l cardList) draw(column *kit.Column) {
	if len(l.lines) == 0 {
		return
	}
	column.Label(column.Take(cardHeading).Move(geom.Pt(0, 3)), strings.ToUpper(l.title), kit.Caption.In(l.colour))
	for _, line := range l.lines {
		column.Take(cardGap)
		row := column.Take(column.ProseHeight(line, kit.Small, column.W-cardIndent))
		column.Mark(l.bullet, geom.Pt(row.X+5, row.Y+kit.Small.Leading()/2), 8, l.colour)
		row.CutLeft(cardIndent)
		column.Prose(row, line, kit.Small)
	}
}
