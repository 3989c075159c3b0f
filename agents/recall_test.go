package agents_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/limbic/limbic/agents"
)

// roomy never forgets in these tests.
func roomy(s Settings) Settings {
	s.W0, s.Wmin, s.EventWeight = 0.0002, 0.0001, 0
	return s
}

// addIslands adds n pairs of memories that no walk can leave.
func (s subject) addIslands(from ID, n int) {
	for i := range ID(n) {
		s.Notice(Thing{ID: from + 2*i, Class: s.model.Class("dust"), Place: from + 2*i + 1}, Cause{})
	}
}

// withFarCup knows a cup in the cellar, which only a lucky hook leads to.
func withFarCup(t *testing.T, settings Settings) subject {
	s := inHall(t, roomy(settings), needs(Participant{Type: "stool"}, Participant{Type: "cup"}))
	s.know(stool, "stool")
	s.Notice(Thing{ID: cup, Class: s.model.Class("cup"), Place: cellar}, Cause{})
	s.addIslands(1000, 98)
	return s
}

func TestEachKindOfHookLeadsToAMemory(t *testing.T) {
	fromStool := Choice{With: [MaxParticipants]ID{stool}}
	inCellar := func(s subject) Thing { return Thing{ID: friend, Class: s.model.Class("person"), Place: cellar} }
	for name, prepare := range map[string]func(subject) Choice{
		"in view": func(s subject) Choice {
			s.Look([]Thing{inCellar(s)})
			s.addIslands(2000, 10)
			return fromStool
		},
		"the current place":  func(s subject) Choice { s.Enter(Thing{ID: cellar}, nil); return fromStool },
		"recently memorised": func(s subject) Choice { s.Notice(inCellar(s), Cause{}); return fromStool },
		"recently used": func(s subject) Choice {
			s.Begin(Choice{With: [MaxParticipants]ID{cellar}})
			s.Abandon()
			return fromStool
		},
		"already found": func(subject) Choice { return Choice{With: [MaxParticipants]ID{cellar}} },
	} {
		s := withFarCup(t, Paper())
		if share := s.recallShares(prepare(s), 1, nil)[cup]; share < 0.3 {
			t.Errorf("a hook that is %s finds the cup %.3f of the time", name, share)
		}
	}
	// That leaves two random hooks among 200 memories, of which two will do.
	near(t, "finding it by chance", withFarCup(t, Paper()).recallShares(fromStool, 1, nil)[cup], 1-.99*.99, 0.007)
}

func TestOnlyTunedScansWhenTheWalksFail(t *testing.T) {
	exact(t, "finding it", withFarCup(t, Tuned()).recallShares(Choice{}, 1, nil)[cup], 1)
	near(t, "failing under paper", withFarCup(t, Paper()).recallShares(Choice{}, 1, nil)[0], 1, 0.03)
}

func TestWalksFollowAtMostFiveEdgesAndNeverReturn(t *testing.T) {
	s := blank(t, Paper(), needs(Participant{Tags: []string{"far"}}))
	const rooms = 30
	room := func(i ID) Thing {
		if i%rooms == 15 {
			return Thing{ID: 115, Class: s.model.Class(PlaceType, "far")}
		}
		return Thing{ID: 100 + i%rooms}
	}
	for i := range ID(rooms) {
		s.Enter(room(i), []Thing{room(i + 1), room(i + 2)})
	}
	lengths := map[int]bool{}
	for range 2000 {
		choice, ok := s.Decide(nil)
		if !ok {
			continue
		}
		walk := choice.Walk(0)
		lengths[len(walk)-1] = true
		for i := 1; i < len(walk); i++ {
			if s.edge(walk[i-1], walk[i]).Weight == 0 || slices.Contains(walk[:i], walk[i]) {
				t.Fatalf("%v is no path", walk)
			}
		}
		if walk[len(walk)-1] != choice.With[0] {
			t.Fatalf("%v does not end at %d", walk, choice.With[0])
		}
	}
	if len(lengths) != 6 || !lengths[0] || !lengths[5] {
		t.Errorf("walks had these numbers of edges: %v", lengths)
	}
}

