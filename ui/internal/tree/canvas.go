// Package tree draws a behaviour tree as it runs.
package tree

import (
	"fmt"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/tree/layout"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

// Canvas is one view of a tree. It remembers what is folded in each tree that it has shown.
type Canvas struct {
	key    string
	scroll kit.Scroll
	folded map[fold]bool
	// scope is that of the tree being drawn.
	scope model.BreakScope
}

type fold struct {
	tree string
	node int
}

// Draw shows a tree in r, scrolled to the running node until the user scrolls it.
func (t *Canvas) Draw(c *kit.Context, id string, r geom.Rect, tree *view.Tree, scope model.BreakScope) {
	t.scope = scope
	c.Round(r, kit.Radius, palette.Background)
	if len(tree.Nodes) == 0 {
		c.Placeholder(r, "No tree has run yet.")
		return
	}
	if t.key != tree.Key {
		t.key = tree.Key
		t.scroll = kit.Scroll{}
	}
	page := r.Inset(kit.Gutter, 6)
	placed := t.place(c, tree, page.W)
	if box, ok := current(tree, placed); ok && !t.scroll.Touched {
		// Scroll only as far as needed to show the node, so that the tree does not jump about.
		margin := min(28, max(page.H-box.H, 0)/2)
		offset := geom.Clamp(t.scroll.Offset, box.Rect.Bottom()+margin-page.H, box.Y-margin)
		t.scroll.Offset = geom.Clamp(offset, 0, placed.Height-page.H)
	}
	offset := t.scroll.Offset
	c.ScrollArea(id, page, &t.scroll, func(column *kit.Column) {
		origin := column.Take(placed.Height).Min()
		if !placed.Outline {
			origin = origin.Add(geom.Pt((page.W-placed.Width)/2, max(page.H-placed.Height, 0)/2))
		}
		t.paint(c, id, tree, placed, origin)
	})
	if !t.scroll.Touched && t.scroll.Offset != offset {
		c.NeedsRedraw = true
	}
}

// Inline adds all of a tree to a column.
func (t *Canvas) Inline(column *kit.Column, id string, tree *view.Tree, scope model.BreakScope) {
	const padding = 8
	t.scope = scope
	placed := t.place(column.Context, tree, column.W-2*padding)
	r := column.Take(placed.Height + 2*padding)
	column.Round(r, kit.Radius, palette.Background)
	column.Name(id, r)
	t.paint(column.Context, id, tree, placed, r.Inset(padding, padding).Min())
}

func (t *Canvas) place(c *kit.Context, tree *view.Tree, width float64) layout.Layout {
	parents := make([]int, len(tree.Nodes))
	for i, node := range tree.Nodes {
		parents[i] = node.Parent
	}
	return layout.Place(layout.Tree{
		Parents: parents,
		Folded:  func(node int) bool { return t.folded[fold{tree.Key, node}] },
		Size:    func(node int, width float64) geom.Point { return t.label(tree, node).size(c, width) },
	}, width)
}

// current returns the last box that is running, or else the last that was reached.
func current(tree *view.Tree, placed layout.Layout) (found layout.Box, ok bool) {
	running := false
	for _, box := range placed.Boxes {
		status := tree.Nodes[box.Node].Status
		if status == view.Running || status != view.Idle && !running {
			found = box
			ok = true
			running = status == view.Running
		}
	}
	return found, ok
}

func (t *Canvas) paint(c *kit.Context, id string, tree *view.Tree, placed layout.Layout, origin geom.Point) {
	clip := c.Clip()
	rects := make([]geom.Rect, len(placed.Boxes))
	for i, box := range placed.Boxes {
		r := box.Move(origin)
		// Slide each parent within its band, so that it stays in sight while any of its children is.
		r.Y = geom.Clamp(geom.Clamp(r.Y, clip.Y, clip.Bottom()-r.H), origin.Y+box.Top, origin.Y+box.Bottom-r.H)
		rects[i] = r
	}
	for _, lit := range []bool{false, true} {
		for i, box := range placed.Boxes {
			if box.Parent >= 0 && lit == (tree.Nodes[box.Node].Status == view.Running) {
				connect(c, rects[box.Parent], rects[i], placed.Outline, lit)
			}
		}
	}
	for i, box := range placed.Boxes {
		if rects[i].Overlaps(clip) {
			t.node(c, id, tree, box.Node, rects[i])
		}
	}
}

// node draws a node. A click on its mark toggles a breakpoint, and one on the rest folds it.
func (t *Canvas) node(c *kit.Context, id string, tree *view.Tree, index int, r geom.Rect) {
	node := tree.Nodes[index]
	key := fold{tree.Key, index}
	label := t.label(tree, index)
	rest := r
	tip := words.Join("\n", words.Join(" ", node.Kind, node.Detail), words.Capital(looks[node.Status].name))
	if node.Pos.Line > 0 {
		tip += "\nRight-click to edit " + node.Pos.Brief()
		if c.RightClicked(r) {
			t.scope.Edit(node.Pos)
		}
	}
	if node.Place != "" {
		mark := rest.CutLeft(markWidth)
		touch := c.Sense(fmt.Sprintf("%s/break/%d", id, index), mark)
		if touch.Clicked {
			t.scope.Toggle(view.OnNode, node.Place)
		}
		c.Clickable = c.Clickable || touch.Hovered
		label.offersBreakpoint = c.Over(r)
		c.Tip(mark, t.scope.Tip(view.OnNode, node.Place))
	}
	touch := kit.Touch{}
	if descendants(tree, index) > 0 {
		touch = c.Sense(fmt.Sprintf("%s/fold/%d", id, index), rest)
		tip += "\nClick to fold or unfold"
	}
	if touch.Clicked {
		if t.folded == nil {
			t.folded = map[fold]bool{}
		}
		t.folded[key] = !t.folded[key]
	}
	c.Clickable = c.Clickable || touch.Hovered
	c.Tip(rest, tip)
	label.paint(c, r, touch.Hovered)
}

func connect(c *kit.Context, parent, child geom.Rect, outline, lit bool) {
	colour, width := palette.Mix(palette.Line, palette.Dim, 0.3), 1.0
	if lit {
		colour, width = kit.Active, 2
	}
	from, to := geom.Pt(parent.Right()+layout.BranchGap/2, parent.Mid().Y), geom.Pt(child.X, child.Mid().Y)
	if outline {
		from = geom.Pt((parent.X+child.X)/2, parent.Bottom())
		to.Y = child.Y + lineHeight/2 + padY
	} else {
		c.Fill(geom.R(parent.Right(), from.Y-width/2, from.X-parent.Right()+width/2, width), colour)
	}
	c.Fill(geom.R(from.X-width/2, min(from.Y, to.Y), width, max(from.Y, to.Y)-min(from.Y, to.Y)), colour)
	c.Fill(geom.R(from.X-width/2, to.Y-width/2, to.X-from.X+width/2, width), colour)
}

func descendants(tree *view.Tree, node int) int {
	end := node + 1
	for end < len(tree.Nodes) && tree.Nodes[end].Parent >= node {
		end++
	}
	return end - node - 1
}
