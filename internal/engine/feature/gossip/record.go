package gossip

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/state"
)

// Record is the world's own record of deeds. It has only those that somebody could be wrong about:
// the ones that were lied about or misremembered, and the ones with a participant who was unaware.
type Record struct {
	// cases are newest first, and so in the order of their IDs.
	cases []Case
	// sweepAt is how many there must be before the forgotten ones are cleared out.
	sweepAt int
	// OnTell is told of each telling.
	OnTell []func(*Telling) `state:"wiring"`

	world *state.World `state:"wiring"`
	// telling is the one under way, kept here so that telling allocates nothing.
	telling Telling       `state:"scratch"`
	frame   lang.Frame    `state:"scratch"`
	slots   [2]expr.Value `state:"scratch"`
}

// Case is what happened in a deed, and each other account of it that someone has begun.
type Case struct {
	Deed state.ID
	// Truth means nothing when it is Invented.
	Truth     agents.Version
	Invented  bool
	Forgeries []Forgery
}

// Forgery is the first time that someone told a version which they did not believe.
type Forgery struct {
	agents.Version
	// By is zero for what was whispered from outside the world.
	By, To state.ID
	At     int32
	// Slip says that it was no lie.
	Slip bool
}

// Of gives a world's Record.
func Of(w *state.World) *Record { return state.ComponentOf[*Record](w) }

func newRecord(s *action.Scheduler) state.Component {
	r := &Record{world: s.World, frame: s.NewFrame()}
	s.OnDeed = append(s.OnDeed, r.noteDeed)
	return r
}

func (r *Record) search(deed state.ID) (int, bool) {
	return slices.BinarySearchFunc(r.cases, deed, func(c Case, deed state.ID) int { return cmp.Compare(c.Deed, deed) })
}

// Case gives nil for a deed that all who know of it know rightly. The pointer holds until the next tick.
func (r *Record) Case(deed state.ID) *Case {
	if i, found := r.search(deed); found {
		return &r.cases[i]
	}
	return nil
}

// IsTrue reports whether a deed happened as a version has it, so far as that version goes.
func (r *Record) IsTrue(deed state.ID, v agents.Version) bool {
	c := r.Case(deed)
	if c == nil {
		return true
	}
	blamesSomeoneForAnEvent := v.Actor != 0 && !c.Truth.IsDeed()
	return !c.Invented && !v.Contradicts(&c.Truth) && !blamesSomeoneForAnEvent
}

// noteDeed keeps a deed that a participant knows only part of, since that part could not serve as the truth.
func (r *Record) noteDeed(deed *agents.Deed) {
	w := r.world
	rule := &w.Rules[deed.Rule]
	if deed.Failed || !slices.ContainsFunc(rule.With, func(p agents.Participant) bool { return p.Unaware }) {
		return
	}
	truth := agents.Version{Class: w.Model.Class(agents.EventType, rule.Name), Actor: deed.Actor.ID, Place: deed.Actor.Place, Time: deed.Time}
	for slot, t := range deed.With {
		truth.With[slot] = t.ID
	}
	r.open(Case{Deed: deed.ID, Truth: truth})
}

// forge notes a version that differs from what its teller believes. Until the first, what anyone believes is true.
func (r *Record) forge(t *Telling) {
	deed := t.Story[0].ID
	if r.Case(deed) == nil {
		r.open(Case{Deed: deed, Truth: t.Believed, Invented: t.Invented})
	}
	c, told := r.Case(deed), t.Story[0].Version()
	isRepeat := slices.ContainsFunc(c.Forgeries, func(f Forgery) bool { return f.By == t.Teller && f.Version == told })
	if !isRepeat {
		c.Forgeries = append(c.Forgeries, Forgery{Version: told, By: t.Teller, To: t.Listener, At: r.world.Now, Slip: t.Slip})
	}
}

// invention finds a deed that a liar has invented before, that is still news, and that has the same people as a version.
func (r *Record) invention(liar state.ID, v *agents.Version) *Case {
	lasts := r.world.Settings.NewsLasts
	for i := range r.cases {
		c := &r.cases[i]
		if !c.Invented {
			continue
		}
		first := &c.Forgeries[0]
		if isNews := lasts == 0 || r.world.Now-first.At < lasts; isNews && first.By == liar && v.With == first.With && v.Matches(&first.Version) {
			return c
		}
	}
	return nil
}

func (r *Record) open(c Case) {
	if len(r.cases) >= max(r.sweepAt, fewestSwept, len(r.world.Actors)) {
		r.sweep()
	}
	i, _ := r.search(c.Deed)
	r.cases = slices.Insert(r.cases, i, c)
}

// fewestSwept is the number of cases below which a sweep is not worth going through every mind.
const fewestSwept = 256

// sweep drops the cases that nobody remembers.
func (r *Record) sweep() {
	remembered := map[state.ID]bool{}
	keepIfCase := func(deed state.ID) {
		if r.Case(deed) != nil {
			remembered[deed] = true
		}
	}
	for mind := range r.world.Minds() {
		for deed := range mind.Remembered(agents.EventType) {
			keepIfCase(deed)
		}
	}
	for _, a := range r.world.Actors {
		for _, waiting := range a.Witnessed {
			keepIfCase(r.world.Deeds[waiting].ID)
		}
	}
	r.cases = slices.DeleteFunc(r.cases, func(c Case) bool { return !remembered[c.Deed] })
	r.sweepAt = 2 * len(r.cases)
}

// Serialize implements state.Component.
func (r *Record) Serialize(ar *state.Archive) {
	ar.Section("record", 1, func() {
		codec.Int(ar.Coder, &r.sweepAt)
		previous := state.ID(math.MinInt32)
		codec.List(ar.Coder, &r.cases, func(c *Case) {
			c.serialize(ar)
			ar.Need(previous < c.Deed && c.Deed < 0 && (!c.Invented || len(c.Forgeries) > 0), "its record of deeds is out of order")
			previous = c.Deed
		})
	})
}

func (c *Case) serialize(ar *state.Archive) {
	ar.IDs(&c.Deed)
	ar.Account(&c.Truth)
	ar.Bools(&c.Invented)
	codec.List(ar.Coder, &c.Forgeries, func(f *Forgery) {
		ar.Account(&f.Version)
		ar.IDs(&f.By, &f.To)
		ar.Times(&f.At)
		ar.Bools(&f.Slip)
	})
}
