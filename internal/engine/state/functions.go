package state

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
)

// Function is something that expressions can call.
type Function struct {
	// Usage shows its arguments, such as "distance(a, b)".
	Usage        string
	Fewest, Most int
	// Compile is given the right number of arguments.
	Compile func(s Scope, args []expr.Term) (expr.Term, error)
}

// Functions makes the table of built-in functions.
func Functions() map[string]Function {
	table := map[string]Function{
		"opinion":   {"opinion(of) or opinion(who, of)", 1, 2, opinion},
		"knows":     {"knows(what) or knows(who, what)", 1, 2, belief(func(_ agents.Memory, known bool) bool { return known })},
		"visited":   {"visited(room) or visited(who, room)", 1, 2, belief(func(m agents.Memory, _ bool) bool { return m.Visited })},
		"sees":      {"sees(what) or sees(who, what)", 1, 2, sees},
		"distance":  {"distance(to) or distance(from, to)", 1, 2, distance},
		"inside":    {"inside(place) or inside(what, place)", 1, 2, inside},
		"people":    {"people(place)", 1, 1, people},
		"owned":     {`owned("type")`, 1, 1, owned},
		"nearest":   {`nearest("type") or nearest("type", "tag", "!tag")`, 1, 9, nearest},
		"has":       {`has(what, "tag") or has(who, "trait", value)`, 2, 3, has},
		"len":       {"len(role)", 1, 1, castSize},
		"happening": {`happening("Event") or happening("Event", "state")`, 1, 9, happening},
		"random":    {"random(low, high)", 2, 2, drawWhole},
		"source":    {"source(what) or source(who, what)", 1, 2, source},
		"pushed":    {`pushed("emotion", by)`, 2, 2, pushed},
		"stirred":   {`stirred("emotion", by)`, 2, 2, stirred},
		"memory_of": {`memory_of("RuleOrEvent")`, 1, 1, memoryOf},
	}
	maps.Copy(table, lessonFunctions())
	return table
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

// pair gives two targets, of which the first is self when only one is written.
func (s Scope) pair(args []expr.Term) (first, second expr.Term, err error) {
	if len(args) == 1 {
		first, err = s.self()
	} else {
		first, err = s.Target(args[0])
	}
	if err == nil {
		second, err = s.Target(args[len(args)-1])
	}
	return first, second, err
}

// onActor makes a term of an agent and a target.
func (s Scope) onActor(args []expr.Term, kind expr.Kind, read func(*Frame, *Actor, expr.Value) expr.Value) (expr.Term, error) {
	who, what, err := s.pair(args)
	return expr.Combine(who, what, kind, func(env expr.Env, a, b expr.Value) expr.Value {
		f := frameOf(env)
		if actor := f.World.Actor(ID(a.Ref)); actor != nil {
			return read(f, actor, b)
		}
		return expr.Fail("%s is no agent", who.Source)
	}), err
}

func sees(s Scope, args []expr.Term) (expr.Term, error) {
	return s.onActor(args, expr.Bool, func(f *Frame, a *Actor, what expr.Value) expr.Value {
		return expr.BoolOf(f.World.Near(a, what, f.World.SightRadius))
	})
}

func distance(s Scope, args []expr.Term) (expr.Term, error) {
	from, to, err := s.pair(args)
	return expr.Combine(from, to, expr.Number, func(env expr.Env, a, b expr.Value) expr.Value {
		p, hasFrom := frameOf(env).World.Locate(a)
		q, hasTo := frameOf(env).World.Locate(b)
		if !hasFrom || !hasTo {
			return expr.Fail("%s and %s are not both on the map", from.Source, to.Source)
		}
		d := p.Sub(q)
		return expr.NumberOf(math.Sqrt(float64(d.X*d.X + d.Y*d.Y)))
	}), err
}

func inside(s Scope, args []expr.Term) (expr.Term, error) {
	what, place, err := s.pair(args)
	return expr.Combine(what, place, expr.Bool, func(env expr.Env, a, b expr.Value) expr.Value {
		return expr.BoolOf(frameOf(env).World.Within(ID(a.Ref), ID(b.Ref)))
	}), err
}

func people(s Scope, args []expr.Term) (expr.Term, error) {
	place, err := s.Target(args[0])
	term := entityTerm(place, "people", func(f *Frame, id ID) expr.Value {
		return expr.NumberOf(float64(f.World.People(id)))
	})
	term.Kind = expr.Number
	return term, err
}

// typeAndTags reads the arguments that pick things, which are written as text.
func (s Scope) typeAndTags(args []expr.Term) (kind string, tags []string, err error) {
	tags, err = quoted(args, "a type or tag")
	if err != nil {
		return "", nil, err
	}
	if !slices.Contains(s.Types(), tags[0]) {
		return "", nil, fmt.Errorf("nothing on the map has the type %q%s", tags[0], message.Hint(tags[0], s.Types()))
	}
	return tags[0], tags[1:], nil
}

// Types lists the types of the things, rooms and agents, in no order.
func (s Scope) Types() (types []string) {
	for n := s.Names; n != nil; n = n.Parent {
		types = slices.AppendSeq(types, maps.Keys(n.ByType))
	}
	return types
}

func (s Scope) search(args []expr.Term, find func(f *Frame, a *Actor, kind string, tags []string) ID) (expr.Term, error) {
	self, err := s.self()
	if err != nil {
		return self, err
	}
	kind, tags, err := s.typeAndTags(args)
	return expr.Map(self, expr.Ref, func(env expr.Env, v expr.Value) expr.Value {
		f := frameOf(env)
		if a := f.World.Actor(ID(v.Ref)); a != nil {
			return expr.RefOf(find(f, a, kind, tags))
		}
		return expr.Value{}
	}), err
}

func owned(s Scope, args []expr.Term) (expr.Term, error) {
	return s.search(args, func(f *Frame, a *Actor, kind string, _ []string) ID {
		for _, id := range f.World.Definitions.Characters[a.Index].Owns {
			if f.World.Declared[id].Type == kind {
				return id
			}
		}
		return 0
	})
}

func nearest(s Scope, args []expr.Term) (expr.Term, error) {
	return s.search(args, func(f *Frame, a *Actor, kind string, tags []string) ID {
		return f.nearestFree(a, s.Names, kind, tags)
	})
}

// HasTags reports whether all wanted tags are held, and none that starts with "!".
func HasTags(held, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(tag string) bool {
		if tag != "" && tag[0] == '!' {
			return slices.Contains(held, tag[1:])
		}
		return !slices.Contains(held, tag)
	})
}

