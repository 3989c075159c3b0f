package inspector

import (
	"math"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// agentTree shows the selected agent's tree, above its roles, variables and traits.
func (in *Inspector) agentTree(c *kit.Context, r geom.Rect) {
	subject := &in.state.Subject
	in.canvasHeading(c, r.CutTop(26), model.TreeCanvas, "Tree", tree.Title(&in.tree))
	r.CutTop(2)
	in.scrollArea(c, "bindings", r.CutBottom(math.Round(r.H*0.27)), func(column *kit.Column) {
		in.allItems(column)
		tree.Bindings(column, &in.tree)
		if len(subject.Traits)+len(subject.Vars)+len(subject.Facts) == 0 {
			return
		}
		column.Section("About "+subject.Label, "")
		var pairs []view.Pair
		for _, trait := range subject.Traits {
			if trait.Primed {
				trait.Value += " (primed)"
			}
			pairs = append(pairs, view.Pair{Name: trait.Name, Value: trait.Value})
		}
		in.pairsAndVars(column, pairs, subject.Facts)
	})
	tree.Legend(c, r.CutBottom(22).Move(geom.Pt(0, 2)))
	in.fullTree.Draw(c, "tree", r, &in.tree, in.state.BreakScope())
}

func (in *Inspector) enlargedAgentTree(c *kit.Context, top, r geom.Rect) {
	in.enlargedTree(c, top, r, in.state.Subject.Label, &in.tree, in.state.BreakScope())
}

func (in *Inspector) enlargedTree(c *kit.Context, top, r geom.Rect, owner string, shown *view.Tree, scope model.BreakScope) {
	tree.Legend(c, top.CutRight(340))
	c.CutLabel(&top, owner, kit.Body.Strong(), 10)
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
		in.scrollArea(c, "enlarged/bindings", strip, func(column *kit.Column) { column.Paragraph(text, kit.Body) })
	}
	in.largeTree.Draw(c, "enlarged/tree", r, shown, scope)
}
