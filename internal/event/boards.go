package event

import (
	"cmp"
	"errors"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/stage"
)

// pollEvery is how many ticks pass between two rounds of an event's audience
// when its boards have no news. Tests of mood and the like are met that late at most.
const pollEvery = 10

// board carries the news of one room. Its dynamic subscribers are the agents in
// the room; its static ones hear wherever they are.
type board struct{ static []int32 }

func (d *Desk) openBoards() {
	d.boards, d.stirred = make([]board, len(d.stage.Rooms)), make([]int32, len(d.stage.Rooms))
	for i, cast := range d.stage.Setup.Actors {
		for _, room := range cast.Subscribes {
			d.boards[room].static = append(d.boards[room].static, int32(i))
		}
	}
}

// Freed implements action.Events.
func (d *Desk) Freed(a *stage.Actor) { d.stir(a) }

// stir makes the events that an actor can hear of look at their audience again.
func (d *Desk) stir(a *stage.Actor) {
	if room := d.stage.RoomOf(a.ID); room != 0 {
		d.stirred[d.stage.Entities[room].Rooms[0]] = d.stage.Now
	}
	for _, room := range d.stage.Setup.Actors[a.Index].Subscribes {
		d.stirred[room] = d.stage.Now
	}
}

func (d *Desk) hasNews(in *Instance) bool {
	return in.informedAt < 0 || d.stage.Now-in.informedAt >= pollEvery ||
		slices.ContainsFunc(d.Region(in), func(room int) bool { return d.stirred[room] >= in.informedAt })
}

// gather lists who hears of an event now, in the order of their lots: its boards'
// subscribers, its triggerer and its own participants.
func (d *Desk) gather(in *Instance) []*stage.Actor {
	s := d.stage
	d.audience = d.audience[:0]
	add := func(a *stage.Actor) {
		if a != nil && s.Present(a) {
			d.audience = append(d.audience, a)
		}
	}
	for _, room := range d.Region(in) {
		for _, i := range s.Inside[room] {
			add(&s.Actors[i])
		}
		for _, i := range d.boards[room].static {
			add(&s.Actors[i])
		}
	}
	add(s.Actor(in.By))
	for _, l := range in.Audience {
		if l.Own {
			add(&s.Actors[l.Actor])
		}
	}
	lots := s.Lots()
	slices.SortFunc(d.audience, func(a, b *stage.Actor) int { return cmp.Compare(lots.Of(a.Index), lots.Of(b.Index)) })
	d.audience = slices.Compact(d.audience)
	return d.audience
}

// inform tells the audience, hands out single actions, and then tries the groups.
func (d *Desk) inform(in *Instance) {
	in.informedAt = d.stage.Now
	audience := d.gather(in)
	for _, a := range audience {
		d.tell(in, a)
	}
	for _, a := range audience {
		d.handOut(in, a)
	}
	d.tryGroups(in, audience)
}

// tell primes an agent who hears of a state, and lets it be moved and remember.
func (d *Desk) tell(in *Instance, a *stage.Actor) {
	s, state, l := d.stage, d.StateOf(in), in.listener(a)
	sees := !l.Saw && s.Near(a, stage.Pinpoint(in.Room, in.Cell), s.SightRadius)
	if !l.Heard {
		l.Heard = true
		d.primeOnHearing(in, a)
		if !sees && state.Heard != nil {
			d.experience(in, a, agents.Heard, state.Heard, nil)
		}
	}
	if sees {
		l.Saw = true
		d.experience(in, a, agents.Saw, state.Seen, state.Impression)
	}
}

func (d *Desk) experience(in *Instance, a *stage.Actor, way agents.Way, effect, impression agents.Effect) {
	s := d.stage
	tile, at := s.Grid.Tile(in.Cell), stage.ID(in.At.Ref)
	if !s.Is(at, stage.Thing) {
		at = in.Room
	}
	event := agents.Thing{
		ID: in.ID, Class: s.Model.Class(agents.EventType, s.Blocks.Plain(d.KindOf(in).Name)), Place: in.Room, X: int16(tile.X), Y: int16(tile.Y),
	}
	why := agents.Cause{Way: way, Who: in.ID, Site: d.StateOf(in).Site}
	s.Mind(a).Experience(event, s.Appearance(at, a.ID), effect, impression, why)
}

// handOut gives an agent the first row that matches, once in each state. Its
// level must be below the event's, unless it is the event's own participant
// and no other event has it.
func (d *Desk) handOut(in *Instance, a *stage.Actor) {
	k, level, l := d.KindOf(in), d.StateOf(in).Level, in.listener(a)
	run := d.director.RunOf(a)
	heldByEvent := run != nil && run.Event != 0
	if l.Handed || heldByEvent && run.Event == in.ID {
		return
	}
	notes := d.startHandout(in, a)
	if a.Level >= level && (!l.Own || heldByEvent) {
		if notes != nil {
			notes.Outranked = true
		}
		return
	}
	d.frameOf(in)
	for i := range k.Rows {
		if row := &k.Rows[i]; !inState(row.States, in.State) || !d.matches(a, i, row, notes) {
			continue
		}
		if err := d.give(in, a, i); err == nil {
			in.Acting, d.Decisions = in.Acting+1, d.Decisions+1
			l.Handed, l.Own = true, true
			d.noteHanded(notes)
		} else if notes != nil {
			notes.Lacks = err.Error()
		}
		return
	}
}

var errNobodyBound = errors.New("its with: gives nothing that could take part")

func inState(states []int, state int) bool { return states == nil || slices.Contains(states, state) }

func (d *Desk) give(in *Instance, a *stage.Actor, index int) error {
	k := d.KindOf(in)
	row := &k.Rows[index]
	order := action.Order{Level: d.StateOf(in).Level, Event: in.ID, Row: index, Because: k.Name}
	if row.Tree != nil {
		d.casting.members = append(d.casting.members[:0], a.ID)
		order.Tree, order.Members, order.Random = row.Tree, d.casting.members, &in.Random
		d.director.Start(order)
		return nil
	}
	choice := agents.Choice{Rule: row.Rule}
	for _, b := range row.With {
		v, _ := d.frame.Eval(b.Value)
		if v.Kind != expr.Ref || stage.ID(v.Ref) == a.ID {
			return errNobodyBound
		}
		choice.With[b.Slot] = stage.ID(v.Ref)
	}
	// An agent that cannot find what the rule needs is asked again later.
	return d.director.Give(a, choice, order, false)
}
