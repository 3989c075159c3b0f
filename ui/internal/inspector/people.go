package inspector

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/people"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// peoplePage is the state of the People page.
type peoplePage struct {
	legend       people.Legend
	small, large people.Canvas
}

const bondRow = 28

// people shows who has which bond to whom, above a list of bonds. While it is enlarged, the list has the whole page.
func (in *Inspector) people(c *kit.Context, r geom.Rect) {
	s, page := in.state, &in.peoplePage
	heading := r.CutTop(26)
	r.CutTop(2)
	size := people.Size(s)
	if s.Enlarged != model.PeopleCanvas {
		page.legend.Draw(c, s, "bonds", &r)
		r.CutTop(4)
		canvas := r.CutTop(math.Round(r.H * 0.64))
		page.small.Draw(c, s, "people", canvas, &page.legend, in.portrait)
		size = peopleShown(s, canvas)
		r.CutTop(4)
	}
	in.canvasHeading(c, heading, model.PeopleCanvas, "People", size)
	in.bondList(c, r)
}

func (in *Inspector) enlargedPeople(c *kit.Context, top, r geom.Rect) {
	s, page := in.state, &in.peoplePage
	c.ButtonsRight(&top, kit.Button{ID: "enlarged/tidy", Label: "Tidy", Tip: "Seat everyone anew, near their bonds", Do: page.large.Tidy})
	page.legend.Draw(c, s, "enlarged/bonds", &r)
	r.CutTop(4)
	c.CutLabel(&top, "People", kit.Body.Strong(), 10)
	c.Label(top, peopleShown(s, r), kit.Note)
	page.large.Draw(c, s, "enlarged/people", r, &page.legend, in.portrait)
}

// peopleShown says how many people a canvas has.
func peopleShown(s *model.State, canvas geom.Rect) string {
	if fits, all := people.Fits(canvas), len(s.Bonds.People); fits < all {
		return words.Join(" ", fmt.Sprintf("%d of the %d", fits, all), s.InBlock())
	}
	return people.Size(s)
}

func (in *Inspector) portrait(c *kit.Context, person view.Actor, r geom.Rect) {
	c.Portrait(in.state.Setting, person, r)
}

// bondList lists the bonds from and to the selected person, or else everyone's, newest first.
func (in *Inspector) bondList(c *kit.Context, r geom.Rect) {
	s := in.state
	own := s.Agent()
	bonds := slices.DeleteFunc(slices.Clone(s.Bonds.All), func(b view.Bond) bool {
		// A returned bond is listed once, under the selected person if it is theirs.
		listed := own == 0 || b.From == own || b.To == own && !b.Returned
		return !listed || in.peoplePage.legend.Hides(b.Kind)
	})
	slices.SortStableFunc(bonds, func(a, b view.Bond) int { return cmp.Compare(b.Since, a.Since) })
	title := "Bonds"
	if own == 0 {
		bonds = withoutReturns(bonds)
	} else {
		title = s.Subject.Label + "'s bonds"
	}
	heading := r.CutTop(24)
	if own != 0 && s.HasHands() {
		c.ButtonsRight(&heading, kit.Button{ID: "bonds/change", Label: "Change", Small: true, Tip: "Start or end a bond", Do: func() {
			s.OpenMenu(c.Under("bonds/change"), title, s.BondItems(own))
		}})
	}
	c.Heading(heading, title, "newest first")
	if len(bonds) == 0 {
		c.Placeholder(r, "None so far.")
		return
	}
	in.scrollArea(c, "bond-list", r, func(column *kit.Column) {
		for _, bond := range bonds {
			if row := column.Take(bondRow); column.Shows(row) {
				in.bondListRow(c, row, bond)
			}
		}
	})
}

// withoutReturns keeps the first of each two bonds that return each other.
func withoutReturns(bonds []view.Bond) []view.Bond {
	seen := map[view.Bond]bool{}
	var kept []view.Bond
	for _, b := range bonds {
		seen[view.Bond{Kind: b.Kind, From: b.From, To: b.To}] = true
		if !seen[view.Bond{Kind: b.Kind, From: b.To, To: b.From}] {
			kept = append(kept, b)
		}
	}
	return kept
}

// bondListRow shows a bond as its line to the other person. With nobody selected it starts with its holder.
func (in *Inspector) bondListRow(c *kit.Context, row geom.Rect, bond view.Bond) {
	s := in.state
	incoming := bond.To == s.Agent()
	other, label := bond.To, bond.Whom
	if incoming {
		other, label = bond.From, bond.Who
	}
	id := fmt.Sprintf("bond-list/%s/%s/%s", bond.Who, bond.Kind, bond.Whom)
	c.Tip(row, bondTip(s, bond))
	if s.Agent() == 0 {
		in.personCell(c, id+"/holder", row.CutLeft(math.Round(row.W*0.3)), bond.From, bond.Who)
	}
	row.CutLeft(4)
	people.Sample(c, s.Setting, row.CutLeft(24), bond, incoming)
	row.CutLeft(4)
	note := kit.Tiny
	if s.Bonds.IsNew(bond) {
		note = note.Strong().In(kit.Active)
	}
	c.CutLabelRight(&row, people.When(s, bond), note, 8)
	c.CutLabelRight(&row, bond.Kind, kit.Small.In(people.Colour(s.Setting, bond.Kind)), 4)
	if s.Agent() != 0 {
		label = words.Join(" · ", label, whereabouts(s, other, bond.Gone))
	}
	in.personCell(c, id, row, other, label)
}

// whereabouts says why someone is not among the people on show, or gives "".
func whereabouts(s *model.State, id view.ID, gone bool) string {
	if gone {
		return "gone"
	}
	return s.OtherBlock(id)
}

func bondTip(s *model.State, bond view.Bond) string {
	title := words.Capital(bond.Kind) + ", one-sided"
	switch {
	case bond.Gone:
		title = words.Capital(bond.Kind) + ", gone"
	case bond.Returned:
		title = words.Capital(bond.Kind) + ", mutual"
	}
	return title + "\n" + people.Sentence(s, bond)
}

// personCell shows a small portrait and a name, and selects that person when it is clicked.
func (in *Inspector) personCell(c *kit.Context, id string, r geom.Rect, person view.ID, label string) {
	actor, exists := in.state.Session.Actor(person)
	if !exists {
		c.Label(r.Inset(2, 0), label, kit.Note)
		return
	}
	if c.Item(id, r, false) {
		in.later = func() { in.state.Show(person) }
	}
	badge := geom.Around(r.CutLeft(28).Mid(), 24, 24)
	c.Round(badge, 6, palette.Line)
	in.portrait(c, actor, badge)
	r.CutLeft(2)
	c.Label(r, label, kit.Small)
}
