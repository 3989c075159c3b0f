package action

import (
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/problem"
)

// Words gives a node as it was written, in short.
func (n *Node) Words() string { return strings.TrimSuffix(n.Key+": "+n.Detail, ": ") }

// Places names each node of a tree in a way that outlasts most edits: by what it
// says, and how many others that say the same are written before it. The copies
// that a role's members have of one node share its name.
func (t *Tree) Places() []string {
	t.naming.Do(func() { t.places = t.nameNodes() })
	return t.places
}

func (t *Tree) nameNodes() []string {
	places, seen := make([]string, len(t.Nodes)), map[string][]problem.Pos{}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		words := n.Words()
		if !slices.Contains(seen[words], n.Pos) {
			seen[words] = append(seen[words], n.Pos)
		}
		places[i] = fmt.Sprintf("%s\n%d\n%s", t.Key, slices.Index(seen[words], n.Pos), words)
	}
	return places
}

// NodesAt gives the nodes that have one of the Places.
func (d *Definitions) NodesAt(place string) (nodes []*Node) {
	key, _, _ := strings.Cut(place, "\n")
	if tree := d.Trees[key]; tree != nil {
		for i, own := range tree.Places() {
			if own == place {
				nodes = append(nodes, &tree.Nodes[i])
			}
		}
	}
	return nodes
}
