package expr

import "github.com/expr-lang/expr/ast"

// Some forms use a part twice: `a < b < c`, `a ?: b`, and `a?.b` when it runs.
// Nested, they double the work at each level, so a short text could hang.
const (
	mostNodes     = 2 * longestSource
	mostOptionals = 12
)

func tooIntricate(root *ast.Node) bool {
	var s size
	ast.Walk(root, &s)
	return s.nodes > mostNodes || s.optionals > mostOptionals
}

type size struct{ nodes, optionals int }

// Visit counts a node. Past the limit it prunes, as a walk cannot be stopped.
func (s *size) Visit(node *ast.Node) {
	if isOptional(*node) {
		s.optionals++
	}
	if s.nodes++; s.nodes > mostNodes {
		*node = &ast.NilNode{}
	}
}
