package expr

import "github.com/expr-lang/expr/ast"

// The parser uses one part twice in `a < b < c` and in `a ?: b`. Nested, they
// double the work of walking the tree at each level, so a short text could hang.
const mostNodes = 2 * longestSource

func tooIntricate(root *ast.Node) bool {
	var s size
	ast.Walk(root, &s)
	return s.nodes > mostNodes
}

type size struct{ nodes int }

// Visit counts a node. Past the limit it prunes, as a walk cannot be stopped.
func (s *size) Visit(node *ast.Node) {
	s.nodes++
	if s.nodes > mostNodes {
		*node = &ast.NilNode{}
	}
}
