package expr

import (
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// Conjunct is a test that must hold for a larger one to hold.
type Conjunct struct{ node ast.Node }

// Conjuncts gives the tests that a compiled one joins with &&, or else that one alone.
func Conjuncts(test Term) []Conjunct {
	tree, err := parser.Parse(test.Source)
	if err != nil {
		return nil
	}
	return conjuncts(tree.Node)
}

func conjuncts(node ast.Node) []Conjunct {
	if n, ok := node.(*ast.BinaryNode); ok && (n.Operator == "&&" || n.Operator == "and") {
		return append(conjuncts(n.Left), conjuncts(n.Right)...)
	}
	return []Conjunct{{node}}
}

// Compile compiles it on its own.
func (c Conjunct) Compile(names Names) (Term, error) { return compiler{names}.value(c.node, Bool) }
