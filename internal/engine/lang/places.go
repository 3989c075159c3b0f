package lang

import (
	"fmt"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/route"
	"github.com/limbic/limbic/internal/engine/state"
)

func sees(s Scope, args []expr.Term) (expr.Term, error) {
	return s.OnActor(args, expr.Bool, func(f *Frame, a *state.Actor, what expr.Value) expr.Value {
		return expr.BoolOf(f.World.Sees(a, what))
	})
}

func distance(s Scope, args []expr.Term) (expr.Term, error) {
	from, to, err := s.Pair(args)
	return expr.Combine(from, to, expr.Number, func(env expr.Env, a, b expr.Value) expr.Value {
		p, hasFrom := FrameOf(env).World.Locate(a)
		q, hasTo := FrameOf(env).World.Locate(b)
		if !hasFrom || !hasTo {
			return expr.Fail("%s and %s are not both on the map", from.Source, to.Source)
		}
		d := p.Sub(q)
		return expr.NumberOf(math.Sqrt(float64(d.X*d.X + d.Y*d.Y)))
	}), err
}

func inside(s Scope, args []expr.Term) (expr.Term, error) {
	what, place, err := s.Pair(args)
	return expr.Combine(what, place, expr.Bool, func(env expr.Env, a, b expr.Value) expr.Value {
		return expr.BoolOf(FrameOf(env).World.Within(state.ID(a.Ref), state.ID(b.Ref)))
	}), err
}

func people(s Scope, args []expr.Term) (expr.Term, error) {
	place, err := s.Target(args[0])
	term := EntityTerm(place, "people", func(f *Frame, id state.ID) expr.Value {
		return expr.NumberOf(float64(f.World.People(id)))
	})
	term.Kind = expr.Number
	return term, err
}

// TypeAndTags reads the arguments that pick things, which are written as text.
func (s Scope) TypeAndTags(args []expr.Term) (kind string, tags []string, err error) {
	tags, err = Quoted(args, "a type or tag")
	if err != nil {
		return "", nil, err
	}
	if !slices.Contains(s.Types(), tags[0]) {
		return "", nil, fmt.Errorf("nothing on the map has the type %q%s", tags[0], message.Hint(tags[0], s.Types()))
	}
	return tags[0], tags[1:], nil
}

func (s Scope) search(args []expr.Term, find func(f *Frame, a *state.Actor, kind string, tags []string) state.ID) (expr.Term, error) {
	self, err := s.Self()
	if err != nil {
		return self, err
	}
	kind, tags, err := s.TypeAndTags(args)
	return expr.Map(self, expr.Ref, func(env expr.Env, v expr.Value) expr.Value {
		f := FrameOf(env)
		if a := f.World.Actor(state.ID(v.Ref)); a != nil {
			return expr.RefOf(find(f, a, kind, tags))
		}
		return expr.Value{}
	}), err
}

func owned(s Scope, args []expr.Term) (expr.Term, error) {
	return s.search(args, func(f *Frame, a *state.Actor, kind string, _ []string) state.ID {
		for _, id := range a.Character.Owns {
			if f.World.Exists(id) && f.World.Entities[id].Type == kind {
				return id
			}
		}
		return 0
	})
}

func nearest(s Scope, args []expr.Term) (expr.Term, error) {
	return s.search(args, func(f *Frame, a *state.Actor, kind string, tags []string) state.ID {
		return f.nearestFree(a, s.Names, kind, tags)
	})
}

// searchSteps is what a search for a way counts as, against the limit on the work of a list.
const searchSteps = 2000

// nearestFree is route.Nearest among what has some tags and could be reserved. When
// there is none, those that were only taken are added to the frame's Missed.
func (f *Frame) nearestFree(a *state.Actor, names *state.Namespace, kind string, tags []string) state.ID {
	w, before := f.World, len(f.Missed)
	best := route.Nearest(w, a, names, f.Block(), kind, func(id state.ID) bool {
		hasIt := w.States[id].Carrier == a.ID && (f.Seeking == ToTake || w.States[id].Stowed)
		if hasIt || !state.HasTags(w.States[id].Tags, tags) {
			return false
		}
		free := w.Reservations.Reservable(id, a.ID)
		if !free && (f.Seeking == ToReserve || f.Seeking == ToQueue && w.States[id].Carrier == 0) {
			f.Missed = append(f.Missed, id)
		}
		return free
	})
	f.lists.Spend(searchSteps)
	if best == 0 && f.Seeking == ToQueue {
		best = route.Closest(w, a, f.Missed[before:])
	}
	if best != 0 {
		f.Missed = f.Missed[:before]
	}
	return best
}
