package agents_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	. "github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/random"
)

type fataler interface {
	Fatalf(format string, args ...any)
}

func checkMood(t fataler, mood Mood) {
	for _, x := range mood {
		if !(x >= 0 && x <= 1) {
			t.Fatalf("a mood or opinion is %v", mood)
		}
	}
}

func checkGraph(t fataler, m *Mind, settings Settings) {
	checkMood(t, m.Mood())
	sum, edges, joined := 0.0, 0, map[ID]bool{}
	for e := range m.Associations() {
		if !(e.Weight >= settings.Wmin) || e.A == e.B || e.Pinned && !settings.Pin {
			t.Fatalf("there is an edge %+v, and Wmin is %v", e, settings.Wmin)
		}
		if !e.Pinned {
			sum += e.Weight
		}
		edges, joined[e.A], joined[e.B] = edges+1, true, true
	}
	if !(sum <= 1+1e-9) {
		t.Fatalf("the weights sum to %v", sum)
	}
	memories, associations := m.Size()
	for memory := range m.Memories() {
		checkMood(t, memory.Opinion)
		if found, _ := m.Memory(memory.ID); found != memory {
			t.Fatalf("%+v is looked up as %+v", memory, found)
		}
		if !joined[memory.ID] && (memories > 1 || !memory.Visited) {
			t.Fatalf("%+v is an orphan among %d", memory, memories)
		}
	}
	if edges != associations || edges > 0 && len(joined) != memories {
		t.Fatalf("Size gives %d and %d; there are %d and %d", memories, associations, len(joined), edges)
	}
}

func anySettings(t *rapid.T) Settings {
	s := presets[rapid.SampledFrom([]string{"paper", "tuned"}).Draw(t, "preset")]
	if rapid.IntRange(0, 2).Draw(t, "variation") == 0 {
		return s
	}
	between := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "setting") }
	s.Soothe, s.SightEffect, s.ParticipantWeight = between(0, 1), between(0, 1), between(0, 1)
	s.OpinionLimit, s.Indifference, s.Hearsay, s.Temperature = between(0, 1), between(0, .5), between(0, 1), between(0, 1)
	s.Wmin = between(0.0001, 0.05)
	s.W0, s.EventWeight, s.Wplus = between(s.Wmin, 1), between(s.Wmin, 1), between(0, 1)
	s.Refresh, s.Shortlist = rapid.IntRange(0, 64).Draw(t, "refresh"), rapid.IntRange(0, 6).Draw(t, "shortlist")
	s.Scan, s.Pin = rapid.Bool().Draw(t, "scan"), rapid.Bool().Draw(t, "pin")
	return s
}

// life makes random calls on a mind. Its IDs include zero and the mind's own.
type life struct {
	random.Stream
	subject
	settings Settings
	rules    int
	here     ID
	held     []ID
	lastDeed ID
	// realRules keeps its causes from naming rules that there are not, which a save has no name for.
	realRules bool
	oneModel  bool
}

var kinds = []string{PlaceType, "cup", "person", EventType, ""}

func (l *life) id() ID { return ID(l.Below(l.Between(2, 300))) }

func (l *life) anyThing() Thing {
	return Thing{ID: l.id(), Class: l.model.Class(kinds[l.Below(len(kinds))]), Place: ID(l.Below(8)), Own: l.Below(20) == 0}
}

func (l *life) things(most int) []Thing {
	things := make([]Thing, l.Below(most+1))
	for i := range things {
		things[i] = l.anyThing()
	}
	return things
}

func (l *life) effect() Effect { return Effect{{Emotion(l.Below(8)), l.Float(), l.Float()}} }

