// Package carrying is what agents have in their arms and hands.
package carrying

import (
	"cmp"
	"fmt"
	"image"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{take, drop, restore, hold},
	Fields: map[string]lang.Field{
		"carries": lang.ActorField(func(w *state.World, a *state.Actor) expr.Value { return expr.RefOf(Of(w, a).Carries) }),
		"carrier": func(w *state.World, id state.ID) expr.Value { return expr.RefOf(w.States[id].Carrier) },
		"at_home": func(w *state.World, id state.ID) expr.Value { return expr.BoolOf(!w.Displaced(id)) },
	},
	New: newCarriers,
}

// Hands are what one agent holds.
type Hands struct {
	// Carries is the thing in its arms, and Prop a small picture in its hand.
	Carries state.ID
	Prop    string
	// took says that its tree has picked something up, which is dropped unless the tree succeeds.
	took bool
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
	w.OnLeave = append(w.OnLeave, c.takeAlong)
	w.OnRemove = append(w.OnRemove, c.letGoOf)
	w.Facts = append(w.Facts, c.facts)
	w.Reasons = append(w.Reasons, c.reasons)
	return c
}

// Take puts a thing in an actor's arms, in place of what was there.
func Take(w *state.World, a *state.Actor, id state.ID) {
	Drop(w, a)
	w.PutWith(id, a)
	Of(w, a).Carries = id
}

// Drop puts what an actor carries at its feet.
func Drop(w *state.World, a *state.Actor) { DropAt(w, a, w.Crowd.Tile(a.Index)) }

// DropAt puts what an actor carries on a tile.
func DropAt(w *state.World, a *state.Actor, tile image.Point) {
	if hands := Of(w, a); hands.Carries != 0 {
		w.PutAt(hands.Carries, tile)
		hands.Carries = 0
	}
}

func (c *carriers) emptyHands(run *action.Run, status behavior.Status) {
	for _, id := range run.Members {
		a := c.world.Actor(id)
		hands := c.hands.Of(a)
		if hands.took && status != behavior.Success {
			Drop(c.world, a)
		}
		hands.Prop, hands.took = "", false
	}
}

func (c *carriers) takeAlong(a *state.Actor) {
	if hands := c.hands.Of(a); hands.Carries != 0 {
		c.world.TakeOffMap(hands.Carries)
		hands.Carries = 0
	}
}

// letGoOf parts a carrier and a thing when either is about to be removed.
func (c *carriers) letGoOf(id state.ID) {
	if a := c.world.Actor(cmp.Or(c.world.States[id].Carrier, id)); a != nil {
		Drop(c.world, a)
		c.scheduler.Wake(a) // it may be on its way to put the thing down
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

func (c *carriers) reasons(a *state.Actor) []string {
	w, hands := c.world, c.hands.Of(a)
	if hands.Carries == 0 || !hands.took {
		return nil
	}
	return []string{fmt.Sprintf("%s has picked up %s, and will drop it if this fails or is interrupted.", w.The(a.ID), w.The(hands.Carries))}
}

func (c *carriers) Serialize(ar *state.Archive) {
	c.hands.Serialize(ar, "hands", 1, func(h *Hands) {
		ar.Texts(&h.Prop)
		ar.Living(&h.Carries, state.Thing)
	})
	c.hands.Serialize(ar, "taken", 1, func(h *Hands) { ar.Bools(&h.took) })
	ar.After(func() { ar.Need(c.isSound(), "its things and their carriers do not agree") })
}

func (c *carriers) isSound() bool {
	w := c.world
	for id := range w.All() {
		if carrier := w.Actor(w.States[id].Carrier); carrier != nil && c.hands.Of(carrier).Carries != id {
			return false
		}
		if a := w.Actor(id); a != nil && c.hands.Of(a).Carries != 0 && w.States[c.hands.Of(a).Carries].Carrier != id {
			return false
		}
	}
	return true
}
