package event

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// mostLive is the most events at one time, unless there are more agents than that.
const mostLive = 10_000

// Trigger asks for an event to start on the next tick.
type Trigger struct {
	Event int
	// At is nil for the event's own place, or else the triggerer's.
	At   expr.Value
	By   state.ID
	With []state.Var
}

// Trigger starts an event on the next tick, unless the same one is live at the same place by then.
func (m *Manager) Trigger(t Trigger) error {
	if err := m.settle(&t); err != nil {
		return err
	}
	m.bound = append(m.bound, t.With...)
	t.With = slices.Clip(m.bound[len(m.bound)-len(t.With):])
	m.pending = append(m.pending, t)
	return nil
}

// settle checks a trigger, and gives it a place unless its event has places of its own.
func (m *Manager) settle(t *Trigger) error {
	k := &m.Kinds[t.Event]
	atTriggerer := t.At.Kind == expr.Nil && !k.hasPlaces()
	if atTriggerer {
		t.At = expr.RefOf(t.By)
	}
	if t.At.Kind == expr.Nil && !k.hasPlaces() {
		t.At = m.regionalPlace(k)
	}
	if t.At.Kind != expr.Nil {
		tile, ok := m.world.Locate(t.At)
		if !ok {
			return fmt.Errorf("%s cannot happen at %s, which is not on the map", k.Name, m.world.NameOf(state.ID(t.At.Ref)))
		}
		// An agent who is named is itself the place. A triggerer only marks the spot.
		if id := state.ID(t.At.Ref); atTriggerer && m.world.Is(id, state.Agent) {
			t.At = state.Pinpoint(m.world.RoomOf(id), m.world.Grid.Cell(tile))
		}
	}
	if most := max(mostLive, len(m.world.Actors)); len(m.Live)+len(m.pending)+len(m.plans) >= most {
		return fmt.Errorf("%d events are live or about to be, which is the limit", most)
	}
	for _, v := range t.With {
		if state.FindVar(k.Vars, v.Name) == nil && !m.world.Is(state.ID(v.Value.Ref), state.Agent) {
			return fmt.Errorf("the role %s of %s needs an agent", v.Name, k.Name)
		}
	}
	return nil
}

// nearest picks, of several placed scenarios' events of one name, the one whose scenario holds the
// place or else the triggerer. It gives -1 when none does.
func (m *Manager) nearest(kinds []int, at, by state.ID, block int32) int {
	w := m.world
	room := w.RoomOf(cmp.Or(at, by))
	if room >= state.FirstInBlock && (at != 0 || len(kinds) > 1) {
		block = w.BlockOf(room)
	}
	for _, kind := range kinds {
		if len(kinds) == 1 || room != 0 && m.Kinds[kind].Space.Holds(w.Entities[room].Space) {
			return w.Blocks.Event(kind, block)
		}
	}
	return -1
}

// regionalPlace stands in for the place of an event that has none and no triggerer.
func (m *Manager) regionalPlace(k *Kind) expr.Value {
	rooms := m.world.Rooms
	if region := k.States[0].Region; len(region) > 0 {
		return expr.RefOf(rooms[region[0]])
	}
	return expr.RefOf(rooms[m.world.Blocks.Room(min(1, len(rooms)-1), k.Block)])
}

// LiveAt reports whether a kind of event is happening at a place. Two spots in
// one room are one place, but outside all rooms only when in sight of each other.
func (m *Manager) LiveAt(kind int, place expr.Value) bool {
	w := m.world
	tile, _ := w.Locate(place)
	return slices.ContainsFunc(m.Live, func(in *Instance) bool {
		return in.Kind == kind && in.At.Ref == place.Ref && (state.ID(place.Ref) != w.Rooms[grid.Outside] || w.InSight(tile, w.Grid.Tile(in.Cell)))
	})
}

// drawPlace draws one of a kind's places. If that has been removed or has the event already, it takes the next.
func (m *Manager) drawPlace(kind int) expr.Value {
	w, k := m.world, &m.Kinds[kind]
	places := slices.Clip(k.Places)
	for i := range k.MadePlaces {
		for _, id := range w.MadeIn(k.Block) {
			if k.MadePlaces[i].fits(w, id) && k.Space.Holds(w.Entities[id].Space) && w.RoomOf(id) != 0 {
				places = append(places, id)
			}
		}
	}
	if len(places) == 0 {
		return expr.Value{}
	}
	first := m.timers[kind].random.Below(len(places))
	for i := range places {
		if id := places[(first+i)%len(places)]; w.Exists(id) && !m.LiveAt(kind, expr.RefOf(id)) {
			return expr.RefOf(id)
		}
	}
	return expr.Value{}
}

func (m *Manager) start(t *Trigger) {
	w, k, p := m.world, &m.Kinds[t.Event], &m.timers[t.Event]
	at := t.At
	if at.Kind == expr.Nil && k.hasPlaces() {
		at = m.drawPlace(t.Event)
	}
	tile, onMap := w.Locate(at)
	if !onMap || m.LiveAt(t.Event, at) {
		return
	}
	in := m.spareInstance()
	*in = Instance{
		Due: in.Due[:0], Bound: in.Bound[:0], Audience: in.Audience[:0], Groups: in.Groups[:0], Patch: in.Patch,
		ID: w.NewEventID(), Kind: t.Event, At: at, Cell: w.Grid.Cell(tile), Room: w.RoomOf(state.ID(at.Ref)), By: t.By,
		Started: w.Now, Vars: append(in.Vars[:0], k.Vars...), Random: random.Stream(p.random.Uint64()), OwnRun: state.NoRun,
	}
	in.Patch.Renew(w, k.Name, in.Cell)
	if in.Room == 0 {
		in.Room = w.Rooms[w.Grid.Room(in.Cell)]
	}
	for _, v := range t.With {
		if own := state.FindVar(in.Vars, v.Name); own != nil {
			*own = v.Value
		} else {
			in.Bound = append(in.Bound, v)
		}
	}
	m.Live = append(m.Live, in)
	in.EndsAt = m.after(w.Now, &k.Lasts, &in.Random, in.ID)
	m.log(in, "start", "")
	m.enter(in, 0)
}

// spareInstance gives one that is over, whose slices can be used again.
func (m *Manager) spareInstance() *Instance {
	n := len(m.spare) - 1
	if n < 0 {
		return &Instance{}
	}
	in := m.spare[n]
	m.spare = m.spare[:n]
	return in
}