func (l *life) remodel(settings Settings) {
	rules := make([]Rule, l.Below(7))
	for i := range rules {
		rules[i] = Rule{
			Name: string(rune('A' + l.Below(7))), Prefers: Profile{{Emotion(l.Below(8)), l.Float()}},
			Importance: []float64{0, 1, 30, 1e6}[l.Below(4)], Result: l.effect(), Failed: l.effect(), Seen: l.effect(),
		}
		for range l.Below(l.Between(2, MaxParticipants+1)) {
			rules[i].With = append(rules[i].With, Participant{Type: kinds[l.Below(len(kinds))]})
		}
	}
	l.settings, l.rules, l.model = settings, len(rules), newModel(l.t, settings, rules...)
}

func (l *life) deed() Deed {
	l.lastDeed++
	deed := Deed{ID: l.lastDeed * ID(min(l.Below(9), 1)), Rule: l.Below(l.rules), Failed: l.Below(3) == 0, Actor: l.anyThing()}
	copy(deed.With[:], l.things(3))
	return deed
}

func (l *life) step(next Settings) {
	why := Cause{Way: Way(l.Below(9)), Who: l.id(), Rule: int32(l.Below(9))}
	if l.realRules {
		why.Rule %= int32(l.rules + 1)
	}
	switch call := l.Below(15); {
	case call == 0:
		place := l.anyThing()
		l.Enter(place, l.things(2))
		if place.ID != 0 {
			l.here = place.ID
		}
	case call <= 2:
		l.Look(l.things(l.Below(80)))
	case call == 3:
		l.Notice(l.anyThing(), why)
	case call <= 6:
		if choice, ok := l.Decide(nil); ok {
			l.Begin(choice)
			l.held = choice.With[:]
		}
	case call == 7:
		l.lastDeed++
		l.Finish(l.lastDeed, l.Below(2) == 0)
		l.held = nil
	case call == 8 && l.rules > 0:
		l.TakePart(l.deed())
	case call == 9 && l.rules > 0:
		l.Witness(l.deed())
	case call == 10:
		l.Experience(l.anyThing(), l.anyThing(), l.effect(), nil, why)
	case call == 11:
		story := l.Recount(l.Striking(l.id()), nil)
		for _, thing := range l.things(4) {
			story = append(story, Memory{Thing: thing, Opinion: Mood{l.Float(), -1, 2, math.NaN()}})
		}
		l.Learn(story, why)
	case call == 12:
		wild := Effect{{Emotion(l.Below(8)), 4*l.Float() - 2, 4*l.Float() - 2}, {Anger, math.NaN(), math.Inf(1)}}
		l.Feel(wild, why)
		l.Judge(l.id(), wild, why)
	case call == 13 && !l.oneModel && l.Below(8) == 0:
		l.remodel(next)
		_ = l.Rebind(l.model, nil) // only a renaming can fail
		l.held = nil
	case call == 14:
		l.Forget(l.id())
	}
}

func newLife(t *testing.T, seed uint64, settings Settings) *life {
	l := &life{Stream: random.Stream(seed), subject: subject{t: t}, lastDeed: 1000}
	l.remodel(settings)
	l.Mind = l.model.NewMind(me, seed)
	return l
}

func TestAnyLifeKeepsTheMindSound(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		l, next := newLife(t, rapid.Uint64().Draw(rt, "seed"), anySettings(rt)), anySettings(rt)
		for range 250 {
			l.step(next)
			checkGraph(rt, l.Mind, l.settings)
			for _, id := range append(slices.Clone(l.held), l.here) {
				if id != 0 && !l.knows(id) {
					rt.Fatalf("%d is forgotten in place %d with participants %v", id, l.here, l.held)
				}
			}
		}
	})
}

func TestTheSameLifeGivesTheSameHashHoweverMuchItIsRead(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(10) {
		quiet, watched := newLife(t, seed, Tuned()), newLife(t, seed, Tuned())
		for range 200 {
			quiet.step(Paper())
			watched.step(Paper())
			checkGraph(t, watched.Mind, watched.settings)
			watched.Recount(watched.Striking(0), nil)
			watched.Willingness()
		}
		if quiet.Hash() != watched.Hash() || seen[quiet.Hash()] {
			t.Errorf("seed %d gives %s and %s", seed, quiet.Hash(), watched.Hash())
		}
		seen[quiet.Hash()] = true
	}
}

