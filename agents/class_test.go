package agents_test

import (
	"fmt"
	"sync"
	"testing"

	. "github.com/limbic/limbic/agents"
)

func (s subject) describe(id ID) string {
	s.t.Helper()
	return fmt.Sprint(s.model.Describe(s.memory(id).Class))
}

func TestThingsAndStoriesMeanTheSameToAnotherModel(t *testing.T) {
	teller := inHall(t, Tuned())
	teller.know(friend, "person", "tall")
	for name, pass := range map[string]func(subject){
		"told": func(s subject) { s.Learn(teller.Recount(friend, nil), Cause{Way: Heard, Who: me}) },
		"seen": func(s subject) { s.Look([]Thing{teller.memory(friend).Thing}) },
	} {
		s := inHall(t, Tuned(), needs(Participant{Type: "person"})).other(stranger)
		s.know(cup, "sword")
		pass(s)
		choice, _ := s.Decide(nil)
		if got := s.describe(friend); got != "person[tall]" || choice.With[0] != friend {
			t.Errorf("%s: the friend is a %s, and it recalls %d", name, got, choice.With[0])
		}
	}
}

func TestADeedOfAnotherModelIsWhatItsActorDid(t *testing.T) {
	cheer, scare := Effect{{Happiness, 1, .2}}, Effect{{Fear, 1, .2}}
	joke, attack := Rule{Name: "Joke", Result: cheer, Seen: cheer}, Rule{Name: "Attack", Result: scare, Seen: scare}
	deed := inHall(t, Tuned(), joke).do(true)
	for inCause, rules := range map[int32][]Rule{0: {attack}, 2: {attack, joke}} {
		for _, take := range []func(*Mind, Deed){(*Mind).Witness, (*Mind).TakePart} {
			s := inHall(t, Tuned(), rules...).other(friend)
			take(s.Mind, deed)
			sameMood(t, "the mood", s.Mood(), Mood{.7, .5, .5, .5})
			if got, rule := s.describe(deedID), s.memory(deedID).Source.Rule; got != "event[Joke]" || rule != inCause {
				t.Errorf("it remembers %s, under rule %d", got, rule)
			}
		}
	}
}

func TestClassesCanBeAddedWhileOtherMindsRecall(t *testing.T) {
	first := inHall(t, Tuned(), needs(Participant{Tags: []string{"wanted"}}))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range 50 {
				s := first.other(friend)
				s.know(cup, fmt.Sprint("novelty ", i), "wanted")
				s.know(stool, fmt.Sprint("novelty ", i))
				if choice, _ := s.Decide(nil); choice.With[0] != cup {
					t.Errorf("novelty %d: it recalls %d", i, choice.With[0])
				}
			}
		})
	}
	group.Wait()
}
