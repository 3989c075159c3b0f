package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// Manager runs all events. It implements state.Events.
type Manager struct {
	*Definitions
	// Live is in order of starting.
	Live []*Instance
	// Decisions counts the states entered, rows handed out and groups cast. It is only for measuring.
	Decisions int `state:"scratch"`

	world     *state.World      `state:"wiring"`
	scheduler *action.Scheduler `state:"wiring"`
	pending   []Trigger
	// plans are the triggers that wait for their time, the soonest first.
	plans       []Plan
	invitations []Invitation
	timers      []timer // by kind
	// subscribers and stirred are by room: who hears its news from anywhere, and when it last had any.
	subscribers [][]*state.Actor `state:"wiring"`
	stirred     []int32
	// near has, for each agent, those whom it has met and can still see.
	near *state.PerAgent[[]state.ID]
	// meets says whether any priming waits for a meeting.
	meets bool `state:"wiring"`

	scratch `state:"scratch"`
}

type scratch struct {
	frame lang.Frame
	// current is the live event whose turn it is, if any.
	current  *Instance
	hearers  []int32
	turns    random.Turns
	audience []*state.Actor
	casting  casting
	spare    []*Instance
	// followed is shown in the window, so it is not reused once it is over.
	followed *Instance
	// bound holds the With of the pending triggers, and with that of the one being made.
	bound, with []state.Var
}

// timer is when a kind of event next happens by itself.
type timer struct {
	next   int32
	random random.Stream
}

// NewManager gives a world a manager with no live event.
func NewManager(definitions *Definitions, scheduler *action.Scheduler) *Manager {
	w := scheduler.World
	m := &Manager{
		Definitions: definitions, world: w, scheduler: scheduler, timers: make([]timer, len(definitions.Kinds)),
		subscribers: make([][]*state.Actor, len(w.Rooms)), stirred: make([]int32, len(w.Rooms)), near: state.NewPerAgent[[]state.ID](w),
	}
	m.frame = scheduler.NewFrame()
	m.meets = slices.ContainsFunc(m.Primings, func(p Priming) bool { return p.On == OnMeeting })
	for i := range m.Kinds {
		m.timers[i].random = random.For(w.Seed, "event "+m.Kinds[i].Name)
	}
	w.Events = m
	w.Add(m)
	w.OnStart(m.subscribe)
	w.OnEnter = append(w.OnEnter, m.primeOnEntering)
	w.OnMeet = append(w.OnMeet, m.primeOnMeeting)
	w.OnLeave = append(w.OnLeave, m.forgetMeetings)
	w.OnRemove = append(w.OnRemove, m.forget)
	w.OnReload = append(w.OnReload, m.followEdit)
	w.Reasons = append(w.Reasons, m.expectations)
	scheduler.OnFree = append(scheduler.OnFree, m.stir)
	scheduler.OnEnd = append(scheduler.OnEnd, m.runEnded)
	return m
}

// Start times a new world's first events, and primes the agents where they start.
func (m *Manager) Start() {
	for i := range m.Kinds {
		m.setFirstTimer(i)
	}
	for _, a := range m.world.Actors {
		if m.world.Present(a) {
			m.primeOnEntering(a)
		}
	}
}

// forget lets go of a thing or an agent that is about to be removed. An event that happens there stays on its tile.
func (m *Manager) forget(id state.ID) {
	for _, in := range m.Live {
		in.Audience = slices.DeleteFunc(in.Audience, func(l Listener) bool { return l.Agent == id })
		if state.ID(in.At.Ref) == id {
			in.At = state.Pinpoint(in.Room, in.Cell)
		}
	}
	if a := m.world.Actor(id); a != nil {
		m.unsubscribe(a)
	}
}

func (m *Manager) setFirstTimer(kind int) {
	k, p := &m.Kinds[kind], &m.timers[kind]
	m.frame.Home = k.Block
	p.next = m.after(0, &k.Start, &p.random, 0)
	if k.Start.Source == "" || p.next < m.world.Now {
		p.next = m.after(m.world.Now, &k.Every, &p.random, 0)
	}
}

// after draws a duration and adds it to a time. With no duration it gives Never.
func (m *Manager) after(from int32, duration *lang.Duration, r *random.Stream, event state.ID) int32 {
	if duration.Source == "" {
		return behavior.Never
	}
	m.frame.Self, m.frame.Event, m.frame.Random = 0, event, r
	ticks, ok := duration.Draw(&m.frame)
	if !ok {
		return behavior.Never
	}
	return behavior.After(from, ticks)
}

func (m *Manager) frameOf(in *Instance) *lang.Frame {
	m.frame.Self, m.frame.Event, m.frame.Random = 0, in.ID, &in.Random
	return &m.frame
}

// Tick starts the events that are due, lets each live one evolve, and spreads their news.
func (m *Manager) Tick() {
	now := m.world.Now
	for i := range m.timers {
		if p := &m.timers[i]; p.next <= now {
			m.frame.Home = m.Kinds[i].Block
			p.next = max(m.after(now, &m.Kinds[i].Every, &p.random, 0), now+1)
			if m.world.IsOpen(m.Kinds[i].Space, m.Kinds[i].Block) {
				// It always has a place, and past the limit it waits for its next time.
				_ = m.Trigger(Trigger{Event: i})
			}
		}
	}
	m.triggerPlans()
	if len(m.Live) == 0 && len(m.pending) == 0 {
		m.bound = m.bound[:0]
		return
	}
	for _, in := range m.Live {
		m.current = in
		m.evolve(in)
	}
	m.sweep()
	for i := range m.pending {
		m.start(&m.pending[i])
	}
	m.pending, m.bound = m.pending[:0], m.bound[:0]
	for _, in := range m.Live {
		m.current = in
		m.spread(in)
		if m.hasNews(in) {
			m.inform(in)
		}
		// An event acts before its agents do, so that all of them see it the same.
		if in.OwnRun != state.NoRun {
			m.scheduler.TickActorless(in.OwnRun)
		}
		if m.isSpent(in) {
			m.finish(in)
		}
	}
	m.sweep()
}

func (m *Manager) sweep() {
	m.current = nil
	m.Live = slices.DeleteFunc(m.Live, func(in *Instance) bool {
		if in.over && in == m.followed {
			in.EndsAt = m.world.Now
		} else if in.over {
			m.spare = append(m.spare, in)
		}
		return in.over
	})
}

// Follow finds a live event for the window to show. When that event is over it can still be found,
// as it was at EndsAt, until another is followed. It changes nothing in the run.
func (m *Manager) Follow(id state.ID) (in *Instance, over bool) {
	if live := m.Find(id); live != nil {
		m.followed = live
	}
	if m.followed == nil || m.followed.ID != id {
		return nil, false
	}
	return m.followed, m.followed.over
}

func (m *Manager) log(in *Instance, change, reason string) { m.world.Log(m.entry(in, change, reason)) }

func (m *Manager) entry(in *Instance, change, reason string) state.Entry {
	w := m.world
	entry := state.Entry{
		Kind: "event", Event: m.KindOf(in).Name, State: change, Reason: reason,
		About: w.NameOf(state.ID(in.At.Ref)), Room: w.NameOf(in.Room),
	}
	if change == "start" {
		entry.Agent = w.NameOf(in.By)
	}
	if current := m.StateOf(in); current.News != nil && change == cmp.Or(current.Name, "start") {
		if news, ok := m.frameOf(in).Eval(current.News); ok {
			entry.Text = news.Text
		}
	}
	return entry
}
