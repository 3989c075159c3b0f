package sim_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/history"
	"github.com/limbic/limbic/internal/savefile"
	"github.com/limbic/limbic/sim"
)

func TestAResumedSimulationGoesOnAsTheSavedOneWould(t *testing.T) {
	s, err := sim.Open("shop", sim.Options{Seed: 3})
	must(t, err)
	s.Run(50 * time.Second)
	must(t, s.SetMood("Shopkeeper", agents.Anger, 0.9))
	var save bytes.Buffer
	must(t, s.Save(&save))
	heard := 0
	again, err := sim.Resume(bytes.NewReader(save.Bytes()), int64(save.Len()), sim.Options{Journal: func(sim.Entry) { heard++ }})
	must(t, err)
	s.Run(5 * time.Minute)
	if again.Run(5 * time.Minute); !reflect.DeepEqual(again.Report(), s.Report()) || heard == 0 {
		t.Errorf("it ends with hash %s, not %s, after %d entries", again.Report().Hash, s.Report().Hash, heard)
	}
}

// The save is of a town in mid-fire, after commands and an edit that removed someone.
// town.json is what it reported then, less its hash, which may change from release to release.
func TestTheFrozenSaveOpensWhole(t *testing.T) {
	const name = "../testdata/format-1/town.limbic"
	data, err := os.ReadFile(name)
	must(t, err)
	s, err := sim.Resume(bytes.NewReader(data), int64(len(data)), sim.Options{})
	must(t, err)
	report := s.Report()
	report.Hash = ""
	got, err := json.Marshal(report)
	must(t, err)
	want, err := os.ReadFile("../testdata/format-1/town.json")
	if must(t, err); !bytes.Equal(got, bytes.TrimSpace(want)) {
		t.Errorf("it now reports %s", got)
	}
	if s.Run(time.Minute); len(s.Warnings()) > 0 {
		t.Errorf("going on gives %q", s.Warnings())
	}

	p, err := savefile.Open(name, history.Options{Budget: history.DefaultBudget})
	must(t, err)
	if len(p.Line.Changes) != 5 || len(p.Line.Checkpoints) != 3 || len(p.Line.Marks) < 5 || len(p.Line.Samples.Of("Abe", nil)) != 166 {
		t.Errorf("it has %d changes, %d checkpoints and %d marks", len(p.Line.Changes), len(p.Line.Checkpoints), len(p.Line.Marks))
	}
	for _, c := range slices.Clone(p.Line.Checkpoints) {
		must(t, p.Seek(c.Tick))
	}
}
