package expr

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"

	"github.com/limbic/limbic/internal/base/message"
)

// mostSteps limits the work of a list, with all the lists that its tests go through. An item counts as one
// step, and one more for every stepLength characters of a test that is run on it.
const (
	mostSteps  = 250_000
	stepLength = 16
)

// Overworked is the failure of a list that takes too many steps.
var Overworked = Fail("its lists take more than %d steps; go over a room or a view, and not over everyone for everyone", mostSteps)

// Lists holds the items of the lists that an expression is working on, as a stack. Whatever
// takes a List must Drop it. The zero value is ready to use, and it allocates only to grow.
type Lists struct {
	items []Value
	// it is the item that the innermost test is being run on, and depth counts the tests that are running.
	it           Value
	depth, steps int
}

// Begin starts a list, and gives the mark to End it with.
func (l *Lists) Begin() int {
	if l.depth == 0 {
		l.steps = 0
	}
	return len(l.items)
}

// Add appends to the current list.
func (l *Lists) Add(item Value) { l.items = append(l.items, item) }

// End gives the list of all that was added since a mark.
func (l *Lists) End(mark int) Value {
	l.steps += len(l.items) - mark
	return Value{Kind: List, Ref: int32(mark), Num: float64(len(l.items) - mark)}
}

// Items gives those of a list. They hold until another list is begun.
func (l *Lists) Items(list Value) []Value { return l.items[list.Ref:][:int(list.Num)] }

// Drop frees a list, and any that were begun after it.
func (l *Lists) Drop(list Value) { l.items = l.items[:list.Ref] }

// Spend counts work that is more than a step, such as a search.
func (l *Lists) Spend(steps int) { l.steps += steps }

// It gives the item that the innermost test is being run on.
func (l *Lists) It() Value { return l.it }

// Testing reports whether a test is being run on an item.
func (l *Lists) Testing() bool { return l.depth > 0 }

// Each runs a term on the items of a list for as long as visit asks for more, and then drops the list. It gives nil or a failure.
func (l *Lists) Each(env Env, list Value, term *Term, visit func(item, result Value) (more bool)) Value {
	defer l.Drop(list)
	return l.each(env, list, term, visit)
}

// Filter leaves in a list the items for which a test holds.
func (l *Lists) Filter(env Env, list Value, test *Term) Value {
	kept := int(list.Ref)
	outcome := l.each(env, list, test, func(item, result Value) bool {
		if result.True() {
			l.items[kept] = item
			kept++
		}
		return true
	})
	if outcome.Kind == Failed {
		l.Drop(list)
		return outcome
	}
	l.items = l.items[:kept]
	return l.End(int(list.Ref))
}

func (l *Lists) each(env Env, list Value, term *Term, visit func(item, result Value) (more bool)) Value {
	outer := l.it
	l.depth++
	defer func() { l.it, l.depth = outer, l.depth-1 }()
	for i := range int(list.Num) {
		l.steps += 1 + len(term.Source)/stepLength
		if l.steps > mostSteps {
			return Overworked
		}
		item := l.Items(list)[i]
		l.it = item
		result := term.Eval(env)
		if result.Kind == Failed && result != Overworked && item.Kind == Ref {
			return Fail("for %s, %s", env.NameOf(item.Ref), result.Text)
		}
		if result.Kind == Failed {
			return result
		}
		if more := visit(item, result); !more {
			break
		}
	}
	return Value{}
}

// mostWorded is how many items of a list a sentence names.
const mostWorded = 6

func listWords(items []Value, env Env) string {
	var words []string
	for _, item := range items[:min(len(items), mostWorded)] {
		words = append(words, item.Words(env))
	}
	if rest := len(items) - len(words); rest > 0 {
		words = append(words, strconv.Itoa(rest)+" more")
	}
	if len(words) == 0 {
		return "none"
	}
	return message.Listed(words)
}

// array compiles a list that is written out, as in [Ann, Bob].
func (c compiler) array(n *ast.ArrayNode) (Term, error) {
	items, err := c.values(n.Nodes, Any)
	return Term{Kind: List, Eval: func(env Env) Value {
		lists := env.Lists()
		mark := lists.Begin()
		for _, item := range items {
			v := item.Eval(env)
			if v.Kind == Failed {
				lists.Drop(lists.End(mark))
				return v
			}
			lists.Add(v)
		}
		return lists.End(mark)
	}}, err
}

// inList compiles x in a list that a function gives. Text stands for a name or for a type.
func (c compiler) inList(n *ast.BinaryNode) (Term, error) {
	x, err := c.value(n.Left, Any)
	list, err2 := c.term(n.Right)
	if err := cmp.Or(err, err2); err != nil {
		return x, err
	}
	if list.Kind != List {
		return x, errors.New("in needs a list such as [1, 2] or items(self), or a range such as 1..5; for a tag or a trait use has(...)")
	}
	return Combine(x, list, Bool, func(env Env, v, list Value) Value {
		defer env.Lists().Drop(list)
		return BoolOf(slices.ContainsFunc(env.Lists().Items(list), func(item Value) bool {
			return Equal(v, item, env) || v.Kind == Text && item.Kind == Ref && env.HasType(item.Ref, v.Text)
		}))
	}), nil
}

// callOnList compiles a function whose first argument is a list. The others are compiled with the names of each item.
func (c compiler) callOnList(name string, nodes []ast.Node, each Names) (Term, error) {
	list, err := c.term(nodes[0])
	if err != nil {
		return list, err
	}
	rest, err := compiler{each}.values(nodes[1:], Any)
	if err != nil {
		return list, err
	}
	return c.names.Call(name, append([]Term{list}, rest...))
}
