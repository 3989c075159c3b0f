package event

import (
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
)

// Entered implements action.Events. It tells the room's board, and primes.
func (m *Manager) Entered(a *state.Actor) {
	blocks := &m.world.Blocks
	room, left := blocks.FirstRoom(m.world.Declared[m.world.RoomOf(a.ID)].Rooms[0]), blocks.FirstRoom(int(a.CameFrom))
	m.stir(a)
	m.prime(a, agents.Cause{Way: agents.Saw, Who: m.world.RoomOf(a.ID)}, func(p *Priming) bool {
		return p.On == OnEntering && slices.Contains(p.Rooms, room) && !slices.Contains(p.Rooms, left)
	})
}

// WantsMeetings reports whether calling Meet can change anything.
func (m *Manager) WantsMeetings() bool { return m.meets }

// Meet implements action.Events.
func (m *Manager) Meet(a, other *state.Actor) {
	if !m.meets {
		return
	}
	m.prime(a, agents.Cause{Way: agents.Met, Who: other.ID}, func(p *Priming) bool {
		if p.On != OnMeeting || !m.world.HasTraits(other, &p.Met) {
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
		return p.On == OnHearing && m.StateOf(in).Level >= p.Level && (p.Event == 0 || p.Event-1 == in.Kind-int(m.KindOf(in).Block*m.world.Blocks.Events))
	})
}

// prime applies the first priming that fits the occasion and names a trait that the actor holds.
func (m *Manager) prime(a *state.Actor, why agents.Cause, fits func(*Priming) bool) {
	m.frame.Self, m.frame.Event, m.frame.Random = a.ID, min(why.Who, 0), &a.Random
	for i := range m.Primings {
		p := &m.Primings[i]
		holds := slices.ContainsFunc(p.Traits, func(t state.Trait) bool {
			_, ok := m.world.HeldOf(a, t)
			return ok
		})
		if holds && fits(p) && m.frame.Holds(p.When) {
			why.Site = p.Site
			m.world.Prime(a, p.Traits, why)
			m.stir(a)
			return
		}
	}
}
