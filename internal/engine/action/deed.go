package action

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// spreadDeed finishes a rule in the minds of its actor, its participants and its witnesses.
func (s *Scheduler) spreadDeed(run *Run, succeeded bool) {
	w := s.World
	a, needs := w.Actor(run.Lead()), s.Definitions.Rules[run.Tree.Part].Needs
	// All must agree on the room, even if the actor has only now come into it.
	w.Orient(a, &s.eyes)
	deed := &s.deed
	*deed = w.Mind(a).Finish(w.NewEventID(), succeeded)
	deed.Actor = w.Appearance(a.ID, 0)
	for i := range needs {
		if other := w.Actor(state.ID(run.Slots[i].Ref)); other != nil && w.Present(other) {
			deed.With[i] = w.Appearance(other.ID, 0)
		}
	}
	for i := range needs {
		if other := w.Actor(state.ID(run.Slots[i].Ref)); other != nil && w.Present(other) {
			w.Mind(other).TakePart(*deed)
		}
	}
	if w.Present(a) && !deed.Failed {
		s.showWitnesses(a, deed, run)
	}
	for _, hook := range s.OnDeed {
		hook(deed)
	}
}

func (s *Scheduler) showWitnesses(a *state.Actor, deed *agents.Deed, run *Run) {
	w := s.World
	w.Deeds = append(w.Deeds, *deed)
	for _, witness := range s.eyes.Onlookers(w, w.Crowd.Tile(a.Index), a.ID) {
		tookPart := slices.ContainsFunc(deed.With[:], func(t agents.Thing) bool { return t.ID == witness.ID })
		if tookPart {
			continue
		}
		if noticed := s.drawNoticing(witness, run); !noticed {
			continue
		}
		witness.Witnessed = append(witness.Witnessed, int32(len(w.Deeds)-1))
		w.Alert(witness)
		if w.Journal.Witnesses {
			w.Journal.Listen(state.Entry{
				Time: w.Now, Kind: "witness", Agent: w.NameOf(witness.ID), To: w.NameOf(a.ID),
				Rule: w.Rules[deed.Rule].Name, About: w.NameOf(deed.ID), Room: w.NameOf(deed.Actor.Place),
			})
		}
	}
}

// drawNoticing draws whether an onlooker witnesses the deed of a run.
func (s *Scheduler) drawNoticing(witness *state.Actor, run *Run) bool {
	rule := &s.Definitions.Rules[run.Tree.Part]
	if rule.Noticed == nil {
		return true
	}
	frame, slots := &s.noticing.frame, &s.noticing.slots
	copy(slots[:], run.Slots[:len(rule.Needs)])
	slots[ExtraSlot] = expr.RefOf(witness.ID)
	frame.World, frame.Self, frame.Lead, frame.Slots, frame.Random = s.World, run.Lead(), run.Lead(), slots[:], &run.Random
	chance, _ := frame.Eval(rule.Noticed)
	// A test that holds is the chance 1.
	return run.Random.Float() < chance.Num
}

// isUnaware reports whether someone takes part in a run's rule without knowing who acts.
func (s *Scheduler) isUnaware(id state.ID, run *Run) bool {
	if run.Tree.Purpose != ForRule {
		return false
	}
	for slot, p := range s.World.Rules[run.Tree.Part].With {
		if p.Unaware && state.ID(run.Slots[slot].Ref) == id {
			return true
		}
	}
	return false
}
