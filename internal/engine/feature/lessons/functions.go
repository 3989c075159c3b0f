package lessons

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

var functions = map[string]lang.Function{
	"worth": {Usage: `worth("Lesson", from, to)`, About: "The Q-value that self has for that move.", Fewest: 3, Most: 3, Compile: worth},
	"learned": ofLesson("learned", "Whether the Q-values of self are final.", expr.Bool, func(_ *lang.Frame, l *Lesson, p *Progress) expr.Value {
		return expr.BoolOf(l.Learned(p.Values))
	}),
	"arrived": ofLesson("arrived", "Whether self is at the goal.", expr.Bool, func(f *lang.Frame, l *Lesson, _ *Progress) expr.Value {
		return expr.BoolOf(slices.Contains(l.Goals, f.World.RoomOf(f.Self)))
	}),
	"attempts": ofLesson("attempts", "How many attempts of self have reached the goal.", expr.Number, func(_ *lang.Frame, _ *Lesson, p *Progress) expr.Value {
		return expr.NumberOf(float64(p.Finished))
	}),
	"moves": ofLesson("moves", "The moves of the last attempt to reach the goal.", expr.Number, func(_ *lang.Frame, _ *Lesson, p *Progress) expr.Value {
		return expr.NumberOf(float64(p.Latest))
	}),
}

// ofLesson makes a function whose only argument is a lesson.
func ofLesson(name, about string, kind expr.Kind, read func(*lang.Frame, *Lesson, *Progress) expr.Value) lang.Function {
	return lang.Function{Usage: name + `("Lesson")`, About: about, Fewest: 1, Most: 1, Compile: onLesson(kind, read)}
}

// unstudied is only ever read.
var unstudied Progress

// onLesson makes a function of self and a lesson named in quotes. Progress is never nil.
func onLesson(kind expr.Kind, read func(*lang.Frame, *Lesson, *Progress) expr.Value) func(lang.Scope, []expr.Term) (expr.Term, error) {
	return func(s lang.Scope, args []expr.Term) (expr.Term, error) {
		words, err := lang.Quoted(args, "the name of a lesson")
		if err != nil {
			return expr.Term{}, err
		}
		index, err := Index(s.Names, words[0])
		if err != nil {
			return expr.Term{}, err
		}
		self, err := s.Self()
		return expr.Map(self, kind, func(env expr.Env, v expr.Value) expr.Value {
			f, progress := lang.FrameOf(env), &unstudied
			lesson := inBlock(f, index)
			if a := f.World.Actor(state.ID(v.Ref)); a != nil && Of(f.World, a).Studied(lesson) != nil {
				progress = Of(f.World, a).Studied(lesson)
			}
			return read(f, lesson, progress)
		}), err
	}
}

// worth gives self's Q-value for a move, or zero while it has none.
func worth(s lang.Scope, args []expr.Term) (expr.Term, error) {
	from, to, err := s.Pair(args[1:])
	if err != nil {
		return from, err
	}
	return onLesson(expr.Number, func(f *lang.Frame, _ *Lesson, p *Progress) expr.Value {
		return expr.Combine(from, to, expr.Number, func(_ expr.Env, a, b expr.Value) expr.Value {
			value, _ := p.Values.Get(Move{From: state.ID(a.Ref), To: state.ID(b.Ref)})
			return expr.NumberOf(value)
		}).Eval(f)
	})(s, args[:1])
}
