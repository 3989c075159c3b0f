package play

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

const (
	rosterWidth, rosterHeight = 34, 42
	sidePad, tellerRow        = 7, 25
)

// notebook sets the accounts of each deed side by side.
type notebook struct {
	// heights has each side's as it was last drawn, since its plate goes under its text.
	heights map[string]float64
}

func sideColour(deed view.NotedDeed, side int) color.NRGBA {
	if side < 0 || deed.Sides[side].Blamed.ID == 0 {
		return palette.Neutral
	}
	before := slices.IndexFunc(deed.Sides[:side], func(s view.Side) bool { return s.Blamed.ID == 0 })
	if before >= 0 {
		side-- // the side that blames nobody uses no colour up
	}
	return palette.Side(side)
}

func (n *notebook) draw(column *kit.Column, s *model.State) {
	book := &s.Playing.Casebook
	roster(column, s)
	if len(book.Deeds) == 0 {
		column.Placeholder(column.Take(120), "Nothing yet. Each account that you are told is written down here.")
	}
	for i, deed := range slices.Backward(book.Deeds) {
		column.Take(6)
		column.Paragraph(words.Capital(deed.Question), kit.Body.Strong())
		if deed.Place != "" {
			column.Paragraph("In "+deed.Place+", at "+words.Clock(s.Setting.Clock+deed.At), kit.Note)
		}
		for _, side := range ranked(deed) {
			column.Take(4)
			n.side(column, s, fmt.Sprintf("notebook/%d/%d", i, side), deed, side)
		}
	}
}

// ranked puts the sides that someone claims to have seen first, and that which blames nobody last.
func ranked(deed view.NotedDeed) (order []int) {
	rank := func(i int) int {
		switch side := deed.Sides[i]; {
		case side.Blamed.ID == 0:
			return 2
		case len(firstHand(side)) == 0:
			return 1
		}
		return 0
	}
	for i := range deed.Sides {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(a) - rank(b) })
	return order
}

func firstHand(side view.Side) []view.Account {
	var seen []view.Account
	for _, account := range side.Accounts {
		// Someone can tell it twice, with a detail changed.
		isRepeat := slices.ContainsFunc(seen, func(a view.Account) bool { return a.Teller.ID == account.Teller.ID })
		if account.FirstHand && !isRepeat {
			seen = append(seen, account)
		}
	}
	return seen
}

// touchPerson makes an area stand for someone. A click talks to them, or when nobody is played shows their mind.
func touchPerson(c *kit.Context, s *model.State, id string, r geom.Rect, person view.Actor) {
	touch := c.Sense(id, r)
	if touch.Hovered {
		c.Round(r, 5, palette.Line)
		c.Clickable = true
	}
	switch {
	case !touch.Clicked || person.ID == s.Player():
	case s.Player() != 0:
		s.OfferPerson(pointer(c), person)
	default:
		s.Show(s.Session.Find(person.Name))
	}
}

// roster shows everyone whom the player knows, and who has been heard.
func roster(column *kit.Column, s *model.State) {
	book := &s.Playing.Casebook
	deed, heard := book.Latest(), 0
	heading := column.Take(22)
	across := max(int(column.W/rosterWidth), 1)
	for people := range slices.Chunk(book.People, across) {
		row := column.Take(rosterHeight)
		for _, person := range people {
			cell := row.CutLeft(column.W / float64(across))
			if book.HasHeard(person.ID) {
				heard++
			}
			if column.Shows(cell) {
				rosterCell(column.Context, s, cell, deed, person)
			}
		}
	}
	column.Heading(heading, "Heard from", fmt.Sprintf("%d of %d", heard, len(book.People)))
}

