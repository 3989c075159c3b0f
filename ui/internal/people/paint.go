package people

import (
	"slices"

	"github.com/limbic/limbic/ui/internal/geom"
	labels "github.com/limbic/limbic/ui/internal/graph/layout"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/internal/people/layout"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// focus is what stands out: the selected and the hovered person, and the hovered tie. Each is an index, or none.
type focus struct{ selected, hovered, tie int }

// dims reports whether all else fades. It does not for a line, since the pointer crosses many on its way.
func (f focus) dims() bool { return f.selected != none || f.hovered != none }

// lights reports whether a tie stands out.
func (f focus) lights(index int, t *tie) bool {
	return index == f.tie || t.touches(f.hovered) || t.touches(f.selected) || t.glow > 0
}

func (g *Canvas) paint(c *kit.Context, s *model.State, id string, at focus, portrait Portrait) {
	// Someone is near if they are in focus, or at the end of a line that stands out.
	near := make([]bool, len(g.people))
	for person := range near {
		near[person] = person == at.selected || person == at.hovered
	}
	// A few lines are no clutter, so they fade less.
	faded := 0.35
	if g.side == largeSide {
		faded = 0.55
	}
	var lit []int
	for i := range g.ties {
		t := &g.ties[i]
		switch {
		case at.lights(i, t):
			lit = append(lit, i)
			near[t.from], near[t.to] = true, true
		case at.dims():
			g.paintTie(c, s, t, faded)
		default:
			g.paintTie(c, s, t, 0.85)
		}
	}
	for _, i := range lit {
		t := &g.ties[i]
		if i == at.tie {
			style{colour: palette.Fade(palette.Text, 0.25)}.stroke(c, t.arc, 8)
		}
		g.paintTie(c, s, t, 1)
	}
	for person := range g.people {
		badge := g.badge(person)
		c.Round(badge.Inset(-2, -2), 8, palette.Background)
		c.Round(badge, 6, palette.Mix(palette.Line, palette.Mood(g.people[person].Mood), 0.14))
		portrait(c, g.people[person], badge)
		switch {
		case person == at.selected:
			c.Outline(badge.Inset(-2, -2), 8, 2, palette.Accent)
		case person == at.hovered:
			c.Outline(badge.Inset(-2, -2), 8, 1.5, palette.Text)
		case at.dims() && !near[person]:
			c.Round(badge, 6, palette.Fade(palette.Background, 0.8-faded))
		}
		c.Name(id+"/person/"+g.people[person].Name, badge)
	}
	g.paintNames(c, at, near)
	for _, i := range lit {
		if t := &g.ties[i]; t.glow > 0 {
			g.paintNews(c, s, t)
		}
	}
}

// paintTie draws a line at a strength from 0, for unseen, to 1.
func (g *Canvas) paintTie(c *kit.Context, s *model.State, t *tie, strength float64) {
	look := styleOf(s.Setting, t.bond.Kind)
	if t.ended {
		strength *= t.glow
	}
	if t.glow > 0 {
		style{colour: palette.Fade(look.colour, 0.45*t.glow)}.stroke(c, t.arc, 4+8*t.glow)
	}
	look.colour = palette.Mix(palette.Background, look.colour, strength)
	look.stroke(c, t.arc, widthOf(t.mutual()))
	if !t.mutual() {
		look.arrowhead(c, t.arc, g.clearShare(t.arc, 0.6), 4+g.side/10)
	}
}

// clearShare finds a place along an arc, near the wanted one, that no portrait or name under one covers.
func (g *Canvas) clearShare(arc layout.Arc, wanted float64) float64 {
	covered := func(p geom.Point) bool {
		for person := range g.people {
			room := g.badge(person).Inset(-5, -4)
			room.H += nameHeight
			if room.Has(p) {
				return true
			}
		}
		return false
	}
	for _, shift := range [...]float64{0, -0.08, 0.08, -0.16, 0.16, -0.24, -0.32} {
		if !covered(arc.At(wanted + shift)) {
			return wanted + shift
		}
	}
	return wanted
}

// paintNews marks a line that has just formed with a plus, and one that has just ended with a cross.
func (g *Canvas) paintNews(c *kit.Context, s *model.State, t *tie) {
	at, opacity := t.arc.At(g.clearShare(t.arc, 0.45)), min(3*t.glow, 1)
	ink := palette.Fade(palette.Background, opacity)
	c.Mark(paint.Disc, at, 15, palette.Fade(Colour(s.Setting, t.bond.Kind), opacity))
	if t.ended {
		c.Mark(paint.Cross, at, 9, ink)
		return
	}
	c.Fill(geom.Around(at, 9, 2), ink)
	c.Fill(geom.Around(at, 2, 9), ink)
}

// paintNames labels as many people as there is room for, and first those who are near.
func (g *Canvas) paintNames(c *kit.Context, at focus, near []bool) {
	text := kit.Tiny
	if g.side == largeSide {
		text = kit.Body
	}
	var first, rest []int
	for person := range g.people {
		if near[person] {
			first = append(first, person)
		} else {
			rest = append(rest, person)
		}
	}
	order := slices.Concat(first, rest)
	marks := make([]labels.Mark, len(order))
	for i, person := range order {
		who := &g.people[person]
		marks[i] = labels.Mark{Name: who.Name, Box: g.badge(person).Inset(-1, -1), Label: geom.Pt(c.Width(who.Label, text)+4, text.Size+2)}
	}
	for i, label := range g.labeller.Place(marks, c.Clip(), nil) {
		person := order[i]
		switch {
		case label.Empty():
			continue
		case person == at.selected:
			text.Color = palette.Mix(palette.Accent, palette.Text, 0.4)
		case near[person] || !at.dims():
			text.Color = palette.Text
		default:
			text.Color = palette.Dim
		}
		c.Round(label, 3, palette.Fade(palette.Background, 0.85))
		c.Text(g.people[person].Label, text, geom.Pt(label.X+2, label.Mid().Y))
	}
}
