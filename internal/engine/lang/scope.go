package lang

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Reserved are the names that a scenario cannot give to anything.
var Reserved = []string{"self", "world", "event"}

// EventFields are the fields that every live event has.
var EventFields = []string{"name", "state", "level", "at", "by", "room", "age", "time_in_state", "acting", "group"}

// Scope is the names that an expression may use where it stands. It implements expr.Names.
type Scope struct {
	Definitions *state.Definitions
	Names       *state.Namespace
	// Declared are the vars and traits that anything has; true marks a trait, which TraitOf reads.
	Declared map[string]bool
	TraitOf  func(a *state.Actor, w *state.World, name string) (expr.Value, bool)
	Vocabulary
	// Running, when set, is the world that a command is for. The names of all its blocks, of what has been made in it and of its deeds are then known too.
	Running *state.World
	// Events lists the scenario's events, in order.
	Events []EventOutline
	// Locals are innermost last.
	Locals []Local
	// NoSelf says why self means nothing here, when it does not.
	NoSelf string
	// NoRandom says why nothing can be drawn here, when it cannot.
	NoRandom string
	// SelfAlias is another name for self: a role's own, in its test.
	SelfAlias string
	// InRule allows actor: the rule's own agent, whoever self is.
	InRule bool
	// InEvent allows event.x, for EventFields and EventVars, or for any x when Lenient.
	InEvent, Lenient bool
	EventVars        []string
	// Thinking marks what runs while minds work in parallel, and so may read no other mind.
	Thinking bool
	// OtherMindRead, when set, is told that an expression reads a mind other than that of self.
	OtherMindRead func()
	// TraitCompared, when set, is told of each value that a trait is compared with.
	TraitCompared func(trait string, with expr.Value)
	// Notes, when set, collects what the expressions read.
	Notes *Notes

	// inList allows it, for each item of a list.
	inList bool
}

// EventOutline is what others need to know of an event before it is compiled.
type EventOutline struct {
	Name          string
	States, Roles []string
}

// Local is a participant, role or parameter.
type Local struct {
	Name string
	Slot int
	Kind expr.Kind
	// Members is how many slots a role takes, from Slot on.
	Members int
	// Optional says that some of them may be empty, or that there are several.
	Optional bool
	// OnMap says that it is never a deed.
	OnMap bool
}

// Notes is what expressions were found to read.
type Notes struct {
	// LastSlot is 1 + the highest slot that was read.
	LastSlot int
	Fields   []expr.Term
	// Self says that self was read, by name or by a function.
	Self bool
}

// With gives a scope that has one more local.
func (s Scope) With(local Local) Scope {
	s.Locals = append(slices.Clip(s.Locals), local)
	return s
}

// Local finds the innermost local with a name.
func (s Scope) Local(name string) (Local, bool) {
	for _, l := range slices.Backward(s.Locals) {
		if l.Name == name {
			return l, true
		}
	}
	return Local{}, false
}

// Knows reports whether Name would accept a word.
func (s Scope) Knows(name string) bool {
	_, isLocal := s.Local(name)
	return isLocal || slices.Contains(Reserved, name) || s.Names.Find(name) != 0 || s.isRunningName(name) || s.InRule && name == "actor"
}

// Name implements expr.Names.
func (s Scope) Name(name string) (expr.Term, error) {
	if s.inList && name == "it" {
		return expr.Term{Kind: expr.Any, Source: name, Eval: func(env expr.Env) expr.Value { return env.Lists().It() }}, nil
	}
	if local, ok := s.Local(name); ok {
		if s.Notes != nil {
			s.Notes.LastSlot = max(s.Notes.LastSlot, local.Slot+1)
		}
		return expr.Term{Kind: local.Kind, Source: name, Eval: func(env expr.Env) expr.Value { return FrameOf(env).Slots[local.Slot] }}, nil
	}
	switch name {
	case "self", s.SelfAlias:
		return s.Self()
	case "world":
		return expr.Term{Fields: s.worldField}, nil
	case "event":
		if !s.InEvent {
			return expr.Term{}, errors.New("event means something only inside an event; use with: to pass what is needed")
		}
		return expr.Term{Fields: s.eventField}, nil
	}
	if id := s.Names.Find(name); id != 0 {
		return expr.Term{Kind: expr.Ref, Source: name, Eval: func(env expr.Env) expr.Value {
			f := FrameOf(env)
			return expr.RefOf(f.World.InBlock(id, f.Block()))
		}}, nil
	}
	if s.isRunningName(name) {
		return expr.Term{Kind: expr.Ref, Source: name, Eval: func(env expr.Env) expr.Value {
			f := FrameOf(env)
			return expr.RefOf(cmp.Or(f.World.FindFrom(s.Names, f.Block(), name), state.DeedNamed(name)))
		}}, nil
	}
	if s.InRule && name == "actor" {
		return expr.Term{Kind: expr.Ref, Source: name, Eval: func(env expr.Env) expr.Value { return expr.RefOf(FrameOf(env).Lead) }}, nil
	}
	return expr.Term{}, fmt.Errorf("nothing is named %q%s", name, s.nameHint(name))
}