func TestAHookSendsOutFiveToTenWalks(t *testing.T) {
	s := inHall(t, roomy(Paper()), needs(Participant{}, Participant{Type: "cup"}))
	s.know(stool, "stool")
	for i := range ID(400) {
		s.Notice(Thing{ID: 100 + i, Class: s.model.Class("cup"), Place: cellar}, Cause{})
	}
	s.addIslands(1000, 4000)
	// Every walk from the cellar ends at a cup, nearly always a different one.
	offered, counts := 0, map[int]int{}
	counter := &host{offers: func([]ID, Thing) (float64, bool) { offered++; return 0, true }}
	for range 3000 {
		offered = 0
		s.Recall(&Choice{With: [MaxParticipants]ID{cellar}}, counter)
		counts[offered]++
	}
	for n := 3; n <= 12; n++ {
		if common := counts[n] > 300; common != (n >= 5 && n <= 10) {
			t.Errorf("%d of 3000 recalls had %d walks", counts[n], n)
		}
	}
}

func TestTypeAndTagsSelectParticipants(t *testing.T) {
	for _, c := range []struct {
		wanted Participant
		want   []ID
	}{
		{Participant{Type: "seat"}, []ID{20, 21, 22}},
		{Participant{Type: "seat", Tags: []string{"soft"}}, []ID{21, 22}},
		{Participant{Type: "seat", Tags: []string{"soft", "dirty"}}, []ID{22}},
		{Participant{Type: "seat", Tags: []string{"soft", "!dirty"}}, []ID{21}},
		{Participant{Tags: []string{"soft"}}, []ID{21, 22, 23}},
		{Participant{Tags: []string{"!soft"}}, []ID{hall, 20}},
		{Participant{Type: EventType}, []ID{24}},
		{Participant{Type: "seat", Tags: []string{"gold"}}, []ID{0}},
	} {
		s := inHall(t, Tuned(), needs(c.wanted))
		s.know(20, "seat")
		s.know(21, "seat", "soft")
		s.know(22, "seat", "soft", "dirty")
		s.know(23, "bed", "soft")
		s.know(24, EventType, "soft")
		want := map[ID]float64{}
		for _, id := range c.want {
			want[id] = 1
		}
		inProportion(t, s.recallShares(Choice{}, 0, nil), want, 0.03)
	}
}

func TestAnEmptyTypeMatchesAllButEvents(t *testing.T) {
	model := newModel(t, Tuned(), needs(Participant{}))
	for kind, want := range map[string]bool{PlaceType: true, "cup": true, "": true, EventType: false} {
		mind := model.NewMind(1, 1)
		mind.Enter(Thing{ID: 2}, nil)
		mind.Notice(Thing{ID: 3, Class: model.Class(kind)}, Cause{})
		got := false
		for range 50 {
			choice, _ := mind.Decide(nil)
			got = got || choice.With[0] == 3
		}
		if got != want {
			t.Errorf("type %q fits: %v", kind, got)
		}
	}
}

func TestOpinionMustBeWithinTheLimit(t *testing.T) {
	for _, c := range []struct {
		anger, limit float64
		want         bool
	}{{.5, 0, true}, {.49, 0, false}, {.1, 0, false}, {.1, .7, true}, {.6, .1, false}} {
		for name, settings := range presets {
			s := inHall(t, settings, needs(Participant{Type: "person", Opinion: Profile{{Anger, .8}}, Limit: c.limit}))
			s.know(friend, "person")
			s.setOpinion(friend, Mood{0, 1, c.anger, 0})
			if _, ok := s.Decide(nil); ok != c.want {
				t.Errorf("%s, %+v: recalled is %v", name, c, ok)
			}
		}
	}
}

