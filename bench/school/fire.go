package school

import (
	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
)

const (
	unlit fsm.ID = iota
	low
	medium
	high
	smoking
)

const (
	breaksOutAt  = 28 * second
	shortestStay = 25 * second
	smokesFor    = 14 * second
	firstHeat    = 10
	mostHeat     = 120
	smokeTiles   = 3
	spreadEvery  = 4
)

type fire struct {
	fsm.Machine
	school *School
	at     expr.Value
	heat   float64
	flames event.Patch

	lit, entered int32
	// memory is how minds know it, and unseenBy has those who have not seen it in its present state.
	memory   agents.Thing
	unseenBy []*person
}

func newFire(s *School) *fire {
	f := &fire{school: s, at: s.place("WasteBin")}
	f.Define(unlit, fsm.State{Handle: f.catch})
	f.Define(low, f.burning(fireIsLow, 1.5, 30, medium))
	f.Define(medium, f.burning(fireIsMedium, 3.2, 65, high))
	f.Define(high, f.burning(fireIsHigh, 1.5, mostHeat+1, high))
	f.Define(smoking, f.smoking())
	f.Change(unlit)
	s.post.SendAfter(breaksOutAt, &f.Machine, ignite)
	return f
}

func (f *fire) catch(m fsm.Message) bool {
	if m != ignite {
		return false
	}
	w := f.school.world
	tile, _ := w.Locate(f.at)
	f.heat, f.lit = firstHeat, w.Now
	f.memory = agents.Thing{
		ID: w.NewEventID(), Class: w.Model.Class(agents.EventType, "Fire"), Place: w.RoomOf(state.ID(f.at.Ref)), X: int16(tile.X), Y: int16(tile.Y),
	}
	f.flames.Renew(w, w.Blocks.Prefix(f.school.block)+"Fire", w.Grid.Cell(tile))
	f.flames.SetBlocking(w, true)
	f.Change(low)
	return true
}

// burning gains so much heat a second, and gets worse once it is hot and old enough.
func (f *fire) burning(news fsm.Message, gain, worseAt float64, worse fsm.ID) fsm.State {
	s := f.school
	spread := func() { f.spread(int(max((f.heat-12)/3.5, 1))) }
	burnOn := func() {
		s.decisions++
		s.post.Remind(second, &f.Machine, timeIsUp)
	}
	return fsm.State{
		Enter: func() {
			f.announce(news)
			spread()
			burnOn()
		},
		Update: func() {
			switch {
			case f.heat <= 0:
				f.Change(smoking)
			case f.heat >= worseAt && s.world.Now-f.entered >= shortestStay:
				f.Change(worse)
			default:
				spread()
				f.beSeen()
			}
		},
		Handle: func(m fsm.Message) bool {
			if m == timeIsUp {
				f.warm(gain)
				burnOn()
			}
			return m == timeIsUp
		},
	}
}

func (f *fire) smoking() fsm.State {
	s := f.school
	return fsm.State{
		Enter: func() {
			f.announce(fireIsOut)
			f.flames.SetBlocking(s.world, false)
			s.post.Remind(smokesFor, &f.Machine, timeIsUp)
		},
		Update: func() {
			f.spread(smokeTiles)
			f.beSeen()
		},
		Handle: func(m fsm.Message) bool {
			if m == timeIsUp {
				f.Change(unlit)
			}
			return m == timeIsUp
		},
		Exit: func() {
			// An event's cast take up their lives on the tick after it ends.
			for _, p := range s.people {
				s.post.SendAfter(1, &p.Machine, allClear)
			}
		},
	}
}

func (f *fire) announce(news fsm.Message) {
	f.school.decisions++
	f.entered = f.school.world.Now
	f.unseenBy = append(f.unseenBy[:0], f.school.people...)
	for _, p := range f.school.people {
		f.school.post.Send(&p.Machine, news)
	}
}

// beSeen has each person remember the fire on first seeing it in a state, as no event can help doing.
func (f *fire) beSeen() {
	w := f.school.world
	if (w.Now-f.entered)%lookEvery != 0 {
		return
	}
	tile, left := w.Grid.Tile(f.flames.Centre), f.unseenBy[:0]
	for _, p := range f.unseenBy {
		if w.SeesTile(p.actor, tile) {
			w.Mind(p.actor).Experience(f.memory, w.Appearance(state.ID(f.at.Ref), p.actor.ID), nil, nil, agents.Cause{Way: agents.Saw, Who: f.memory.ID})
		} else {
			left = append(left, p)
		}
	}
	f.unseenBy = left
}

func (f *fire) spread(tiles int) {
	if w := f.school.world; (w.Now-f.lit)%spreadEvery == 0 {
		f.flames.Resize(w, tiles)
	}
}

// warm adds heat, or takes it away.
func (f *fire) warm(by float64) {
	f.school.decisions++
	f.heat = min(f.heat+by, mostHeat)
}

// reach is how many steps away its heat keeps those who fight it.
func (f *fire) reach() int32 { return 1 + int32(f.heat/30) }
