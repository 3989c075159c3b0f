package lab

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/engine"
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
	// next is when it reads by the clock, and waiting are readings whose occasion has come, oldest first.
	next      int32
	waiting   []sample
	occasions int
	// finished says that its run has reached the measure's end, and failure why it has no value.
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

func (g *gauge) due() int32 {
	if g.finished {
		return behavior.Never
	} else if len(g.waiting) > 0 {
		return min(g.waiting[0].at, g.For)
	}
	return min(g.next, g.For)
}

// failAfter spoils a measure whose run went wrong before its end.
func (g *gauge) failAfter(err error) {
	if !g.finished {
		g.failure = cmp.Or(g.failure, err.Error())
	}
}

func (g *gauge) eval(e *engine.Engine, x *state.Expression, s *sample) expr.Value {
	frame := e.Scheduler.NewFrame()
	frame.Self, frame.Lead, frame.Slots, frame.Random = s.self, s.self, s.slots[:], &g.draws
	v := x.Eval(&frame)
	if v.Kind == expr.Failed {
		g.failure = cmp.Or(g.failure, x.Pos.Brief()+": "+v.Text)
	}
	return v
}

// admit queues a sample for one agent, or with none for all that the measure is of.
func (g *gauge) admit(e *engine.Engine, s sample) (admitted bool) {
	for i := 0; s.self == 0 && g.PerAgent && i < len(e.World.Actors); i++ {
		own := s
		own.self = e.World.Actors[i].ID
		admitted = g.admit(e, own) || admitted
	}
	if s.self == 0 && g.PerAgent || g.Over != nil && !g.eval(e, g.Over, &s).True() {
		return admitted
	}
	if g.Was != nil {
		s.slots[scenario.WasSlot] = g.eval(e, g.Was, &s)
	}
	g.waiting = append(g.waiting, s)
	return true
}

// hear is told of an entry of the occasion's kind, as it is made.
func (g *gauge) hear(e *engine.Engine, entry *state.Entry) {
	o, s := g.Each, sample{occasion: entry.Time, at: entry.Time + g.Each.After}
	name := e.World.Blocks.Plain(cmp.Or(entry.Rule, entry.Event, entry.Room, entry.About))
	if entry.Time < g.From || entry.Time > g.Until || s.at > g.For || !slices.Contains(o.Names, name) ||
		o.State != "" && entry.State != o.State || o.First > 0 && g.occasions == o.First {
		return
	}
	if a := e.World.Actor(e.Find(entry.Agent)); a != nil && o.Kind != "event" {
		s.self = a.ID
		if entry.Rule != "" {
			run := e.Scheduler.RunOf(a)
			copy(s.slots[:], run.Slots[:len(run.Tree.Roles)])
		}
	}
	if g.admit(e, s) {
		g.occasions++
	}
}

// read takes the readings that are due, between two ticks.
func (g *gauge) read(e *engine.Engine) {
	now := e.World.Now
	if g.next <= now {
		g.admit(e, sample{occasion: now, at: now})
		g.next += g.Every
		if g.Every == 0 || g.next > g.Until {
			g.next = behavior.Never
		}
	}
	taken := 0
	for ; taken < len(g.waiting) && g.waiting[taken].at <= now; taken++ {
		s, point := &g.waiting[taken], 0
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
	g.waiting, g.finished = slices.Delete(g.waiting, 0, taken), now >= g.For
}

func (g *gauge) reading() Reading {
	r := Reading{Points: make([]*float64, len(g.tallies)), Missing: g.failure, Fault: g.fault}
	for i := 0; i < len(r.Points) && g.failure == ""; i++ {
		// A count is 0 where nothing happened, but not where nobody looked.
		if end := int32(i) * g.Bin; g.Bin > 0 && (end < g.From || end-g.Bin >= g.Until) {
			r.Missing = cmp.Or(r.Missing, "some points are outside its from: and until:")
		} else if x, missing := g.tallies[i].value(g.Statistic); missing == "" {
			r.Points[i] = &x
		} else {
			r.Missing = cmp.Or(r.Missing, missing)
		}
	}
	return r
}

// tally sums readings up as they come. The moments follow Welford, and are written not to be fused.
type tally struct {
	n, sum, least, most float64
	meanX, meanY        float64
	xx, yy, xy          float64
}

func (t *tally) add(x, y float64) {
	t.n++
	if t.n == 1 {
		t.least, t.most = x, x
	}
	t.sum, t.least, t.most = t.sum+x, min(t.least, x), max(t.most, x)
	dx, dy := x-t.meanX, y-t.meanY
	t.meanX, t.meanY = t.meanX+dx/t.n, t.meanY+dy/t.n
	t.xx, t.yy, t.xy = t.xx+float64(dx*(x-t.meanX)), t.yy+float64(dy*(y-t.meanY)), t.xy+float64(dx*(y-t.meanY))
}

// largestReading leaves room to square and sum a million of them.
const largestReading = 1e100

func (t *tally) value(s scenario.Statistic) (x float64, missing string) {
	switch {
	case s == scenario.Sum:
		x = t.sum
	case t.n == 0:
		return 0, "there was nothing to read"
	case s == scenario.Mean:
		x = t.meanX
	case s == scenario.Min:
		x = t.least
	case s == scenario.Max:
		x = t.most
	case t.xx == 0 || t.yy == 0:
		return 0, "one side of the correlation never varied"
	default:
		x = t.xy / math.Sqrt(t.xx) / math.Sqrt(t.yy)
	}
	if !(math.Abs(x) <= largestReading) {
		return 0, "the value is too large"
	}
	return x, ""
}
