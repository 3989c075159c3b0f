// Package layout places the nodes of a behaviour tree in a given width.
package layout

import "github.com/limbic/limbic/ui/internal/geom"

// Tree is what is to be placed.
type Tree struct {
	// Parents gives each node's parent, in pre-order, and -1 for the root.
	Parents []int
	// Folded reports whether a node's descendants are left out.
	Folded func(node int) bool
	// Size is a node's size when it is wrapped to at most a width.
	Size func(node int, width float64) geom.Point
}

// Box is a placed node.
type Box struct {
	Node int
	// Parent indexes the boxes, and is -1 for the root.
	Parent int
	geom.Rect
	// Top and Bottom bound the box's band: the box together with its descendants.
	Top, Bottom float64
}

// Layout is a placed tree. Its boxes are in pre-order and never overlap.
type Layout struct {
	Boxes         []Box
	Width, Height float64
	// Outline says that children are indented under their parent. Otherwise they branch to its right.
	Outline bool
}

// Gaps between boxes.
const (
	RowGap    = 4
	BranchGap = 18

	indent       = 16
	widestBranch = 190
	// narrowestLeaf is the least width to which a node is wrapped for the sake of branching.
	narrowestLeaf = 170
)

// Place branches from left to right when the width allows, and makes an outline when it does not.
func Place(tree Tree, width float64) Layout {
	l := Layout{Boxes: visible(tree)}
	if len(l.Boxes) == 0 {
		return l
	}
	fits := l.branch(tree, width)
	if !fits {
		l.outline(tree, width)
	}
	for _, box := range l.Boxes {
		l.Width, l.Height = max(l.Width, box.Right()), max(l.Height, box.Rect.Bottom())
	}
	return l
}

func visible(tree Tree) []Box {
	var boxes []Box
	boxOf := make([]int, len(tree.Parents))
	for node, parent := range tree.Parents {
		box := Box{Node: node, Parent: -1}
		if parent >= 0 {
			box.Parent = boxOf[parent]
			if box.Parent < 0 || tree.Folded(parent) {
				boxOf[node] = -1
				continue
			}
		}
		boxOf[node] = len(boxes)
		boxes = append(boxes, box)
	}
	return boxes
}

func (l *Layout) hasChildren(i int) bool { return i+1 < len(l.Boxes) && l.Boxes[i+1].Parent == i }

func (l *Layout) branch(tree Tree, width float64) (fits bool) {
	for i := range l.Boxes {
		box := &l.Boxes[i]
		if box.Parent >= 0 {
			box.X = l.Boxes[box.Parent].Right() + BranchGap
		}
		room := width - box.X
		if room < narrowestLeaf && tree.Size(box.Node, width).X > room {
			return false
		}
		if l.hasChildren(i) {
			room = min(room, widestBranch)
		}
		size := tree.Size(box.Node, room)
		box.W, box.H = size.X, size.Y
	}
	l.stack(0, 0)
	return true
}

// stack lays out box i and its descendants in a band that starts at top, and returns the index of the next box after them.
func (l *Layout) stack(i int, top float64) (next int) {
	box := &l.Boxes[i]
	y := top
	for next = i + 1; next < len(l.Boxes) && l.Boxes[next].Parent == i; {
		child := next
		next = l.stack(child, y)
		y = l.Boxes[child].Bottom + RowGap
	}
	box.Top, box.Bottom = top, max(y-RowGap, top+box.H)
	box.Y = (box.Top + box.Bottom - box.H) / 2
	return next
}

func (l *Layout) outline(tree Tree, width float64) {
	l.Outline = true
	depths := make([]int, len(l.Boxes))
	deepest := 1
	for i, box := range l.Boxes {
		if box.Parent >= 0 {
			depths[i] = depths[box.Parent] + 1
			deepest = max(deepest, depths[i])
		}
	}
	step := min(indent, width/2/float64(deepest))
	y := 0.0
	for i := range l.Boxes {
		box := &l.Boxes[i]
		x := step * float64(depths[i])
		size := tree.Size(box.Node, width-x)
		box.Rect = geom.R(x, y, size.X, size.Y)
		box.Top, box.Bottom = y, y+size.Y
		y += size.Y + RowGap
	}
}
