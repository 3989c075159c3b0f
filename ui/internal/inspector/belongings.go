package inspector

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/people"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const chipRow, chipGap = 26, 4

// chip is a small card in a row: a picture and a few words.
type chip struct {
	width float64
	draw  func(r geom.Rect)
}

// belongings shows what the agent has and to whom they have bonds, in rows that it cuts from the top of r.
func (in *Inspector) belongings(c *kit.Context, r *geom.Rect) {
	s := in.state
	// The row stays once it has shown, so that the page does not jump whenever something changes hands.
	in.mindPage.hasItems = in.mindPage.hasItems || len(s.Subject.Items) > 0
	if in.mindPage.hasItems {
		more := kit.Button{ID: "items/more", Tip: "List all of it", Do: func() { s.Tab = model.Tree }}
		chipsInRow(c, r.CutTop(chipRow), "Has", "nothing", in.itemChips(c), more)
	}
	if s.HasBonds() {
		more := kit.Button{ID: "bonds/more", Tip: "List all of them", Do: func() { s.Tab = model.People }}
		chipsInRow(c, r.CutTop(chipRow), "Bonds", "none", in.bondChips(c), more)
	}
}

// chipsInRow draws a title and as many chips as fit, and then a button that counts the rest.
func chipsInRow(c *kit.Context, row geom.Rect, title, empty string, chips []chip, more kit.Button) {
	row.CutTop(2)
	c.Heading(row.CutLeft(c.HeadingWidth("Bonds")+8), title, "")
	if len(chips) == 0 {
		c.Label(row, empty, kit.Note)
	}
	more.Small = true
	for i, chip := range chips {
		needed := chip.width
		if after := len(chips) - i - 1; after > 0 {
			more.Label = fmt.Sprint("+", after)
			needed += chipGap + c.ButtonWidth(more)
		}
		if needed > row.W {
			more.Label = fmt.Sprint("+", len(chips)-i)
			c.Buttons(row, more)
			return
		}
		chip.draw(row.CutLeft(chip.width))
		row.CutLeft(chipGap)
	}
}

// allItems adds a section with all that the agent has.
func (in *Inspector) allItems(column *kit.Column) {
	chips := in.itemChips(column.Context)
	if len(chips) == 0 {
		return
	}
	column.Section("Has", "")
	var row geom.Rect
	for _, chip := range chips {
		if chip.width > row.W {
			row = column.Take(chipRow).Inset(0, 1)
		}
		chip.draw(row.CutLeft(chip.width))
		row.CutLeft(chipGap)
	}
}

// chipCard draws a chip's background, and reports whether it was clicked.
func chipCard(c *kit.Context, id string, r geom.Rect) (clicked bool) {
	clicked = c.Item(id, r, true)
	if c.Over(r) {
		c.Round(r, 5, palette.Line)
	}
	return clicked
}

func (in *Inspector) itemChips(c *kit.Context) (chips []chip) {
	const padding, inHand = 6, "in hand"
	s := in.state
	for _, item := range s.Subject.Items {
		label := item.Label
		if item.Count > 1 {
			label = fmt.Sprintf("%s ×%d", label, item.Count)
		}
		picture := pictureOf(c, s.Setting, item)
		width := 2*padding + picture.width() + c.Width(label, kit.Small)
		if item.InHand {
			width += padding + c.Width(inHand, kit.Tiny)
		}
		chips = append(chips, chip{width, func(r geom.Rect) {
			if chipCard(c, "item/"+item.Name, r) {
				in.later = func() { s.Select(item.ID) }
			}
			if item.InHand {
				c.Outline(r, 5, 1, palette.Accent)
			}
			r = r.Inset(padding, 0)
			picture.draw(c, r.CutLeft(picture.width()))
			c.CutLabel(&r, label, kit.Small, padding)
			if item.InHand {
				c.Label(r, inHand, kit.Tiny.In(palette.Accent))
			}
		}})
	}
	return chips
}

func (in *Inspector) bondChips(c *kit.Context) (chips []chip) {
	s := in.state
	for _, bond := range s.Bonds.All {
		if bond.From == s.Selected {
			width := 20 + c.Width(bond.Whom, kit.Small) + 4 + c.Width(bond.Kind, kit.Tiny) + 6
			chips = append(chips, chip{width, func(r geom.Rect) { in.bondChip(c, r, bond) }})
		}
	}
	return chips
}

func (in *Inspector) bondChip(c *kit.Context, r geom.Rect, bond view.Bond) {
	s := in.state
	c.Tip(r, bondTip(s, bond))
	other, exists := s.Session.Actor(bond.To)
	name := kit.Note
	if exists {
		name = kit.Small
		if chipCard(c, words.Join("/", "bond", bond.Kind, other.Name), r) {
			in.later = func() { s.Show(bond.To) }
		}
		in.portrait(c, other, geom.R(r.X+2, r.Y, 16, r.H))
	}
	r.CutLeft(20)
	c.CutLabel(&r, bond.Whom, name, 4)
	c.Label(r, bond.Kind, kit.Tiny.In(people.Colour(s.Setting, bond.Kind)))
}
