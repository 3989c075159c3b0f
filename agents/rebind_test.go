package agents_test

import (
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestRebindKeepsTheMindAndMatchesRulesByName(t *testing.T) {
	use := needs(Participant{Type: "cup", Tags: []string{"red"}})
	s := inHall(t, Tuned(), use)
	s.know(cup, "cup", "red")
	s.setOpinion(cup, Mood{.5, .5, .5, .52})
	s.do(true, cup)
	s.setMood(Mood{.1, .5, .5, .5})
	s.Begin(Choice{With: [MaxParticipants]ID{cup}})

	use.Result = Effect{{Anger, 1, .25}}
	s.model = newModel(t, Tuned(), Rule{Name: "Idle"}, use)
	s.model.Class("something new")
	s.rebind(t, s.model, func(id ID) ID { return id + 100 })

	if m := s.memory(cup + 100); s.knows(cup) || m.Class != s.model.Class("cup", "red") || m.Place != hall+100 {
		t.Errorf("the cup is %+v", m)
	}
	if m := s.memory(deedID + 100); m.Source.Rule != 2 || m.Actor != me+100 || m.With != cup+100 {
		t.Errorf("the deed is %+v", m)
	}
	exact(t, "the opinion", s.memory(cup + 100).Opinion[3], .52)
	exact(t, "cup to hall", s.edge(cup+100, hall+100).Weight, 0.005)
	if deed := s.Finish(500, true); deed.Rule != 1 || deed.With[0].ID != cup+100 || deed.Actor.Place != hall+100 {
		t.Errorf("the running rule ends as %+v", deed)
	}
	sameMood(t, "the mood", s.Mood(), Mood{.14, .5, .75, .5})
	if missing := s.Recall(&Choice{Rule: 1}, nil); missing != -1 {
		t.Error("the cup can no longer be recalled")
	}
}

func TestRebindAbandonsARuleThatIsGoneOrReshaped(t *testing.T) {
	for _, rules := range [][]Rule{nil, {{Name: "Other", With: []Participant{{}}}}, {needs()}} {
		s := inHall(t, Tuned(), needs(Participant{}))
		s.Begin(Choice{With: [MaxParticipants]ID{hall}})
		s.rebind(t, newModel(t, Tuned(), rules...), nil)
		if s.Finish(deedID, true).ID != 0 {
			t.Errorf("it runs on under %v", rules)
		}
	}
}

func TestRebindKeepsRulesOfOneNameApart(t *testing.T) {
	s := inHall(t, Tuned(), Rule{}, Rule{})
	s.Begin(Choice{Rule: 1})
	s.rebind(t, newModel(t, Tuned(), Rule{}, Rule{}), nil)
	if deed := s.Finish(deedID, true); deed.Rule != 1 {
		t.Errorf("rule 1 became rule %d", deed.Rule)
	}
}

func TestRebindDropsWhatItCannotPlaceInACause(t *testing.T) {
	s := inHall(t, Tuned(), Rule{})
	s.Feel(Effect{{Anger, 1, 1}}, Cause{Way: Felt, Rule: 9, Site: 12})
	s.rebind(t, s.model, nil)
	if _, why := s.Moved(Anger); why != (Cause{Way: Felt}) {
		t.Errorf("the cause is %+v", why)
	}
}

func TestRebindAppliesNewSettings(t *testing.T) {
	for _, c := range [][2]Settings{{Paper(), Tuned()}, {Tuned(), Paper()}} {
		s, want := withHome(t, c[0]), c[1].Pin
		s.rebind(t, newModel(t, c[1]), nil)
		if s.edge(hall, yard).Pinned != want || s.edge(hall, cup).Pinned != want || s.edge(hall, stool).Pinned {
			t.Errorf("with Pin %v: %v, %v, %v", want, s.edge(hall, yard), s.edge(hall, cup), s.edge(hall, stool))
		}
	}
	s, strict := withHome(t, Paper()), Paper()
	strict.W0, strict.Wmin = 0.02, 0.01
	s.rebind(t, newModel(t, strict), nil)
	if memories, _ := s.Size(); memories != 2 || !s.knows(hall) {
		t.Errorf("a higher Wmin leaves %d memories", memories)
	}
}

func TestAForgottenClassDoesNotOutliveItsModel(t *testing.T) {
	s := inHall(t, Paper(), Rule{Name: "Shout", Importance: 1000, With: []Participant{{Type: "cup"}}})
	for i := range ID(20) {
		s.know(100+i, "dust", string(rune('a'+i)))
	}
	s.know(cup, "cup")
	for s.knows(100) {
		choice, _ := s.Decide(nil)
		s.Begin(choice)
	}
	s.rebind(t, newModel(t, Paper()), nil)
	if id := s.Striking(0); id != 0 {
		t.Errorf("%d strikes it", id)
	}
}