func rosterCell(c *kit.Context, s *model.State, cell geom.Rect, deed view.NotedDeed, person view.Acquaintance) {
	touchPerson(c, s, "person/"+person.Name, cell, person.Actor)
	side, account := deed.AccountBy(person.ID)
	says, style := "Not asked yet", kit.Tiny
	plate := geom.R(cell.Mid().X-14, cell.Y+1, 28, 26)
	heard := s.Playing.Casebook.HasHeard(person.ID)
	switch {
	case side >= 0:
		says, style = words.Capital(account.Words)+": "+account.Source, style.In(sideColour(deed, side))
	case heard:
		says = "Had nothing to tell"
	}
	face(c, s, person.Actor, plate, style.Color)
	corner := geom.Pt(plate.Right()-2, plate.Bottom()-4)
	if heard {
		c.Mark(paint.Disc, corner, 11, style.Color)
		c.Mark(paint.Tick, corner, 7, palette.Background)
	} else {
		c.Round(plate, 6, palette.Fade(palette.Panel, 0.5))
	}
	name := geom.R(cell.X, plate.Bottom(), cell.W, 14)
	c.LabelMid(name, person.Label, style)
	c.Tip(cell, words.Join("\n", person.Label, says, person.Remark))
}

// side shows who is blamed, what they have to say, and who blames them.
func (n *notebook) side(outer *kit.Column, s *model.State, id string, deed view.NotedDeed, index int) {
	side, colour := deed.Sides[index], sideColour(deed, index)
	plate := geom.R(outer.X, outer.Y, outer.W, n.heights[id])
	outer.Round(plate, 6, palette.Card)
	outer.Round(geom.R(plate.X, plate.Y, 3, plate.H), 1.5, colour)
	column := &kit.Column{Context: outer.Context, X: outer.X + sidePad + 3, Y: outer.Y + sidePad - 2, W: outer.W - 2*sidePad - 3}

	seen := firstHand(side)
	if side.Blamed.ID != 0 {
		blamed(column, s, id, deed, index, len(seen) > 0)
	}
	for i, account := range seen {
		teller(column, s, fmt.Sprint(id, "/", i), deed, account, colour)
	}
	if told := hearsay(side); told != "" {
		column.Take(2)
		column.Paragraph(told, kit.Tiny)
	}
	height := column.Y + sidePad - 2 - outer.Y
	if height != n.heights[id] {
		if n.heights == nil {
			n.heights = map[string]float64{}
		}
		n.heights[id], outer.NeedsRedraw = height, true
	}
	outer.Take(height)
}

// blamed heads a side. One that rests on hearsay alone is small.
func blamed(column *kit.Column, s *model.State, id string, deed view.NotedDeed, index int, large bool) {
	person, colour := deed.Sides[index].Blamed, sideColour(deed, index)
	size := float64(smallFace)
	if large {
		size = faceSize - 4
	}
	row := column.Take(size + 4)
	touchPerson(column.Context, s, id, row, person)
	row = row.Inset(0, 2)
	face(column.Context, s, person, row.CutLeft(size), colour)
	row.CutLeft(8)
	if large {
		column.Label(row.CutTop(22), "“It was "+person.Label+"”", speechText.In(colour))
	} else {
		column.CutLabel(&row, "“It was "+person.Label+"”", kit.Small.Strong().In(colour), 8)
	}
	column.Label(row, ownStory(s, deed, person), kit.Note)
	remark(column, s, deed, person.ID, 0)
}

// ownStory says where someone who is blamed stands.
func ownStory(s *model.State, deed view.NotedDeed, person view.Actor) string {
	side, account := deed.AccountBy(person.ID)
	switch {
	case side < 0 && s.Playing.Casebook.HasHeard(person.ID):
		return person.Label + " has nothing to tell"
	case side < 0:
		return person.Label + " has not been asked"
	case deed.Sides[side].Blamed.ID == person.ID:
		return person.Label + " does not deny it"
	}
	other := cmp.Or(deed.Sides[side].Blamed.Label, "someone")
	if account.FirstHand {
		return person.Label + " claims to have seen " + other
	}
	return person.Label + " has heard that it was " + other
}

