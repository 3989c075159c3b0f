package scenarios_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/feature/stories"
)

func TestTheSmallScenariosSoonFinishAStory(t *testing.T) {
	for _, name := range []string{"office", "school", "shop"} {
		loaded := fixture.Builtin(name)
		for seed := range uint64(5) {
			r := fixture.Start(t, loaded, seed+1)
			r.Until(12*time.Minute, "a story of the "+name+" finishes", func() bool { return len(stories.Of(r.World).Finished) > 0 })
		}
	}
}

func TestEachOfTheirStoriesCanFinish(t *testing.T) {
	// The rarest comes in about one run in ten.
	const mostSeeds = 100
	for name, length := range map[string]time.Duration{"office": 2 * time.Hour, "school": 10 * time.Minute, "shop": 15 * time.Minute} {
		loaded := fixture.Builtin(name)
		untold := stories.Names(fixture.Start(t, loaded, 1).World.Definitions)
		for seed := uint64(1); seed <= mostSeeds && len(untold) > 0; seed++ {
			r := fixture.Start(t, loaded, seed)
			r.For(length)
			for _, story := range stories.Of(r.World).Finished {
				untold = slices.DeleteFunc(untold, func(name string) bool { return name == story.Name })
			}
		}
		if len(untold) > 0 {
			t.Errorf("the %s never finishes %v", name, untold)
		}
	}
}
