package agents_test

import (
	"fmt"
	"testing"

	. "github.com/limbic/limbic/agents"
)

// fullMind has lived long enough in eight rooms to hold about n associations.
func fullMind(t testing.TB, settings Settings, n int) subject {
	scale := 400 / float64(n)
	settings.W0, settings.Wmin, settings.EventWeight = settings.W0*scale, settings.Wmin*scale, 0
	s := blank(t, settings, needs(Participant{Type: "kind 3"}), needs(Participant{Type: "unicorn"}))
	for i := range ID(3 * n) {
		s.Enter(Thing{ID: 10 + i%8}, []Thing{{ID: 10 + (i+1)%8}})
		s.Look([]Thing{{ID: 100 + i, Class: s.model.Class(fmt.Sprint("kind ", i%21))}})
		if i%4 == 0 {
			s.Witness(Deed{ID: 1e6 + i, Actor: Thing{ID: 100 + i, Place: 10 + i%8}, With: [MaxParticipants]Thing{{ID: 97 + i}}})
		}
	}
	return s
}

func TestDecidingAndRecallingAllocateNothing(t *testing.T) {
	for name, settings := range presets {
		s, everything := fullMind(t, settings, 400), &host{}
		found := 0
		allocations := testing.AllocsPerRun(1, func() {
			for range 200 {
				if _, ok := s.Decide(everything); ok {
					found++
				}
				s.Recall(&Choice{}, everything)
			}
		})
		if allocations != 0 || found == 0 {
			t.Errorf("%s allocated %v times and decided %d times", name, allocations, found)
		}
	}
}

func TestAMindThatHasLevelledOffAllocatesNothing(t *testing.T) {
	for name, settings := range presets {
		use := Rule{Name: "Use", With: []Participant{{Type: "cup"}}, Result: Effect{{Happiness, 1, 0.1}}, Seen: Effect{{Fear, 1, 0.1}}}
		s := blank(t, settings, use)
		class, now := s.model.Class("cup"), ID(1<<20)
		things, story := make([]Thing, 8), make([]Memory, 0, 8)
		live := func() {
			for range 500 {
				now++
				place := 10 + now/20%8
				s.Enter(Thing{ID: place}, []Thing{{ID: 10 + (place+1)%8}})
				for i := range things {
					things[i] = Thing{ID: 100 + (now+ID(i))%1000, Class: class, Place: place}
				}
				s.Look(things)
				s.Witness(Deed{ID: now, Actor: things[0], With: [MaxParticipants]Thing{things[1]}})
				if choice, ok := s.Decide(nil); ok {
					s.Begin(choice)
					s.Finish(-now, true)
				}
				story = s.Recount(s.Striking(0), story[:0])
				story[0].ID = now + 1<<20
				s.Learn(story, Cause{Way: Heard, Who: things[0].ID})
			}
		}
		for range 20 {
			live()
		}
		if allocations := testing.AllocsPerRun(1, live); allocations != 0 {
			t.Errorf("%s allocated %v times", name, allocations)
		}
	}
}

func TestAKnownClassAllocatesNothing(t *testing.T) {
	model := newModel(t, Tuned())
	want, got := model.Class("cup", "red", "chipped"), Class(0)
	if allocations := testing.AllocsPerRun(1, func() { got = model.Class("cup", "red", "chipped", "red") }); allocations != 0 || got != want {
		t.Errorf("it allocated %v times and gave %d, want %d", allocations, got, want)
	}
}

func BenchmarkRecall(b *testing.B) {
	for _, n := range []int{400, 4000} {
		for rule, outcome := range []string{"found", "missing"} {
			b.Run(fmt.Sprintf("%d/%s", n, outcome), func(b *testing.B) {
				s, everything := fullMind(b, Tuned(), n), &host{}
				b.ReportAllocs()
				for b.Loop() {
					s.Recall(&Choice{Rule: rule}, everything)
				}
				_, associations := s.Size()
				b.ReportMetric(float64(associations), "associations")
			})
		}
	}
}
