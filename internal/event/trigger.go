package event

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/world"
)

// mostLive is the most events at one time, unless there are more agents than that.
const mostLive = 10_000

// Trigger implements action.Events. The event starts on the next tick, unless
// the same one is live at the same place by then.
func (d *Desk) Trigger(t action.Trigger) error {
	k := &d.Kinds[t.Event]
	atTriggerer := t.At.Kind == expr.Nil && len(k.Places) == 0
	if atTriggerer {
		t.At = expr.RefOf(t.By)
	}
	if t.At.Kind == expr.Nil && len(k.Places) == 0 {
		t.At = d.regionalPlace(k)
	}
	if t.At.Kind != expr.Nil {
		tile, ok := d.stage.Locate(t.At)
		if !ok {
			return fmt.Errorf("%s cannot happen at %s, which is not on the map", k.Name, d.stage.NameOf(stage.ID(t.At.Ref)))
		}
		// An agent who is named is itself the place. A triggerer only marks the spot.
		if id := stage.ID(t.At.Ref); atTriggerer && d.stage.Is(id, stage.Agent) {
			t.At = stage.Pinpoint(d.stage.RoomOf(id), d.stage.Grid.Cell(tile))
		}
	}
	if most := max(mostLive, len(d.stage.Actors)); len(d.Live)+len(d.pending) >= most {
		return fmt.Errorf("%d events are live or about to be, which is the limit", most)
	}
	for _, v := range t.With {
		if stage.FindVar(k.Vars, v.Name) == nil && !d.stage.Is(stage.ID(v.Value.Ref), stage.Agent) {
			return fmt.Errorf("the role %s of %s needs an agent", v.Name, k.Name)
		}
	}
	d.bound = append(d.bound, t.With...)
	t.With = slices.Clip(d.bound[len(d.bound)-len(t.With):])
	d.pending = append(d.pending, t)
	return nil
}

// Nearest implements action.Events.
func (d *Desk) Nearest(kinds []int, at, by stage.ID, block int32) int {
	s := d.stage
	room := s.RoomOf(cmp.Or(at, by))
	if room >= stage.FirstInBlock && (at != 0 || len(kinds) > 1) {
		block = s.BlockOf(room)
	}
	for _, kind := range kinds {
		if len(kinds) == 1 || room != 0 && d.Kinds[kind].Space.Holds(s.Entities[room].Space) {
			return kind + int(block*s.Blocks.Events)
		}
	}
	return -1
}

// regionalPlace stands in for the place of an event that has none and no triggerer.
func (d *Desk) regionalPlace(k *Kind) expr.Value {
	rooms := d.stage.Rooms
	if region := k.States[0].Region; len(region) > 0 {
		return expr.RefOf(rooms[region[0]])
	}
	return expr.RefOf(rooms[d.stage.Blocks.Room(min(1, len(rooms)-1), k.Block)])
}

// LiveAt reports whether a kind of event is happening at a place. Two spots in
// one room are one place, but outside all rooms only when in sight of each other.
func (d *Desk) LiveAt(kind int, place expr.Value) bool {
	s := d.stage
	tile, _ := s.Locate(place)
	return slices.ContainsFunc(d.Live, func(in *Instance) bool {
		return in.Kind == kind && in.At.Ref == place.Ref && (stage.ID(place.Ref) != s.Rooms[world.Outside] || s.InSight(tile, s.Grid.Tile(in.Cell)))
	})
}

func (d *Desk) start(t *action.Trigger) {
	s, k, p := d.stage, &d.Kinds[t.Event], &d.plans[t.Event]
	at := t.At
	if n := len(k.Places); at.Kind == expr.Nil && n > 0 {
		for i, first := 0, p.random.Below(n); i < n && (i == 0 || d.LiveAt(t.Event, at)); i++ {
			at = expr.RefOf(k.Places[(first+i)%n])
		}
	}
	tile, onMap := s.Locate(at)
	if !onMap || d.LiveAt(t.Event, at) {
		return
	}
	in := d.spareInstance()
	*in = Instance{
		Due: in.Due[:0], Bound: in.Bound[:0], Audience: in.Audience[:0], Groups: in.Groups[:0], Patch: in.Patch,
		ID: s.NewEventID(), Kind: t.Event, At: at, Cell: s.Grid.Cell(tile), Room: s.RoomOf(stage.ID(at.Ref)), By: t.By,
		Started: s.Now, Vars: append(in.Vars[:0], k.Vars...), Random: random.Stream(p.random.Uint64()), OwnRun: stage.NoRun,
	}
	s.Renew(&in.Patch, k.Name, in.Cell)
	if in.Room == 0 {
		in.Room = s.Rooms[s.Grid.Room(in.Cell)]
	}
	for _, v := range t.With {
		if own := stage.FindVar(in.Vars, v.Name); own != nil {
			*own = v.Value
		} else {
			in.Bound = append(in.Bound, v)
		}
	}
	d.Live = append(d.Live, in)
	in.EndsAt = d.after(s.Now, &k.Lasts, &in.Random, in.ID)
	d.log(in, "start", "")
	d.enter(in, 0)
}

// spareInstance gives one that is over, whose slices can be used again.
func (d *Desk) spareInstance() *Instance {
	n := len(d.spare) - 1
	if n < 0 {
		return &Instance{}
	}
	in := d.spare[n]
	d.spare = d.spare[:n]
	return in
}
