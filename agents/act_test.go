package agents_test

import (
	"slices"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestEmotionsAreNamedByEitherEnd(t *testing.T) {
	mood := Profile{{Fear, .9}, {Happiness, .7}}.Mood()
	sameMood(t, "the mood", mood, Mood{.7, .5, .1, .5})
	exact(t, "sadness", mood.Level(Sadness), .3)
	if strongest := mood.Strongest(); strongest.Emotion != Fear || strongest.Emotion.String() != "fear" {
		t.Errorf("the strongest is %v", strongest)
	}
}

func TestKnownSoothing(t *testing.T) {
	s := inHall(t, Paper(), Rule{})
	s.setMood(Mood{.1, .5, .9, 1})
	s.do(true)
	sameMood(t, "the mood", s.Mood(), Mood{.14, .5, .86, .95})
}

func TestKnownMoves(t *testing.T) {
	s := inHall(t, Paper())
	s.Feel(Effect{{Happiness, .9, .15}, {Acceptance, .4, .3}, {Fear, .9, .15}}, Cause{})
	sameMood(t, "the mood", s.Mood(), Mood{.65, .4, .35, .5})
}

func TestKnownOpinionChange(t *testing.T) {
	s := inHall(t, Paper(), Rule{With: []Participant{{}}, Result: Effect{{Happiness, 0, .5}}})
	s.know(cup, "cup")
	s.do(true, cup)
	sameMood(t, "the opinion", s.memory(cup).Opinion, Mood{.45, .5, .5, .5})
}

func TestSoothingThenImpactThenResult(t *testing.T) {
	s := inHall(t, Paper(), Rule{
		With:   []Participant{{Impact: Profile{{Happiness, .3}}}},
		Result: Effect{{Happiness, .45, .1}},
	})
	s.know(cup, "cup")
	s.setOpinion(cup, Mood{.9, .9, .9, .9})
	s.setMood(Mood{.3, .5, .5, .5})
	s.do(true, cup)
	// 0.3 → 0.32 → 0.62 → 0.52, which no other order gives.
	sameMood(t, "the mood", s.Mood(), Mood{.52, .5, .5, .5})
	if by, why := s.Moved(Happiness); by > -.099 || why.Way != Did || why.Rule != 1 {
		t.Errorf("it last moved by %v because of %+v", by, why)
	}
}

func TestParticipantsHaveTheirImpactInTurn(t *testing.T) {
	whole := Participant{Impact: Profile{{Happiness, .2}, {Acceptance, .2}, {Anger, .2}}}
	s := inHall(t, Paper(), needs(whole, whole))
	s.know(cup, "cup")
	s.know(stool, "stool")
	s.setOpinion(cup, Mood{1, 1, .5, .5})
	s.setOpinion(stool, Mood{.6, 1, 0, .5})
	s.do(true, cup, stool)
	sameMood(t, "the mood", s.Mood(), Mood{.6, .9, .3, .5})
}

func TestOnlyPaperLetsANeutralOpinionCalm(t *testing.T) {
	for name, want := range map[string]Mood{"paper": {.75, .75, .75, .75}, "tuned": {.95, .95, .95, .75}} {
		calm := Profile{{Happiness, .5}, {Acceptance, .5}, {Anger, .5}, {Anticipation, .5}}
		s := inHall(t, presets[name], needs(Participant{Opinion: calm}))
		s.know(cup, "cup")
		s.setOpinion(cup, Mood{.5, .54, .46, .56})
		s.setMood(Mood{1, 1, 1, 1})
		s.do(true, cup)
		sameMood(t, name, s.Mood(), want)
	}
}

func TestComingIntoViewMovesTheMoodOnce(t *testing.T) {
	for name, settings := range presets {
		s := inHall(t, settings)
		s.know(cup, "cup")
		s.setOpinion(cup, Mood{1, 0, .5, .5})
		view := []Thing{s.thing(cup, "cup")}
		s.Look(view)
		s.Look(view)
		sameMood(t, name, s.Mood(), Mood{.51, .49, .5, .5})
		s.Look(nil)
		s.Look(view)
		sameMood(t, name+", seen afresh", s.Mood(), Mood{.52, .48, .5, .5})
	}
}

var joke = Rule{
	Name: "Joke", With: []Participant{{Type: "person"}},
	Result: Effect{{Happiness, .6, .3}}, Failed: Effect{{Anger, 1, .2}}, Seen: Effect{{Disgust, 1, .1}},
}

// tellJoke has me tell it to friend, and gives the deed as a host would pass it on.
func tellJoke(t *testing.T, rule Rule, succeeds bool) (subject, Deed) {
	s := inHall(t, Tuned(), rule)
	s.know(friend, "person")
	deed := s.do(succeeds, friend)
	deed.Actor.Class = s.model.Class("person")
	return s, deed
}

func TestFailureAppliesItsOwnEffect(t *testing.T) {
	s, deed := tellJoke(t, joke, false)
	sameMood(t, "the mood", s.Mood(), Mood{.5, .5, .7, .5})
	sameMood(t, "the opinion", s.memory(friend).Opinion, Mood{.5, .5, .52, .5})
	if _, tags := s.model.Describe(s.memory(deedID).Class); !slices.Equal(tags, []string{"Joke", "failed"}) {
		t.Errorf("the deed's tags are %v", tags)
	}
	witness := s.other(stranger)
	witness.Witness(deed)
	sameMood(t, "a witness's mood", witness.Mood(), Neutral())
}

func TestAnAbandonedRuleHasNoEffect(t *testing.T) {
	s := inHall(t, Paper(), Rule{Work: 1, Result: joke.Result})
	s.setMood(Mood{0, 0, 0, 0})
	s.Begin(Choice{})
	s.Abandon()
	if deed := s.Finish(deedID, true); deed.ID != 0 || s.knows(deedID) || s.Productivity() != 0 || s.Mood() != (Mood{}) {
		t.Errorf("it left %+v and the mood %v", deed, s.Mood())
	}
}

func TestTheOtherPartyGetsTheActorsImpactThenTheResult(t *testing.T) {
	s, deed := tellJoke(t, joke, true)
	listener := s.other(friend)
	listener.know(me, "person")
	listener.setOpinion(me, Mood{.1, .5, .1, .5})
	listener.TakePart(deed)
	// Happiness goes 0.5 → 0.3 → 0.6; the other order gives 0.4.
	sameMood(t, "the mood", listener.Mood(), Mood{.6, .5, .3, .5})
	sameMood(t, "the opinion of the actor", listener.memory(me).Opinion, Mood{.13, .5, .1, .5})
	if listener.edge(deedID, me).Weight == 0 || listener.knows(friend) {
		t.Error("it should join the deed to the actor, and have no memory of itself")
	}
}

func TestAWitnessRemembersAndJudges(t *testing.T) {
	s, deed := tellJoke(t, joke, true)
	witness := s.other(stranger)
	witness.Witness(deed)
	sameMood(t, "the mood", witness.Mood(), Mood{.5, .4, .5, .5})
	sameMood(t, "the opinion of the actor", witness.memory(me).Opinion, Mood{.5, .49, .5, .5})
	sameMood(t, "the opinion of the listener", witness.memory(friend).Opinion, Neutral())
	for _, id := range []ID{me, friend, hall} {
		exact(t, "an edge of the deed", witness.edge(deedID, id).Weight, 0.002)
	}
	if m := witness.memory(deedID); m.Actor != me || m.With != friend || m.Source.Way != Saw || m.Source.Who != me {
		t.Errorf("the deed is remembered as %+v", m)
	}
}

func TestAnActorWithNoClassIsNotTakenForAPlace(t *testing.T) {
	s := inHall(t, Tuned(), Rule{})
	witness := s.other(stranger)
	witness.Witness(s.do(true))
	if witness.knows(me) || !witness.knows(deedID) {
		t.Errorf("the witness remembers %+v", slices.Collect(witness.Memories()))
	}
}

func TestImpressionsReplaceTheTenthOfTheResult(t *testing.T) {
	rule := joke
	rule.Impression = Effect{{Fear, 1, .35}}
	s, deed := tellJoke(t, rule, true)
	sameMood(t, "the opinion of the listener", s.memory(friend).Opinion, Mood{.5, .5, .15, .5})
	listener := s.other(friend)
	listener.TakePart(deed)
	sameMood(t, "the opinion of the actor", listener.memory(me).Opinion, Mood{.5, .5, .15, .5})

	s, _ = tellJoke(t, rule, false)
	sameMood(t, "the opinion after failing", s.memory(friend).Opinion, Mood{.5, .5, .52, .5})

	rule.With = []Participant{{Impression: Effect{{Acceptance, 1, .2}}}}
	s, _ = tellJoke(t, rule, true)
	sameMood(t, "the opinion under a participant's own", s.memory(friend).Opinion, Mood{.5, .7, .5, .5})
}

func TestExperienceMovesMoodAndOpinions(t *testing.T) {
	s := inHall(t, Tuned())
	crash, scare := s.thing(deedID, EventType, "crash"), Effect{{Fear, 1, .2}}
	s.Experience(crash, s.thing(cup, "cup"), scare, nil, Cause{Way: Saw})
	sameMood(t, "the mood", s.Mood(), Mood{.5, .5, .3, .5})
	sameMood(t, "the opinion of the event", s.memory(deedID).Opinion, Mood{.5, .5, .3, .5})
	sameMood(t, "the opinion of the cup", s.memory(cup).Opinion, Mood{.5, .5, .48, .5})
	exact(t, "its edge to the cup", s.edge(deedID, cup).Weight, 0.002)
	exact(t, "its edge to the hall", s.edge(deedID, hall).Weight, 0.002)
	s.Experience(crash, Thing{ID: hall}, nil, scare, Cause{Way: Saw})
	sameMood(t, "the opinion of the hall", s.memory(hall).Opinion, Mood{.5, .5, .28, .5})
}
