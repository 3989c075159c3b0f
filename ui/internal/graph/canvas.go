// Package graph draws the selected agent's memory graph.
package graph

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph/layout"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Canvas is one view of the graph, with its own layout and camera.
type Canvas struct {
	agent    string
	layout   layout.Layout
	labeller layout.Labeller
	gist     gist
	zoom     float64
	pan      geom.Point
	// roomy is about 1 when the vertices have all the room that they want.
	roomy float64

	nodes    []layout.Node
	places   []geom.Point
	vertices []vertex
	marks    []layout.Mark
	labels   []geom.Rect
}

// vertex is how a memory is drawn in this pass.
type vertex struct {
	*view.Vertex
	at           geom.Point
	size, weight float64
	links        int
	hidden       bool
	// recalled is on the last walk; near is the focus or one of its neighbours.
	recalled, near bool
}

const (
	maxZoom  = 8
	rim      = 0.05
	stepTime = time.Second / 60
)

// areaPerMemory leaves room for a label.
const areaPerMemory = 3000

// Fits is how many memories a canvas with no filter shows in r.
func Fits(r geom.Rect) int { return max(int(r.W*r.H/areaPerMemory), 8) }

// Draw shows the graph in r, or with no filter only the gist of it. A click on a vertex chooses it.
func (g *Canvas) Draw(c *kit.Context, s *model.State, id string, r geom.Rect, filter *Filter) {
	if g.agent != s.Subject.Name {
		*g = Canvas{agent: s.Subject.Name, zoom: 1}
	}
	c.Round(r, kit.Radius, palette.Background)
	if len(s.Memory.Vertices) == 0 {
		c.Name(id, r)
		c.Placeholder(r, s.Subject.Label+" remembers nothing yet.")
		return
	}
	reset := geom.R(r.Right()-46, r.Y+6, 40, kit.SmallHeight)
	onReset := g.zoom > 1 && c.Over(reset)
	touch := c.Sense(id, r)
	g.steer(c, r, touch)
	g.arrange(c, s, r, filter)

	hovered := -1
	if touch.Hovered && !touch.Dragged && !onReset {
		hovered = g.nearest(c.Cursor)
	}
	if hovered >= 0 {
		c.Clickable, s.Focus = true, g.vertices[hovered].ID
		c.ReadoutBeside(r, describe(s, g.vertices[hovered]))
	}
	if touch.Clicked && !onReset {
		s.Remembered = ""
		if hovered >= 0 {
			s.Remembered, s.Tab = g.vertices[hovered].Name, model.Memory
		}
	}
	c.Clipped(r.Inset(2, 2), func() { g.paint(c, s, id, hovered) })
	if g.zoom > 1 {
		c.Buttons(reset, kit.Button{ID: id + "/fit", Label: "Fit", Small: true, MinWidth: reset.W, Do: func() { g.zoom = 1 }})
	}
}

func (g *Canvas) steer(c *kit.Context, r geom.Rect, touch kit.Touch) {
	if turn := c.Wheel(r); turn != 0 {
		zoom := geom.Clamp(g.zoom*math.Pow(1.25, turn), 1, maxZoom)
		cursor := c.Cursor.Sub(r.Min())
		g.pan, g.zoom = cursor.Sub(cursor.Sub(g.pan).Mul(zoom/g.zoom)), zoom
	}
	if touch.Dragged {
		g.pan = g.pan.Add(c.Moved)
	}
	g.pan = geom.Pt(geom.Clamp(g.pan.X, r.W*(1-g.zoom), 0), geom.Clamp(g.pan.Y, r.H*(1-g.zoom), 0))
}

