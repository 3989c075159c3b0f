package feelings

import (
	"fmt"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// onMind compiles a function of a mind and of something that it may remember.
func onMind(s lang.Scope, args []expr.Term, kind expr.Kind, read func(*agents.Mind, state.ID) expr.Value) (expr.Term, error) {
	term, err := s.OnActor(args, kind, func(f *lang.Frame, a *state.Actor, of expr.Value) expr.Value {
		return read(f.World.Peek(a), state.ID(of.Ref))
	})
	if err == nil && len(args) == 2 {
		err = s.CheckMindOf(args[0])
	}
	return term, err
}

func onMemory(s lang.Scope, args []expr.Term, kind expr.Kind, read func(agents.Memory, bool) expr.Value) (expr.Term, error) {
	return onMind(s, args, kind, func(mind *agents.Mind, of state.ID) expr.Value { return read(mind.Memory(of)) })
}

func opinion(s lang.Scope, args []expr.Term) (expr.Term, error) {
	return expr.Term{Fields: func(name string) (expr.Term, error) {
		emotion, ok := state.EmotionNamed(name)
		if !ok {
			return expr.Term{}, fmt.Errorf("%q is no emotion%s", name, message.Hint(name, state.EmotionNames()))
		}
		return onMind(s, args, expr.Number, func(mind *agents.Mind, of state.ID) expr.Value { return expr.NumberOf(mind.Opinion(of).Level(emotion)) })
	}}, nil
}

func belief(holds func(m agents.Memory, known bool) bool) func(lang.Scope, []expr.Term) (expr.Term, error) {
	return func(s lang.Scope, args []expr.Term) (expr.Term, error) {
		return onMemory(s, args, expr.Bool, func(m agents.Memory, known bool) expr.Value { return expr.BoolOf(holds(m, known)) })
	}
}

func source(s lang.Scope, args []expr.Term) (expr.Term, error) {
	return onMemory(s, args, expr.Any, func(m agents.Memory, known bool) expr.Value {
		if !known {
			return expr.Value{}
		}
		return expr.TextOf(state.WayWord(m.Source.Way))
	})
}

// onPush compiles a function of an emotion's name and of something that may have moved it in self.
func onPush(s lang.Scope, args []expr.Term, read func(mind *agents.Mind, emotion agents.Emotion, by state.ID) float64) (expr.Term, error) {
	words, err := lang.Quoted(args[:1], "an emotion")
	if err != nil {
		return expr.Term{}, err
	}
	emotion, ok := state.EmotionNamed(words[0])
	if !ok {
		return expr.Term{}, fmt.Errorf("%q is no emotion%s", words[0], message.Hint(words[0], state.EmotionNames()))
	}
	return s.OnActor(args[1:], expr.Number, func(f *lang.Frame, a *state.Actor, what expr.Value) expr.Value {
		return expr.NumberOf(read(f.World.Peek(a), emotion, state.ID(what.Ref)))
	})
}

// pushed gives how far someone or something raised one of self's emotions, if it was the last to move it.
func pushed(s lang.Scope, args []expr.Term) (expr.Term, error) {
	return onPush(s, args, func(mind *agents.Mind, emotion agents.Emotion, by state.ID) float64 {
		amount, why := mind.Moved(emotion)
		if why.Who == 0 || why.Who != by {
			return 0
		}
		return amount
	})
}

// stirred gives how far the sight of something in view raised one of self's emotions.
func stirred(s lang.Scope, args []expr.Term) (expr.Term, error) {
	return onPush(s, args, (*agents.Mind).Stirred)
}

// memoryOf gives self's latest memory of a rule's deeds, or of an event.
func memoryOf(s lang.Scope, args []expr.Term) (expr.Term, error) {
	words, err := lang.Quoted(args, "the name of a rule or an event")
	if err != nil {
		return expr.Term{}, err
	}
	name, err := s.SubjectNamed(words[0])
	if err != nil {
		return expr.Term{}, err
	}
	self, err := s.Self()
	return expr.Map(self, expr.Ref, func(env expr.Env, v expr.Value) expr.Value {
		w := lang.FrameOf(env).World
		a, latest := w.Actor(state.ID(v.Ref)), state.ID(0)
		if a == nil {
			return expr.Value{}
		}
		for _, class := range [...]agents.Class{w.Model.Class(agents.EventType, name), w.Model.Class(agents.EventType, name, agents.FailedTag)} {
			for id := range w.Peek(a).OfClass(class) {
				latest = min(latest, id) // later deeds have lower IDs
			}
		}
		return expr.RefOf(latest)
	}), err
}