func TestMindsOfOneModelLiveInParallelAsTheyWouldAlone(t *testing.T) {
	model := newModel(t, Tuned(), needs(Participant{Type: "cup"}, Participant{}), needs(Participant{Type: "person"}))
	for _, kind := range kinds {
		model.Class(kind)
	}
	live := func(seed int) string {
		l := &life{Stream: random.Stream(seed), subject: subject{model.NewMind(me, 1), model, t}, rules: 2, lastDeed: 1000, oneModel: true}
		for range 2000 {
			l.step(Tuned())
		}
		return l.Hash()
	}
	var together [8]string
	var group sync.WaitGroup
	for seed := range together {
		group.Go(func() { together[seed] = live(seed) })
	}
	group.Wait()
	for seed, got := range together {
		if want := live(seed); got != want {
			t.Errorf("seed %d gives %s, and %s alone", seed, got, want)
		}
	}
}

func TestARestoredMindGoesOnAsTheSavedOneWould(t *testing.T) {
	for seed := range uint64(10) {
		unbroken, broken := newLife(t, seed, Tuned()), newLife(t, seed, Tuned())
		unbroken.realRules, broken.realRules = true, true
		for range 200 {
			unbroken.step(Paper())
			broken.step(Paper())
			again, err := broken.model.Restore(broken.Save(nil), nil)
			if err != nil {
				t.Fatal(err)
			}
			broken.Mind = again
		}
		if unbroken.Hash() != broken.Hash() || !slices.Equal(slices.Collect(unbroken.Memories()), slices.Collect(broken.Memories())) {
			t.Errorf("seed %d gives %s and %s", seed, unbroken.Hash(), broken.Hash())
		}
	}
}

func TestAMindRestoredIntoAnotherModelIsAsIfRebound(t *testing.T) {
	l := newLife(t, 1, Tuned())
	for range 100 {
		l.step(Tuned())
	}
	other, err := NewModel(Paper(), []Rule{{Name: "Another"}})
	if err != nil {
		t.Fatal(err)
	}
	saved, rename := l.Save(nil), func(id ID) ID { return -id }
	again, err := other.Restore(saved, rename)
	if l.Rebind(other, rename) != nil || err != nil || !slices.Equal(slices.Collect(again.Associations()), slices.Collect(l.Associations())) {
		t.Errorf("restoring gives other associations than rebinding, or %v", err)
	}
	for size := range saved {
		if _, err := other.Restore(saved[:size], nil); err == nil {
			t.Fatalf("the first %d of %d bytes give a mind", size, len(saved))
		}
	}
}

func TestAnEmptyMindTakesEveryCall(t *testing.T) {
	for _, rules := range [][]Rule{nil, {needs(Participant{})}} {
		s := blank(t, Tuned(), rules...)
		s.Enter(Thing{}, []Thing{{}})
		s.Look([]Thing{{}, {ID: cup}})
		s.Notice(Thing{}, Cause{})
		s.Learn([]Memory{{}, {Thing: Thing{ID: cup}}}, Cause{})
		s.Experience(Thing{}, Thing{}, nil, nil, Cause{})
		s.Abandon()
		s.rebind(t, s.model, func(id ID) ID { return id })
		if len(rules) > 0 {
			s.do(true)
			s.TakePart(Deed{})
			s.Witness(Deed{ID: deedID})
		}
		_, decided := s.Decide(nil)
		work, rest := s.Willingness()
		if memories, _ := s.Size(); decided || memories != 0 || work+rest != 0 || s.Striking(0) != 0 || s.Judge(0, nil, Cause{}) {
			t.Errorf("it decided %v, with %d memories and willingness %v, %v", decided, memories, work, rest)
		}
	}
}
