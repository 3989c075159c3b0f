// Package walking is the steps that move an agent, and what other steps use to get near their targets.
// It also notices who is stuck.
package walking

import (
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{goTo, wander, follow, face, leave, appear},
	Fields: map[string]lang.Field{
		"walking": lang.ActorField(func(w *state.World, a *state.Actor) expr.Value { return expr.BoolOf(w.Body(a).Moving()) }),
	},
	New: newWalkers,
}

// Walker is how one agent's walking stands.
type Walker struct {
	Errand  Errand
	Pursuit Pursuit
	// Stuck counts the times that it was found stuck.
	Stuck int32
}

// Errand is the walk that a step has sent an actor on.
type Errand struct {
	Token  state.Token
	Target expr.Value
	// Aim is where its target was when the way was chosen.
	Aim grid.Cell
}

type walkers struct{ *state.PerAgent[Walker] }

// Of gives an actor's Walker.
func Of(w *state.World, a *state.Actor) *Walker { return state.ComponentOf[*walkers](w).Of(a) }

func newWalkers(s *action.Scheduler) state.Component {
	w := s.World
	all := &walkers{state.NewPerAgent[Walker](w)}
	w.OnTick = append(w.OnTick, func() { findStuck(s) })
	w.OnLeave = append(w.OnLeave, func(a *state.Actor) { all.Of(a).Pursuit.End() })
	w.OnRemove = append(w.OnRemove, func(id state.ID) {
		// Whoever is walking there finds out at once.
		for _, a := range w.Actors {
			if state.ID(all.Of(a).Errand.Target.Ref) == id {
				s.Wake(a)
			}
		}
	})
	s.OnRestart = append(s.OnRestart, func(a *state.Actor) {
		all.Of(a).Errand = Errand{}
		all.Of(a).Pursuit.End()
		if w.Present(a) {
			w.Crowd.Stop(a.Index)
		}
	})
	return all
}

func (all *walkers) Serialize(ar *state.Archive) {
	all.PerAgent.Serialize(ar, "errands", 1, func(w *Walker) {
		ar.Token(&w.Errand.Token)
		ar.Value(&w.Errand.Target)
		codec.Int(ar.Coder, &w.Errand.Aim)
	})
	all.PerAgent.Serialize(ar, "pursuits", 1, func(w *Walker) { w.Pursuit.serialize(ar) })
	all.PerAgent.Serialize(ar, "stuck", 1, func(w *Walker) { codec.Int(ar.Coder, &w.Stuck) })
}
