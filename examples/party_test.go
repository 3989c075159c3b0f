package examples_test

import (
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

func TestThePartysChecksHoldAndFailWithoutTheirCauses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	// The number of guests varies widely. Without the causes, a few seeds show that nothing differs.
	for _, request := range []lab.Request{
		{Scenario: "./party", FirstSeed: 1001, Seeds: 12},
		{Scenario: "./party", FirstSeed: 1001, Seeds: 4, Selection: scenario.Selection{Without: true}},
	} {
		batch, err := lab.Prepare(request)
		must(t, err)
		results, err := batch.RunAll(t.Context(), 2)
		must(t, err)
		if len(results.Answers) < 3 {
			t.Errorf("%d checks ran, want 3", len(results.Answers))
		}
		for _, a := range results.Answers {
			if results.Unexpected(&a) {
				t.Errorf("%s, with Without %v: from %v to %v", a.Name, request.Without, a.Judged.Low, a.Judged.High)
			}
		}
	}
}