// teller is one account at first hand. After the end it is marked if it was a lie or a slip.
func teller(column *kit.Column, s *model.State, id string, deed view.NotedDeed, account view.Account, colour color.NRGBA) {
	row := column.Take(tellerRow)
	touchPerson(column.Context, s, id, row, account.Teller)
	column.Tip(row, words.Clock(s.Setting.Clock+account.At)+"\n"+words.Capital(account.Words))
	column.Portrait(s.Setting, account.Teller, row.CutLeft(smallFace).Inset(0, 1))
	row.CutLeft(4)
	switch {
	case account.Lie:
		tag(column.Context, &row, "lied", palette.False)
	case account.Slip:
		tag(column.Context, &row, "slipped", palette.Slip)
	}
	column.CutLabel(&row, account.Teller.Label, kit.Small.Strong().In(colour), 5)
	column.Label(row, account.Source, kit.Small)
	isBlamed := slices.ContainsFunc(deed.Sides, func(side view.Side) bool { return side.Blamed.ID == account.Teller.ID })
	if !isBlamed {
		remark(column, s, deed, account.Teller.ID, smallFace+4)
	}
}

func tag(c *kit.Context, row *geom.Rect, label string, colour color.NRGBA) {
	r := row.CutRight(c.Width(label, kit.Caption)+12).Inset(0, 4)
	c.Round(r, 4, colour)
	c.LabelMid(r, label, kit.Caption.In(palette.Background))
}

// hearsay lists those who only repeat a side's story, by whom they have it from.
func hearsay(side view.Side) string {
	var sources []string
	listeners := map[string][]string{}
	for _, account := range side.Accounts {
		from, teller := account.From, account.Teller.Label
		if account.Slip {
			teller += " by a slip"
		}
		if account.FirstHand || slices.Contains(listeners[from], teller) {
			continue
		}
		if listeners[from] == nil {
			sources = append(sources, from)
		}
		listeners[from] = append(listeners[from], teller)
	}
	for i, from := range sources {
		sources[i] = strings.Join(listeners[from], ", ") + " (from " + from + ")"
	}
	if len(sources) == 0 {
		return ""
	}
	return "Only heard it: " + strings.Join(sources, "; ")
}

// remark quotes what else someone has said. The name of anyone who claims to have seen the deed is on a plate of their
// side's colour.
func remark(column *kit.Column, s *model.State, deed view.NotedDeed, who view.ID, indent float64) {
	book := &s.Playing.Casebook
	said := book.Person(who).Remark
	if said == "" {
		return
	}
	const pad, space = 3, 3.5
	var row geom.Rect
	for word := range strings.FieldsSeq("“" + said + "”") {
		name := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if row.W < column.Width(word, kit.Small)+2*pad {
			row = column.Take(kit.Small.Leading() + 2)
			row.CutLeft(indent)
		}
		if side := sideSeenBy(book, deed, name); side >= 0 {
			before, after, _ := strings.Cut(word, name)
			column.CutLabel(&row, before, kit.Small, 0)
			plate := row.CutLeft(column.Width(name, kit.Small) + 2*pad)
			column.Round(plate.Inset(0, 1), 3, sideColour(deed, side))
			column.LabelMid(plate, name, kit.Small.In(palette.Background))
			word = after
		}
		column.CutLabel(&row, word, kit.Small, 0)
		row.CutLeft(space)
	}
}

// sideSeenBy gives the side that someone takes at first hand, by their label, or -1.
func sideSeenBy(book *model.Casebook, deed view.NotedDeed, label string) int {
	i := slices.IndexFunc(book.People, func(p view.Acquaintance) bool { return p.Label == label })
	if i < 0 {
		return -1
	}
	if side, account := deed.AccountBy(book.People[i].ID); account.FirstHand {
		return side
	}
	return -1
}
