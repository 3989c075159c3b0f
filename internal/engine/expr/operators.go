package expr

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
)

// longestText stops a loop that keeps joining text from eating all memory.
const longestText = 4096

var arithmetic = map[string]func(a, b float64) float64{
	"-": func(a, b float64) float64 { return a - b },
	"*": func(a, b float64) float64 { return a * b },
	"/": func(a, b float64) float64 { return a / b },
	"%": math.Mod,
}

var textTests = map[string]func(s, part string) bool{
	"contains": strings.Contains, "startsWith": strings.HasPrefix, "endsWith": strings.HasSuffix,
}

func (c compiler) unary(n *ast.UnaryNode) (Term, error) {
	if n.Operator == "!" || n.Operator == "not" {
		x, err := c.value(n.Node, Bool)
		return Map(x, Bool, func(_ Env, v Value) Value { return BoolOf(!v.True()) }), err
	}
	x, err := c.value(n.Node, Number)
	if err != nil || n.Operator == "+" {
		return x, err
	}
	if x.Literal != nil {
		return Constant(NumberOf(-x.Literal.Num)), nil
	}
	return Map(x, Number, func(_ Env, v Value) Value { return NumberOf(-v.Num) }), nil
}

// Map makes a term that applies f to another's value, shortCircuit that failed.
func Map(x Term, kind Kind, f func(Env, Value) Value) Term {
	eval := x.Eval
	return Term{Kind: kind, Eval: func(env Env) Value {
		v := eval(env)
		if v.Kind == Failed {
			return v
		}
		return f(env, v)
	}}
}

// Combine is Map for two terms.
func Combine(left, right Term, kind Kind, f func(env Env, a, b Value) Value) Term {
	evalRight := right.Eval
	return Map(left, kind, func(env Env, a Value) Value {
		b := evalRight(env)
		if b.Kind == Failed {
			return b
		}
		return f(env, a, b)
	})
}

func (c compiler) operands(n *ast.BinaryNode, want Kind) (left, right Term, err error) {
	left, err1 := c.value(n.Left, want)
	right, err2 := c.value(n.Right, want)
	return left, right, cmp.Or(err1, err2)
}

func (c compiler) binary(n *ast.BinaryNode) (Term, error) {
	if op, ok := arithmetic[n.Operator]; ok {
		left, right, err := c.operands(n, Number)
		return Combine(left, right, Number, func(_ Env, a, b Value) Value { return NumberOf(op(a.Num, b.Num)) }), err
	}
	if links := comparisons(n); links != nil {
		return c.compare(links)
	}
	if test, ok := textTests[n.Operator]; ok {
		left, right, err := c.operands(n, Text)
		return Combine(left, right, Bool, func(_ Env, a, b Value) Value { return BoolOf(test(a.Text, b.Text)) }), err
	}
	switch n.Operator {
	case "+":
		return c.plus(n)
	case "==", "!=":
		left, right, err := c.operands(n, Any)
		wanted := n.Operator == "=="
		if left.Compared != nil && right.Literal != nil {
			left.Compared(*right.Literal)
		}
		return Combine(left, right, Bool, func(env Env, a, b Value) Value { return BoolOf(Equal(a, b, env) == wanted) }),
			cmp.Or(err, comparableKinds(left, right))
	case "&&", "and", "||", "or":
		left, right, err := c.operands(n, Bool)
		decisive := n.Operator == "||" || n.Operator == "or"
		return shortCircuit(left, right, Bool, func(v Value) bool { return v.True() == decisive }), err
	case "??":
		left, right, err := c.operands(n, Any)
		return shortCircuit(left, right, Any, func(v Value) bool { return v.Kind != Nil }), err
	case "in":
		return c.in(n)
	case "**", "^":
		return Term{}, errors.New("powers differ between processors, so " + n.Operator + " is not allowed; multiply, or use sqrt")
	}
	return Term{}, fmt.Errorf("the operator %s cannot be used here", n.Operator)
}

// shortCircuit gives the left value if settles accepts it. Only otherwise does it evaluate the right one.
func shortCircuit(left, right Term, kind Kind, settles func(Value) bool) Term {
	return Map(left, kind, func(env Env, v Value) Value {
		if settles(v) {
			return v
		}
		return right.Eval(env)
	})
}

func comparableKinds(a, b Term) error {
	named := func(k Kind) bool { return k == Text || k == Ref }
	if a.Kind == b.Kind || a.Kind == Any || b.Kind == Any || a.Kind == Nil || b.Kind == Nil || named(a.Kind) && named(b.Kind) {
		return nil
	}
	return fmt.Errorf("%s is %s and %s is %s, so they are never equal", a.Source, a.Kind, b.Source, b.Kind)
}

func (c compiler) plus(n *ast.BinaryNode) (Term, error) {
	left, right, err := c.operands(n, Any)
	if err != nil {
		return left, err
	}
	kind := Any
	// The left side's kind decides between joining and adding, or the right side's if that is not known yet.
	for _, side := range []Term{right, left} {
		if side.Kind == Text {
			kind = Text
		} else if side.Kind != Any {
			kind = Number
		}
	}
	left, err1 := left.Expect(kind)
	right, err2 := right.Expect(kind)
	return Combine(left, right, kind, func(_ Env, a, b Value) Value {
		switch {
		case a.Kind == Number && b.Kind == Number:
			return NumberOf(a.Num + b.Num)
		case a.Kind != Text || b.Kind != Text:
			return Fail("cannot add %s (%s) and %s (%s)", left.Source, a.Kind, right.Source, b.Kind)
		case utf8.RuneCountInString(a.Text)+utf8.RuneCountInString(b.Text) > longestText:
			return Fail("the text is longer than %d characters", longestText)
		}
		return TextOf(a.Text + b.Text)
	}), cmp.Or(err1, err2)
}

func (c compiler) in(n *ast.BinaryNode) (Term, error) {
	if span, ok := n.Right.(*ast.BinaryNode); ok && span.Operator == ".." {
		return c.within(n.Left, span)
	}
	list, ok := n.Right.(*ast.ArrayNode)
	if !ok {
		return c.inList(n)
	}
	x, err := c.value(n.Left, Any)
	items, err2 := c.values(list.Nodes, Any)
	return Map(x, Bool, func(env Env, v Value) Value {
		for _, item := range items {
			other := item.Eval(env)
			if other.Kind == Failed {
				return other
			}
			if Equal(v, other, env) {
				return BoolOf(true)
			}
		}
		return BoolOf(false)
	}), cmp.Or(err, err2)
}

// within compiles x in a..b. It evaluates x only once, since that may be a random draw.
func (c compiler) within(subject ast.Node, span *ast.BinaryNode) (Term, error) {
	x, err := c.value(subject, Number)
	low, high, err2 := c.operands(span, Number)
	return Combine(x, low, Bool, func(env Env, v, from Value) Value {
		to := high.Eval(env)
		if to.Kind == Failed {
			return to
		}
		return BoolOf(from.Num <= v.Num && v.Num <= to.Num)
	}), cmp.Or(err, err2)
}

func (c compiler) values(nodes []ast.Node, want Kind) ([]Term, error) {
	terms := make([]Term, len(nodes))
	for i, node := range nodes {
		var err error
		terms[i], err = c.value(node, want)
		if err != nil {
			return nil, err
		}
	}
	return terms, nil
}
