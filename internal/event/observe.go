package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/problem"
	"github.com/limbic/limbic/internal/stage"
)

// How an actor outside an event's region can hear of it.
const (
	FromAfar      = "subscribes from afar"
	AsTriggerer   = "triggered it"
	AsParticipant = "has left its region"
)

// Board says how an actor hears of an event now: as above, or by being "in" a room.
func (d *Desk) Board(in *Instance, a *stage.Actor) string {
	s, region := d.stage, d.Region(in)
	inRegion := func(room int) bool { return slices.Contains(region, room) }
	switch room := s.RoomOf(a.ID); {
	case room != 0 && inRegion(s.Entities[room].Rooms[0]):
		return "in " + s.PlaceWords(&s.Entities[room])
	case slices.ContainsFunc(s.Setup.Actors[a.Index].Subscribes, inRegion):
		return FromAfar
	case a.ID == in.By:
		return AsTriggerer
	}
	return AsParticipant
}

// startHandout begins the notes on what an event has for an actor. They are nil with no dossier on it.
func (d *Desk) startHandout(in *Instance, a *stage.Actor) *action.Handout {
	dossier := d.director.DossierOn(a.ID)
	if dossier == nil {
		return nil
	}
	state := d.StateOf(in)
	dossier.Passed = &action.Handout{
		Tick: d.stage.Now, Instance: in.ID, Event: d.KindOf(in).Name, State: state.Name, Pos: d.stage.Site(state.Site),
		Board: d.Board(in, a), Level: state.Level, Busy: a.Level, Primed: d.stage.PrimedWords(a),
		Priming: action.Priming{Cause: a.Priming, Who: d.director.Name(a, a.Priming.Who), Pos: d.stage.Site(a.Priming.Site)},
	}
	return dossier.Passed
}

// matches is Passes for a row, which it adds to the notes if there are any.
func (d *Desk) matches(a *stage.Actor, index int, row *Row, notes *action.Handout) bool {
	d.frame.Noting, d.frame.Readings = notes != nil, d.frame.Readings[:0]
	passes := d.frame.Passes(a, &row.Who)
	d.frame.Noting = false
	if notes != nil {
		tried := rowTried(index, row.Pos, &row.Who, row.Words)
		if row.Who.When != nil && d.stage.HasTraits(a, &row.Who) {
			tried.Test = d.director.TestOf(row.Who.When, &d.frame, a)
		}
		notes.Rows, notes.Matched = append(notes.Rows, tried), passes
	}
	return passes
}

func rowTried(index int, pos problem.Pos, who *stage.Filter, does string) action.RowTried {
	return action.RowTried{Number: index + 1, Pos: pos, Who: cmp.Or(who.Words, "anyone"), Action: does}
}

// noteHanded files the notes as those of an action that was given.
func (d *Desk) noteHanded(notes *action.Handout) {
	if notes != nil {
		d.director.Dossier.Handed, d.director.Dossier.Passed = notes, nil
	}
}

// noteCast tells the dossier of a role, if it is on the one who is about to play it.
func (d *Desk) noteCast(in *Instance, a *stage.Actor, group int, role *Role) {
	if notes := d.startHandout(in, a); notes != nil {
		name := d.KindOf(in).Groups[group].Name
		notes.Group, notes.Role, notes.Matched = name, role.Name, true
		notes.Rows = []action.RowTried{rowTried(group, role.Pos, &role.Who, name)}
		d.noteHanded(notes)
	}
}
