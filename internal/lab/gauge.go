package lab

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/stories"

	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// gauge takes one measure's readings in one run. It changes nothing in the run.
type gauge struct {
	*scenario.Measure
	draws   random.Stream
	tallies []tally
	// next is the tick of the next timed reading. waiting holds the samples still to be read, oldest first.
	next      int32
	waiting   []sample
	occasions int
	// finished is set once the run has reached the measure's end. failure says why the measure has no value,
	// and fault is the first problem that the scenario itself met.
	finished bool
	failure  string
	fault    string
}

// sample is one reading that is yet to be taken.
type sample struct {
	occasion, at int32
	self         state.ID
	slots        [scenario.WasSlot + 1]expr.Value
}

func newGauge(m *scenario.Measure, seed uint64) gauge {
	g := gauge{Measure: m, draws: random.For(seed, m.Key), tallies: make([]tally, m.Points()), next: m.From}
	if m.Each != nil || m.From > m.Until {
		g.next = behavior.Never
	}
	return g
}

// due gives the next tick at which read must be called.
func (g *gauge) due() int32 {
	if g.finished {
		return behavior.Never
	}
	if len(g.waiting) > 0 {
		return min(g.waiting[0].at, g.For)
	}
	return min(g.next, g.For)
}

// fail leaves the measure without a value, unless the run had already reached the measure's end.
func (g *gauge) fail(err error) {
	if !g.finished {
		g.failure = cmp.Or(g.failure, err.Error())
	}
}

func (g *gauge) eval(e *scenario.Engine, x *lang.Expression, s *sample) expr.Value {
	frame := e.Scheduler.NewFrame()
	frame.Self, frame.Lead, frame.Slots, frame.Random = s.self, s.self, s.slots[:], &g.draws
	frame.Watching = true
	v := x.Eval(&frame)
	if v.Kind == expr.Failed {
		g.failure = cmp.Or(g.failure, x.Pos.Brief()+": "+v.Text)
	}
	return v
}

// enqueue queues a sample if it passes the measure's over: test, and reports whether any was queued.
// If the measure is per agent and the sample names none, it tries one for each agent.
func (g *gauge) enqueue(e *scenario.Engine, s sample) (queued bool) {
	if s.self == 0 && g.PerAgent {
		for _, a := range e.World.Actors {
			s.self = a.ID
			passed := g.enqueue(e, s)
			queued = queued || passed
		}
		return queued
	}
	if g.Over != nil {
		passes := g.eval(e, g.Over, &s)
		if !passes.True() {
			return false
		}
	}
	if g.Was != nil {
		s.slots[scenario.WasSlot] = g.eval(e, g.Was, &s)
	}
	g.waiting = append(g.waiting, s)
	return true
}

// onEntry is called as the journal gets an entry of the kind that the measure's each: names.
func (g *gauge) onEntry(e *scenario.Engine, entry *state.Entry) {
	o := g.Each
	s := sample{occasion: entry.Time, at: entry.Time + o.After}
	name := e.World.Blocks.Plain(cmp.Or(entry.Story, entry.Rule, entry.Event, entry.Room, entry.About))
	inTime := entry.Time >= g.From && entry.Time <= g.Until && s.at <= g.For
	matches := slices.Contains(o.Names, name) && (o.State == "" || entry.State == o.State)
	hasEnough := o.First > 0 && g.occasions == o.First
	if !inTime || !matches || hasEnough {
		return
	}
	if a := e.World.Actor(e.Find(entry.Agent)); a != nil && o.Kind != "event" {
		s.self = a.ID
		if entry.Rule != "" {
			run := e.Scheduler.RunOf(a)
			copy(s.slots[:], run.Slots[:len(run.Tree.Roles)])
		}
	}
	if entry.Story != "" {
		finished := stories.Of(e.World).Finished
		for slot, id := range finished[len(finished)-1].Cast {
			s.slots[slot] = expr.RefOf(id)
		}
	}
	queued := g.enqueue(e, s)
	if queued {
		g.occasions++
	}
}

// read takes the readings that are due, between two ticks.
func (g *gauge) read(e *scenario.Engine) {
	now := e.World.Now
	if g.next <= now {
		g.enqueue(e, sample{occasion: now, at: now})
		g.next += g.Every
		if g.Every == 0 || g.next > g.Until {
			g.next = behavior.Never
		}
	}
	taken := 0
	for ; taken < len(g.waiting) && g.waiting[taken].at <= now; taken++ {
		s, point := &g.waiting[taken], 0
		if s.self != 0 && !e.World.Exists(s.self) {
			continue // removed since the occasion
		}
		if g.Bin > 0 {
			point = int((s.occasion + g.Bin - 1) / g.Bin)
		}
		x, y := g.eval(e, g.Value, s).Num, 0.0
		if g.Second != nil {
			y = g.eval(e, g.Second, s).Num
		}
		if point < len(g.tallies) {
			g.tallies[point].add(x, y)
		}
	}
	if faults := e.World.Journal.Faults; len(faults) > 0 && !g.finished && g.fault == "" {
		g.fault = faults[0].Brief() + ": " + faults[0].Message
	}
	g.waiting = slices.Delete(g.waiting, 0, taken)
	g.finished = now >= g.For
}

func (g *gauge) reading() Reading {
	r := Reading{Points: make([]*float64, len(g.tallies)), Missing: g.failure, Fault: g.fault}
	if g.failure != "" {
		return r
	}
	for i := range r.Points {
		// A point outside from: and until: has no value. A count of 0 there would claim that nothing happened.
		end := int32(i) * g.Bin
		if g.Bin > 0 && (end < g.From || end-g.Bin >= g.Until) {
			r.Missing = cmp.Or(r.Missing, "some points are outside its from: and until:")
			continue
		}
		x, missing := g.tallies[i].value(g.Statistic)
		if missing == "" {
			r.Points[i] = &x
		}
		r.Missing = cmp.Or(r.Missing, missing)
	}
	return r
}
