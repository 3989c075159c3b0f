package event

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/state"
)

// Manager runs all events. It implements action.Events and state.Events.
type Manager struct {
	*Definitions
	// Live is in order of starting.
	Live []*Instance
	// Decisions counts the states entered, rows handed out and groups cast. It is only for measuring.
	Decisions int

	world     *state.World
	scheduler *action.Scheduler
	pending   []action.Trigger
	plans     []plan // by kind
	// boards are by room, and stirred is when each last had news.
	boards  []board
	stirred []int32
	// meets says whether any priming waits for a meeting.
	meets bool

	frame    state.Frame
	audience []*state.Actor
	casting  casting
	spare    []*Instance
	// followed is on show, so it is not used again once it is over.
	followed *Instance
	// bound holds the With of those that are pending.
	bound []state.Var
}

// plan is when a kind of event next happens by itself.
type plan struct {
	next   int32
	random random.Stream
}

// NewManager makes a desk with no live event, and attaches it to a director and its stage.
func NewManager(programme *Definitions, scheduler *action.Scheduler) *Manager {
	w := scheduler.World
	m := &Manager{Definitions: programme, world: w, scheduler: scheduler, frame: scheduler.NewFrame()}
	scheduler.Events, w.Events = m, m
	m.openBoards()
	m.meets = slices.ContainsFunc(m.Primings, func(p Priming) bool { return p.On == OnMeeting })
	m.plans = make([]plan, len(m.Kinds))
	for i := range m.Kinds {
		m.plans[i].random = random.For(w.Seed, "event "+m.Kinds[i].Name)
	}
	return m
}

// Open plans the first events, and primes the agents where they start.
func (m *Manager) Open() {
	for i := range m.Kinds {
		m.planFirst(i)
	}
	for i := range m.world.Actors {
		if a := &m.world.Actors[i]; m.world.Present(a) {
			m.Entered(a)
		}
	}
}

func (m *Manager) planFirst(kind int) {
	k, p := &m.Kinds[kind], &m.plans[kind]
	m.frame.Home = k.Block
	p.next = m.after(0, &k.Start, &p.random, 0)
	if k.Start.Source == "" || p.next < m.world.Now {
		p.next = m.after(m.world.Now, &k.Every, &p.random, 0)
	}
}

// after draws a duration and adds it to a time. With no duration it gives Never.
func (m *Manager) after(from int32, duration *state.Duration, r *random.Stream, event state.ID) int32 {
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

func (m *Manager) frameOf(in *Instance) *state.Frame {
	m.frame.Self, m.frame.Event, m.frame.Random = 0, in.ID, &in.Random
	return &m.frame
}

// Tick starts the events that are due, lets each live one evolve, and spreads their news.
func (m *Manager) Tick() {
	now := m.world.Now
	for i := range m.plans {
		if p := &m.plans[i]; p.next <= now {
			m.frame.Home = m.Kinds[i].Block
			p.next = max(m.after(now, &m.Kinds[i].Every, &p.random, 0), now+1)
			if m.world.IsOpen(m.Kinds[i].Space, m.Kinds[i].Block) {
				// It always has a place, and past the limit it waits for its next time.
				_ = m.Trigger(action.Trigger{Event: i})
			}
		}
	}
	m.fetchLive()
	for _, in := range m.Live {
		m.evolve(in)
	}
	m.sweep()
	for i := range m.pending {
		m.start(&m.pending[i])
	}
	m.pending, m.bound = m.pending[:0], m.bound[:0]
	for _, in := range m.Live {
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
	m.Live = slices.DeleteFunc(m.Live, func(in *Instance) bool {
		if in.over && in == m.followed {
			in.EndsAt = m.world.Now
		} else if in.over {
			m.spare = append(m.spare, in)
		}
		return in.over
	})
}

// Follow finds a live event. Until another is followed it also finds that one when it is over,
// as it was left at EndsAt. It changes nothing in the run.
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
