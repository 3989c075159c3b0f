package inspector

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// memory shows the graph, and below it the chosen memory or the most striking ones. While the graph is enlarged, a
// list takes its place here.
func (in *Inspector) memory(c *kit.Context, r geom.Rect) {
	s := in.state
	in.canvasHeading(c, r.CutTop(26), model.MemoryCanvas, "Memory", graph.Size(&s.Memory))
	r.CutTop(2)
	chosen := s.Remembered != ""
	height := max(math.Floor(r.H*0.22/listRow), 5)*listRow + 29
	if chosen {
		height = math.Round(max(r.H*0.6, 370))
	}
	below := r.CutBottom(height)
	r.CutBottom(6)
	switch {
	case s.Enlarged == model.MemoryCanvas:
		in.scrollArea(c, "memories", r, func(column *kit.Column) { in.memories(column, &in.filter, false) })
	case chosen:
		in.graph.Draw(c, s, "graph", r, &in.filter)
	default:
		in.filter.Draw(c, "filter", r.CutTop(24), &s.Memory)
		r.CutTop(6)
		recalled(c, r.CutBottom(22).Move(geom.Pt(0, 3)), &s.Memory)
		in.graph.Draw(c, s, "graph", r, &in.filter)
	}

	c.Fill(below.CutTop(1), palette.Line)
	below.CutTop(4)
	if chosen {
		in.rumour(c, below)
	} else {
		in.striking(c, below)
	}
}

// recalled draws the path that the last recall took.
func recalled(c *kit.Context, r geom.Rect, memory *view.Memory) {
	walk := graph.Recall(memory)
	if walk == "" {
		c.Label(r, "No recall to show", kit.Note)
		return
	}
	c.CutLabel(&r, "Recalled", kit.Note, 6)
	c.Label(r, walk, kit.Small.In(palette.Accent))
}

func (in *Inspector) opinionSliders(c *kit.Context, r geom.Rect, v *view.Vertex) {
	s := in.state
	c.Sliders("opinion", r, v.Opinion, [4]string{}, func(axis int, value float64) {
		s.Do(command.SetOpinion{Agent: s.Subject.Name, Of: v.Name, Axis: axis, Value: value})
	})
}

// memories lists what the agent remembers. If editing is set, the chosen memory has sliders for its opinion.
func (in *Inspector) memories(column *kit.Column, filter *graph.Filter, editing bool) {
	s := in.state
	var listed []*view.Vertex
	for i := range s.Memory.Vertices {
		if v := &s.Memory.Vertices[i]; !filter.Hides(v.Kind) {
			listed = append(listed, v)
		}
	}
	// Events go last, so that the other rows stay still as events come and go.
	rank := [...]int{view.KindAgent: 0, view.KindRoom: 1, view.KindThing: 2, view.KindEvent: 3}
	slices.SortFunc(listed, func(a, b *view.Vertex) int {
		if a.Kind == view.KindEvent && b.Kind == view.KindEvent {
			return cmp.Or(cmp.Compare(a.Since, b.Since), cmp.Compare(a.Name, b.Name))
		}
		return cmp.Or(rank[a.Kind]-rank[b.Kind], cmp.Compare(a.Label, b.Label), cmp.Compare(a.Name, b.Name))
	})
	for _, v := range listed {
		row := column.Take(26)
		chosen := v.Name == s.Remembered
		if column.Shows(row) {
			column.Tip(row, graph.Details(s, v))
			if opinionRow(column.Context, "memory/"+v.Name, row, v, chosen) {
				s.Remembered = v.Name
				if chosen {
					s.Remembered = ""
				}
			}
		}
		if chosen && editing {
			in.opinionSliders(column.Context, column.Take(kit.SlidersHeight+8).Inset(0, 4), v)
		}
	}
}

func (in *Inspector) enlargedMemory(c *kit.Context, top, r geom.Rect) {
	s := in.state
	in.filter.Draw(c, "enlarged/filter", top.CutRight(344).Inset(0, 2), &s.Memory)
	c.CutLabel(&top, s.Subject.Label+"'s memory", kit.Body.Strong(), 10)
	c.Label(top, graph.Size(&s.Memory), kit.Note)
	recalled(c, r.CutBottom(20).Move(geom.Pt(0, 4)), &s.Memory)
	in.largeGraph.Draw(c, s, "enlarged/graph", r, &in.filter)
}
