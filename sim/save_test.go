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
	"github.com/limbic/limbic/internal/event"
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

// openFrozen checks a save against the .json beside it, which is what it reported then, less
// its hash: that may change from release to release. It gives the save's history.
func openFrozen(t *testing.T, name string) *history.Player {
	t.Helper()
	name = "../testdata/format-1/" + name
	data, err := os.ReadFile(name + ".limbic")
	must(t, err)
	s, err := sim.Resume(bytes.NewReader(data), int64(len(data)), sim.Options{})
	must(t, err)
	report := s.Report()
	report.Hash = ""
	got, err := json.Marshal(report)
	must(t, err)
	want, err := os.ReadFile(name + ".json")
	if must(t, err); !bytes.Equal(got, bytes.TrimSpace(want)) {
		t.Errorf("it now reports %s", got)
	}
	if s.Run(time.Minute); len(s.Warnings()) > 0 {
		t.Errorf("going on gives %q", s.Warnings())
	}

	p, err := savefile.Open(name+".limbic", history.Options{Budget: history.DefaultBudget})
	must(t, err)
	return p
}

// The save is of a town in mid-fire, after commands and an edit that removed someone.
func TestTheFrozenSaveOpensWhole(t *testing.T) {
	p := openFrozen(t, "town")
	if len(p.Line.Changes) != 5 || len(p.Line.Checkpoints) != 3 || len(p.Line.Marks) < 5 || len(p.Line.Samples.Of("Abe", nil)) != 166 {
		t.Errorf("it has %d changes, %d checkpoints and %d marks", len(p.Line.Changes), len(p.Line.Checkpoints), len(p.Line.Marks))
	}
	for _, c := range slices.Clone(p.Line.Checkpoints) {
		must(t, p.Seek(c.Tick))
	}
}

// The save is of two blocks, the second part full and with its school on fire, after an edit from 72 agents to 70.
func TestTheFrozenCityOpensWhole(t *testing.T) {
	p := openFrozen(t, "city")
	s, commuters := p.Engine.Stage, 0
	for _, cast := range s.Setup.Actors {
		if cast.Lives != s.BlockOf(cast.ID) {
			commuters++
		}
	}
	burns := slices.ContainsFunc(p.Engine.Desk.Live, func(in *event.Instance) bool { return p.Engine.Desk.KindOf(in).Name == "Block2/School/Fire" })
	if s.Blocks.Count != 2 || commuters != 6 || !burns || len(p.Line.Changes) != 3 {
		t.Errorf("it has %d blocks, %d commuters and %d changes; the fire burns: %v", s.Blocks.Count, commuters, len(p.Line.Changes), burns)
	}
	must(t, p.Seek(0))
	if n := len(p.Engine.Stage.Actors); n != 72 {
		t.Errorf("it starts with %d agents", n)
	}
}
