package scenarios_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/feature/stories"
)

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkStoriesInATownsDay plays one day with and without stories. The two take turns of a simulated minute, so
// that a busy machine slows both alike.
func BenchmarkStoriesInATownsDay(b *testing.B) {
	none := []string{"stories=null"}
	for _, placed := range []string{"Office", "School", "EastShop", "WestShop"} {
		none = append(none, "place."+placed+".with.stories=null")
	}
	var spent [2]time.Duration
	for seed := uint64(1001); b.Loop(); seed++ {
		runs := [2]*fixture.Run{fixture.Start(b, fixture.Builtin("town"), seed), fixture.Start(b, fixture.Builtin("town", none...), seed)}
		if left := stories.Names(runs[1].World.Definitions); len(left) > 0 {
			b.Fatalf("the town without stories has %v", left)
		}
		for _, r := range runs {
			r.World.Journal.Listen = nil
		}
		for range 24 * 60 {
			for i, r := range runs {
				began := processorTime(b)
				r.For(time.Minute)
				spent[i] += processorTime(b) - began
			}
		}
	}
	b.ReportMetric(spent[0].Seconds()/float64(b.N), "s/with")
	b.ReportMetric(spent[1].Seconds()/float64(b.N), "s/without")
	b.ReportMetric(100*(spent[0].Seconds()/spent[1].Seconds()-1), "%more")
}
