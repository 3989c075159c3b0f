package scene

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/session/view"
)

// excerptRows is how many nodes a tree on the map shows.
const excerptRows = 6

// treeRow is a node of an excerpt. Its depth counts from the excerpt's first row.
type treeRow struct{ node, depth int }

// excerpt picks the part of a tree round its first running step: the two nodes above that step, and the nodes
// nearest to it. Branches that are not running stay folded.
func excerpt(nodes []view.Node) []treeRow {
	if len(nodes) == 0 {
		return nil
	}
	step := max(slices.IndexFunc(nodes, isRunningStep), 0)
	parent := max(nodes[step].Parent, 0)
	top := max(nodes[parent].Parent, 0)
	rows := unfolded(nodes, top)

	at := slices.IndexFunc(rows, func(r treeRow) bool { return r.node == step })
	for len(rows) > excerptRows {
		// Drop from whichever end has more to spare. What has just been done is kept longest, since a step that
		// takes no time is never seen running.
		first := slices.IndexFunc(rows, func(r treeRow) bool { return r.node != top && r.node != parent })
		before, after := at-first, len(rows)-1-at
		if before > after+1 {
			rows = slices.Delete(rows, first, first+1)
			at--
		} else {
			rows = rows[:len(rows)-1]
		}
	}
	return rows
}

func isRunningStep(n view.Node) bool { return n.Leaf && n.Status == view.Running }

// unfolded lists a node and, in pre-order, the children of each running node in its branch.
func unfolded(nodes []view.Node, top int) []treeRow {
	rows := []treeRow{{node: top}}
	for i := top + 1; i < len(nodes) && nodes[i].Parent >= top; i++ {
		parent := slices.IndexFunc(rows, func(r treeRow) bool { return r.node == nodes[i].Parent })
		if parent >= 0 && nodes[nodes[i].Parent].Status == view.Running {
			rows = append(rows, treeRow{i, rows[parent].depth + 1})
		}
	}
	return rows
}

// actorOf names who acts a node: whoever plays the role that it names, or that the nearest node above it names.
// It gives "" if none names a role.
func actorOf(tree *view.Tree, node int) string {
	for ; node >= 0; node = tree.Nodes[node].Parent {
		who := tree.Nodes[node].Who
		if who == "" {
			continue
		}
		i := slices.IndexFunc(tree.Roles, func(role view.Pair) bool { return role.Name == who })
		if i >= 0 && !strings.Contains(tree.Roles[i].Value, ",") {
			return cmp.Or(tree.Roles[i].Value, who)
		}
		return who
	}
	return ""
}
