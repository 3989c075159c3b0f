package examples_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/sim"
)

func TestThePrisonIsUnder150Lines(t *testing.T) {
	files, err := filepath.Glob("prison/*.yaml")
	must(t, err)
	lines := 0
	for _, file := range files {
		lines += strings.Count(read(t, file), "\n")
	}
	if lines == 0 || lines >= 150 {
		t.Errorf("%q have %d lines", files, lines)
	}
}

func TestSomeEscapesWorkAndTheRestEndInACell(t *testing.T) {
	const seeds = 12
	withAnEscape, arrests := 0, 0
	for seed := uint64(1); seed <= seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := &run{}
			var err error
			r.Simulation, err = sim.Open("./prison", sim.Options{Seed: seed, Journal: r.note})
			must(t, err)
			r.play(t, 10*time.Minute)
			r.expect(t, sim.Entry{Kind: "done", Rule: "Eat"})
			if failed := r.find(sim.Entry{Kind: "group", State: "failed"}); failed != nil {
				t.Errorf("an arrest went wrong: %+v", failed)
			}
			if r.find(sim.Entry{Kind: "done", Rule: "Escape"}) != nil {
				withAnEscape++
			}
			arrests += len(r.find(sim.Entry{Kind: "group", State: "done"}))
		})
	}
	if withAnEscape == 0 || withAnEscape == seeds || arrests == 0 {
		t.Errorf("%d of %d runs had an escape, and there were %d arrests", withAnEscape, seeds, arrests)
	}
}

func TestThePrisonsChecksHoldAndFailWithoutTheirCauses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	request := lab.Request{Scenario: "./prison", FirstSeed: 1}
	for _, request.Without = range []bool{false, true} {
		batch, err := lab.Prepare(request)
		must(t, err)
		results, err := batch.RunAll(t.Context(), 2)
		must(t, err)
		if len(results.Answers) != 3 {
			t.Errorf("%d checks ran, want 3", len(results.Answers))
		}
		for _, a := range results.Answers {
			if results.Unexpected(&a) {
				t.Errorf("%s, with Without %v: from %v to %v", a.Name, request.Without, a.Judged.Low, a.Judged.High)
			}
		}
	}
}