// arrange lays out hidden kinds too, so that a filter moves nothing.
func (g *Canvas) arrange(c *kit.Context, s *model.State, r geom.Rect, filter *Filter) {
	memory, known := &s.Memory, knownPart(s)
	g.nodes, g.vertices = g.nodes[:0], g.vertices[:0]
	var kept []bool
	if filter == nil {
		kept = g.gist.pick(memory, Fits(r))
		known = g.gist.spread(memory, known)
	}
	for i, v := range memory.Vertices {
		if kept != nil && !kept[i] {
			continue
		}
		// A map's rim is mostly wall, so it is left out.
		anchor := geom.Pt((v.At.X-known.X)/known.W-rim, (v.At.Y-known.Y)/known.H-rim).Mul(1 / (1 - 2*rim))
		g.nodes = append(g.nodes, layout.Node{Name: v.Name, Anchor: anchor, Minor: v.Kind == view.KindEvent && kept == nil, Hub: v.Kind == view.KindRoom})
	}
	due := min(int(c.Elapsed/stepTime)+1, 4)
	g.places = g.layout.Place(g.nodes, geom.R(0, 0, r.W, r.H).Inset(12, 13).Move(geom.Pt(0, -3)), due, g.places[:0])

	// In a crowd, things and events shrink so that rooms and people stand out.
	g.roomy = steps(geom.Clamp(math.Sqrt(r.W*r.H/float64(len(g.nodes)))*g.zoom/44, 0.5, 1.25))
	if kept != nil {
		g.roomy = min(g.roomy, 1)
	}
	major := max(g.roomy, 0.85)
	if s.Crowded() {
		major = max(g.roomy, 0.6)
	}
	sizes := [...]float64{view.KindRoom: 14 * major, view.KindThing: 11 * g.roomy, view.KindAgent: 16 * major, view.KindEvent: 10 * g.roomy}
	places := g.places
	for i := range memory.Vertices {
		v := vertex{Vertex: &memory.Vertices[i], hidden: true}
		if kept == nil || kept[i] {
			v.at, places = r.Min().Add(g.pan).Add(places[0].Mul(g.zoom)), places[1:]
			v.size, v.hidden = math.Round(sizes[v.Kind]), filter.Hides(v.Kind)
		}
		g.vertices = append(g.vertices, v)
	}
	for _, edge := range memory.Edges {
		for _, end := range [2]int{edge.A, edge.B} {
			g.vertices[end].weight += edge.Weight
			g.vertices[end].links++
		}
	}
	for _, walk := range memory.Recalled {
		for _, i := range walk {
			g.vertices[i].recalled = true
		}
	}
}

// knownPart is the part of the map that the graph spreads over. Someone in a town may know only a
// corner of it. It grows in large steps, so that the layout seldom moves.
func knownPart(s *model.State) geom.Rect {
	const step = 16 // tiles
	whole := geom.R(0, 0, float64(s.Setting.Map.Width), float64(s.Setting.Map.Height))
	if blocks := &s.Setting.Blocks; s.Repeated() {
		// What they know of other blocks lies along the edge on that side.
		own := blocks.Tiles(s.Subject.Block).Union(blocks.Tiles(s.Subject.Lives))
		whole = geom.R(float64(own.Min.X), float64(own.Min.Y), float64(own.Dx()), float64(own.Dy()))
	}
	low, high := geom.Pt(whole.Right(), whole.Bottom()), geom.Point{}
	for _, v := range s.Memory.Vertices {
		if v.Kind == view.KindRoom && v.ID >= s.Setting.Blocks.First {
			low = geom.Pt(min(low.X, math.Floor(v.At.X/step)*step), min(low.Y, math.Floor(v.At.Y/step)*step))
			high = geom.Pt(max(high.X, math.Ceil(v.At.X/step)*step), max(high.Y, math.Ceil(v.At.Y/step)*step))
		}
	}
	if part := geom.R(low.X, low.Y, high.X-low.X, high.Y-low.Y).Intersect(whole); s.Crowded() && !part.Empty() {
		return part
	}
	return whole
}

func (g *Canvas) nearest(p geom.Point) int {
	best, reach := -1, 13.0
	for i, v := range g.vertices {
		if distance := v.at.Sub(p).Len(); !v.hidden && distance < reach {
			best, reach = i, distance
		}
	}
	return best
}

func describe(s *model.State, v vertex) string {
	return words.Join("\n", v.Label, words.Capital(v.Detail), Origin(s, v.Vertex),
		"Opinion: "+words.Feeling(v.Opinion, 2),
		fmt.Sprintf("%s, weighing %.3f", words.Count(v.links, "association", "associations"), v.weight))
}

// Origin says how and when a memory was made, and whether it has proved stale.
func Origin(s *model.State, v *view.Vertex) string {
	origin := words.Capital(words.Join(", ", v.Source, words.Clock(s.Setting.Clock+v.Since)))
	if v.Lost {
		return "Not found there · " + origin
	}
	return origin
}

// Size counts a memory's vertices and edges in words.
func Size(memory *view.Memory) string {
	return words.Count(len(memory.Vertices), "memory", "memories") + ", " +
		words.Count(len(memory.Edges), "association", "associations")
}

// Recall words the last recall, or gives "" when there has been none.
func Recall(memory *view.Memory) string {
	var walks []string
	for _, walk := range memory.Recalled {
		labels := make([]string, len(walk))
		for i, index := range walk {
			labels[i] = memory.Vertices[index].Label
		}
		walks = append(walks, strings.Join(labels, " → "))
	}
	return words.Join("; ", walks...)
}
