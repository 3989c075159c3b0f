package event

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/expr"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/world"
)

// mostLive is the most events at one time, unless there are more agents than that.
const mostLive = 10_000

// Desk runs all events. It implements action.Events and stage.Events.
type Desk struct {
	*Programme
	// Live is in order of starting.
	Live []*Instance
	// Decisions counts the states entered, rows handed out and groups cast. It is only for measuring.
	Decisions int

	stage    *stage.Stage
	director *action.Director
	pending  []action.Trigger
	plans    []plan // by kind
	// boards are by room, and stirred is when each last had news.
	boards  []board
	stirred []int32
	// meets says whether any priming waits for a meeting.
	meets bool

	frame    stage.Frame
	audience []*stage.Actor
	casting  casting
	spare    []*Instance
	// bound holds the With of those that are pending.
	bound []stage.Var
}

// plan is when a kind of event next happens by itself.
type plan struct {
	next   int32
	random random.Stream
}

// NewDesk makes a desk with no live event, and attaches it to a director and its stage.
func NewDesk(programme *Programme, director *action.Director) *Desk {
	s := director.Stage
	d := &Desk{Programme: programme, stage: s, director: director, frame: director.NewFrame()}
	director.Events, s.Events = d, d
	d.openBoards()
	d.meets = slices.ContainsFunc(d.Primings, func(p Priming) bool { return p.On == OnMeeting })
	d.plans = make([]plan, len(d.Kinds))
	for i := range d.Kinds {
		d.plans[i].random = random.For(s.Seed, "event "+d.Kinds[i].Name)
	}
	return d
}

// Open plans the first events, and primes the agents where they start.
func (d *Desk) Open() {
	for i := range d.Kinds {
		d.planFirst(i)
	}
	for i := range d.stage.Actors {
		if a := &d.stage.Actors[i]; d.stage.Present(a) {
			d.Entered(a)
		}
	}
}

func (d *Desk) planFirst(kind int) {
	k, p := &d.Kinds[kind], &d.plans[kind]
	d.frame.Home = k.Block
	if p.next = d.after(0, &k.Start, &p.random, 0); k.Start.Source == "" || p.next < d.stage.Now {
		p.next = d.after(d.stage.Now, &k.Every, &p.random, 0)
	}
}

// after draws a duration and adds it to a time. With no duration it gives Never.
func (d *Desk) after(from int32, duration *stage.Duration, r *random.Stream, event stage.ID) int32 {
	if duration.Source == "" {
		return behavior.Never
	}
	d.frame.Self, d.frame.Event, d.frame.Random = 0, event, r
	ticks, ok := duration.Draw(&d.frame)
	if !ok {
		return behavior.Never
	}
	return behavior.After(from, ticks)
}

func (d *Desk) frameOf(in *Instance) *stage.Frame {
	d.frame.Self, d.frame.Event, d.frame.Random = 0, in.ID, &in.Random
	return &d.frame
}

// Trigger implements action.Events. The event starts on the next tick, unless
// the same one is live at the same place by then.
func (d *Desk) Trigger(t action.Trigger) error {
	k := &d.Kinds[t.Event]
	if t.At.Kind == expr.Nil && len(k.Places) == 0 {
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
		// It stays where the agent stood.
		if id := stage.ID(t.At.Ref); d.stage.Is(id, stage.Agent) {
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

// Tick starts the events that are due, lets each live one evolve, and spreads their news.
func (d *Desk) Tick() {
	now := d.stage.Now
	for i := range d.plans {
		if p := &d.plans[i]; p.next <= now {
			d.frame.Home = d.Kinds[i].Block
			p.next = max(d.after(now, &d.Kinds[i].Every, &p.random, 0), now+1)
			if d.stage.IsOpen(d.Kinds[i].Space, d.Kinds[i].Block) {
				// It always has a place, and past the limit it waits for its next time.
				_ = d.Trigger(action.Trigger{Event: i})
			}
		}
	}
	d.fetchLive()
	for _, in := range d.Live {
		d.evolve(in)
	}
	d.sweep()
	for i := range d.pending {
		d.start(&d.pending[i])
	}
	d.pending, d.bound = d.pending[:0], d.bound[:0]
	for _, in := range d.Live {
		d.spread(in)
		if d.hasNews(in) {
			d.inform(in)
		}
		// An event acts before its agents do, so that all of them see it the same.
		if in.OwnRun != stage.NoRun {
			d.director.TickActorless(in.OwnRun)
		}
		if d.isSpent(in) {
			d.finish(in)
		}
	}
	d.sweep()
}

func (d *Desk) sweep() {
	d.Live = slices.DeleteFunc(d.Live, func(in *Instance) bool {
		if in.over {
			d.spare = append(d.spare, in)
		}
		return in.over
	})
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
	if s.Renew(&in.Patch, k.Name, in.Cell); in.Room == 0 {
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

func (d *Desk) log(in *Instance, state, reason string) {
	s := d.stage
	entry := stage.Entry{
		Kind: "event", Event: d.KindOf(in).Name, State: state, Reason: reason,
		About: s.NameOf(stage.ID(in.At.Ref)), Room: s.NameOf(in.Room),
	}
	if state == "start" {
		entry.Agent = s.NameOf(in.By)
	}
	if current := d.StateOf(in); current.News != nil && state == cmp.Or(current.Name, "start") {
		if news, ok := d.frameOf(in).Eval(current.News); ok {
			entry.Text = news.Text
		}
	}
	s.Log(entry)
}
