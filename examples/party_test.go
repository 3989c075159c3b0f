package examples_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/sim"
)

const untilThePartyEnds = 37*time.Hour + 31*time.Minute

func TestThePartysGuestsWereAllToldOfIt(t *testing.T) {
	r := &run{}
	var err error
	r.Simulation, err = sim.Open("./party", sim.Options{Seed: 1, Journal: r.note})
	must(t, err)
	r.play(t, untilThePartyEnds)
	r.expect(t, sim.Entry{Kind: "event", State: "end"})

	plan := r.expect(t, sim.Entry{Kind: "plan", Agent: "Bella"})
	knows, guests := map[string]bool{"Bella": true}, map[string]bool{}
	passedOn := 0
	for _, e := range r.journal {
		isTelling := e.Kind == "tell" && e.About == plan.About
		isCelebrating := e.Kind == "decide" && e.Rule == "Celebrate"
		if (isTelling || isCelebrating) && !knows[e.Agent] {
			t.Errorf("nobody had told %s: %+v", e.Agent, e)
		}
		if isTelling {
			knows[e.To] = true
		}
		if isTelling && e.Agent != "Bella" {
			passedOn++
		}
		if isCelebrating {
			guests[e.Agent] = true
		}
	}
	if passedOn == 0 || len(guests) < 2 || len(guests) >= len(knows) {
		t.Errorf("it was passed on %d times, %d knew and %d came", passedOn, len(knows), len(guests))
	}
}

// With its cause, each effect need only fall the right way. `limbic lab examples/party` gives the intervals.
func TestThePartysEffectsFallTheRightWayAndFailWithoutTheirCauses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	for _, without := range []bool{false, true} {
		batch, err := lab.Prepare(lab.Request{Scenario: "./party", FirstSeed: 1001, Seeds: 4, Selection: scenario.Selection{Without: without}})
		must(t, err)
		results, err := batch.RunAll(t.Context(), 2)
		must(t, err)
		checks := slices.DeleteFunc(results.Answers, func(a lab.Answer) bool { return a.Bounds == nil })
		if len(checks) != 3 {
			t.Errorf("%d checks ran, want 3", len(checks))
		}
		for _, a := range checks {
			fallsRight := a.Judged.Mean > a.Bounds.Low && a.Judged.Mean < a.Bounds.High
			if without && results.Unexpected(&a) || !without && !fallsRight {
				t.Errorf("%s, with Without %v: from %v to %v", a.Name, without, a.Judged.Low, a.Judged.High)
			}
		}
	}
}
