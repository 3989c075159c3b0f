// Package graph draws the selected agent's memory graph.
package graph

import (
	"math"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph/layout"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Canvas is one view of the graph, with its own layout and camera.
type Canvas struct {
	agent    string
	layout   layout.Layout
	labeller layout.Labeller
	summary  summary
	zoom     float64
	pan      geom.Point
	// spacing is about 1 when the vertices have enough room, and less when they are crowded.
	spacing float64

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
	// recalled is set if it is on the last recall's path, and near if it is the focus or a neighbour of the focus.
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

// Draw shows the graph in r. With a nil filter it shows only a summary: the most important memories that fit. A
// click on a vertex chooses it.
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
		c.Clickable = true
		s.Focus = g.vertices[hovered].ID
		c.InstantTipBeside(r, describe(s, g.vertices[hovered]))
	}
	if touch.Clicked && !onReset {
		s.Remembered = ""
		if hovered >= 0 {
			s.Remembered = g.vertices[hovered].Name
			s.Tab = model.Memory
		}
	}
	c.Clipped(r.Inset(2, 2), func() { g.paint(c, s, id, hovered) })
	if g.zoom > 1 {
		c.Buttons(reset, kit.Button{ID: id + "/fit", Label: "Fit", Small: true, MinWidth: reset.W, Do: func() { g.zoom = 1 }})
	}
}

func (g *Canvas) steer(c *kit.Context, r geom.Rect, touch kit.Touch) {
	turn := c.TakeWheel(r)
	if turn != 0 {
		zoom := geom.Clamp(g.zoom*math.Pow(1.25, turn), 1, maxZoom)
		cursor := c.Cursor.Sub(r.Min())
		g.pan = cursor.Sub(cursor.Sub(g.pan).Mul(zoom / g.zoom))
		g.zoom = zoom
	}
	if touch.Dragged {
		g.pan = g.pan.Add(c.Moved)
	}
	g.pan = geom.Pt(geom.Clamp(g.pan.X, r.W*(1-g.zoom), 0), geom.Clamp(g.pan.Y, r.H*(1-g.zoom), 0))
}

// arrange works out where each vertex goes. It lays out the hidden kinds too, so that changing the filter moves nothing.
func (g *Canvas) arrange(c *kit.Context, s *model.State, r geom.Rect, filter *Filter) {
	memory := &s.Memory
	known := knownPart(s)
	g.nodes, g.vertices = g.nodes[:0], g.vertices[:0]
	var kept []bool
	if filter == nil {
		kept = g.summary.pick(memory, Fits(r))
		known = g.summary.spread(memory, known)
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
	g.spacing = quantise(geom.Clamp(math.Sqrt(r.W*r.H/float64(len(g.nodes)))*g.zoom/44, 0.5, 1.25))
	if kept != nil {
		g.spacing = min(g.spacing, 1)
	}
	major := max(g.spacing, 0.85)
	if s.Crowded() {
		major = max(g.spacing, 0.6)
	}
	sizes := [...]float64{view.KindRoom: 14 * major, view.KindThing: 11 * g.spacing, view.KindAgent: 16 * major, view.KindEvent: 10 * g.spacing}
	places := g.places
	for i := range memory.Vertices {
		v := vertex{Vertex: &memory.Vertices[i], hidden: true}
		if kept == nil || kept[i] {
			v.at = r.Min().Add(g.pan).Add(places[0].Mul(g.zoom))
			places = places[1:]
			v.size = math.Round(sizes[v.Kind])
			v.hidden = filter.Hides(v.Kind)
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

// knownPart returns the part of the map that the graph is spread over. In a crowded scenario that is only the part
// that the agent knows. It changes in large steps, so that the layout seldom moves.
func knownPart(s *model.State) geom.Rect {
	const step = 16 // tiles
	whole := geom.R(0, 0, float64(s.Setting.Map.Width), float64(s.Setting.Map.Height))
	if blocks := &s.Setting.Blocks; s.Repeated() {
		// Memories from other blocks end up along the nearest edge.
		own := blocks.Tiles(s.Subject.Block).Union(blocks.Tiles(s.Subject.Lives))
		whole = geom.R(float64(own.Min.X), float64(own.Min.Y), float64(own.Dx()), float64(own.Dy()))
	}
	low, high := geom.Pt(whole.Right(), whole.Bottom()), geom.Point{}
	for _, v := range s.Memory.Vertices {
		if v.Kind == view.KindRoom && (!v.Outside || !s.Repeated()) {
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
