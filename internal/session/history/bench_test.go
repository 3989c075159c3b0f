package history_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session/history"
)

const day = 24 * 60 * minute

// BenchmarkSeek jumps to random moments of a whole day, and reports the slowest too.
func BenchmarkSeek(b *testing.B) {
	for _, name := range []string{"office", "town"} {
		b.Run(name, func(b *testing.B) {
			p, draws := start(b, fixture.Builtin(name), roomy), random.For(1, "seek")
			p.RunTo(day)
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				must(b, p.Seek(int32(draws.Below(day))))
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(float64(p.Used())/(1<<20), "history-MB")
		})
	}
}

// BenchmarkRecording runs an office day with history and without, in turns of
// ten minutes so that both meet the same machine, and reports how much longer the first takes.
func BenchmarkRecording(b *testing.B) {
	loaded := fixture.Builtin("office")
	var with, without time.Duration
	for b.Loop() {
		recorded, bare := start(b, loaded, history.Options{Workers: 1, Budget: history.DefaultBudget}), fixture.Start(b, loaded, 1).Engine
		bare.World.Journal.Listen = nil
		for recorded.Now() < day {
			began := time.Now()
			recorded.RunTo(recorded.Now() + 10*minute)
			with, began = with+time.Since(began), time.Now()
			bare.Run(10 * minute)
			without += time.Since(began)
		}
	}
	b.ReportMetric(100*(with.Seconds()/without.Seconds()-1), "%-slower")
}
