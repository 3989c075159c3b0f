package state

import (
	"fmt"
	"maps"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
)

func (s Scope) onMemory(args []expr.Term, kind expr.Kind, read func(agents.Memory, bool) expr.Value) (expr.Term, error) {
	term, err := s.onActor(args, kind, func(_ *Frame, a *Actor, of expr.Value) expr.Value { return read(a.mind.Memory(ID(of.Ref))) })
	if err == nil && len(args) == 2 {
		err = s.checkMindOf(args[0])
	}
	return term, err
}

func opinion(s Scope, args []expr.Term) (expr.Term, error) {
	return expr.Term{Fields: func(name string) (expr.Term, error) {
		emotion, ok := EmotionNamed(name)
		if !ok {
			return expr.Term{}, fmt.Errorf("%q is no emotion%s", name, message.Hint(name, EmotionNames()))
		}
		return s.onMemory(args, expr.Number, func(m agents.Memory, _ bool) expr.Value { return expr.NumberOf(m.Opinion.Level(emotion)) })
	}}, nil
}

func belief(holds func(m agents.Memory, known bool) bool) func(Scope, []expr.Term) (expr.Term, error) {
	return func(s Scope, args []expr.Term) (expr.Term, error) {
		return s.onMemory(args, expr.Bool, func(m agents.Memory, known bool) expr.Value { return expr.BoolOf(holds(m, known)) })
	}
}

func source(s Scope, args []expr.Term) (expr.Term, error) {
	return s.onMemory(args, expr.Any, func(m agents.Memory, known bool) expr.Value {
		if !known {
			return expr.Value{}
		}
		return expr.TextOf(WayWord(m.Source.Way))
	})
}

// onPush compiles a function of an emotion's name and of something that may have moved it in self.
func (s Scope) onPush(args []expr.Term, read func(mind *agents.Mind, emotion agents.Emotion, by ID) float64) (expr.Term, error) {
	words, err := quoted(args[:1], "an emotion")
	if err != nil {
		return expr.Term{}, err
	}
	emotion, ok := EmotionNamed(words[0])
	if !ok {
		return expr.Term{}, fmt.Errorf("%q is no emotion%s", words[0], message.Hint(words[0], EmotionNames()))
	}
	return s.onActor(args[1:], expr.Number, func(_ *Frame, a *Actor, what expr.Value) expr.Value {
		return expr.NumberOf(read(a.mind, emotion, ID(what.Ref)))
	})
}

// pushed gives how far someone or something raised one of self's emotions, if it was the last to move it.
func pushed(s Scope, args []expr.Term) (expr.Term, error) {
	return s.onPush(args, func(mind *agents.Mind, emotion agents.Emotion, by ID) float64 {
		amount, why := mind.Moved(emotion)
		if why.Who == 0 || why.Who != by {
			return 0
		}
		return amount
	})
}

// stirred gives how far the sight of something in view raised one of self's emotions.
func stirred(s Scope, args []expr.Term) (expr.Term, error) {
	return s.onPush(args, (*agents.Mind).Stirred)
}

// memoryOf gives self's latest memory of a rule's deeds, or of an event.
func memoryOf(s Scope, args []expr.Term) (expr.Term, error) {
	words, err := quoted(args, "the name of a rule or an event")
	if err != nil {
		return expr.Term{}, err
	}
	name, choices := s.FullName(words[0])
	if name == "" {
		return expr.Term{}, fmt.Errorf("there is no rule or event %q%s", words[0], message.Hint(words[0], choices))
	}
	self, err := s.self()
	return expr.Map(self, expr.Ref, func(env expr.Env, v expr.Value) expr.Value {
		w := frameOf(env).World
		a, latest := w.Actor(ID(v.Ref)), ID(0)
		if a == nil {
			return expr.Value{}
		}
		for memory := range a.mind.Memories() {
			// Later deeds have lower IDs.
			if _, tags := w.Model.Describe(memory.Class); memory.ID < latest && slices.Contains(tags, name) {
				latest = memory.ID
			}
		}
		return expr.RefOf(latest)
	}), err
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
