package graph

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph/layout"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

func (g *Canvas) paint(c *kit.Context, s *model.State, id string, hovered int) {
	chosen := slices.IndexFunc(g.vertices, func(v vertex) bool { return v.Name == s.Remembered })
	focus := hovered
	if focus < 0 {
		focus = chosen
	}
	g.paintEdges(c, &s.Memory, focus)
	for _, minor := range []bool{true, false} {
		for i, v := range g.vertices {
			if v.hidden || minor != v.minor() {
				continue
			}
			shape := kit.MemoryShape(v.Vertex)
			colour := palette.Mood(v.Opinion)
			if hovered >= 0 && !v.near {
				colour = palette.Mix(colour, palette.Background, 0.6)
			}
			if minor && !v.near && !v.felt() {
				colour = palette.Mix(colour, palette.Background, (1-g.spacing)*0.5)
			}
			if v.recalled {
				c.Mark(paint.Disc, v.at, v.size+10, palette.Fade(palette.Accent, 0.35))
			}
			c.Mark(shape, v.at, v.size+2, palette.Background)
			if v.Lost {
				c.Hollow(shape, v.at, v.size, 1.5, palette.Mood(v.Opinion))
				c.Text("?", kit.Tiny.Strong().In(palette.Emotion("surprise")), v.at.Add(geom.Pt(v.size/2+1, -v.size/2)))
			} else {
				c.Mark(shape, v.at, v.size, colour)
			}
			if v.Truth.IsFalse() {
				corner := v.at.Add(geom.Pt(v.size/2+1, -v.size/2))
				c.Mark(paint.Disc, corner, 11, palette.False)
				c.Mark(paint.Cross, corner, 7, palette.Background)
			}
			if i == chosen || i == hovered {
				c.Hollow(paint.Disc, v.at, v.size+12, 1.5, palette.Text)
			}
			if v.Kind != view.KindEvent {
				c.Name(id+"/vertex/"+v.Name, geom.Around(v.at, v.size, v.size))
			}
		}
	}
	g.paintLabels(c, focus, hovered >= 0)
}

func (v vertex) minor() bool {
	return !v.recalled && !v.Lost && !v.Truth.IsFalse() && !v.Plan && (v.Kind == view.KindThing || v.Kind == view.KindEvent)
}

// felt reports whether the opinion is strong enough to stand out in a crowd.
func (v vertex) felt() bool {
	return palette.Intensity(v.Opinion) > 0.07
}

// strength spreads the weights that occur, 0.001 to 0.05, over 0 to 1.
func strength(weight float64) float64 {
	return quantise(geom.Clamp(math.Log(max(weight, 0.001)/0.001)/math.Log(50), 0, 1))
}

// quantise rounds a share to twelfths, so that a change too small to see causes no repaint.
func quantise(share float64) float64 { return math.Round(share*12) / 12 }

func (g *Canvas) paintEdges(c *kit.Context, memory *view.Memory, focus int) {
	// The more edges share the canvas, the fainter the weak ones must be.
	clip := c.Clip()
	shown := 0
	for _, edge := range memory.Edges {
		if !g.vertices[edge.A].hidden && !g.vertices[edge.B].hidden {
			shown++
		}
	}
	ink := quantise(geom.Clamp(clip.W*clip.H*g.zoom/float64(shown+1)/1100, 0.3, 1))
	for _, edge := range memory.Edges {
		a, b := &g.vertices[edge.A], &g.vertices[edge.B]
		if a.hidden || b.hidden {
			continue
		}
		share := strength(edge.Weight)
		colour := palette.Fade(palette.Dim, (0.22+0.4*share*share)*(ink+(1-ink)*share*share))
		if edge.A == focus || edge.B == focus {
			a.near, b.near = true, true
			colour = palette.Fade(palette.Text, geom.Clamp(12/float64(g.vertices[focus].links), 0.3+0.4*share, 0.75))
		}
		c.Line(a.at, b.at, 1+2.4*share*share*share, colour)
	}
	for _, walk := range memory.Recalled {
		for i := 1; i < len(walk); i++ {
			if a, b := g.vertices[walk[i-1]], g.vertices[walk[i]]; !a.hidden && !b.hidden {
				c.Line(a.at, b.at, 7, palette.Fade(palette.Accent, 0.18))
				c.Line(a.at, b.at, 2.5, palette.Accent)
			}
		}
	}
}

func (g *Canvas) paintLabels(c *kit.Context, focus int, dimFar bool) {
	const widest, areaPerLabel = 104, 3400
	bounds := c.Clip().Inset(2, 1)
	var order []int
	for i, v := range g.vertices {
		if !v.hidden && bounds.Has(v.at) {
			order = append(order, i)
		}
	}
	// Lower ranks get their labels first. Ranks ignore weights, which change all the time and would make the labels flicker.
	rank := func(i int) int {
		v := g.vertices[i]
		byKind := [...]int{view.KindRoom: 1, view.KindAgent: 2, view.KindThing: 5, view.KindEvent: 6}[v.Kind]
		switch {
		case i == focus:
			return -20
		case v.recalled || v.near && dimFar:
			return byKind - 10
		case v.Truth.IsFalse() || v.Plan:
			return 3
		case v.minor() && v.felt():
			return byKind - 2
		}
		return byKind
	}
	slices.SortFunc(order, func(a, b int) int {
		va, vb := g.vertices[a], g.vertices[b]
		return cmp.Or(rank(a)-rank(b), cmp.Compare(va.Since, vb.Since), cmp.Compare(va.Name, vb.Name))
	})
	style := kit.Tiny
	g.marks = g.marks[:0]
	for _, i := range order {
		v := g.vertices[i]
		side := v.size
		if v.Truth.IsFalse() {
			side += 11 // for its cross
		}
		g.marks = append(g.marks, layout.Mark{
			Name: v.Name, Box: geom.Around(v.at, side, side), Minor: v.minor() && i != focus, Important: rank(i) <= 3,
			Label: geom.Pt(c.Width(c.Shorten(v.Caption(), style, widest), style)+4, 13),
		})
	}
	g.labels = g.labeller.Place(g.marks, bounds, g.labels[:0])
	budget := max(int(bounds.W*bounds.H/areaPerLabel), len(g.summary.shown))
	for n, label := range g.labels {
		v := g.vertices[order[n]]
		if label.Empty() || budget <= 0 && rank(order[n]) > 2 {
			continue
		}
		budget--
		switch {
		case dimFar && !v.near:
			style.Color = palette.Mix(palette.Dim, palette.Background, 0.45)
		case v.Truth.IsFalse():
			style.Color = palette.False
		case v.recalled:
			style.Color = palette.Mix(palette.Accent, palette.Text, 0.55)
		case v.Kind == view.KindRoom || v.Kind == view.KindAgent || v.near:
			style.Color = palette.Text
		default:
			style.Color = palette.Mix(palette.Dim, palette.Text, 0.2)
		}
		c.Round(label, 3, palette.Fade(palette.Background, 0.85))
		c.Text(c.Shorten(v.Caption(), style, widest), style, geom.Pt(label.X+2, label.Mid().Y))
	}
}
