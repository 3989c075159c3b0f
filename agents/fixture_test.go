package agents_test

import (
	"flag"
	"math"
	"testing"

	. "github.com/limbic/limbic/agents"
)

// The command line can still override these.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
}

const (
	me ID = iota + 1
	hall
	yard
	cellar
	cup
	stool
	friend
	stranger
	deedID
)

var presets = map[string]Settings{"paper": Paper(), "tuned": Tuned()}

// subject is a mind with its model and the test that studies it.
type subject struct {
	*Mind
	model *Model
	t     testing.TB
}

func newModel(t testing.TB, settings Settings, rules ...Rule) *Model {
	t.Helper()
	model, err := NewModel(settings, rules)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func blank(t testing.TB, settings Settings, rules ...Rule) subject {
	t.Helper()
	model := newModel(t, settings, rules...)
	return subject{model.NewMind(me, 1), model, t}
}

// inHall is a mind that knows only the hall that it stands in.
func inHall(t testing.TB, settings Settings, rules ...Rule) subject {
	t.Helper()
	s := blank(t, settings, rules...)
	s.Enter(Thing{ID: hall}, nil)
	return s
}

// other is a second mind of the same model, in the hall.
func (s subject) other(id ID) subject {
	s.Mind = s.model.NewMind(id, 2)
	s.Enter(Thing{ID: hall}, nil)
	return s
}

func (s subject) thing(id ID, kind string, tags ...string) Thing {
	return Thing{ID: id, Class: s.model.Class(kind, tags...), Place: hall}
}

func (s subject) know(id ID, kind string, tags ...string) {
	s.Notice(s.thing(id, kind, tags...), Cause{Way: Saw})
}

// flood makes n new memories in the hall, which crowd out older ones.
func (s subject) flood(from ID, n int) {
	for i := range ID(n) {
		s.know(from+i, "dust")
	}
}

func (s subject) rebind(t testing.TB, model *Model, rename func(ID) ID) {
	t.Helper()
	if err := s.Rebind(model, rename); err != nil {
		t.Fatal(err)
	}
}

func becoming(m Mood) Effect {
	return Effect{{Happiness, m[0], 1}, {Acceptance, m[1], 1}, {Anger, m[2], 1}, {Anticipation, m[3], 1}}
}

func (s subject) setMood(m Mood) { s.Feel(becoming(m), Cause{Way: Set}) }

func (s subject) setOpinion(id ID, m Mood) {
	s.t.Helper()
	if !s.Judge(id, becoming(m), Cause{Way: Set}) {
		s.t.Fatalf("%d is not remembered", id)
	}
}

func (s subject) memory(id ID) Memory {
	s.t.Helper()
	memory, ok := s.Memory(id)
	if !ok {
		s.t.Fatalf("%d is not remembered", id)
	}
	return memory
}

func (s subject) knows(id ID) bool {
	_, ok := s.Memory(id)
	return ok
}

// edge gives the zero Association when there is none.
func (s subject) edge(a, b ID) Association {
	for e := range s.Associations() {
		if e.A == a && e.B == b || e.A == b && e.B == a {
			return e
		}
	}
	return Association{}
}

// do runs the first rule with the given participants.
func (s subject) do(succeeds bool, with ...ID) Deed {
	var choice Choice
	copy(choice.With[:], with)
	s.Begin(choice)
	return s.Finish(deedID, succeeds)
}

const draws = 50000

// ruleShares gives how often each rule is chosen.
func (s subject) ruleShares() map[int]float64 {
	shares := map[int]float64{}
	for range draws {
		if choice, ok := s.Decide(nil); ok {
			shares[choice.Rule] += 1.0 / draws
		}
	}
	return shares
}

// recallShares gives how often each memory fills a slot of the first rule; ID 0 is failure.
func (s subject) recallShares(start Choice, slot int, host Host) map[ID]float64 {
	const recalls = 4000
	shares := map[ID]float64{}
	for range recalls {
		choice := start
		s.Recall(&choice, host)
		shares[choice.With[slot]] += 1.0 / recalls
	}
	return shares
}

func needs(with ...Participant) Rule { return Rule{Name: "Use", With: with} }

// host allows and offers everything unless it is given a function.
type host struct {
	allows func(rule int) bool
	offers func(found []ID, candidate Thing) (float64, bool)
}

func (h *host) Allows(rule int) bool { return h.allows == nil || h.allows(rule) }

func (h *host) Offers(_ int, found []ID, candidate Thing) (float64, bool) {
	if h.offers == nil {
		return 0, true
	}
	return h.offers(found, candidate)
}

func near(t testing.TB, what string, got, want, margin float64) {
	t.Helper()
	if !(math.Abs(got-want) <= margin) {
		t.Errorf("%s is %.6g, want %.6g", what, got, want)
	}
}

func exact(t testing.TB, what string, got, want float64) {
	t.Helper()
	near(t, what, got, want, 1e-6)
}

func sameMood(t testing.TB, what string, got, want Mood) {
	t.Helper()
	for axis := range got {
		if !(math.Abs(got[axis]-want[axis]) <= 1e-6) {
			t.Errorf("%s is %.4f, want %.4f", what, got, want)
			return
		}
	}
}

// inProportion checks shares against weights that need not sum to 1.
func inProportion[K comparable](t testing.TB, shares, weights map[K]float64, margin float64) {
	t.Helper()
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for key, w := range weights {
		if math.Abs(shares[key]-w/total) > margin || shares[key] == 0 {
			t.Errorf("%v is drawn %.3f of the time, want %.3f", key, shares[key], w/total)
		}
	}
	for key, share := range shares {
		if weights[key] == 0 {
			t.Errorf("%v is drawn %.4f of the time, want never", key, share)
		}
	}
}
