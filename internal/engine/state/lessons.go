package state

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/learn"
	"github.com/limbic/limbic/internal/world/grid"
)

// Face is an expression that an actor shows for a moment.
type Face struct {
	Ratio float64
	Until int32
}

// Studied gives what an actor has learnt of a lesson, or nil when it has not begun.
func (a *Actor) Studied(lesson *learn.Lesson) *learn.Progress {
	if i := slices.IndexFunc(a.Lessons, func(p learn.Progress) bool { return p.Lesson == lesson.Name }); i >= 0 {
		return &a.Lessons[i]
	}
	return nil
}

// Study is Studied, but begins the lesson if need be.
func (a *Actor) Study(lesson *learn.Lesson) *learn.Progress {
	if a.Studied(lesson) == nil {
		a.Lessons = append(a.Lessons, learn.Progress{Lesson: lesson.Name})
	}
	return a.Studied(lesson)
}

// Crossing finds the nearest way from a cell into a neighbouring room, through
// no third one. It gives the last cell before that room and the first in it.
func (d *Definitions) Crossing(from grid.Cell, here, next ID) (before, inside grid.Cell, ok bool) {
	queue, seen := []grid.Cell{from}, map[grid.Cell]bool{from: true}
	var steps [8]grid.Cell
	for i := 0; i < len(queue); i++ {
		for _, cell := range d.Grid.Steps(queue[i], steps[:0]) {
			switch room := d.Grid.Room(cell); {
			case seen[cell] || grid.Distance(d.Grid.Tile(queue[i]), d.Grid.Tile(cell)) > grid.Straight:
			case d.Rooms[room] == next:
				return queue[i], cell, true
			case d.Rooms[room] == here || room == grid.Outside:
				seen[cell], queue = true, append(queue, cell)
			}
		}
	}
	return 0, 0, false
}

// Lesson finds a lesson by name, nearest namespace first.
func (s Scope) Lesson(name string) (*learn.Lesson, error) {
	i, choices := s.Names.Lookup(name, func(n *Namespace) map[string]int { return n.Lessons })
	if i < 0 {
		return nil, fmt.Errorf("there is no lesson %q under learning:%s", name, message.Hint(name, choices))
	}
	return s.Definitions.Lessons[i], nil
}

// Lesson gives the frame's block's own copy of a lesson.
func (f *Frame) Lesson(first *learn.Lesson) *learn.Lesson {
	return f.World.Lessons[first.Index+int(f.Block()*f.World.Blocks.Lessons)]
}

// unstudied is only ever read.
var unstudied learn.Progress

// onLesson makes a function of self and a lesson named in quotes. Progress is never nil.
func onLesson(kind expr.Kind, read func(*Frame, *learn.Lesson, *learn.Progress) expr.Value) func(Scope, []expr.Term) (expr.Term, error) {
	return func(s Scope, args []expr.Term) (expr.Term, error) {
		words, err := quoted(args, "the name of a lesson")
		if err != nil {
			return expr.Term{}, err
		}
		lesson, err := s.Lesson(words[0])
		if err != nil {
			return expr.Term{}, err
		}
		self, err := s.self()
		return expr.Map(self, kind, func(env expr.Env, v expr.Value) expr.Value {
			f, progress := frameOf(env), &unstudied
			lesson := f.Lesson(lesson)
			if a := f.World.Actor(ID(v.Ref)); a != nil && a.Studied(lesson) != nil {
				progress = a.Studied(lesson)
			}
			return read(f, lesson, progress)
		}), err
	}
}

// worth gives self's Q-value for a move, or zero while it has none.
func worth(s Scope, args []expr.Term) (expr.Term, error) {
	from, to, err := s.pair(args[1:])
	if err != nil {
		return from, err
	}
	return onLesson(expr.Number, func(f *Frame, _ *learn.Lesson, p *learn.Progress) expr.Value {
		return expr.Combine(from, to, expr.Number, func(_ expr.Env, a, b expr.Value) expr.Value {
			value, _ := p.Values.Get(learn.Move{From: ID(a.Ref), To: ID(b.Ref)})
			return expr.NumberOf(value)
		}).Eval(f)
	})(s, args[:1])
}

func lessonFunctions() map[string]Function {
	return map[string]Function{
		"worth": {`worth("Lesson", from, to)`, 3, 3, worth},
		"learned": {`learned("Lesson")`, 1, 1, onLesson(expr.Bool, func(_ *Frame, l *learn.Lesson, p *learn.Progress) expr.Value {
			return expr.BoolOf(l.Learned(p.Values))
		})},
		"arrived": {`arrived("Lesson")`, 1, 1, onLesson(expr.Bool, func(f *Frame, l *learn.Lesson, _ *learn.Progress) expr.Value {
			return expr.BoolOf(slices.Contains(l.Goals, f.World.RoomOf(f.Self)))
		})},
		"attempts": {`attempts("Lesson")`, 1, 1, onLesson(expr.Number, func(_ *Frame, _ *learn.Lesson, p *learn.Progress) expr.Value {
			return expr.NumberOf(float64(p.Finished))
		})},
		"moves": {`moves("Lesson")`, 1, 1, onLesson(expr.Number, func(_ *Frame, _ *learn.Lesson, p *learn.Progress) expr.Value {
			return expr.NumberOf(float64(p.Latest))
		})},
	}
}
