package expr

import "github.com/expr-lang/expr/ast"

// mostNodes limits the size of a syntax tree. The parser uses the same node twice in `a < b < c` and in
// `a ?: b`, so each level of nesting doubles the work of a walk, and even a short text could hang it.
const mostNodes = 2 * longestSource

func tooLarge(root *ast.Node) bool {
	var s nodeCounter
	ast.Walk(root, &s)
	return s.nodes > mostNodes
}

type nodeCounter struct{ nodes int }

// Visit counts a node. ast.Walk cannot be stopped, so past the limit it cuts the tree off.
func (s *nodeCounter) Visit(node *ast.Node) {
	s.nodes++
	if s.nodes > mostNodes {
		*node = &ast.NilNode{}
	}
}
