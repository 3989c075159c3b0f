package agents_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestEnteringJoinsAPlaceToItsNeighbours(t *testing.T) {
	s := blank(t, Paper())
	s.Clock = 7
	s.Enter(Thing{ID: hall}, []Thing{{ID: yard}, {ID: cellar}})
	exact(t, "hall to yard", s.edge(hall, yard).Weight, 0.005)
	exact(t, "hall to cellar", s.edge(hall, cellar).Weight, 0.005)
	exact(t, "yard to cellar", s.edge(yard, cellar).Weight, 0)
	if m := s.memory(hall); !m.Visited || m.Source != (Cause{Way: Saw, Time: 7}) || s.memory(yard).Visited {
		t.Errorf("the hall is %+v and the yard %+v", m, s.memory(yard))
	}
}

func TestSeeingJoinsAThingToItsPlaceAndUpdatesIt(t *testing.T) {
	s := inHall(t, Paper())
	s.Look([]Thing{{ID: cup, Class: s.model.Class("cup"), X: 3}})
	exact(t, "cup to hall", s.edge(cup, hall).Weight, 0.005)
	sameMood(t, "a first opinion", s.memory(cup).Opinion, Neutral())
	now := Thing{ID: cup, Class: s.model.Class("cup", "broken"), Place: hall, X: 4}
	s.Look([]Thing{now})
	if s.memory(cup).Thing != now {
		t.Errorf("the cup is remembered as %+v", s.memory(cup))
	}
}

func TestADeedIsJoinedToItsPlaceAndParticipants(t *testing.T) {
	for name, want := range map[string]float64{"paper": 0.005, "tuned": 0.002} {
		s := inHall(t, presets[name], needs(Participant{}, Participant{}))
		s.know(cup, "cup")
		s.know(stool, "stool")
		s.do(true, cup, stool)
		for _, id := range []ID{hall, cup, stool} {
			exact(t, name+": an edge of the deed", s.edge(deedID, id).Weight, want)
		}
		if kind, _ := s.model.Describe(s.memory(deedID).Class); kind != EventType {
			t.Errorf("a deed's type is %q", kind)
		}
	}
}

func TestBeginningReinforcesTheWalkByImportance(t *testing.T) {
	for name, settings := range presets {
		rule := needs(Participant{Type: "cup"})
		rule.Importance = 3
		s := inHall(t, settings, rule)
		s.Enter(Thing{ID: hall}, []Thing{{ID: yard}})
		s.know(stool, "stool")
		s.Notice(Thing{ID: cup, Class: s.model.Class("cup"), Place: yard}, Cause{})
		choice, _ := s.Decide(nil)
		for tries := 0; len(choice.Walk(0)) != 3 && tries < 100; tries++ {
			choice, _ = s.Decide(nil)
		}
		s.Begin(choice)
		exact(t, name+": hall to yard", s.edge(hall, yard).Weight, 0.02)
		exact(t, name+": yard to cup", s.edge(yard, cup).Weight, 0.02)
		exact(t, name+": an edge off the walk", s.edge(hall, stool).Weight, 0.005)
		if s.Recalled() != choice {
			t.Errorf("%s: the last recall is %v", name, s.Recalled())
		}
	}
}

func TestWeightsAreNormalisedOnlyAboveOne(t *testing.T) {
	s := inHall(t, Paper())
	s.flood(100, 199)
	exact(t, "one of 199 edges", s.edge(100, hall).Weight, 0.005)
	s.flood(299, 2)
	near(t, "one of 201 edges", s.edge(100, hall).Weight, 0.005/1.005, 1e-8)
}

func TestWithoutReinforcementEdgesLevelOff(t *testing.T) {
	for _, w0 := range []float64{0.005, 0.002, 0.01} {
		settings := Paper()
		settings.W0 = w0
		s := inHall(t, settings)
		s.flood(100, 5000)
		memories, edges := s.Size()
		want := math.Log(w0/0.001) / (w0 - 0.001)
		t.Logf("W0 %v: %d edges, and the formula gives %.1f", w0, edges, want)
		near(t, "the plateau", float64(edges), want, want/100)
		if memories != edges+1 || s.knows(100) {
			t.Errorf("%d memories hang on %d edges", memories, edges)
		}
	}
}

func TestOnlyTunedRefreshesAFewThingsALook(t *testing.T) {
	for name, want := range map[string]int{"paper": 0, "tuned": 3} {
		s := inHall(t, presets[name])
		s.flood(100, 350)
		var view []Thing
		for id := ID(100); id < 110; id++ {
			view = append(view, s.thing(id, "dust"))
		}
		s.Look(view)
		raised := 0
		for _, thing := range view {
			if s.edge(thing.ID, hall).Weight > 0.0049 {
				raised++
			}
		}
		if raised != want {
			t.Errorf("%s raised %d edges, want %d", name, raised, want)
		}
	}
}

// withHome knows the yard next door, and a cup of its own.
func withHome(t *testing.T, settings Settings) subject {
	s := blank(t, settings)
	s.Enter(Thing{ID: hall}, []Thing{{ID: yard}})
	s.Look([]Thing{{ID: cup, Class: s.model.Class("cup"), Own: true}, s.thing(stool, "stool")})
	return s
}

func TestOnlyTunedPinsRoomsAndBelongings(t *testing.T) {
	for name, want := range map[string]bool{"paper": false, "tuned": true} {
		s := withHome(t, presets[name])
		s.flood(100, 1500)
		if s.edge(hall, yard).Pinned != want || s.knows(yard) != want || s.knows(cup) != want || s.knows(stool) {
			t.Errorf("%s knows the yard %v, its cup %v, a stool %v", name, s.knows(yard), s.knows(cup), s.knows(stool))
		}
	}
}

func TestThePlaceAndRunningParticipantsAreNotForgotten(t *testing.T) {
	s := inHall(t, Paper(), needs(Participant{}))
	s.know(cup, "cup")
	s.Begin(Choice{With: [MaxParticipants]ID{cup}})
	s.Enter(Thing{ID: yard}, []Thing{{ID: cellar}})
	s.addIslands(1000, 1500)
	if !s.knows(cup) || !s.knows(yard) {
		t.Errorf("it knows the cup %v and the yard %v", s.knows(cup), s.knows(yard))
	}
	s.Abandon()
	s.addIslands(5000, 10)
	if s.knows(cup) {
		t.Error("the cup outlives its rule")
	}
}

func TestALonePlaceThatARuleNeedsSurvivesLeavingIt(t *testing.T) {
	s := inHall(t, Paper(), needs(Participant{}))
	s.Begin(Choice{With: [MaxParticipants]ID{hall}})
	s.Enter(Thing{ID: yard}, nil)
	if s.edge(hall, yard).Weight == 0 {
		t.Error("the hall is not joined to the yard that it led to")
	}
}

func TestAMindThatHasForgottenMuchShrinksAndKeepsTheRest(t *testing.T) {
	s := fullMind(t, Tuned(), 900)
	for i, memory := range slices.Collect(s.Memories()) {
		if i%2 == 1 {
			s.Forget(memory.ID)
		}
	}
	memories, associations, slots := slices.Collect(s.Memories()), slices.Collect(s.Associations()), s.Slots()
	s.Look(nil)
	if s.Slots() != len(memories) || slots < 3*len(memories)/2 {
		t.Errorf("%d memories had %d slots, and now have %d", len(memories), slots, s.Slots())
	}
	if !slices.Equal(slices.Collect(s.Memories()), memories) || !slices.Equal(slices.Collect(s.Associations()), associations) {
		t.Error("what it remembers has changed")
	}
}