func (s Scope) isRunningName(name string) bool {
	return s.Running != nil && (s.Running.FindFrom(s.Names, 0, name) != 0 || state.DeedNamed(name) != 0)
}

// Choices lists the locals, agents and places, in no order.
func (s Scope) Choices() []string {
	choices := s.Names.All()
	for _, l := range s.Locals {
		choices = append(choices, l.Name)
	}
	return choices
}

// Words lists all that an expression can start with here, in no order.
func (s Scope) Words() []string {
	words := slices.Concat(s.Choices(), s.functionNames(), []string{"world"})
	for word, means := range map[string]bool{"self": s.NoSelf == "", "event": s.InEvent, "actor": s.InRule, "it": s.inList, s.SelfAlias: s.SelfAlias != ""} {
		if means {
			words = append(words, word)
		}
	}
	return words
}

func (s Scope) nameHint(name string) string {
	if name == message.Blank {
		return message.Hint(name, s.Words())
	}
	if name == "it" {
		return "; it stands for each item of a list, as in count(agents(), it.anger > 0.7)"
	}
	_, isField := s.Declared[name]
	isField = isField || s.Setters[name] != nil
	if _, isEmotion := state.EmotionNamed(name); isEmotion || isField {
		return fmt.Sprintf("; did you mean self.%s?", name)
	}
	if i, _ := s.Names.Lookup(name, varsOf); i >= 0 {
		return fmt.Sprintf("; did you mean world.%s?", name)
	}
	if best, ok := message.Closest(name, append(s.Choices(), Reserved...)); ok {
		return fmt.Sprintf("; did you mean %q?", best)
	}
	return "; if it is text, it needs its own quotes inside the expression"
}

// Self gives the term for self, unless that means nobody here.
func (s Scope) Self() (expr.Term, error) {
	if s.NoSelf != "" {
		return expr.Term{}, fmt.Errorf("self means nobody here: %s", s.NoSelf)
	}
	if s.Notes != nil {
		s.Notes.Self = true
	}
	return expr.Term{Kind: expr.Ref, Source: "self", Eval: func(env expr.Env) expr.Value { return expr.RefOf(FrameOf(env).Self) }}, nil
}

// Mention implements expr.Names.
func (s Scope) Mention(term expr.Term) {
	if s.Notes != nil && term.Fields == nil && !s.inList {
		s.Notes.Fields = append(s.Notes.Fields, term)
	}
}

// Computed makes a term whose kind is known only when it runs.
func Computed(eval func(*Frame) expr.Value) expr.Term {
	return expr.Term{Kind: expr.Any, Eval: func(env expr.Env) expr.Value { return eval(FrameOf(env)) }}
}

// NumberTerm makes a term that gives a number.
func NumberTerm(read func(*Frame) float64) expr.Term {
	return expr.Term{Kind: expr.Number, Eval: func(env expr.Env) expr.Value { return expr.NumberOf(read(FrameOf(env))) }}
}

// Target makes a term give a reference: text is looked up as a name, and
// nothing stays nothing.
func (s Scope) Target(term expr.Term) (expr.Term, error) {
	switch {
	case term.Fields != nil:
		return term.Expect(expr.Ref)
	case term.Kind == expr.Ref:
		return term, nil
	case term.Kind == expr.Text && term.Literal != nil:
		return s.Name(term.Literal.Text)
	case term.Kind != expr.Any && term.Kind != expr.Text:
		return term.Expect(expr.Ref)
	}
	names, source := s.Names, term.Source
	target := expr.Map(term, expr.Ref, func(env expr.Env, v expr.Value) expr.Value {
		switch v.Kind {
		case expr.Nil:
			return v
		case expr.Text:
			// The name may be that of an agent whom the last block lacks, which gives nothing.
			f := FrameOf(env)
			if id := f.World.FindFrom(names, f.Block(), v.Text); id != 0 || names.Find(v.Text) != 0 {
				return expr.RefOf(id)
			}
			return expr.Fail("%s is %q, but nothing has that name", source, v.Text)
		}
		return v.As(expr.Ref, source)
	})
	target.Source = source
	return target, nil
}

// FullName gives the name of a rule or event from the top, or else the names that there are.
func (s Scope) FullName(name string) (full string, choices []string) {
	for n := s.Names; n != nil; n = n.Parent {
		for _, table := range []map[string]int{n.Rules, n.Events} {
			if _, ok := table[name]; ok {
				return n.Prefix + name, nil
			}
			choices = slices.AppendSeq(choices, maps.Keys(table))
		}
	}
	return "", choices
}
