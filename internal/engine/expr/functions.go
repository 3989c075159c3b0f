package expr

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// These are exact, and so the same on every processor.
var (
	ofOneNumber = map[string]func(float64) float64{
		"abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round, "int": math.Trunc, "sqrt": math.Sqrt,
	}
	ofSeveralNumbers = map[string]func(a, b float64) float64{"min": math.Min, "max": math.Max}
)

// Functions lists the functions that every expression has.
func Functions() []string {
	return slices.Concat(slices.Sorted(maps.Keys(ofOneNumber)), slices.Sorted(maps.Keys(ofSeveralNumbers)), []string{"clamp", "string"})
}

// Help has how each of the Functions is written, and a line for editors to show.
var Help = map[string]struct{ Usage, About string }{
	"abs": {"abs(x)", "The number without its sign."}, "sqrt": {"sqrt(x)", "The square root."},
	"floor": {"floor(x)", "Rounds down."}, "ceil": {"ceil(x)", "Rounds up."},
	"round": {"round(x)", "Rounds to the nearest whole number."}, "int": {"int(x)", "Drops the decimals."},
	"min": {"min(a, b, …)", "The least."}, "max": {"max(a, b, …)", "The greatest."},
	"clamp": {"clamp(x, low, high)", "Keeps x between the two."}, "string": {"string(x)", "The value as text."},
}

// CanName reports whether a scenario can define a function with this name and number of arguments.
// It cannot if the name is a built-in function, or a word of the syntax such as "not" or "filter".
func CanName(name string, args int) bool {
	tree, err := parser.Parse(name + "(" + strings.TrimSuffix(strings.Repeat("1,", min(args, longestSource)), ",") + ")")
	if err != nil || slices.Contains(Functions(), name) {
		return false
	}
	switch n := tree.Node.(type) {
	case *ast.CallNode:
		return n.Callee.String() == name
	case *ast.BuiltinNode:
		return !slices.ContainsFunc(n.Arguments, isPredicate)
	}
	return false
}

func isPredicate(node ast.Node) bool {
	_, is := node.(*ast.PredicateNode)
	return is
}

func (c compiler) call(name string, nodes []ast.Node) (Term, error) {
	if each, takesList := c.names.Over(name); takesList && len(nodes) > 0 {
		return c.callOnList(name, nodes, each)
	}
	want := Any
	if name != "string" && slices.Contains(Functions(), name) {
		want = Number
	}
	args, err := c.values(nodes, want)
	if err != nil {
		return Term{}, err
	}
	switch {
	case ofOneNumber[name] != nil && len(args) == 1:
		f := ofOneNumber[name]
		return Map(args[0], Number, func(_ Env, v Value) Value { return NumberOf(f(v.Num)) }), nil
	case ofSeveralNumbers[name] != nil && len(args) >= 2:
		return fold(ofSeveralNumbers[name], args...), nil
	case name == "clamp" && len(args) == 3:
		return fold(math.Min, fold(math.Max, args[0], args[1]), args[2]), nil
	case name == "string" && len(args) == 1:
		return Map(args[0], Text, func(env Env, v Value) Value { return TextOf(v.Words(env)) }), nil
	case slices.Contains(Functions(), name):
		return Term{}, fmt.Errorf("%s cannot take %d values", name, len(args))
	}
	return c.names.Call(name, args)
}

func fold(f func(a, b float64) float64, args ...Term) Term {
	result := args[0]
	for _, arg := range args[1:] {
		result = Combine(result, arg, Number, func(_ Env, a, b Value) Value { return NumberOf(f(a.Num, b.Num)) })
	}
	return result
}
