package sim_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/sim"
)

func extended(t *testing.T, yaml string, o sim.Options) *sim.Simulation {
	t.Helper()
	s, err := sim.Load(fixture.Files(yaml), "test", o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func leaf(name string, tick func(*sim.Call) sim.Status) []sim.Leaf {
	return []sim.Leaf{{Keys: []sim.Key{{Name: name}}, Tick: tick}}
}

// gambler adds random stakes to its state until they pass its key's value, and then pays them into a var.
var gambler = sim.Options{
	Leaves: leaf("gamble", func(c *sim.Call) sim.Status {
		staked, _ := c.State().Number()
		if limit, _ := c.Arg("gamble").Number(); staked < limit {
			c.SetState(sim.Number(staked + c.Random()))
			return c.Sleep(300 * time.Millisecond)
		}
		pot, _ := c.Var("", "pot").Number()
		c.SetVar("", "pot", sim.Number(pot+staked))
		c.SetVar(c.Self(), "won", sim.Number(staked))
		c.Feel(agents.Effect{{Emotion: agents.Happiness, To: 1, By: 0.01}})
		return sim.Success
	}),
	Functions: []sim.Function{{Name: "luck", Args: 1, Eval: func(at sim.Context, args []sim.Value) (sim.Value, error) {
		won, _ := at.Var(args[0].String(), "won").Number()
		return sim.Number(won / 10), nil
	}}},
}

const casino = `
vars: {pot: 0}
agents: {Player: {count: 30}}
rules: {Play: {when: luck(self) < 5, do: {gamble: 2 + luck(self)}}}
`

func TestWhatALeafKeepsSurvivesASaveAtAnyTickAndAReload(t *testing.T) {
	parallel := gambler
	parallel.Workers = 4
	whole, reloaded, s := extended(t, casino, parallel), extended(t, casino, gambler), extended(t, casino, gambler)
	for range 12 {
		whole.Run(850 * time.Millisecond)
		reloaded.Run(850 * time.Millisecond)
		s.Run(850 * time.Millisecond)
		var save bytes.Buffer
		err := errors.Join(s.Save(&save), reloaded.Reload())
		if err == nil {
			s, err = sim.Resume(bytes.NewReader(save.Bytes()), int64(save.Len()), gambler)
		}
		if err != nil {
			t.Fatal(err)
		}
		// A reload has minds take in what they saw a tick early, so only its outcome is the same.
		if want := whole.Report(); s.Report().Hash != want.Hash || reloaded.Report().Vars["pot"] != want.Vars["pot"] {
			t.Fatalf("at %v the runs part", s.Now())
		}
		_, err = sim.Resume(bytes.NewReader(save.Bytes()), int64(save.Len()), sim.Options{})
		if err == nil || !strings.Contains(err.Error(), `no step "gamble"`) {
			t.Fatalf("without the leaf: %v", err)
		}
	}
	report := s.Report()
	if pot, _ := report.Vars["pot"].Number(); pot < 60 || report.Agents[0].Mood.Happiness <= 0.5 || len(s.Warnings()) > 0 {
		t.Errorf("the pot is %v, with %+v and %q", pot, report.Agents[0], s.Warnings())
	}
}

func TestALeafStartsAfreshSleepsAndIsHaltedOnlyWhenInterrupted(t *testing.T) {
	var calls []string
	note := func(c *sim.Call, what string) {
		calls = append(calls, fmt.Sprintf("%s %s %q %q", what, c.Arg("hum"), c.Arg("at"), c.State()))
	}
	hum := sim.Leaf{Keys: []sim.Key{{Name: "hum", Text: true}, {Name: "at"}}, Halt: func(c *sim.Call) { note(c, "halt") }}
	hum.Tick = func(c *sim.Call) sim.Status {
		note(c, "tick")
		if !c.Starting() {
			return sim.Success
		}
		c.SetState(sim.Text("begun"))
		return c.Sleep(2 * time.Minute)
	}
	s := extended(t, `
agents:
  Ann:
    do:
      - {hum: "as {self}", at: Old box}
      - fallback: [{retry: 2, do: {timeout: 1s, do: {hum: low}}}, {wait: forever}]
`, sim.Options{Leaves: []sim.Leaf{hum}})
	s.Run(5 * time.Minute)
	want := []string{
		`tick as Ann "Old box" ""`, `tick as Ann "Old box" "begun"`,
		`tick low "" ""`, `halt low "" "begun"`, `tick low "" ""`, `halt low "" "begun"`,
	}
	if !slices.Equal(calls, want) || s.Report().Agents[0].Stuck > 0 {
		t.Errorf("the calls are %q, and she was stuck %d times", calls, s.Report().Agents[0].Stuck)
	}
}

func TestOwnNamesWinOverBuiltInOnesAndLeaveOtherStepsKeysAlone(t *testing.T) {
	var heard []string
	listen := func(c *sim.Call) sim.Status {
		heard = append(heard, c.Arg("say").String())
		return sim.Success
	}
	s := extended(t, `agents: {Ann: {spawn: West, do: [{go_to: Stool, pace: 2}, {say: distance()}, {wait: forever}]}}`, sim.Options{
		Leaves:    slices.Concat(leaf("say", listen), leaf("pace", listen)),
		Functions: []sim.Function{{Name: "distance", Eval: func(sim.Context, []sim.Value) (sim.Value, error) { return sim.Bool(true), nil }}},
	})
	s.Run(time.Minute)
	if !slices.Equal(heard, []string{"true"}) {
		t.Errorf("heard %q", heard)
	}
}

func TestAMistakeInACallFailsItsStepAndIsReportedWithItsLine(t *testing.T) {
	broken := sim.Function{Name: "broken", Eval: func(sim.Context, []sim.Value) (sim.Value, error) { return sim.Value{}, errors.New("out of order") }}
	for want, do := range map[string]func(*sim.Call){
		"poke: no luck":          func(c *sim.Call) { c.Fail(errors.New("no luck")) },
		"broken: out of order":   func(c *sim.Call) { c.Arg("poke") },
		`it has no key "pook"`:   func(c *sim.Call) { c.Arg("pook") },
		`has no var "pot"`:       func(c *sim.Call) { c.SetVar("", "pot", sim.Number(1)) },
		`nothing is named "Bob"`: func(c *sim.Call) { c.SetVar("Bob", "x", sim.Number(1)) },
		"gave no reason":         func(c *sim.Call) { c.Fail(nil) },
		"rank is a trait of Ann": func(c *sim.Call) { c.SetVar("Ann", "rank", sim.Number(1)) },
		"fear goes from 0 to 1":  func(c *sim.Call) { c.Feel(agents.Effect{{Emotion: agents.Fear, To: 1, By: math.NaN()}}) },
		"not a finite number":    func(c *sim.Call) { c.SetState(sim.Number(math.NaN())) },
	} {
		poke := leaf("poke", func(c *sim.Call) sim.Status {
			do(c)
			return sim.Success
		})
		s := extended(t, `agents: {Ann: {traits: {rank: low}, do: [{poke: broken()}, {say: Fine}]}}`, sim.Options{Leaves: poke, Functions: []sim.Function{broken}})
		s.Run(time.Second)
		warnings := strings.Join(s.Warnings(), "\n")
		if says := slices.Collect(s.Figures())[0].Says; says != "" || !strings.Contains(warnings, want) || !strings.Contains(warnings, "scenario.yaml:3:") {
			t.Errorf("%s: she says %q, with %q", want, says, warnings)
		}
	}
}

func TestLeavesAndFunctionsThatCouldNotBeUsedAreRefused(t *testing.T) {
	tick, eval := gambler.Leaves[0].Tick, gambler.Functions[0].Eval
	for want, o := range map[string]sim.Options{
		"needs Keys and Tick": {Leaves: []sim.Leaf{{Tick: tick}}},
		`"Hum" is no name`:    {Leaves: leaf("Hum", tick)},
		"sequence is taken":   {Leaves: leaf("sequence", tick)},
		"who is taken":        {Leaves: []sim.Leaf{{Keys: []sim.Key{{Name: "hum"}, {Name: "who"}}, Tick: tick}}},
		"two named hum":       {Leaves: slices.Concat(leaf("hum", tick), leaf("hum", tick))},
		"needs Eval":          {Functions: []sim.Function{{Name: "luck"}}},
		"abs is taken":        {Functions: []sim.Function{{Name: "abs", Args: 1, Eval: eval}}},
		"not is taken":        {Functions: []sim.Function{{Name: "not", Args: 1, Eval: eval}}},
		"filter is taken":     {Functions: []sim.Function{{Name: "filter", Args: 2, Eval: eval}}},
		"luck is written":     {Leaves: gambler.Leaves, Functions: []sim.Function{{Name: "luck", Args: 2, Eval: eval}}},
	} {
		if _, err := sim.Load(fixture.Files(casino), "test", o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFiguresWalkSmoothlyToWhereTheReportHasThem(t *testing.T) {
	s := extended(t, `agents: {Ann: {spawn: West, doing: strolling, do: [{go_to: East}, {wait: forever}]}, Bob: {away: true, do: {wait: forever}}}`, sim.Options{})
	last := slices.Collect(s.Figures())[0]
	for range 400 {
		s.Step()
		figures := slices.Collect(s.Figures())
		if len(figures) != 1 || math.Hypot(figures[0].X-last.X, figures[0].Y-last.Y) > 0.1 {
			t.Fatalf("from %+v to %+v", last, figures)
		}
		last = figures[0]
	}
	if ann := s.Report().Agents[0]; last.X != 17.5 || last.Y != 7.5 || ann.X != 17 || last.Doing != "strolling" {
		t.Errorf("she ends as %+v", last)
	}
}
