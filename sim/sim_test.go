package sim_test

import (
	"archive/zip"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/sim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The samples under testdata are frozen: every later release must run them.
func TestTheFrozenBreakRoomRuns(t *testing.T) {
	var story []string
	s, err := sim.Load(os.DirFS("../testdata/format-1"), "break-room", sim.Options{Journal: func(e sim.Entry) {
		if e.Event == "Leak" {
			story = append(story, e.State+" "+time.Duration(e.Time*float64(time.Second)).String())
		} else if e.Kind == "say" {
			story = append(story, e.Agent+": "+e.Text)
		}
	}})
	must(t, err)
	s.Run(20 * time.Minute)
	for _, want := range []string{
		"start 2m0s", "drip 2m0s", "flood 2m20s", "end 3m20s",
		"Vendor: Fresh coffee!", "Vendor: La la.", "Clerk: 6 is too much.", "Clerk: 5 is too much.", "Vendor: Yours for 4.",
	} {
		if !slices.Contains(story, want) {
			t.Errorf("the story lacks %q", want)
		}
	}
	report := s.Report()
	if pages, _ := report.Vars["pages"].Number(); pages < 10 || int(pages) != report.Agents[0].Done["Print"] || len(s.Warnings()) > 0 {
		t.Errorf("%v pages, %v, %q", pages, report.Agents[0].Done, s.Warnings())
	}
}

func TestTheFrozenWorldsRun(t *testing.T) {
	worlds, err := zip.OpenReader("../testdata/format-1/worlds.zip")
	must(t, err)
	t.Cleanup(func() { must(t, worlds.Close()) })
	for path, people := range map[string]int{
		"scenarios/office": 9, "scenarios/school": 6, "scenarios/shop": 5, "scenarios/evacuation": 3, "scenarios/town": 62, "examples/hospital": 7,
	} {
		kinds := map[string]int{}
		s, err := sim.Load(worlds, path, sim.Options{Journal: func(e sim.Entry) { kinds[e.Kind]++ }})
		must(t, err)
		s.Run(10 * time.Minute)
		if got := len(s.Report().Agents); got != people || kinds["say"] == 0 || kinds["problem"]+kinds["stuck"] > 0 || len(s.Warnings()) > 0 {
			t.Errorf("%s: %d people, journal %v, warnings %q", path, got, kinds, s.Warnings())
		}
	}
}

func TestCommandsAndReloading(t *testing.T) {
	files := fixture.Files(`
vars: {word: <b>, yes: true, none: , who: }
agents: {Ann: {spawn: West}}
rules:
  Pick: {prompted: true, with: {it: stool}, do: {set: {world.who: it}}}
`)
	s, err := sim.Load(files, "test", sim.Options{})
	must(t, err)
	must(t, s.ForceRule("Ann", "Pick"))
	s.Step()
	must(t, s.SetMood("Ann", agents.Fear, 0.75))
	must(t, s.SetOpinion("Ann", "Stool", agents.Happiness, 1))

	main := files["test/scenario.yaml"]
	main.Data = []byte(strings.Replace(string(main.Data), "Pick", "Choose", 1))
	must(t, s.Reload())
	main.Data = append(main.Data, "oops"...)
	if err := s.Reload(); err == nil || !strings.HasPrefix(err.Error(), "test/scenario.yaml:7:1: ") {
		t.Errorf("a broken reload gave %v", err)
	}
	must(t, s.ForceRule("Ann", "Choose"))

	report := s.Report()
	vars, err := json.Marshal(report.Vars)
	must(t, err)
	if want := `{"none":null,"who":"Stool","word":"\u003cb\u003e","yes":true}`; string(vars) != want || report.Agents[0].Mood.Anger != 0.25 || s.Now() != sim.Tick {
		t.Errorf("got %s and %+v at %v", vars, report.Agents[0].Mood, s.Now())
	}
}

func TestAReportHasBondsAndLockedDoors(t *testing.T) {
	s, err := sim.Load(fixture.Files(`
things: {Stool: {door: {locked: true}}, Sign: {door: true}}
agents: {Ann: {bonds: {friend: [Bob]}, do: {wait: forever}}, Bob: {do: {wait: forever}}}
`), "test", sim.Options{})
	must(t, err)
	report := s.Report()
	if !slices.Equal(report.Locked, []string{"Stool"}) || !slices.Equal(report.Agents[0].Bonds["friend"], []string{"Bob"}) {
		t.Errorf("locked are %q, and Ann's bonds %v", report.Locked, report.Agents[0].Bonds)
	}
}
