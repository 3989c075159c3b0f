package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/traits"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// How an actor outside an event's region can hear of it.
const (
	FromAfar      = "subscribes from afar"
	AsTriggerer   = "triggered it"
	AsParticipant = "has left its region"
)

// Board says how an actor hears of an event now: as above, or by being "in" a room.
func (m *Manager) Board(in *Instance, a *state.Actor) string {
	w, region := m.world, m.Region(in)
	inRegion := func(room int) bool { return slices.Contains(region, room) }
	switch room := w.RoomOf(a.ID); {
	case room != 0 && inRegion(w.Entities[room].Rooms[0]):
		return "in " + w.PlaceWords(w.Entities[room])
	case slices.ContainsFunc(a.Character.Subscribes, inRegion):
		return FromAfar
	case a.ID == in.By:
		return AsTriggerer
	}
	return AsParticipant
}

// startHandout begins the notes on what an event has for an actor. They are nil with no trace on it.
func (m *Manager) startHandout(in *Instance, a *state.Actor) *action.Handout {
	trace := m.scheduler.TraceOf(a.ID)
	if trace == nil {
		return nil
	}
	current, primed := m.StateOf(in), traits.Of(m.world, a).Cause
	trace.Passed = &action.Handout{
		Tick: m.world.Now, Instance: in.ID, Event: m.KindOf(in).Name, State: current.Name, Pos: m.world.Site(current.Site),
		Board: m.Board(in, a), Level: current.Level, Busy: a.Level, Primed: traits.PrimedWords(m.world, a),
		Priming: action.Priming{Cause: primed, Who: m.scheduler.Name(a, primed.Who), Pos: m.world.Site(primed.Site)},
	}
	return trace.Passed
}

// matches is Passes for a row, which it adds to the notes if there are any.
func (m *Manager) matches(a *state.Actor, index int, row *Row, notes *action.Handout) bool {
	m.frame.Noting, m.frame.Readings = notes != nil, m.frame.Readings[:0]
	passes := row.Who.Passes(&m.frame, a)
	m.frame.Noting = false
	if notes != nil {
		tried := rowTried(index, row.Pos, &row.Who, row.Words)
		if row.Who.When != nil && row.Who.HasTraits(m.world, a) {
			tried.Test = m.scheduler.TestOf(row.Who.When, &m.frame, a)
		}
		notes.Rows, notes.Matched = append(notes.Rows, tried), passes
	}
	return passes
}

func rowTried(index int, pos problem.Pos, who *traits.Filter, does string) action.RowTried {
	return action.RowTried{Number: index + 1, Pos: pos, Who: cmp.Or(who.Words, "anyone"), Action: does}
}

// noteHanded files the notes as those of an action that was given.
func (m *Manager) noteHanded(notes *action.Handout) {
	if notes != nil {
		m.scheduler.Trace.Handed, m.scheduler.Trace.Passed = notes, nil
	}
}

// noteCast tells the trace of a role, if it is on the one who is about to play it.
func (m *Manager) noteCast(in *Instance, a *state.Actor, group int, role *Role) {
	if notes := m.startHandout(in, a); notes != nil {
		name := m.KindOf(in).Groups[group].Name
		notes.Group, notes.Role, notes.Matched = name, role.Name, true
		notes.Rows = []action.RowTried{rowTried(group, role.Pos, &role.Who, name)}
		m.noteHanded(notes)
	}
}