func TestTheDrawIsWeightedAmongTheBestFive(t *testing.T) {
	s := inHall(t, Paper(), needs(Participant{Type: "cup", Opinion: Profile{{Anger, 1}}, Limit: 1}))
	want := map[ID]float64{}
	for i, anger := range []float64{.2, 1, .8, .3, .6, .5, .4} {
		s.know(20+ID(i), "cup")
		s.setOpinion(20+ID(i), Mood{.5, .5, anger, .5})
		if anger > .3 {
			want[20+ID(i)] = anger
		}
	}
	// Count only the recalls whose walks met all seven.
	shares, met, n := map[ID]float64{}, 0, 0
	counter := &host{offers: func([]ID, Thing) (float64, bool) { met++; return 0, true }}
	for range 8000 {
		met = 0
		if choice, _ := s.Decide(counter); met == 7 {
			shares[choice.With[0]]++
			n++
		}
	}
	for id := range shares {
		shares[id] /= float64(n)
	}
	inProportion(t, shares, want, 0.02)
}

func TestOnlyTunedPrefersWhatIsNear(t *testing.T) {
	seconds := map[ID]float64{20: 0, 21: 4, 22: 12}
	walking := &host{offers: func(_ []ID, c Thing) (float64, bool) { return seconds[c.ID], true }}
	for name, want := range map[string]map[ID]float64{
		"paper": {20: 1, 21: 1, 22: 1}, "tuned": {20: 1. / 4, 21: 1. / 8, 22: 1. / 16},
	} {
		s := inHall(t, presets[name], needs(Participant{Type: "cup"}))
		for id := ID(20); id <= 22; id++ {
			s.know(id, "cup")
		}
		inProportion(t, s.recallShares(Choice{}, 0, walking), want, 0.025)
	}
}

func TestASenselessDistanceCountsAsNone(t *testing.T) {
	for _, odd := range []float64{-4, math.NaN()} {
		s := inHall(t, Tuned(), needs(Participant{Type: "cup"}))
		s.know(20, "cup")
		s.know(21, "cup")
		walking := &host{offers: func(_ []ID, c Thing) (float64, bool) { return map[ID]float64{20: odd}[c.ID], true }}
		inProportion(t, s.recallShares(Choice{}, 0, walking), map[ID]float64{20: 1, 21: 1}, 0.025)
	}
}

func TestParticipantsAreDistinctAndTheHostCanRefuse(t *testing.T) {
	s := inHall(t, Tuned(), needs(Participant{Type: "cup"}, Participant{Type: "cup"}))
	s.know(20, "cup")
	if missing := s.Recall(&Choice{}, nil); missing != 1 {
		t.Errorf("with one cup for two slots, the missing slot is %d", missing)
	}
	s.know(21, "cup")
	s.know(22, "cup")
	picky := &host{offers: func(found []ID, c Thing) (float64, bool) {
		return 0, len(found) == 0 && c.ID == 22 || slices.Equal(found, []ID{22}) && c.ID != 21
	}}
	for range 20 {
		if choice, _ := s.Decide(picky); choice.With != [MaxParticipants]ID{22, 20} {
			t.Fatalf("recalled %v", choice.With)
		}
	}
}

func TestCandidatesThatTieAreDrawnEvenly(t *testing.T) {
	for name, settings := range presets {
		s := inHall(t, roomy(settings), needs(Participant{Type: "cup"}))
		var cups []Thing
		for i := range ID(12) {
			cups = append(cups, s.thing(100+i, "cup"))
		}
		// The walks come upon the one in view before the others.
		s.Look(cups)
		s.Look(cups[:1])
		found := map[ID]bool{}
		watcher := &host{offers: func(_ []ID, candidate Thing) (float64, bool) {
			found[candidate.ID] = true
			return 0, true
		}}
		drawn, fair := map[ID]float64{}, map[ID]float64{}
		for range draws / 5 {
			var choice Choice
			clear(found)
			s.Recall(&choice, watcher)
			drawn[choice.With[0]] += 5.0 / draws
			for id := range found {
				fair[id] += 1 / float64(len(found))
			}
		}
		t.Run(name, func(t *testing.T) { inProportion(t, drawn, fair, 0.012) })
	}
}
