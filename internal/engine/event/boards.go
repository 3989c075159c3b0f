package event

import (
	"errors"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

// pollEvery is how many ticks pass between two rounds of an event's audience
// when its boards have no news. Tests of mood and the like are met that late at most.
const pollEvery = 10

// Each room has a board, which carries its news to those in the room and to its subscribers, wherever they are.

func (m *Manager) subscribe(a *state.Actor) {
	for _, room := range a.Character.Subscribes {
		m.subscribers[room] = append(m.subscribers[room], a)
	}
}

func (m *Manager) unsubscribe(a *state.Actor) {
	for _, room := range a.Character.Subscribes {
		m.subscribers[room] = slices.DeleteFunc(m.subscribers[room], func(other *state.Actor) bool { return other == a })
	}
}

// stir makes the events that an actor can hear of look at their audience again.
func (m *Manager) stir(a *state.Actor) {
	if room := m.world.RoomOf(a.ID); room != 0 {
		m.stirred[m.world.Entities[room].Rooms[0]] = m.world.Now
	}
	for _, room := range a.Character.Subscribes {
		m.stirred[room] = m.world.Now
	}
}

func (m *Manager) hasNews(in *Instance) bool {
	return in.informedAt < 0 || m.world.Now-in.informedAt >= pollEvery ||
		slices.ContainsFunc(m.Region(in), func(room int) bool { return m.stirred[room] >= in.informedAt })
}

// gather lists who hears of an event now, in the order of their lots: its boards' subscribers, its triggerer and
// its own participants. Unless a group is to be cast, it leaves out those for whom it has nothing new.
func (m *Manager) gather(in *Instance) []*state.Actor {
	w, wantsAll := m.world, m.hasGroupToCast(in)
	m.hearers = m.hearers[:0]
	add := func(a *state.Actor) {
		if a != nil && w.Present(a) && (wantsAll || m.concerns(in, a)) {
			m.hearers = append(m.hearers, a.Index)
		}
	}
	for _, room := range m.Region(in) {
		for _, i := range w.Inside[room] {
			add(w.ActorAt(i))
		}
		for _, a := range m.subscribers[room] {
			add(a)
		}
	}
	add(w.Actor(in.By))
	for _, l := range in.Audience {
		if l.Own {
			add(w.Actor(l.Agent))
		}
	}
	m.turns.Sort(m.hearers, w.Lots())
	m.audience = m.audience[:0]
	for _, i := range slices.Compact(m.hearers) {
		m.audience = append(m.audience, w.ActorAt(i))
	}
	return m.audience
}

// concerns reports whether an actor may have anything to be told or handed in an event's current state.
func (m *Manager) concerns(in *Instance, a *state.Actor) bool {
	i, known := in.placeOf(a.ID)
	if !known {
		return true
	}
	l := &in.Audience[i]
	return !l.Heard || !l.Handed || !l.Saw && m.world.SeesTile(a, m.world.Grid.Tile(in.Cell))
}

// inform tells the audience, hands out single actions, and then tries the groups.
func (m *Manager) inform(in *Instance) {
	in.informedAt = m.world.Now
	audience := m.gather(in)
	for _, a := range audience {
		m.tell(in, a)
	}
	for _, a := range audience {
		m.handOut(in, a)
	}
	m.tryGroups(in, audience)
}

// tell primes an agent who hears of a state, and lets it be moved and remember.
func (m *Manager) tell(in *Instance, a *state.Actor) {
	w, current, l := m.world, m.StateOf(in), in.listener(a)
	sees := !l.Saw && w.SeesTile(a, w.Grid.Tile(in.Cell))
	if !l.Heard {
		l.Heard = true
		m.primeOnHearing(in, a)
		if !sees && current.Heard != nil {
			m.experience(in, a, agents.Heard, current.Heard, nil)
		}
	}
	if sees {
		l.Saw = true
		m.experience(in, a, agents.Saw, current.Seen, current.Impression)
	}
}

func (m *Manager) experience(in *Instance, a *state.Actor, way agents.Way, effect, impression agents.Effect) {
	w := m.world
	tile, at := w.Grid.Tile(in.Cell), state.ID(in.At.Ref)
	if !w.Is(at, state.Thing) {
		at = in.Room
	}
	event := agents.Thing{
		ID: in.ID, Class: w.Model.Class(agents.EventType, w.Blocks.Plain(m.KindOf(in).Name)), Place: in.Room, X: int16(tile.X), Y: int16(tile.Y),
	}
	why := agents.Cause{Way: way, Who: in.ID, Site: m.StateOf(in).Site}
	w.Mind(a).Experience(event, w.Appearance(at, a.ID), effect, impression, why)
}

// handOut gives an agent the first row that matches, once in each state. Its
// level must be below the event's, unless it is the event's own participant
// and no other event has it.
func (m *Manager) handOut(in *Instance, a *state.Actor) {
	k, level, l := m.KindOf(in), m.StateOf(in).Level, in.listener(a)
	run := m.scheduler.RunOf(a)
	heldByEvent := run != nil && run.Event != 0
	if l.Handed || heldByEvent && run.Event == in.ID {
		return
	}
	notes := m.startHandout(in, a)
	if a.Level >= level && !a.Controlled && (!l.Own || heldByEvent) {
		if notes != nil {
			notes.Outranked = true
		}
		return
	}
	m.frameOf(in)
	for i := range k.Rows {
		if row := &k.Rows[i]; !inState(row.States, in.State) || !m.matches(a, i, row, notes) {
			continue
		}
		if !m.isWilling(in, a) {
			m.invite(in, a, m.rowWords(&k.Rows[i], a))
			return
		}
		err := m.give(in, a, i)
		if err == nil {
			in.Acting++
			m.Decisions++
			l.Handed, l.Own = true, true
			m.noteHanded(notes)
		} else if notes != nil {
			notes.Lacks = err.Error()
		}
		return
	}
}

// rowWords says what a row has someone do.
func (m *Manager) rowWords(row *Row, a *state.Actor) string {
	if row.Tree != nil {
		return row.Tree.Title
	}
	return m.scheduler.Activity(agents.Version{Class: m.world.Model.Class(agents.EventType, m.world.Rules[row.Rule].Name), Actor: a.ID}, nil)
}

var errNobodyBound = errors.New("its with: gives nothing that could take part")

func inState(states []int, state int) bool { return states == nil || slices.Contains(states, state) }

func (m *Manager) give(in *Instance, a *state.Actor, index int) error {
	k := m.KindOf(in)
	row := &k.Rows[index]
	order := action.Order{Level: m.StateOf(in).Level, Event: in.ID, Row: index, Because: k.Name}
	if row.Tree != nil {
		m.casting.members = append(m.casting.members[:0], a.ID)
		order.Tree, order.Members, order.Random = row.Tree, m.casting.members, &in.Random
		m.scheduler.Start(order)
		return nil
	}
	choice := agents.Choice{Rule: row.Rule}
	for _, b := range row.With {
		v, _ := m.frame.Eval(b.Value)
		if v.Kind != expr.Ref || state.ID(v.Ref) == a.ID {
			return errNobodyBound
		}
		choice.With[b.Slot] = state.ID(v.Ref)
	}
	// An agent that cannot find what the rule needs is asked again later.
	return m.scheduler.Give(a, choice, order, false)
}
