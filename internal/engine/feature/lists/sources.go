package lists

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

func agentsIn(s lang.Scope, args []expr.Term) (expr.Term, error) {
	if len(args) == 0 {
		return lang.ListTerm(nothing, addPresent), nil
	}
	place, err := s.Target(args[0])
	region := lang.EntityTerm(place, "agents", func(f *lang.Frame, id state.ID) expr.Value {
		if !f.World.IsRegion(expr.RefOf(id)) {
			return expr.Fail("%s is no room or area", f.NameOf(int32(id)))
		}
		return expr.RefOf(id)
	})
	return lang.ListTerm(region, addInside), err
}

// addPresent adds those who are in the frame's block now, wherever they belong.
func addPresent(f *lang.Frame, _ expr.Value) {
	w, block := f.World, f.Block()
	if w.Blocks.Count <= 1 {
		for _, a := range w.Actors {
			if w.Present(a) {
				f.Add(a.ID)
			}
		}
		return
	}
	for room := range w.RoomsPerBlock() {
		for _, slot := range w.Inside[w.Blocks.Room(room, block)] {
			// All blocks share the outside.
			if w.Blocks.At(w.Crowd.Tile(slot)) == block {
				f.Add(w.ActorAt(slot).ID)
			}
		}
	}
}

func addInside(f *lang.Frame, region expr.Value) {
	w, id := f.World, state.ID(region.Ref)
	for _, room := range w.Entities[id].Rooms {
		for _, slot := range w.Inside[room] {
			if a := w.ActorAt(slot); !w.IsZone(id) || w.Within(a.ID, id) {
				f.Add(a.ID)
			}
		}
	}
}

func things(s lang.Scope, args []expr.Term) (expr.Term, error) {
	kind, tags, err := s.TypeAndTags(args)
	if err != nil {
		return expr.Term{}, err
	}
	names := s.Names.WithType(kind)
	return lang.ListTerm(nothing, func(f *lang.Frame, _ expr.Value) {
		w := f.World
		f.Lists().Spend(len(w.MadeIn(f.Block())))
		for id := range w.OfType(names, f.Block(), kind) {
			if state.HasTags(w.States[id].Tags, tags) {
				f.Add(id)
			}
		}
	}), nil
}

func watchers(s lang.Scope, args []expr.Term) (expr.Term, error) {
	who, err := s.Subject(args, 0)
	return lang.ListTerm(who, func(f *lang.Frame, target expr.Value) {
		for _, a := range f.Eyes.Watchers(f.World, target) {
			f.Add(a.ID)
		}
		f.Lists().Spend(f.Eyes.Tried())
	}), err
}

// deeds lists self's memories of a rule's deeds that succeeded, oldest first.
func deeds(s lang.Scope, args []expr.Term) (expr.Term, error) {
	words, err := lang.Quoted(args, "the name of a rule")
	if err != nil {
		return expr.Term{}, err
	}
	name, err := s.SubjectNamed(words[0])
	if err != nil {
		return expr.Term{}, err
	}
	self, err := s.Self()
	return lang.ListTerm(self, func(f *lang.Frame, who expr.Value) {
		a := f.World.Actor(state.ID(who.Ref))
		if a == nil {
			return
		}
		lists, done := f.Lists(), f.World.Model.Class(agents.EventType, name)
		mark := lists.Begin()
		mind := f.World.Peek(a)
		for id := range mind.OfClass(done) {
			f.Add(id)
		}
		memories, _ := mind.Size()
		lists.Spend(memories)
		// Later deeds have lower IDs.
		slices.SortFunc(lists.Items(lists.End(mark)), func(x, y expr.Value) int { return cmp.Compare(y.Ref, x.Ref) })
	}), err
}
