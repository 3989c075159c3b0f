package event

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/prefetch"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/traits"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
)

// primeOnEntering also stirs the room's board, so that its events notice the newcomer.
func (m *Manager) primeOnEntering(a *state.Actor) {
	blocks := &m.world.Blocks
	room, left := blocks.FirstRoom(m.world.Entities[m.world.RoomOf(a.ID)].Rooms[0]), blocks.FirstRoom(int(a.CameFrom))
	m.stir(a)
	m.prime(a, agents.Cause{Way: agents.Saw, Who: m.world.RoomOf(a.ID)}, func(p *Priming) bool {
		return p.On == OnEntering && slices.Contains(p.Rooms, room) && !slices.Contains(p.Rooms, left)
	})
}

// meetingReach is how close, in tiles, two agents come to have met.
const meetingReach = 2

// NewlyMet appends those in an actor's view who have just come close to it. Someone who stays
// in sight is not met again. It is called while minds think, and changes only what is that actor's.
func (m *Manager) NewlyMet(a *state.Actor, seen []agents.Thing, met []state.ID) []state.ID {
	if !m.meets {
		return met
	}
	near := m.near.Of(a)
	*near = slices.DeleteFunc(*near, func(id state.ID) bool {
		return !slices.ContainsFunc(seen, func(t agents.Thing) bool { return t.ID == id })
	})
	from := m.world.Crowd.Tile(a.Index)
	for _, t := range seen {
		// Most of what is in view is ruled out by its tile, with no need to look it up.
		if offset := image.Pt(int(t.X), int(t.Y)).Sub(from); max(offset.X, -offset.X, offset.Y, -offset.Y) > meetingReach {
			continue
		}
		if m.world.Is(t.ID, state.Agent) && !slices.Contains(*near, t.ID) && m.world.Near(a, expr.RefOf(t.ID), meetingReach) {
			*near, met = append(*near, t.ID), append(met, t.ID)
		}
	}
	return met
}

// PrefetchMeetings reads what NewlyMet will need for the actors in some slots. It changes nothing.
func (m *Manager) PrefetchMeetings(slots []int32) {
	sum := 0
	for _, slot := range slots {
		if near := m.near.BySlot()[slot]; len(near) > 0 {
			sum += int(near[0])
		}
	}
	prefetch.Done(sum)
}

func (m *Manager) forgetMeetings(a *state.Actor) {
	near := m.near.Of(a)
	*near = (*near)[:0]
}

func (m *Manager) primeOnMeeting(a, other *state.Actor) {
	if !m.meets {
		return
	}
	m.prime(a, agents.Cause{Way: agents.Met, Who: other.ID}, func(p *Priming) bool {
		if p.On != OnMeeting || !p.Met.HasTraits(m.world, other) {
			return false
		}
		if p.Other == nil {
			return true
		}
		wanted, _ := m.frame.Eval(p.Other)
		return state.ID(wanted.Ref) == other.ID
	})
}

func (m *Manager) primeOnHearing(in *Instance, a *state.Actor) {
	m.prime(a, agents.Cause{Way: agents.Heard, Who: in.ID}, func(p *Priming) bool {
		isItsEvent := p.Event == AnyEvent || m.world.Blocks.Event(p.Event, m.KindOf(in).Block) == in.Kind
		return p.On == OnHearing && isItsEvent && m.StateOf(in).Level >= p.Level
	})
}

// prime applies the first priming that fits the occasion and names a trait that the actor holds.
func (m *Manager) prime(a *state.Actor, why agents.Cause, fits func(*Priming) bool) {
	m.frame.Self, m.frame.Event, m.frame.Random = a.ID, min(why.Who, 0), &a.Random
	for i := range m.Primings {
		p := &m.Primings[i]
		holds := slices.ContainsFunc(p.Traits, func(t state.Trait) bool {
			_, ok := traits.HeldOf(a, t)
			return ok
		})
		if holds && fits(p) && m.frame.Holds(p.When) {
			why.Site = p.Site
			traits.Prime(m.world, a, p.Traits, why)
			m.stir(a)
			return
		}
	}
}
