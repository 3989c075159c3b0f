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
