package scenarios_test

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
)

func inTheLab(t *testing.T, r lab.Request) *lab.Results {
	t.Helper()
	r.FirstSeed = 1
	batch, err := lab.Prepare(r)
	if err != nil {
		t.Fatal(err)
	}
	results, err := batch.RunAll(t.Context(), 2)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// quick lists the checks whose effects are plain enough for a few seeds to settle. docs/claims.md has them all.
var quick = []lab.Request{
	{Scenario: "school", Seeds: 5},
	{Scenario: "shop", Seeds: 12, Selection: scenario.Selection{Only: []string{"AngerRefuses"}}},
	{Scenario: "evacuation", Seeds: 8, Selection: scenario.Selection{Only: []string{
		"TheMentorLearnsTheValues", "TheNoviceLearns", "TheAfraidRunToFriends", "PanicMakesClumsy",
	}}},
	{Scenario: "market", Seeds: 10, Selection: scenario.Selection{Only: []string{"DebtorsSteal", "LiesMislead"}}},
	{Scenario: "market", Seeds: 24, Selection: scenario.Selection{Only: []string{"SlipsMislead"}}},
	{Scenario: "city", Seeds: 2, Selection: scenario.Selection{Only: []string{"HelpComesFromTheNextBlock"}}},
	{Scenario: "office", Seeds: 4, Selection: scenario.Selection{Only: []string{
		"ItsSightIrritates", "MemoryStaysSmall", "ASpeechMakesHimFeared", "TheFearFades",
		"AnticipationRaisesProductivity", "AngerLowersProductivity", "ExtremeMoodsWorkLeast",
	}}},
	{Scenario: "office", Seeds: 8, Selection: scenario.Selection{Only: []string{"NobodyArguesWithHim"}}},
}

func TestAQuickSubsetOfTheChecksHoldsAndFailsWithoutItsCauses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	t.Parallel()
	for _, request := range quick {
		for _, request.Without = range []bool{false, true} {
			results := inTheLab(t, request)
			for _, a := range results.Answers {
				if results.Unexpected(&a) || a.Bounds != nil && !a.Judged.Known() {
					t.Errorf("%s, with Without %v: from %v to %v over %d seeds", a.Name, request.Without, a.Judged.Low, a.Judged.High, a.Judged.Seeds)
				}
			}
		}
	}
}

// This asks only which way each effect falls. `limbic lab town` gives the intervals.
func TestTheTownsEffectsFallTheRightWay(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	t.Parallel()
	// In about one run in four nobody comes upon the thief in time to snub him, so those checks take more seeds.
	snubs := []string{"WitnessesSnubAThief", "TheToldSnubAThief"}
	answers := slices.DeleteFunc(inTheLab(t, lab.Request{Scenario: "town", Seeds: 4}).Answers, func(a lab.Answer) bool { return slices.Contains(snubs, a.Name) })
	answers = append(answers, inTheLab(t, lab.Request{Scenario: "town", Seeds: 10, Selection: scenario.Selection{Only: snubs}}).Answers...)
	checks := 0
	for _, a := range answers {
		if e := a.Judged; a.Bounds != nil {
			checks++
			if e.Seeds < 3 || e.Mean <= a.Bounds.Low || e.Mean >= a.Bounds.High {
				t.Errorf("%s: %.3f over %d seeds", a.Name, e.Mean, e.Seeds)
			}
		}
	}
	if checks != 11 {
		t.Errorf("there are %d checks", checks)
	}
}

func TestEveryCheckSaysHowToRemoveItsCause(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads every variant of every scenario")
	}
	t.Parallel()
	for _, name := range scenario.Builtins() {
		loaded := fixture.Builtin(name)
		all, problems := loaded.Study(scenario.Selection{})
		without, more := loaded.Study(scenario.Selection{Without: true})
		checks := slices.DeleteFunc(all.Questions, func(q scenario.Question) bool { return q.Bounds == nil })
		if len(problems)+len(more) > 0 || len(checks) == 0 || len(checks) != len(without.Questions) {
			t.Errorf("%s has %d checks, and %d with a without; %v%v", name, len(checks), len(without.Questions), problems, more)
		}
	}
}

func TestTheWindowShowsTheVeryRunThatTheLabMeasured(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs whole batches")
	}
	for _, without := range []bool{false, true} {
		a := inTheLab(t, lab.Request{Scenario: "evacuation", Seeds: 3, Selection: scenario.Selection{Only: []string{"PanicMakesClumsy"}, Without: without}}).Answers[0]
		for arm, line := range a.Lines {
			for i, want := range line.Points[0].Values() {
				check := lab.Check{Name: a.Name, Control: arm == 1, Without: without}
				s, err := session.Open(session.Options{Scenario: "evacuation", Seed: uint64(i + 1), Play: check.Play, Budget: history.DefaultBudget})
				if err != nil {
					t.Fatal(err)
				}
				if got := state.FindVar(s.World.States[s.Engine.Find("Lodger")].Vars, "stumbles").Num; got != want {
					t.Errorf("%+v on seed %d stumbles %v times, not %v", check, i+1, got, want)
				}
				s.Close()
			}
		}
	}
}
