package lang

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Function is something that expressions can call.
type Function struct {
	// Usage shows its arguments, such as "distance(a, b)".
	Usage        string
	Fewest, Most int
	// Compile is given the right number of arguments.
	Compile func(s Scope, args []expr.Term) (expr.Term, error)
}

// Vocabulary is the functions and built-in fields that expressions can use.
type Vocabulary struct {
	Functions map[string]Function
	Fields    map[string]Field
}

// Core makes the vocabulary that there is before any feature adds to it.
func Core() Vocabulary {
	return Vocabulary{Fields: maps.Clone(coreFields), Functions: map[string]Function{
		"sees":     {"sees(what) or sees(who, what)", 1, 2, sees},
		"distance": {"distance(to) or distance(from, to)", 1, 2, distance},
		"inside":   {"inside(place) or inside(what, place)", 1, 2, inside},
		"people":   {"people(place)", 1, 1, people},
		"owned":    {`owned("type")`, 1, 1, owned},
		"nearest":  {`nearest("type") or nearest("type", "tag", "!tag")`, 1, 9, nearest},
		"len":      {"len(role)", 1, 1, castSize},
		"random":   {"random(low, high)", 2, 2, drawWhole},
	}}
}

// Call implements expr.Names.
func (s Scope) Call(name string, args []expr.Term) (expr.Term, error) {
	f, ok := s.Functions[name]
	if !ok {
		choices := slices.AppendSeq(expr.Functions(), maps.Keys(s.Functions))
		return expr.Term{}, fmt.Errorf("there is no function %q in scenarios%s", name, message.Hint(name, choices))
	}
	if len(args) < f.Fewest || len(args) > f.Most {
		return expr.Term{}, fmt.Errorf("%s is written %s", name, f.Usage)
	}
	return f.Compile(s, args)
}

// Pair gives two targets, of which the first is self when only one is written.
func (s Scope) Pair(args []expr.Term) (first, second expr.Term, err error) {
	if len(args) == 1 {
		first, err = s.Self()
	} else {
		first, err = s.Target(args[0])
	}
	if err == nil {
		second, err = s.Target(args[len(args)-1])
	}
	return first, second, err
}

// OnActor makes a term of an agent and a target.
func (s Scope) OnActor(args []expr.Term, kind expr.Kind, read func(*Frame, *state.Actor, expr.Value) expr.Value) (expr.Term, error) {
	who, what, err := s.Pair(args)
	return expr.Combine(who, what, kind, func(env expr.Env, a, b expr.Value) expr.Value {
		f := FrameOf(env)
		if actor := f.World.Actor(state.ID(a.Ref)); actor != nil {
			return read(f, actor, b)
		}
		return expr.Fail("%s is no agent", who.Source)
	}), err
}

// Types lists the types of the things, rooms and agents, in no order.
func (s Scope) Types() (types []string) {
	for n := s.Names; n != nil; n = n.Parent {
		types = slices.AppendSeq(types, maps.Keys(n.ByType))
	}
	return types
}

func castSize(s Scope, args []expr.Term) (expr.Term, error) {
	// The outermost local of a name is the whole role.
	i := slices.IndexFunc(s.Locals, func(l Local) bool { return l.Name == args[0].Source && l.Members > 0 })
	if i < 0 {
		return expr.Term{}, fmt.Errorf("len counts the agents in a role, and %s is no role", args[0].Source)
	}
	role := s.Locals[i]
	return NumberTerm(func(f *Frame) (n float64) {
		for _, member := range f.Slots[role.Slot : role.Slot+role.Members] {
			if member.Kind != expr.Nil {
				n++
			}
		}
		return n
	}), nil
}

// Quoted reads arguments that must be written as text.
func Quoted(args []expr.Term, what string) (words []string, err error) {
	for _, arg := range args {
		if arg.Literal == nil || arg.Kind != expr.Text {
			return nil, fmt.Errorf("%s must be %s, in quotes", arg.Source, what)
		}
		words = append(words, arg.Literal.Text)
	}
	return words, nil
}

func drawWhole(_ Scope, args []expr.Term) (expr.Term, error) {
	low, err := args[0].Expect(expr.Number)
	if err != nil {
		return low, err
	}
	high, err := args[1].Expect(expr.Number)
	return expr.Combine(low, high, expr.Number, func(env expr.Env, a, b expr.Value) expr.Value {
		const largest = 1e9
		f, from, to := FrameOf(env), math.Ceil(a.Num), math.Floor(b.Num)
		if from > to || from < -largest || to > largest || f.Random == nil {
			return expr.Fail("random needs whole numbers from low to high, within a billion")
		}
		return expr.NumberOf(float64(f.Random.Between(int(from), int(to))))
	}), err
}
