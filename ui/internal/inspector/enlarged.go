package inspector

import (
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// DrawEnlarged shows the enlarged canvas in r. Call it after Draw.
func (in *Inspector) DrawEnlarged(c *kit.Context, r geom.Rect) {
	s := in.state
	c.Round(r, kit.Radius, palette.Panel)
	c.Name("enlarged", r)
	r = r.Inset(12, 8)
	top := r.CutTop(kit.ButtonHeight)
	r.CutTop(6)
	r.CutBottom(2)
	c.ButtonsRight(&top, kit.Button{ID: "enlarged/close", Label: "Close", Tip: "Esc", Do: func() { s.Enlarged = model.NoCanvas }})
	switch s.Enlarged {
	case model.MemoryCanvas:
		in.filter.Draw(c, "enlarged/filter", top.CutRight(344).Inset(0, 2), &s.Memory)
		c.Lead(&top, s.Subject.Label+"'s memory", kit.Body.Strong(), 10)
		c.Label(top, graph.Size(&s.Memory), kit.Note)
		recalled(c, r.CutBottom(20).Move(geom.Pt(0, 4)), &s.Memory)
		in.largeGraph.Draw(c, s, "enlarged/graph", r, &in.filter)
	case model.TreeCanvas:
		in.enlargedTree(c, top, r, s.Subject.Label, &in.tree, s.Breaker())
	case model.WhyCanvas:
		in.enlargedWhy(c, top, r)
	case model.GroupCanvas:
		if s.Group >= len(s.Event.Groups) {
			s.Enlarged, c.Unsettled = model.NoCanvas, true
			return
		}
		owner := s.Event.Name
		if !s.EventLive {
			owner += ", as it ended"
		}
		in.enlargedTree(c, top, r, owner, &s.Event.Groups[s.Group].Tree, s.AnyoneBreaker())
	}
}

func (in *Inspector) enlargedTree(c *kit.Context, top, r geom.Rect, owner string, shown *view.Tree, breaker model.Breaker) {
	tree.Legend(c, top.CutRight(340))
	c.Lead(&top, owner, kit.Body.Strong(), 10)
	if title := tree.Title(shown); title != owner {
		c.Label(top, title, kit.Body.In(palette.Dim))
	}
	// The bindings go underneath, as the tree needs all the width to branch.
	var bindings []string
	for _, role := range shown.Roles {
		bindings = append(bindings, role.Name+": "+role.Value)
	}
	for _, variable := range shown.Vars {
		bindings = append(bindings, variable.Name+" = "+variable.Value)
	}
	if text := strings.Join(bindings, " · "); text != "" {
		strip := r.CutBottom(min(c.ProseHeight(text, kit.Body, r.W), 3*kit.Body.Leading()))
		r.CutBottom(8)
		c.Page("enlarged/bindings", strip, &in.scrolls.largeBindings, func(column *kit.Column) { column.Paragraph(text, kit.Body) })
	}
	in.largeTree.Draw(c, "enlarged/tree", r, shown, breaker)
}