func has(s Scope, args []expr.Term) (expr.Term, error) {
	what, err := s.Target(args[0])
	if err != nil {
		return what, err
	}
	words, err := quoted(args[1:2], "a tag or trait")
	if err != nil {
		return what, err
	}
	name := words[0]
	if len(args) == 2 {
		return expr.Map(what, expr.Bool, func(env expr.Env, v expr.Value) expr.Value {
			w := frameOf(env).World
			return expr.BoolOf(w.Exists(ID(v.Ref)) && slices.Contains(w.States[v.Ref].Tags, name))
		}), nil
	}
	if !s.Fields[name] {
		return what, fmt.Errorf("no agent has a trait %q%s", name, message.Hint(name, slices.Collect(maps.Keys(s.Fields))))
	}
	return expr.Combine(what, args[2], expr.Bool, func(env expr.Env, who, wanted expr.Value) expr.Value {
		w := frameOf(env).World
		a := w.Actor(ID(who.Ref))
		return expr.BoolOf(a != nil && slices.ContainsFunc(w.traitValues(a, name), func(v expr.Value) bool { return expr.Equal(v, wanted, env) }))
	}), nil
}

func castSize(s Scope, args []expr.Term) (expr.Term, error) {
	// The outermost local of a name is the whole role.
	i := slices.IndexFunc(s.Locals, func(l Local) bool { return l.Name == args[0].Source && l.Members > 0 })
	if i < 0 {
		return expr.Term{}, fmt.Errorf("len counts the agents in a role, and %s is no role", args[0].Source)
	}
	role := s.Locals[i]
	return numberTerm(func(f *Frame) (n float64) {
		for _, member := range f.Slots[role.Slot : role.Slot+role.Members] {
			if member.Kind != expr.Nil {
				n++
			}
		}
		return n
	}), nil
}

func happening(s Scope, args []expr.Term) (expr.Term, error) {
	words, err := quoted(args, "the name of an event or state")
	if err != nil {
		return expr.Term{}, err
	}
	kind, names := s.Names.Lookup(words[0], func(n *Namespace) map[string]int { return n.Events })
	states := words[1:]
	if kind < 0 {
		return expr.Term{}, fmt.Errorf("there is no event %q%s", words[0], message.Hint(words[0], names))
	}
	for _, state := range states {
		if known := s.Events[kind].States; !slices.Contains(known, state) {
			return expr.Term{}, fmt.Errorf("the event %s has no state %q%s", words[0], state, message.Hint(state, known))
		}
	}
	return expr.Term{Kind: expr.Bool, Eval: func(env expr.Env) expr.Value {
		f := frameOf(env)
		return expr.BoolOf(f.World.Events.Happening(kind+int(f.Block()*f.World.Blocks.Events), states))
	}}, nil
}

// quoted reads arguments that must be written as text.
func quoted(args []expr.Term, what string) (words []string, err error) {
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
		f, from, to := frameOf(env), math.Ceil(a.Num), math.Floor(b.Num)
		if from > to || from < -largest || to > largest || f.Random == nil {
			return expr.Fail("random needs whole numbers from low to high, within a billion")
		}
		return expr.NumberOf(float64(f.Random.Between(int(from), int(to))))
	}), err
}
