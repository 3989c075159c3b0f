package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/action"
	"github.com/limbic/limbic/internal/behavior"
	"github.com/limbic/limbic/internal/random"
	"github.com/limbic/limbic/internal/stage"
)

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
	// followed is on show, so it is not used again once it is over.
	followed *Instance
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
	p.next = d.after(0, &k.Start, &p.random, 0)
	if k.Start.Source == "" || p.next < d.stage.Now {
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
		if in.over && in == d.followed {
			in.EndsAt = d.stage.Now
		} else if in.over {
			d.spare = append(d.spare, in)
		}
		return in.over
	})
}

// Follow finds a live event. Until another is followed it also finds that one when it is over,
// as it was left at EndsAt. It changes nothing in the run.
func (d *Desk) Follow(id stage.ID) (in *Instance, over bool) {
	if live := d.Find(id); live != nil {
		d.followed = live
	}
	if d.followed == nil || d.followed.ID != id {
		return nil, false
	}
	return d.followed, d.followed.over
}

func (d *Desk) log(in *Instance, state, reason string) { d.stage.Log(d.entry(in, state, reason)) }

func (d *Desk) entry(in *Instance, state, reason string) stage.Entry {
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
	return entry
}
