package expr

import (
	"cmp"

	"github.com/expr-lang/expr/ast"
)

var orderings = map[string]func(order int) bool{
	"<":  func(order int) bool { return order < 0 },
	"<=": func(order int) bool { return order <= 0 },
	">":  func(order int) bool { return order > 0 },
	">=": func(order int) bool { return order >= 0 },
}

// comparisons lists the comparisons in a < b, or in a chain such as a < b < c, and gives nil for anything
// else. The parser rewrites a chain as a < b && b < c, in which both b are the same node.
func comparisons(node ast.Node) []*ast.BinaryNode {
	n, isBinary := node.(*ast.BinaryNode)
	switch {
	case !isBinary:
		return nil
	case orderings[n.Operator] != nil:
		return []*ast.BinaryNode{n}
	case n.Operator != "&&":
		return nil
	}
	last, isBinary := n.Right.(*ast.BinaryNode)
	if !isBinary || orderings[last.Operator] == nil {
		return nil
	}
	earlier := comparisons(n.Left)
	if earlier == nil || earlier[len(earlier)-1].Right != last.Left {
		return nil
	}
	return append(earlier, last)
}

// compare evaluates each number of a chain once, and stops at the first link that does not hold.
func (c compiler) compare(links []*ast.BinaryNode) (Term, error) {
	nodes := []ast.Node{links[0].Left}
	var tests []func(order int) bool
	for _, link := range links {
		nodes = append(nodes, link.Right)
		tests = append(tests, orderings[link.Operator])
	}
	numbers, err := c.values(nodes, Number)
	if err != nil {
		return Term{}, err
	}
	return Map(numbers[0], Bool, func(env Env, left Value) Value {
		for i, holds := range tests {
			right := numbers[i+1].Eval(env)
			if right.Kind == Failed {
				return right
			}
			if !holds(cmp.Compare(left.Num, right.Num)) {
				return BoolOf(false)
			}
			left = right
		}
		return BoolOf(true)
	}), nil
}
