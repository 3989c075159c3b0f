package event

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// Invitation is what an event has for a player, in place of an order.
type Invitation struct {
	Event, Agent state.ID
	Words        string
	// Made is when. An event with no states waits for the answer for action.PatienceTicks.
	Made   int32
	Answer action.Answer
}

// InvitationsFor lists those that an actor has yet to answer, oldest first.
func (m *Manager) InvitationsFor(a *state.Actor) []Invitation {
	return slices.DeleteFunc(slices.Clone(m.invitations), func(i Invitation) bool {
		return i.Agent != a.ID || i.Answer != action.Unanswered || !a.Controlled
	})
}

// Reply answers the oldest of them, and reports whether there was one.
func (m *Manager) Reply(a *state.Actor, yes bool) bool {
	open := m.InvitationsFor(a)
	if len(open) == 0 {
		return false
	}
	in := m.Find(open[0].Event)
	m.invitationTo(in, a).Answer = action.AnswerOf(yes)
	if yes {
		m.scheduler.Interrupt(a, m.KindOf(in).Name)
		m.world.Crowd.Stop(a.Index)
		in.informedAt = -1
	}
	return true
}

func (m *Manager) invitationTo(in *Instance, a *state.Actor) *Invitation {
	i := slices.IndexFunc(m.invitations, func(i Invitation) bool { return i.Event == in.ID && i.Agent == a.ID })
	if i < 0 {
		return nil
	}
	return &m.invitations[i]
}

// isWilling reports whether an event may drive an actor. A player who has triggered it needs no asking.
func (m *Manager) isWilling(in *Instance, a *state.Actor) bool {
	if !a.Controlled {
		return true
	}
	if i := m.invitationTo(in, a); i != nil {
		return i.Answer == action.Yes
	}
	return a.ID == in.By && len(m.KindOf(in).Rows) == 0
}

// invite asks a player once in each state.
func (m *Manager) invite(in *Instance, a *state.Actor, part string) {
	if m.invitationTo(in, a) == nil {
		words := fmt.Sprintf("The %s: %s?", action.Spaced(m.KindOf(in).Name), part)
		m.invitations = append(m.invitations, Invitation{Event: in.ID, Agent: a.ID, Words: words, Made: m.world.Now})
	}
}

// awaitsAnswer reports whether an event that has nothing else to do should go on for a player's sake.
func (m *Manager) awaitsAnswer(in *Instance) bool {
	return slices.ContainsFunc(m.invitations, func(i Invitation) bool {
		return i.Event == in.ID && i.Answer == action.Unanswered && m.world.Now < i.Made+action.PatienceTicks
	})
}

// Patience gives the ticks for which an invitation will still wait, or zero if it stands until its event moves on.
func (m *Manager) Patience(i Invitation) int32 {
	if !m.KindOf(m.Find(i.Event)).Stateless() {
		return 0
	}
	return max(i.Made+action.PatienceTicks-m.world.Now, 0)
}

// withdraw drops an event's invitations, as it changes state or ends.
func (m *Manager) withdraw(in *Instance) {
	m.invitations = slices.DeleteFunc(m.invitations, func(i Invitation) bool { return i.Event == in.ID })
}

// Openings lists the kinds of event that an actor could trigger at a thing or a room, to play a role in one of their groups.
func (m *Manager) Openings(a *state.Actor, at state.ID) (kinds []int) {
	for index := range m.Kinds {
		k := &m.Kinds[index]
		hasRole := slices.ContainsFunc(k.Groups, func(g Group) bool {
			return slices.ContainsFunc(g.Roles, func(r Role) bool { return r.Who.HasTraits(m.world, a) })
		})
		if hasRole && len(k.Rows) == 0 && slices.Contains(k.Places, at) && !m.LiveAt(index, expr.RefOf(at)) {
			kinds = append(kinds, index)
		}
	}
	return kinds
}

func (m *Manager) serializeInvitations(ar *state.Archive) {
	codec.List(ar.Coder, &m.invitations, func(i *Invitation) {
		ar.IDs(&i.Event, &i.Agent)
		ar.Texts(&i.Words)
		ar.Times(&i.Made)
		codec.Within(ar.Coder, &i.Answer, 0, int(action.No)+1)
		ar.Need(m.Find(i.Event) != nil, "someone is invited to an event that is over")
	})
}
