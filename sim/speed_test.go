package sim_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/sim"
)

// BenchmarkAGamesCallsInTheTown gives the cost of a call in ticks of the same town, with young minds and with full ones.
func BenchmarkAGamesCallsInTheTown(b *testing.B) {
	for _, age := range []time.Duration{time.Minute, 6 * time.Hour} {
		s, err := sim.Open("town", sim.Options{Seed: 1, Checkpoints: true})
		check(b, err)
		s.Run(age)
		start := time.Now()
		s.Run(2000 * sim.Tick)
		tick := time.Since(start) / 2000
		var someone sim.Figure
		for someone = range s.Figures() {
			break
		}

		b.Run(age.String()+"/var", func(b *testing.B) {
			for b.Loop() {
				_, err := s.Var(someone.Name, "hunger")
				check(b, err)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(tick), "ticks/op")
		})
		b.Run(age.String()+"/make", func(b *testing.B) {
			for b.Loop() {
				name, err := s.Make("Trader", int(someone.X)+1, int(someone.Y))
				b.StopTimer()
				check(b, err)
				check(b, s.Remove(name))
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(tick), "ticks/op")
		})
	}
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
