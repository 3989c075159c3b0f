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
	// Usage shows its arguments, such as "distance(a, b)", and About is a line for editors to show.
	Usage, About string
	Fewest, Most int
	// Compile is given the right number of arguments.
	Compile func(s Scope, args []expr.Term) (expr.Term, error)
	// TakesList says that its first argument is a list, and that in the others it stands for each item.
	TakesList bool
}

// Vocabulary is the functions and built-in fields that expressions can use.
type Vocabulary struct {
	Functions map[string]Function
	Fields    map[string]Field
	// Setters are for those of the Fields that set: can assign to.
	Setters map[string]Setter
}

// Core makes the vocabulary that there is before any feature adds to it.
func Core() Vocabulary {
	return Vocabulary{Fields: maps.Clone(coreFields), Setters: map[string]Setter{}, Functions: map[string]Function{
		"sees":     {Usage: "sees(what) or sees(who, what)", About: "Whether it is in sight.", Fewest: 1, Most: 2, Compile: sees},
		"distance": {Usage: "distance(to) or distance(from, to)", About: "Tiles, as the crow flies.", Fewest: 1, Most: 2, Compile: distance},
		"inside":   {Usage: "inside(place) or inside(what, place)", About: "Whether one is in a room or area.", Fewest: 1, Most: 2, Compile: inside},
		"people":   {Usage: "people(place)", About: "How many are in a room or area.", Fewest: 1, Most: 1, Compile: people},
		"owned":    {Usage: `owned("type")`, About: "The first thing of a type that self owns.", Fewest: 1, Most: 1, Compile: owned},
		"nearest":  {Usage: `nearest("type") or nearest("type", "tag", "!tag")`, About: "The free thing of a type with the shortest walk to it.", Fewest: 1, Most: 9, Compile: nearest},
		"random":   {Usage: "random(low, high)", About: "A whole number, from the run's seed.", Fewest: 2, Most: 2, Compile: drawWhole},
	}}
}

// Call implements expr.Names.
func (s Scope) Call(name string, args []expr.Term) (expr.Term, error) {
	f, ok := s.Functions[name]
	if !ok {
		return expr.Term{}, fmt.Errorf("there is no function %q in scenarios%s", name, message.Hint(name, s.functionNames()))
	}
	if len(args) < f.Fewest || len(args) > f.Most {
		return expr.Term{}, fmt.Errorf("%s is written %s", name, f.Usage)
	}
	return f.Compile(s, args)
}

func (s Scope) functionNames() []string {
	return slices.AppendSeq(expr.Functions(), maps.Keys(s.Functions))
}

// Over implements expr.Names.
func (s Scope) Over(function string) (expr.Names, bool) {
	// One that is unknown may be a misspelt count, so its arguments pass, and Call complains of its name.
	if f, known := s.Functions[function]; known && !f.TakesList || slices.Contains(expr.Functions(), function) {
		return nil, false
	}
	s.inList = true
	return s, true
}

// ListTerm makes a term that gives a list of entities or memories. fill adds each of them.
func ListTerm(of expr.Term, fill func(f *Frame, of expr.Value)) expr.Term {
	return expr.Map(of, expr.List, func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		mark := f.lists.Begin()
		fill(f, v)
		return f.lists.End(mark)
	})
}

// Limited makes a term over a list fail at once, for everyone, after it has once taken too many steps.
// Each agent would otherwise take all those steps again on every tick. The world knows the term by its source.
func Limited(term expr.Term, source string) expr.Term {
	eval := term.Eval
	term.Eval = func(env expr.Env) expr.Value {
		f := FrameOf(env)
		switch {
		case f.lists.Testing():
			return eval(env) // the outermost list answers for those inside it
		case f.World.IsOverworked(source):
			return expr.Overworked
		}
		v := eval(env)
		switch {
		case v != expr.Overworked:
		case f.Thinking:
			f.Overworked = append(f.Overworked, source)
		case f.Random != nil && !f.Watching:
			f.World.NoteOverworked(source)
		}
		return v
	}
	return term
}

// Add appends to the list that a ListTerm is filling.
func (f *Frame) Add(id state.ID) { f.lists.Add(expr.RefOf(id)) }

// Subject gives the first of some arguments as a target, or self when there are no more of them than the others that a function needs.
func (s Scope) Subject(args []expr.Term, others int) (expr.Term, error) {
	if len(args) <= others {
		return s.Self()
	}
	return s.Target(args[0])
}

// Pair gives two targets, of which the first is self when only one is written.
func (s Scope) Pair(args []expr.Term) (first, second expr.Term, err error) {
	first, err = s.Subject(args, 1)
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

func drawWhole(s Scope, args []expr.Term) (expr.Term, error) {
	if s.NoRandom != "" {
		return expr.Term{}, fmt.Errorf("random cannot be used here: %s", s.NoRandom)
	}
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
