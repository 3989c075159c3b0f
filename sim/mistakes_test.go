package sim_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/sim"
)

func mentions(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func succeed(*sim.Call) sim.Status { return sim.Success }

func TestBadArgumentsGiveErrors(t *testing.T) {
	files := fixture.Files("agents: {Ann: {}}")
	s, err := sim.Load(files, "./test/", sim.Options{Workers: math.MaxInt})
	must(t, err)
	second := func(_ *sim.Simulation, err error) error { return err }
	for want, err := range map[string]error{
		"nil file system":                second(sim.Load(nil, ".", sim.Options{})),
		"/test: it is not a path within": second(sim.Load(files, "/test", sim.Options{})),
		".: the folder has no scenario":  second(sim.Load(files, "", sim.Options{})),
		"nil reader":                     second(sim.Resume(nil, 1, sim.Options{})),
		"nil writer":                     s.Save(nil),
		"cannot be 1.5":                  s.SetMood("Ann", agents.Fear, 1.5),
		"no emotion 9":                   s.SetOpinion("Ann", "Hall", 9, 1),
	} {
		mentions(t, err, want)
	}
}

func TestRunKeepsTimeWithFramesShorterThanATick(t *testing.T) {
	s := extended(t, "agents: {Ann: {}}", sim.Options{})
	for range 125 {
		s.Run(16 * time.Millisecond)
		s.Run(-time.Second)
	}
	if s.Now() != 2*time.Second {
		t.Errorf("it is at %v", s.Now())
	}
}

func TestCallsFromWithinACallAreRefused(t *testing.T) {
	var s *sim.Simulation
	var errs []error
	meddle := func(*sim.Call) sim.Status {
		errs = []error{s.ForceRule("Ann", "Go"), s.SetMood("Ann", agents.Fear, 1), s.Reload(), s.Save(io.Discard)}
		s.Run(time.Minute)
		s.Step()
		return 7
	}
	s = extended(t, "agents: {Ann: {}}\nrules: {Go: {do: {meddle: true}}}", sim.Options{Leaves: leaf("meddle", meddle)})
	s.Run(3 * time.Second)
	if s.Now() != 3*time.Second || len(errs) == 0 {
		t.Fatalf("it is at %v, with %v", s.Now(), errs)
	}
	for _, err := range errs {
		mentions(t, err, "was called from a leaf")
	}
	warnings := errors.New(strings.Join(s.Warnings(), "\n"))
	mentions(t, warnings, "Step was called from a leaf")
	mentions(t, warnings, "meddle: there is no status 7")
	must(t, s.Save(io.Discard))
}

func TestHalfATickIsNotSavedAfterAPanic(t *testing.T) {
	s := extended(t, "agents: {Ann: {do: {crash: true}}}", sim.Options{Leaves: leaf("crash", func(*sim.Call) sim.Status { panic("a bug") })})
	defer func() {
		_ = recover()
		mentions(t, s.Save(io.Discard), "panicked")
	}()
	s.Run(3 * time.Second)
}

func TestASaveNeedsJustTheLeavesAndFunctionsThatItUsed(t *testing.T) {
	distance := []sim.Function{{Name: "distance", Args: 1, Eval: gambler.Functions[0].Eval}}
	none, ownLeaf, ownFunction := sim.Options{}, sim.Options{Leaves: leaf("say", succeed)}, sim.Options{Functions: distance}
	for _, c := range []struct {
		saving, resuming sim.Options
		want             string
	}{
		{ownLeaf, none, "own leaf say, which is missing"},
		{ownFunction, none, "own function distance, which is missing"},
		{none, ownFunction, "built-in function distance, which this program replaces"},
		{gambler, none, ""},
		{none, gambler, ""},
	} {
		var save bytes.Buffer
		must(t, extended(t, "agents: {Ann: {do: {say: distance(Stool)}}, Bob: {do: {wait: distance(Stool)}}}", c.saving).Save(&save))
		if _, err := sim.Resume(bytes.NewReader(save.Bytes()), int64(save.Len()), c.resuming); c.want == "" {
			must(t, err)
		} else {
			mentions(t, err, c.want)
		}
	}
}

func TestOfTwoLeavesThatAreEachOthersKeysTheFirstWrittenRuns(t *testing.T) {
	var ran []string
	pair := func(name, other string) sim.Leaf {
		return sim.Leaf{Keys: []sim.Key{{Name: name}, {Name: other}}, Tick: func(*sim.Call) sim.Status {
			ran = append(ran, name)
			return sim.Success
		}}
	}
	s := extended(t, "agents: {Ann: {do: [{aim: 1, fire: 2}, {fire: 1, aim: 2}, {wait: forever}]}}", sim.Options{Leaves: []sim.Leaf{pair("aim", "fire"), pair("fire", "aim")}})
	s.Run(3 * time.Second)
	if !slices.Equal(ran, []string{"aim", "fire"}) {
		t.Errorf("%q ran", ran)
	}
}

func TestAReportComesBackFromItsJSON(t *testing.T) {
	want := extended(t, "vars: {word: a, yes: true, none: , half: 0.5}\nagents: {Ann: {}}", sim.Options{}).Report()
	data, err := json.Marshal(want)
	must(t, err)
	var got sim.Report
	must(t, json.Unmarshal(data, &got))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
