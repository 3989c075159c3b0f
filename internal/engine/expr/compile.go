package expr

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"golang.org/x/text/unicode/norm"
)

// longestSource is the most characters that an expression can have.
const longestSource = 2000

// Term is a compiled expression, or a part of one.
type Term struct {
	Kind Kind
	Eval func(Env) Value
	// Source is how it was written, more or less.
	Source string
	// Literal is its value, when it was written as one.
	Literal *Value
	// Store, when set, assigns to what the term reads. It returns nil or a failure.
	Store func(Env, Value) Value
	// Compared, when set, is called at compile time with each literal that the term is compared with.
	Compared func(Value)
	// Fields, when set, makes the term a bundle such as `world`: it has no value
	// of its own, only the fields that this gives.
	Fields func(name string) (Term, error)
}

// Constant makes a term with one value.
func Constant(v Value) Term {
	return Term{Kind: v.Kind, Eval: func(Env) Value { return v }, Literal: &v}
}

// Names gives meaning to the words of an expression. Errors are in a designer's words.
type Names interface {
	Name(name string) (Term, error)
	// Field reads a field of a reference.
	Field(of Term, name string) (Term, error)
	// Call is asked about every function that this package does not have.
	Call(name string, args []Term) (Term, error)
	// Over reports whether a function takes a list first, and gives the names for its other arguments, which are run on each item.
	Over(function string) (each Names, takesList bool)
	// Mention is called for each field that is compiled: for a.b.c, with a.b and then a.b.c.
	Mention(Term)
}

// Compile checks an expression that must give the wanted kind, or Any.
func Compile(source string, want Kind, names Names) (Term, error) {
	term, err := compile(source, names)
	if err != nil {
		return term, err
	}
	term, err = term.Expect(want)
	term.Source = norm.NFC.String(strings.TrimSpace(source))
	return term, err
}

// CompileAnyOrList is Compile for whoever reads the result at once, and so can take a list.
func CompileAnyOrList(source string, names Names) (Term, error) {
	term, err := compile(source, names)
	if err != nil || term.Kind == List {
		return term, err
	}
	return term.Expect(Any)
}

func compile(source string, names Names) (Term, error) {
	source = norm.NFC.String(strings.TrimSpace(source))
	switch {
	case source == "":
		return Term{}, errors.New("the expression is empty")
	case utf8.RuneCountInString(source) > longestSource:
		return Term{}, fmt.Errorf("the expression is longer than %d characters", longestSource)
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return Term{}, syntaxError(source, err)
	}
	if tooLarge(&tree.Node) {
		return Term{}, errors.New("the expression nests too deeply; split it up")
	}
	return compiler{names}.term(tree.Node)
}

func syntaxError(source string, err error) error {
	var located *file.Error
	if !errors.As(err, &located) {
		return fmt.Errorf("cannot read the expression %q", source)
	}
	rest := string([]rune(source)[min(max(located.From, 0), len([]rune(source))):])
	switch {
	case strings.Contains(located.Message, "not terminated"):
		return fmt.Errorf("a quote is not closed in the expression %q", source)
	case strings.Contains(located.Message, "EOF") || strings.Contains(located.Message, "unexpected end") || rest == "":
		return fmt.Errorf("the expression %q ends too soon", source)
	case strings.HasPrefix(rest, "="):
		return fmt.Errorf("the expression %q has a single =; compare with ==", source)
	}
	return fmt.Errorf("cannot read the expression %q from %q on; text inside an expression needs its own quotes", source, rest)
}

type compiler struct{ names Names }

// value compiles a node that must have a value of the wanted kind.
func (c compiler) value(node ast.Node, want Kind) (Term, error) {
	term, err := c.term(node)
	if err != nil {
		return term, err
	}
	return term.Expect(want)
}

// Expect checks a term's kind now if it can, and otherwise when it runs.
func (t Term) Expect(want Kind) (Term, error) {
	switch {
	case t.Fields != nil:
		return t, fmt.Errorf("%s has no value of its own; name one of its fields, as in %s.x", t.Source, t.Source)
	case t.Kind == List && want == Any:
		return t, fmt.Errorf("%s is a list, which cannot be kept or passed on; ask something of it, as with len, any or best", t.Source)
	case want == Any || t.Kind == want:
		return t, nil
	case want == List:
		return t, fmt.Errorf("%s is no list", t.Source)
	case t.Kind != Any:
		return t, fmt.Errorf("%s is %s, but %s is needed", t.Source, t.Kind, want)
	}
	eval, source := t.Eval, t.Source
	t.Kind = want
	t.Eval = func(env Env) Value { return eval(env).As(want, source) }
	return t, nil
}

// ExpectOrNil is Expect, but lets nil pass when it runs.
func (t Term) ExpectOrNil(want Kind) (Term, error) {
	if t.Kind != Any || t.Fields != nil {
		return t.Expect(want)
	}
	eval, source := t.Eval, t.Source
	t.Eval = func(env Env) Value {
		v := eval(env)
		if v.Kind == Nil {
			return v
		}
		return v.As(want, source)
	}
	return t, nil
}

