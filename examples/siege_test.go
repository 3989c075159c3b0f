package examples_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/sim"
)

func TestInTheSiegeSomeAreFramedAndFinchIsFoundOut(t *testing.T) {
	found := map[string]int{}
	for seed := uint64(1); seed <= 6; seed++ {
		r := &run{}
		var err error
		r.Simulation, err = sim.Open("./siege", sim.Options{Seed: seed, Journal: r.note})
		must(t, err)
		r.play(t, 20*time.Minute)
		r.expect(t, sim.Entry{Kind: "done", Rule: "Eat"})
		for _, e := range r.find(sim.Entry{Kind: "story"}) {
			found[e.Story]++
		}
	}
	if found["Framed"] == 0 || found["FoundOut"] == 0 {
		t.Errorf("the stories are %v", found)
	}
}
