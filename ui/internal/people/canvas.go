// Package people draws who has which bond to whom.
package people

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	labels "github.com/limbic/limbic/ui/internal/graph/layout"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/people/layout"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Portrait draws a person's head and shoulders in r.
type Portrait func(c *kit.Context, person view.Actor, r geom.Rect)

// Canvas is one view of the bonds, with its own seating.
type Canvas struct {
	seating  layout.Seating
	labeller labels.Labeller
	// bends are those of the ties, and hold while the seating's Moves are routedAt.
	bends    map[tieKey]float64
	routedAt int

	// These are for one pass. side is that of a portrait.
	people []view.Actor
	ties   []tie
	side   float64
}

const (
	none = -1
	// The sides of a portrait, and the least area for each person at which it is large.
	smallSide, largeSide, largeFrom = 26, 46, 16000
	nameHeight                      = 14
)

// Fits is how many people a canvas shows in r. Of more, it shows the selected person and those nearest by bonds.
func Fits(r geom.Rect) int {
	const fewest, most = 12, 150
	// A narrow canvas has no room at its sides for lines to go round, so it gives each person more.
	areaEach := 3200.0
	if r.W < 500 {
		areaEach = 7000
	}
	return min(max(int(r.W*r.H/areaEach), fewest), most)
}

// Tidy seats everyone anew, for the bonds as they are now.
func (g *Canvas) Tidy() { g.seating.Tidy() }

// Draw shows the people and their bonds in r. A click on someone selects them.
func (g *Canvas) Draw(c *kit.Context, s *model.State, id string, r geom.Rect, legend *Legend, portrait Portrait) {
	c.Round(r, kit.Radius, palette.Background)
	touch := c.Sense(id, r)
	if len(s.Bonds.People) == 0 {
		c.Placeholder(r, "There is nobody here.")
		return
	}
	g.arrange(c, s, r, touch.Hovered)
	g.ties = slices.DeleteFunc(g.ties, func(t tie) bool { return legend.Hides(t.bond.Kind) })

	at := focus{
		selected: slices.IndexFunc(g.people, func(a view.Actor) bool { return a.ID == s.Selected }),
		hovered:  none, tie: none,
	}
	if touch.Hovered {
		at.hovered = g.personAt(c.Cursor)
	}
	if at.hovered != none {
		c.Clickable = true
		c.InstantTipBeside(r, describePerson(s, &g.people[at.hovered], legend))
	} else if touch.Hovered {
		at.tie = g.tieAt(c.Cursor, at.selected)
	}
	if at.tie != none {
		c.InstantTip(r, describeTie(s, &g.ties[at.tie]))
	}
	c.Clipped(r.Inset(2, 2), func() { g.paint(c, s, id, at, portrait) })
	if touch.Clicked && at.hovered != none {
		s.Show(g.people[at.hovered].ID)
	}
}

// arrange works out where each person and each line goes. It lays out the hidden kinds too, so that the legend
// moves nothing.
func (g *Canvas) arrange(c *kit.Context, s *model.State, r geom.Rect, still bool) {
	g.people = nearest(&s.Bonds, s.Selected, Fits(r))
	g.ties = tiesAmong(g.people, &s.Bonds)
	names := make([]string, len(g.people))
	for i := range g.people {
		names[i] = g.people[i].Name
	}
	var links []layout.Link
	for i := range g.ties {
		if t := &g.ties[i]; !t.ended {
			links = append(links, layout.Link{A: t.from, B: t.to})
		}
	}
	g.side = smallSide
	if r.W*r.H/float64(len(names)) > largeFrom {
		g.side = largeSide
	}
	area := r.Inset(g.side/2+16, g.side/2+8)
	area.CutBottom(nameHeight - 2)
	g.seating.Arrange(names, links, area, c.Elapsed, still)
	g.route(r.Inset(6, 6))
}

// route gives each tie its arc. A line keeps its bend until someone changes seats.
func (g *Canvas) route(bounds geom.Rect) {
	if g.routedAt != g.seating.Moves {
		g.bends, g.routedAt = nil, g.seating.Moves
	}
	seats := make([]geom.Point, len(g.people))
	for i := range seats {
		seats[i] = g.seating.Seat(i)
	}
	// A bend is measured from the person with the lower index, so that it means the same for both directions.
	pairOf := func(t *tie) layout.Link { return layout.Link{A: min(t.from, t.to), B: max(t.from, t.to)} }
	bends, taken := map[tieKey]float64{}, map[layout.Link][]float64{}
	keep := func(t *tie, bend float64) {
		bends[t.key()] = bend
		taken[pairOf(t)] = append(taken[pairOf(t)], bend)
	}
	for i := range g.ties {
		if bend, known := g.bends[g.ties[i].key()]; known {
			keep(&g.ties[i], bend)
		}
	}
	for i := range g.ties {
		t, pair := &g.ties[i], pairOf(&g.ties[i])
		if _, known := bends[t.key()]; !known {
			keep(t, layout.Route(layout.Arc{From: seats[pair.A], To: seats[pair.B]}, seats, g.side*0.9, bounds, taken[pair]))
		}
		t.arc = layout.Arc{From: g.seating.At(t.from), To: g.seating.At(t.to), Bend: bends[t.key()]}
		if t.from != pair.A {
			t.arc.Bend = -t.arc.Bend
		}
	}
	g.bends = bends
}

func (g *Canvas) badge(person int) geom.Rect {
	return geom.Around(g.seating.At(person), g.side, g.side)
}

func (g *Canvas) personAt(p geom.Point) int {
	for person := range g.people {
		if g.badge(person).Inset(-3, -3).Has(p) {
			return person
		}
	}
	return none
}

// tieAt finds the line at a point. Where lines cross, the selected person's win.
func (g *Canvas) tieAt(p geom.Point, selected int) int {
	best, reach := none, 5.0
	for i := range g.ties {
		distance := g.ties[i].arc.Distance(p)
		if g.ties[i].touches(selected) {
			distance -= 2
		}
		if distance < reach {
			best, reach = i, distance
		}
	}
	return best
}
