package tree

import (
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
)

// Legend explains the marks of the statuses.
func Legend(c *kit.Context, r geom.Rect) {
	for _, look := range looks[view.Running:] {
		c.Mark(look.shape, r.CutLeft(13).Mid(), 10, look.colour)
		r.CutLeft(3)
		c.CutLabel(&r, look.name, kit.Tiny, 10)
	}
	c.Tip(r, "Click a node's mark to pause when it starts")
	c.BreakMark(r.CutLeft(15).Mid(), true)
	r.CutLeft(4)
	c.Label(r, "breakpoint", kit.Tiny)
}

// Title names a tree, and says when it has finished.
func Title(tree *view.Tree) string {
	if tree.Ended && len(tree.Nodes) > 0 {
		return tree.Title + " (" + looks[tree.Nodes[0].Status].name + ")"
	}
	return tree.Title
}

// Bindings adds a tree's roles and variables to a column.
func Bindings(column *kit.Column, tree *view.Tree) {
	if len(tree.Roles) > 0 {
		column.Section("Roles", "")
		column.Pairs(tree.Roles)
	}
	if len(tree.Vars) > 0 {
		column.Section("Variables", "")
		column.Pairs(tree.Vars)
	}
}
