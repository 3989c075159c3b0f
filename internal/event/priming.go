package event

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/stage"
)

// Entered implements action.Events. It tells the room's board, and primes.
func (d *Desk) Entered(a *stage.Actor) {
	blocks := &d.stage.Blocks
	room, left := blocks.FirstRoom(d.stage.Entities[d.stage.RoomOf(a.ID)].Rooms[0]), blocks.FirstRoom(int(a.CameFrom))
	d.stir(a)
	d.prime(a, agents.Cause{Way: agents.Saw, Who: d.stage.RoomOf(a.ID)}, func(p *Priming) bool {
		return p.On == OnEntering && slices.Contains(p.Rooms, room) && !slices.Contains(p.Rooms, left)
	})
}

// WantsMeetings reports whether calling Meet can change anything.
func (d *Desk) WantsMeetings() bool { return d.meets }

// Meet implements action.Events.
func (d *Desk) Meet(a, other *stage.Actor) {
	if !d.meets {
		return
	}
	d.prime(a, agents.Cause{Way: agents.Met, Who: other.ID}, func(p *Priming) bool {
		if p.On != OnMeeting || !d.stage.HasTraits(other, &p.Met) {
			return false
		}
		if p.Other == nil {
			return true
		}
		wanted, _ := d.frame.Eval(p.Other)
		return stage.ID(wanted.Ref) == other.ID
	})
}

func (d *Desk) primeOnHearing(in *Instance, a *stage.Actor) {
	d.prime(a, agents.Cause{Way: agents.Heard, Who: in.ID}, func(p *Priming) bool {
		return p.On == OnHearing && d.StateOf(in).Level >= p.Level && (p.Event == 0 || p.Event-1 == in.Kind-int(d.KindOf(in).Block*d.stage.Blocks.Events))
	})
}

// prime applies the first priming that fits the occasion and names a trait that the actor holds.
func (d *Desk) prime(a *stage.Actor, why agents.Cause, fits func(*Priming) bool) {
	d.frame.Self, d.frame.Event, d.frame.Random = a.ID, min(why.Who, 0), &a.Random
	for i := range d.Primings {
		p := &d.Primings[i]
		holds := slices.ContainsFunc(p.Traits, func(t stage.Trait) bool {
			_, ok := d.stage.HeldOf(a, t)
			return ok
		})
		if holds && fits(p) && d.frame.Holds(p.When) {
			why.Site = p.Site
			d.stage.Prime(a, p.Traits, why)
			d.stir(a)
			return
		}
	}
}
