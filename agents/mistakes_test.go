package agents_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func TestCallsThatMeanNothingChangeNothing(t *testing.T) {
	cheer := Effect{{Happiness, 1, .2}}
	for name, call := range map[string]func(subject){
		"beginning no choice": func(s subject) {
			choice, _ := s.Decide(&host{allows: func(int) bool { return false }})
			s.Begin(choice)
			s.Finish(deedID, true)
		},
		"seeing no deed":         func(s subject) { s.Witness(s.Finish(deedID, true)) },
		"taking part in no deed": func(s subject) { s.TakePart(s.Finish(deedID, true)) },
		"seeing one's own deed":  func(s subject) { s.Witness(Deed{ID: deedID, Actor: Thing{ID: me, Place: hall}}) },
		"soothing by NaN":        func(s subject) { s.Soothe(math.NaN()) },
	} {
		s := inHall(t, Tuned(), Rule{Result: cheer, Seen: cheer})
		s.Feel(cheer, Cause{})
		mood := s.Mood()
		call(s)
		if s.Mood() != mood || s.knows(deedID) {
			t.Errorf("%s: the mood is %v, and it knows of a deed: %v", name, s.Mood(), s.knows(deedID))
		}
	}
}

func TestADeedUnderTheIDOfAThingLeavesThatMemoryAlone(t *testing.T) {
	s := inHall(t, Tuned(), Rule{Result: Effect{{Happiness, 1, .2}}})
	s.know(cup, "cup")
	before := s.memory(cup)
	s.Begin(Choice{})
	s.Finish(cup, true)
	if s.memory(cup) != before {
		t.Errorf("the cup is now %+v", s.memory(cup))
	}
}

func TestSensitivityAppliesWithNoCauseAndMovedGoesByEmotion(t *testing.T) {
	s := inHall(t, Tuned())
	timid := s.model.Personality()
	timid.Sensitivity[Fear.Axis()] = 2
	s.SetPersonality(&timid)
	s.Feel(Effect{{Fear, 1, .125}}, Cause{})
	fear, _ := s.Moved(Fear)
	if anger, _ := s.Moved(Anger); fear != .25 || anger != -.25 {
		t.Errorf("fear moved by %v, and anger by %v", fear, anger)
	}
}

func TestABadRenamingIsRefusedAndChangesNothing(t *testing.T) {
	s := inHall(t, Tuned())
	s.know(cup, "cup")
	before := s.Hash()
	for want, ids := range map[string]map[ID]ID{
		fmt.Sprint("gives zero for ID ", cup): {me: 1, hall: 2},
		"gives 2 for two IDs":                 {me: 1, hall: 2, cup: 2},
	} {
		rename := func(id ID) ID { return ids[id] }
		_, restoring := s.model.Restore(s.Save(nil), rename)
		for _, err := range []error{restoring, s.Rebind(s.model, rename)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
	if s.Rebind(nil, nil) == nil || s.Hash() != before {
		t.Error("it took a nil model, or has changed")
	}
}

func TestAMadeUpClassFailsWhereItIsGiven(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "did not come from Model.Class") {
			t.Errorf("got %s", got)
		}
	}()
	inHall(t, Tuned()).Look([]Thing{{ID: cup, Class: math.MaxInt32, Place: hall}})
}

func TestAMadeUpEmotionIsNeverTakenForAnother(t *testing.T) {
	const ninth = Emotion(9)
	if got := ninth.String(); got != "Emotion(9)" {
		t.Errorf("its name is %s", got)
	}
	effect := Effect{{Anger, 1, .2}, {ninth, 1, .2}}
	for name, call := range map[string]func(subject){
		"Feel":         func(s subject) { s.Feel(effect, Cause{}) },
		"Judge":        func(s subject) { s.Judge(hall, effect, Cause{}) },
		"Experience":   func(s subject) { s.Experience(s.thing(deedID, EventType), Thing{}, effect, nil, Cause{}) },
		"Moved":        func(s subject) { s.Moved(ninth) },
		"Reasons":      func(s subject) { s.Reasons(ninth) },
		"Stirred":      func(s subject) { s.Stirred(ninth, cup) },
		"Mood.Level":   func(s subject) { s.Mood().Level(ninth) },
		"Profile.Mood": func(subject) { Profile{{ninth, 1}}.Mood() },
	} {
		t.Run(name, func(t *testing.T) {
			s := inHall(t, Tuned())
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, "none of the eight") {
					t.Errorf("got %s", got)
				}
				sameMood(t, "the mood", s.Mood(), Neutral())
				sameMood(t, "the opinion", s.memory(hall).Opinion, Neutral())
			}()
			call(s)
		})
	}
}
