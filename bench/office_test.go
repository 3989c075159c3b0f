// Package bench_test holds the benchmarks of whole scenarios.
package bench_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/limbic/limbic/sim"
)

// BenchmarkOfficeHour runs the office's first hour on one worker. Loading is not counted.
func BenchmarkOfficeHour(b *testing.B) {
	var allocations uint64
	var before, after runtime.MemStats
	for b.Loop() {
		b.StopTimer()
		office, err := sim.Open("office", sim.Options{Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		runtime.ReadMemStats(&before)
		b.StartTimer()

		office.Run(time.Hour)

		b.StopTimer()
		runtime.ReadMemStats(&after)
		allocations += after.Mallocs - before.Mallocs
		b.StartTimer()
	}
	hours := float64(b.N)
	b.ReportMetric(hours/b.Elapsed().Hours(), "x-real-time")
	b.ReportMetric(float64(allocations)/hours/float64(time.Hour/sim.Tick), "allocs/tick")
}
