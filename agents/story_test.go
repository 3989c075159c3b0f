package agents_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func idsOf(story []Memory) (ids []ID) {
	for _, m := range story {
		ids = append(ids, m.ID)
	}
	return ids
}

// withNews knows of a frightening cup in the wine cellar.
func withNews(t *testing.T) subject {
	s := blank(t, Tuned())
	s.Enter(Thing{ID: cellar, Class: s.model.Class(PlaceType, "wine"), X: 9}, nil)
	s.Look([]Thing{{ID: cup, Class: s.model.Class("cup"), X: 5, Own: true}})
	s.setOpinion(cup, Mood{.5, .5, 0, .5})
	return s
}

func TestTellingAndReadingPassOnAPieceOfTheGraph(t *testing.T) {
	teller := withNews(t)
	for _, way := range []Way{Heard, Read} {
		listener := teller.other(friend)
		listener.Learn(teller.Recount(cup, nil), Cause{Way: way, Who: me})
		got := listener.memory(cup)
		if want := (Thing{ID: cup, Class: teller.model.Class("cup"), Place: cellar, X: 5}); got.Thing != want {
			t.Errorf("the cup arrives as %+v", got.Thing)
		}
		if got.Source != (Cause{Way: way, Who: me, Hops: 1}) {
			t.Errorf("its source is %+v", got.Source)
		}
		sameMood(t, "the opinion", got.Opinion, Mood{.5, .5, .2, .5})
		exact(t, "cup to cellar", listener.edge(cup, cellar).Weight, 0.005)
		if place := listener.memory(cellar); place.Thing != teller.memory(cellar).Thing || place.Visited {
			t.Errorf("the cellar arrives as %+v", place)
		}
	}
}

func TestARumourFadesWithEachTellerAndNotWithRepeating(t *testing.T) {
	teller := withNews(t)
	second, third := teller.other(friend), teller.other(stranger)
	for range 3 {
		second.Learn(teller.Recount(cup, nil), Cause{Way: Heard, Who: me})
	}
	third.Learn(second.Recount(cup, nil), Cause{Way: Heard, Who: friend})
	exact(t, "fear at third hand", third.memory(cup).Opinion.Level(Fear), .5+.5*.6*.6)
	if hops := third.memory(cup).Source.Hops; hops != 2 {
		t.Errorf("it made %d hops", hops)
	}
}

// The last three are the example in docs/mind.md.
func TestATellerIsBelievedAsFarAsTheyAreLiked(t *testing.T) {
	teller := withNews(t)
	teller.setOpinion(cup, Mood{.5, .1, .5, .5})
	for acceptance, want := range map[float64]float64{.25: .62, .5: .74, .6: .788, 1: .82} {
		listener := teller.other(friend)
		listener.know(me, "person")
		listener.setOpinion(me, Mood{.5, acceptance, .5, .5})
		listener.Learn(teller.Recount(cup, nil), Cause{Way: Heard, Who: me})
		exact(t, "disgust", listener.memory(cup).Opinion.Level(Disgust), want)
	}
}

func TestHearsayDoesNotMoveWhatWasSeen(t *testing.T) {
	teller := withNews(t)
	listener := teller.other(friend)
	listener.know(cup, "cup")
	listener.Learn(teller.Recount(cup, nil), Cause{Way: Heard, Who: me})
	if m := listener.memory(cup); m.Place != hall || m.Source.Way != Saw || m.Swayed != (Cause{Way: Heard, Hops: 1, Who: me}) {
		t.Errorf("the cup is %+v", m)
	}
}

func TestAToldOpinionIsKeptWithinBounds(t *testing.T) {
	s := inHall(t, Tuned())
	s.Learn([]Memory{{Thing: s.thing(cup, "cup"), Opinion: Mood{9, -9, math.NaN(), .5}}}, Cause{Way: Read})
	sameMood(t, "the opinion", s.memory(cup).Opinion, Mood{.8, .2, .5, .5})
}

func TestAToldEventStartsAtTheEventWeight(t *testing.T) {
	s := inHall(t, Tuned())
	s.Learn([]Memory{{Thing: s.thing(deedID, EventType), Opinion: Neutral()}}, Cause{Way: Read})
	exact(t, "its edge", s.edge(deedID, hall).Weight, 0.002)
}

func TestAStoryHasTheStrongestAssociationsAndNoOtherDeeds(t *testing.T) {
	s := inHall(t, Paper(), Rule{})
	s.flood(100, 300)
	s.do(true)
	if got := idsOf(s.Recount(hall, nil)); !slices.Equal(got, []ID{hall, 399, 398, 397, 396}) {
		t.Errorf("the story is %v", got)
	}
	if got := s.Recount(stranger, nil); got != nil {
		t.Errorf("a story about something unknown is %v", got)
	}
}

func TestStrikingIsTheStrongestNewsForTheListener(t *testing.T) {
	s := inHall(t, Paper())
	s.know(cup, "cup")
	s.setOpinion(cup, Mood{})
	s.know(20, EventType)
	if got := s.Striking(0); got != 0 {
		t.Errorf("with no stirring event it is %d", got)
	}
	for i, fear := range []float64{.1, .1, .4} {
		s.Clock++
		event, source := s.thing(21+ID(i), EventType), Cause{Way: Heard, Who: []ID{0, 0, friend}[i]}
		s.Experience(event, Thing{ID: hall}, Effect{{Fear, 1, fear}}, nil, source)
	}
	if a, b := s.Striking(stranger), s.Striking(friend); a != 23 || b != 22 {
		t.Errorf("it would tell a stranger %d and its source %d", a, b)
	}
}
