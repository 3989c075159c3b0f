package agents_test

import (
	"os"
	"slices"
	"testing"

	. "github.com/limbic/limbic/agents"
)

// owes checks the reasons for an emotion, by the Who of each.
func (s subject) owes(e Emotion, who []ID, amounts ...float64) {
	s.t.Helper()
	reasons := s.Reasons(e)
	if !slices.EqualFunc(reasons, who, func(r Reason, id ID) bool { return r.Cause.Who == id }) {
		s.t.Fatalf("%s is owed to %+v, want %v", e, reasons, who)
	}
	for i, r := range reasons {
		exact(s.t, "an amount", r.Amount, amounts[i])
	}
}

func TestAFeelingIsOwedToWhatRaisedIt(t *testing.T) {
	s := inHall(t, Tuned())
	push := func(e Emotion, by float64, way Way, who ID) {
		s.Clock++
		s.Feel(Effect{{e, 1, by}}, Cause{Way: way, Who: who})
	}
	push(Anger, .3, Felt, cup)
	push(Anger, .1, Felt, stool)
	s.owes(Anger, []ID{cup, stool}, .3, .1)
	s.owes(Fear, nil)

	push(Fear, .2, Felt, friend)
	s.owes(Anger, []ID{cup, stool}, .15, .05)

	for range 3 {
		push(Anger, .05, Felt, stool)
	}
	s.owes(Anger, []ID{stool, cup}, .2, .15)
	if first := s.Reasons(Anger)[0]; first.Times != 4 || first.Cause.Time != s.Clock {
		t.Errorf("the stool's pushes add up to %+v", first)
	}

	for id := range ID(5) {
		push(Anger, .01, Felt, 100+id)
	}
	s.owes(Anger, []ID{stool, cup, 104}, .2, .15, .01)

	push(Fear, .1, Set, 0)
	s.owes(Anger, []ID{0}, .3)

	push(Fear, .4, Felt, stranger)
	s.owes(Anger, nil)
	s.owes(Fear, []ID{stranger}, .1)
}

func TestAFeelingThatHasSettledIsOwedToTheRestingMood(t *testing.T) {
	s := inHall(t, Tuned())
	timid := s.model.Personality()
	timid.Resting = Profile{{Fear, .6}}.Mood()
	s.SetPersonality(&timid)
	s.Feel(Effect{{Fear, 1, .4}}, Cause{Way: Felt, Who: cup})
	s.Soothe(.5)
	s.owes(Fear, []ID{cup, 0}, .2, .05)
	s.Soothe(.9)
	s.owes(Fear, []ID{0, cup}, .095, .02)
}

func TestWhatASightDidStandsWhileItIsInView(t *testing.T) {
	s := inHall(t, Paper())
	s.know(cup, "cup")
	s.setOpinion(cup, Profile{{Anger, .9}}.Mood())
	s.Look([]Thing{s.thing(cup, "cup"), s.thing(stool, "stool")})
	sameMood(t, "the mood, once the stool has calmed it", s.Mood(), Neutral())
	exact(t, "anger at the cup", s.Stirred(Anger, cup), .01)
	exact(t, "fear at the stool", s.Stirred(Fear, stool), .01)

	s.Feel(Effect{{Anger, 1, .1}}, Cause{Way: Saw, Who: cup})
	s.Feel(Effect{{Anger, 1, .1}}, Cause{Way: Met, Who: cup})
	s.Feel(Effect{{Anger, 1, .1}}, Cause{Way: Saw, Who: hall})
	s.Look([]Thing{s.thing(cup, "cup")})
	exact(t, "with an effect of its own", s.Stirred(Anger, cup), .11)
	exact(t, "out of view", s.Stirred(Fear, stool), 0)
	exact(t, "anger at the hall", s.Stirred(Anger, hall), .1)
	s.Enter(Thing{ID: yard}, nil)
	exact(t, "once it has left", s.Stirred(Anger, hall), 0)
}

func TestReasonsAndSightsSurviveASaveAndARebind(t *testing.T) {
	s := inHall(t, Tuned(), Rule{Name: "Fume"})
	s.Look([]Thing{s.thing(cup, "cup")})
	s.Feel(Effect{{Anger, 1, .1}}, Cause{Way: Saw, Who: cup})
	s.Feel(Effect{{Anger, 1, .2}}, Cause{Way: Did, Who: friend, Rule: 1})
	other, rename := newModel(t, Tuned(), Rule{Name: "Idle"}, Rule{Name: "Fume"}), func(id ID) ID { return id + 100 }
	restored, err := other.Restore(s.Save(nil), rename)
	if err != nil {
		t.Fatal(err)
	}
	s.rebind(t, other, rename)
	for _, s.Mind = range []*Mind{s.Mind, restored} {
		s.owes(Anger, []ID{friend + 100, cup + 100}, .2, .1)
		exact(t, "the sight", s.Stirred(Anger, cup+100), .1)
		if rule := s.Reasons(Anger)[0].Cause.Rule; rule != 2 {
			t.Errorf("the rule is %d", rule)
		}
	}
}

func TestAMindOfTheFirstFormatOwesItsFeelingsToTheirLastPushes(t *testing.T) {
	saved, err := os.ReadFile("../testdata/format-1/cat.mind")
	if err != nil {
		t.Fatal(err)
	}
	mind, err := newModel(t, Tuned(), frozenRules...).Restore(saved, nil)
	if err != nil {
		t.Fatal(err)
	}
	explained := 0
	for e := Sadness; e <= Anticipation; e++ {
		by, why := mind.Moved(e)
		reasons := mind.Reasons(e)
		if raised := by > 0 && mind.Mood().Level(e) > .5; raised != (len(reasons) == 1 && reasons[0].Cause == why) {
			t.Errorf("%s last moved by %v for %+v, and is owed to %+v", e, by, why, reasons)
		}
		explained += len(reasons)
	}
	if explained == 0 {
		t.Error("no feeling has a reason")
	}
}