func (c compiler) term(node ast.Node) (term Term, err error) {
	switch n := node.(type) {
	case *ast.NilNode:
		term = Constant(Value{})
	case *ast.IntegerNode:
		term = Constant(NumberOf(float64(n.Value)))
	case *ast.FloatNode:
		term = Constant(NumberOf(n.Value))
	case *ast.BoolNode:
		term = Constant(BoolOf(n.Value))
	case *ast.StringNode:
		term = Constant(TextOf(norm.NFC.String(n.Value))) // an escape can spell an accent too
	case *ast.IdentifierNode:
		term, err = c.names.Name(n.Value)
	case *ast.ChainNode:
		term, err = c.term(n.Node)
	case *ast.PredicateNode:
		term, err = c.term(n.Node)
	case *ast.PointerNode:
		err = errors.New("write it, and not #, for each item of a list")
	case *ast.ArrayNode:
		term, err = c.array(n)
	case *ast.MemberNode:
		term, err = c.member(n)
	case *ast.UnaryNode:
		term, err = c.unary(n)
	case *ast.BinaryNode:
		term, err = c.binary(n)
	case *ast.ConditionalNode:
		term, err = c.conditional(n)
	case *ast.BuiltinNode:
		term, err = c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		callee, ok := n.Callee.(*ast.IdentifierNode)
		if !ok {
			return term, fmt.Errorf("%s is not a function", n.Callee)
		}
		term, err = c.call(callee.Value, n.Arguments)
	default:
		err = fmt.Errorf("%s cannot be used in a scenario's expression", node)
	}
	term.Source = node.String()
	if _, isField := node.(*ast.MemberNode); isField && err == nil {
		c.names.Mention(term)
	}
	switch node.(type) {
	case *ast.MemberNode, *ast.CallNode, *ast.BuiltinNode:
		term = term.noted()
	}
	return term, err
}

// noted makes a term tell its Env what it gives, so that an explanation has the values that were really used.
func (t Term) noted() Term {
	if eval, source := t.Eval, t.Source; eval != nil && t.Literal == nil {
		t.Eval = func(env Env) Value {
			v := eval(env)
			env.Note(source, v)
			return v
		}
	}
	return t
}

func (c compiler) member(n *ast.MemberNode) (Term, error) {
	name, ok := n.Property.(*ast.StringNode)
	if !ok {
		return Term{}, fmt.Errorf("%s: a field is named after a dot", n)
	}
	of, err := c.term(n.Node)
	if err != nil {
		return of, err
	}
	if of.Fields != nil {
		return of.Fields(name.Value)
	}
	if isOptional(n) {
		return c.optionalField(of, name.Value)
	}
	return c.names.Field(of, name.Value)
}

// optionalField gives nil when its owner is nil. The owner may be a random draw,
// so it is evaluated once: a nil passes through the field as a failure, and is
// turned back into nil afterwards.
func (c compiler) optionalField(owner Term, name string) (Term, error) {
	absent := Fail("%s is nothing, so it has no %s", owner.Source, name)
	owner.Eval = replacing(owner.Eval, Value{}, absent)
	field, err := c.names.Field(owner, name)
	field.Kind = Any
	field.Eval = replacing(field.Eval, absent, Value{})
	return field, err
}

// replacing wraps an evaluation so that it gives one value in place of another.
func replacing(eval func(Env) Value, old, replacement Value) func(Env) Value {
	return func(env Env) Value {
		v := eval(env)
		if v == old {
			return replacement
		}
		return v
	}
}

// isOptional reports whether a field comes anywhere after a ?. in its chain.
func isOptional(node ast.Node) bool {
	n, ok := node.(*ast.MemberNode)
	return ok && (n.Optional || isOptional(n.Node))
}

func (c compiler) conditional(n *ast.ConditionalNode) (Term, error) {
	test, err1 := c.value(n.Cond, Bool)
	// The parser writes a ?: b as a ? a : b, which would evaluate a twice.
	if n.Exp1 == n.Cond {
		other, err2 := c.value(n.Exp2, Any)
		kind := Any
		if other.Kind == Bool {
			kind = Bool
		}
		return shortCircuit(test, other, kind, Value.True), cmp.Or(err1, err2)
	}
	yes, err2 := c.value(n.Exp1, Any)
	no, err3 := c.value(n.Exp2, Any)
	kind := yes.Kind
	if no.Kind != kind {
		kind = Any
	}
	return Term{Kind: kind, Eval: func(env Env) Value {
		v := test.Eval(env)
		switch {
		case v.Kind == Failed:
			return v
		case v.True():
			return yes.Eval(env)
		}
		return no.Eval(env)
	}}, cmp.Or(err1, err2, err3)
}
