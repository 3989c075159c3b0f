package school

import (
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/bench/fsm"
	"github.com/limbic/limbic/bench/measure"
	"github.com/limbic/limbic/internal/engine/state"
)

func gapsOf(t *testing.T, machines, events measure.Method, seed uint64) []measure.Gap {
	t.Helper()
	gaps, err := measure.Gaps(machines.Seeded(seed), events.Seeded(seed), StoryTicks)
	if err != nil || len(gaps) != 6 {
		t.Fatalf("%d agents, error %v", len(gaps), err)
	}
	return gaps
}

// A few seeds in a hundred go beyond the paper's distances; compare lists them.
func TestPathsAreWithinThePapersOnTheFirstTenSeeds(t *testing.T) {
	machines, events := measure.Handwritten(measure.Builtin("school"), New), measure.Events(measure.Builtin("school"))
	for seed := uint64(1); seed <= 10; seed++ {
		for _, g := range gapsOf(t, machines, events, seed) {
			if !g.WithinPaper() {
				t.Errorf("seed %d: %+v; has the scenario changed without the machines?", seed, g)
			}
		}
	}
}

func TestOneChangedBehaviourGoesBeyondThePapers(t *testing.T) {
	events := measure.Events(measure.Builtin("school"))
	for _, change := range []struct {
		who  string
		news fsm.Message
		to   fsm.ID
	}{
		{"Student", fireIsLow, carryOn},
		{"Son", fireIsMedium, exclaiming},
		{"Mother", fireIsMedium, seekingTowel},
		{"Policeman", fireIsHigh, seekingExtinguisher},
		{"Firefighter", fireIsOut, goingToSeat},
		{"Teacher", allClear, goingToBoard},
	} {
		changed := measure.Handwritten(measure.Builtin("school"), func(w *state.World) (Schools, error) {
			s, err := New(w)
			if err == nil {
				s[0].person(change.who).reactions[change.news] = change.to
			}
			return s, err
		})
		gaps := gapsOf(t, changed, events, 1)
		if !slices.ContainsFunc(gaps, func(g measure.Gap) bool { return g.Agent == change.who && !g.WithinPaper() }) {
			t.Errorf("changing the %s goes unnoticed: %+v", change.who, gaps)
		}
	}
}

func TestTheMachinesPlayTheWholeStory(t *testing.T) {
	run, err := measure.Handwritten(measure.Builtin("school"), New)(1)
	if err != nil {
		t.Fatal(err)
	}
	w, s := run.Engine.World, run.Decider.(Schools)[0]
	var news []fsm.Message
	teacher := s.person("Teacher")
	teacher.Global = func(m fsm.Message) {
		news = append(news, m)
		teacher.hear(m)
	}
	for range StoryTicks {
		run.Step()
	}
	if want := []fsm.Message{fireIsLow, fireIsMedium, fireIsHigh, fireIsOut, allClear}; !slices.Equal(news, want) {
		t.Errorf("the news was %v, want %v", news, want)
	}
	for who, where := range map[string]string{
		"Firefighter": "FireChair", "Policeman": "PoliceChair", "Teacher": "Lesson", "Student": "Bench2", "Mother": "Home", "Son": "Mother",
	} {
		if !w.Near(s.person(who).actor, s.place(where), followGap) {
			t.Errorf("the %s does not end at %s", who, where)
		}
	}
}

func TestAnotherScenarioIsRefused(t *testing.T) {
	if _, err := measure.Handwritten(measure.Builtin("shop"), New)(1); err == nil || !strings.Contains(err.Error(), "WasteBin") {
		t.Errorf("got %v, want the missing names", err)
	}
}
