// Package carrying is the things that agents have: in their arms, and among their other items.
package carrying

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{take, drop, give, restore, hold},
	Functions: map[string]lang.Function{
		"items": {Usage: `items(who) or items(who, "type")`, About: "All that someone has, in their arms or not.", Most: 2, Compile: items},
	},
	Fields: map[string]lang.Field{
		"carries": lang.ActorField(func(w *state.World, a *state.Actor) expr.Value { return expr.RefOf(Of(w, a).Carries) }),
		"carrier": func(w *state.World, id state.ID) expr.Value { return expr.RefOf(w.States[id].Carrier) },
		"at_home": func(w *state.World, id state.ID) expr.Value { return expr.BoolOf(!w.Displaced(id)) },
	},
	New: newCarriers,
}

// Hands are what one agent has.
type Hands struct {
	// Items are all its things, in the order that it got them. Carries is the one in its arms.
	Items   []state.ID
	Carries state.ID
	// Prop is a small picture in its hand.
	Prop string
	// took says that its tree picked up what it Carries, and tookBefore lists what else that picked up.
	// They are dropped unless the tree succeeds.
	took       bool
	tookBefore []state.ID
}

type carriers struct {
	world     *state.World      `state:"wiring"`
	scheduler *action.Scheduler `state:"wiring"`
	hands     *state.PerAgent[Hands]
}

// Of gives an actor's Hands.
func Of(w *state.World, a *state.Actor) *Hands { return state.ComponentOf[*carriers](w).hands.Of(a) }

func newCarriers(s *action.Scheduler) state.Component {
	w := s.World
	c := &carriers{world: w, scheduler: s, hands: state.NewPerAgent[Hands](w)}
	s.OnFinish = append(s.OnFinish, c.emptyHands)
	w.OnReady = append(w.OnReady, func(a *state.Actor) { equip(w, a, a.Character.Items) })
	w.OnReload = append(w.OnReload, c.equipAfterEdit)
	w.OnLeave = append(w.OnLeave, c.takeAlong)
	w.OnRemove = append(w.OnRemove, c.letGoOf)
	w.Facts = append(w.Facts, c.facts)
	w.Reasons = append(w.Reasons, c.reasons)
	return c
}

func (c *carriers) emptyHands(run *action.Run, status behavior.Status) {
	for _, id := range run.Members {
		a := c.world.Actor(id)
		hands := c.hands.Of(a)
		if status != behavior.Success {
			if hands.took {
				Drop(c.world, a)
			}
			for len(hands.tookBefore) > 0 {
				putDown(c.world, a, hands.tookBefore[0])
			}
		}
		hands.Prop, hands.took, hands.tookBefore = "", false, hands.tookBefore[:0]
	}
}

func (c *carriers) takeAlong(a *state.Actor) {
	if id := c.hands.Of(a).Carries; id != 0 {
		disown(c.world, id)
		c.world.TakeOffMap(id)
	}
}

// letGoOf parts a carrier and its things when either is about to be removed.
func (c *carriers) letGoOf(id state.ID) {
	w := c.world
	if carrier := w.Actor(w.States[id].Carrier); carrier != nil {
		disown(w, id)
		w.TakeOffMap(id)
		c.scheduler.Wake(carrier) // it may be on its way to put the thing down
	}
	for a := w.Actor(id); a != nil && len(c.hands.Of(a).Items) > 0; {
		putDown(w, a, c.hands.Of(a).Items[0])
	}
}

func (c *carriers) facts(id state.ID) []state.Fact {
	w := c.world
	if carrier := w.States[id].Carrier; carrier != 0 {
		return []state.Fact{{Name: "carried by", Value: w.Entity(carrier).Label}}
	}
	if a := w.Actor(id); a != nil && c.hands.Of(a).Carries != 0 {
		return []state.Fact{{Name: "carries", Value: w.Entity(c.hands.Of(a).Carries).Label}}
	}
	return nil
}

func (c *carriers) reasons(a *state.Actor) (sentences []string) {
	w, hands := c.world, c.hands.Of(a)
	for _, id := range hands.Items {
		if id == hands.Carries && hands.took || slices.Contains(hands.tookBefore, id) {
			sentences = append(sentences, fmt.Sprintf("%s has picked up %s, and will drop it if this fails or is interrupted.", w.The(a.ID), w.The(id)))
		}
	}
	return sentences
}

func (c *carriers) Serialize(ar *state.Archive) {
	c.hands.Serialize(ar, "hands", 1, func(h *Hands) {
		ar.Texts(&h.Prop)
		ar.Living(&h.Carries, state.Thing)
	})
	c.hands.Serialize(ar, "taken", 1, func(h *Hands) { ar.Bools(&h.took) })
	c.hands.Serialize(ar, "items", 1, func(h *Hands) {
		ar.Entities(&h.Items)
		ar.Entities(&h.tookBefore)
	})
	ar.After(func() {
		c.markStowed()
		ar.Need(c.isSound(), "its things and their carriers do not agree")
	})
}

func (c *carriers) markStowed() {
	for _, a := range c.world.Actors {
		hands := c.hands.Of(a)
		// A save with no list of items has only what is in the arms.
		if len(hands.Items) == 0 && hands.Carries != 0 {
			hands.Items = []state.ID{hands.Carries}
		}
		for _, id := range hands.Items {
			c.world.States[id].Stowed = id != hands.Carries
		}
	}
}

func (c *carriers) isSound() bool {
	w, unlisted := c.world, map[state.ID]bool{}
	for id := range w.All() {
		if w.States[id].Carrier != 0 {
			unlisted[id] = true
		}
	}
	for _, a := range w.Actors {
		hands := c.hands.Of(a)
		isAnothers := func(id state.ID) bool { return id != 0 && w.States[id].Carrier != a.ID }
		for _, id := range hands.Items {
			if isAnothers(id) || !unlisted[id] {
				return false
			}
			delete(unlisted, id)
		}
		if isAnothers(hands.Carries) || slices.ContainsFunc(hands.tookBefore, isAnothers) {
			return false
		}
	}
	return len(unlisted) == 0
}

// Release takes a thing from whoever has it, and leaves it nowhere.
func Release(w *state.World, id state.ID) {
	if w.States[id].Carrier != 0 {
		state.ComponentOf[*carriers](w).letGoOf(id)
	}
}
