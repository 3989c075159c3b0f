package sim_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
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
	again.Run(5 * time.Minute)
	if !reflect.DeepEqual(again.Report(), s.Report()) || heard == 0 {
		t.Errorf("it ends with hash %s, not %s, after %d entries", again.Report().Hash, s.Report().Hash, heard)
	}
}

// missingFrom gives the path of the first value of an old report that a new one lacks or has otherwise, or "".
// A later release may add keys.
func missingFrom(t *testing.T, got, want json.RawMessage) string {
	var gotKeys, wantKeys map[string]json.RawMessage
	var gotItems, wantItems []json.RawMessage
	switch want[0] {
	case '{':
		must(t, errors.Join(json.Unmarshal(got, &gotKeys), json.Unmarshal(want, &wantKeys)))
		for key, value := range wantKeys {
			if gotKeys[key] == nil {
				return "." + key + " is missing"
			}
			if path := missingFrom(t, gotKeys[key], value); path != "" {
				return "." + key + path
			}
		}
	case '[':
		must(t, errors.Join(json.Unmarshal(got, &gotItems), json.Unmarshal(want, &wantItems)))
		if len(gotItems) != len(wantItems) {
			return fmt.Sprintf(" has %d items, not %d", len(gotItems), len(wantItems))
		}
		for i := range wantItems {
			if path := missingFrom(t, gotItems[i], wantItems[i]); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	default:
		if !bytes.Equal(got, want) {
			return fmt.Sprintf(" is %s, not %s", got, want)
		}
	}
	return ""
}

func TestAReportMayGainKeysButNotLoseOrChangeAny(t *testing.T) {
	const old = `{"a": [{"b": 1}]}`
	for report, want := range map[string]string{
		`{"a": [{"b": 1, "c": 2}], "d": 3}`: "",
		`{"a": [{"b": 2}]}`:                 ".a[0].b is 2, not 1",
		`{"a": [{}]}`:                       ".a[0].b is missing",
		`{"a": []}`:                         ".a has 0 items, not 1",
	} {
		if got := missingFrom(t, []byte(report), []byte(old)); got != want {
			t.Errorf("%s: %q, not %q", report, got, want)
		}
	}
}

func resume(t *testing.T, save []byte) *sim.Simulation {
	t.Helper()
	s, err := sim.Resume(bytes.NewReader(save), int64(len(save)), sim.Options{})
	must(t, err)
	return s
}

// Each save has a .json beside it, which is what it reported then. Only the hash may change from release to release.
func TestEveryFrozenSaveOpensWithItsReport(t *testing.T) {
	names, err := filepath.Glob("../testdata/format-*/*.limbic")
	must(t, err)
	if len(names) < 7 {
		t.Fatalf("only %v are there", names)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			save, err := os.ReadFile(name)
			must(t, err)
			want, err := os.ReadFile(strings.TrimSuffix(name, ".limbic") + ".json")
			must(t, err)
			var then sim.Report
			must(t, json.Unmarshal(want, &then))

			s := resume(t, save)
			var again bytes.Buffer
			must(t, s.Save(&again))
			for _, report := range []sim.Report{s.Report(), resume(t, again.Bytes()).Report()} {
				report.Hash = then.Hash
				got, err := json.Marshal(report)
				must(t, err)
				if path := missingFrom(t, got, want); path != "" {
					t.Errorf("report%s", path)
				}
			}
			s.Run(time.Minute)
			if len(s.Warnings()) > 0 {
				t.Errorf("going on gives %q", s.Warnings())
			}
		})
	}
}

func openFrozen(t *testing.T, name string) *history.Player {
	t.Helper()
	p, err := savefile.Open("../testdata/format-1/"+name+".limbic", history.Options{Budget: history.DefaultBudget})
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
	w, commuters := p.Engine.World, 0
	for _, character := range w.Characters {
		if character.Lives != w.BlockOf(character.ID) {
			commuters++
		}
	}
	burns := slices.ContainsFunc(p.Engine.Events.Live, func(in *event.Instance) bool { return p.Engine.Events.KindOf(in).Name == "Block2/School/Fire" })
	if w.Blocks.Count != 2 || commuters != 6 || !burns || len(p.Line.Changes) != 3 {
		t.Errorf("it has %d blocks, %d commuters and %d changes; the fire burns: %v", w.Blocks.Count, commuters, len(p.Line.Changes), burns)
	}
	must(t, p.Seek(0))
	if n := len(p.Engine.World.Actors); n != 72 {
		t.Errorf("it starts with %d agents", n)
	}
}

// Between them the saves of format 2 have every command of that format, edits, and branches.
func TestTheFrozenSavesOfFormat2KeepTheirPast(t *testing.T) {
	names, err := filepath.Glob("../testdata/format-2/*.limbic")
	must(t, err)
	kinds, branches := map[string]bool{}, 0
	for _, name := range names {
		p, err := savefile.Open(name, history.Options{Budget: history.DefaultBudget})
		must(t, err)
		for line := p.Line; line != nil; line = line.Parent {
			branches++
			for _, change := range line.Changes {
				kinds[fmt.Sprintf("%T", change.Command)] = true
			}
		}
		for _, c := range slices.Clone(p.Line.Checkpoints) {
			must(t, p.Seek(c.Tick))
		}
	}
	const commands, edits = 22, 1
	if len(kinds) != commands+edits || branches != len(names)+1 {
		t.Errorf("%d saves have %d branches, and the changes %v", len(names), branches, kinds)
	}
}

func TestTimeLeftOverFromRunIsSaved(t *testing.T) {
	s, err := sim.Open("shop", sim.Options{})
	must(t, err)
	s.Run(sim.Tick * 3 / 4)
	var save bytes.Buffer
	must(t, s.Save(&save))
	again := resume(t, save.Bytes())
	again.Run(sim.Tick / 2)
	if again.Now() != sim.Tick {
		t.Errorf("a tick and a quarter lead to %v", again.Now())
	}
}

func TestReloadingAResumedSimulationSaysWhyItCannot(t *testing.T) {
	s, err := sim.Open("shop", sim.Options{})
	must(t, err)
	var save bytes.Buffer
	must(t, s.Save(&save))
	if err := resume(t, save.Bytes()).Reload(); err == nil || !strings.Contains(err.Error(), "resumed") {
		t.Errorf("it gives %v", err)
	}
}
