package examples_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/sim"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// run is a simulation with the journal of its latest stretch.
type run struct {
	*sim.Simulation
	journal []sim.Entry
}

func (r *run) note(e sim.Entry) { r.journal = append(r.journal, e) }

// play runs a stretch that must have no warning, no problem and nobody stuck.
func (r *run) play(t *testing.T, d time.Duration) {
	t.Helper()
	r.journal = nil
	r.Run(d)
	if warnings := r.Warnings(); len(warnings) > 0 {
		t.Errorf("warnings: %q", warnings)
	}
	for _, e := range r.journal {
		if e.Kind == "stuck" || e.Kind == "problem" {
			t.Errorf("%+v", e)
		}
	}
}

// find gives the entries that agree with every field set in like.
func (r *run) find(like sim.Entry) (found []sim.Entry) {
	fits := func(want, got string) bool { return want == "" || want == got }
	for _, e := range r.journal {
		if fits(like.Kind, e.Kind) && fits(like.Agent, e.Agent) && fits(like.Rule, e.Rule) &&
			fits(like.State, e.State) && fits(like.Text, e.Text) && fits(like.Reason, e.Reason) {
			found = append(found, e)
		}
	}
	return found
}

func (r *run) expect(t *testing.T, like sim.Entry) sim.Entry {
	t.Helper()
	found := r.find(like)
	if len(found) == 0 {
		t.Fatalf("the journal has nothing like %+v", like)
	}
	return found[0]
}

func tavern(t *testing.T) *run {
	t.Helper()
	r := &run{}
	var err error
	r.Simulation, err = sim.Open("./tavern", sim.Options{Seed: 1, Journal: r.note})
	must(t, err)
	return r
}

func TestTheKeeperRepeatsARoutine(t *testing.T) {
	r := tavern(t)
	r.play(t, 2*time.Minute)
	if calls := r.find(sim.Entry{Kind: "say", Agent: "Keeper", Text: "Fresh ale!"}); len(calls) < 3 {
		t.Errorf("the keeper called %d times, want 3 or more", len(calls))
	}
}

func TestOnlyTheAngryQuarrel(t *testing.T) {
	r := tavern(t)
	r.play(t, 5*time.Minute)
	r.expect(t, sim.Entry{Kind: "done", Rule: "Drink"})
	r.expect(t, sim.Entry{Kind: "done", Rule: "Darts"})
	r.expect(t, sim.Entry{Kind: "done", Rule: "Quarrel", Agent: "Grump"})
	for _, e := range r.find(sim.Entry{Kind: "decide", Rule: "Quarrel"}) {
		if e.Agent != "Grump" {
			t.Errorf("%s quarrels unprovoked", e.Agent)
		}
	}
	must(t, r.SetMood("Guest1", agents.Anger, 1))
	r.play(t, time.Minute)
	r.expect(t, sim.Entry{Kind: "decide", Rule: "Quarrel", Agent: "Guest1"})
}

func TestGuestsTellOfQuarrels(t *testing.T) {
	r := tavern(t)
	r.play(t, 5*time.Minute)
	r.expect(t, sim.Entry{Kind: "say", Text: "Have you heard?"})
	if told := r.expect(t, sim.Entry{Kind: "tell"}); !strings.Contains(told.Text, "quarrelling") {
		t.Errorf("told of %q, want a quarrel", told.Text)
	}
}

func TestTheToastComesByItselfAndGathersEveryone(t *testing.T) {
	r := tavern(t)
	due := 3*time.Minute + sim.Tick
	r.play(t, 6*time.Minute)
	if cast := r.expect(t, sim.Entry{Kind: "cast", Agent: "Keeper", Text: "host"}); cast.Time > due.Seconds() {
		t.Errorf("the toast came at %v s, want it by %v", cast.Time, due)
	}
	if cheers := r.find(sim.Entry{Kind: "say", Text: "Cheers!"}); len(cheers) != 5 {
		t.Errorf("%d guests cheered, want 5", len(cheers))
	}
	r.expect(t, sim.Entry{Kind: "event", State: "end"})
}

func TestATriggeredToastLeavesTheGuestsHappier(t *testing.T) {
	r := tavern(t)
	r.play(t, time.Minute)
	before := r.Report().Agents
	must(t, r.Trigger("Toast", ""))
	r.play(t, sim.Tick)
	for ; r.find(sim.Entry{Kind: "event", State: "end"}) == nil; r.play(t, sim.Tick) {
		if r.Now() > time.Hour {
			t.Fatal("the toast never ends")
		}
	}
	for i, after := range r.Report().Agents {
		if after.Name != "Keeper" && after.Mood.Happiness <= before[i].Mood.Happiness {
			t.Errorf("%s went from %+v to %+v", after.Name, before[i].Mood, after.Mood)
		}
	}
}

func hospital(t *testing.T, seed uint64, set ...string) *run {
	t.Helper()
	r := &run{}
	var err error
	r.Simulation, err = sim.Open("./hospital", sim.Options{Seed: seed, Set: set, Journal: r.note})
	must(t, err)
	return r
}

func TestTheCrashTeamDropsItsWorkAndRevivesThePatient(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	for seed := uint64(1); seed <= 20; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := hospital(t, seed)
			// Each stretch holds one arrest, so the second finds whatever the first left behind.
			for range 2 {
				r.play(t, 6*time.Minute)
				start := r.expect(t, sim.Entry{Kind: "event", State: "start"})
				for _, role := range []string{"doctor", "nurse", "porter"} {
					cast := r.expect(t, sim.Entry{Kind: "cast", Text: role})
					if !strings.HasPrefix(strings.ToLower(cast.Agent), role) || cast.Time > start.Time+1 {
						t.Errorf("after an arrest at %v s: %+v", start.Time, cast)
					}
				}
				staff := func(e sim.Entry) bool { return e.Agent == "Doctor" || e.Agent == "Porter" }
				if !slices.ContainsFunc(r.find(sim.Entry{Kind: "fail", Reason: "Arrest"}), staff) {
					t.Error("the arrest interrupted neither the doctor nor the porter")
				}
				r.expect(t, sim.Entry{Kind: "event", State: "revived"})
				r.expect(t, sim.Entry{Kind: "event", State: "end"})
				// PutAway is possible only once the defibrillator has been carried off.
				r.expect(t, sim.Entry{Kind: "done", Agent: "Porter", Rule: "PutAway"})
			}
		})
	}
}

func TestWithNoPorterNobodyIsCastAndTheWarningSaysWhy(t *testing.T) {
	r := hospital(t, 1, "agents.Porter.traits.job=visitor")
	r.Run(5 * time.Minute)
	if !slices.ContainsFunc(r.Warnings(), func(w string) bool { return strings.Contains(w, "porter needs 1") }) {
		t.Errorf("no warning names the porter: %q", r.Warnings())
	}
	if cast := r.find(sim.Entry{Kind: "cast"}); cast != nil {
		t.Errorf("cast without a porter: %+v", cast)
	}
	r.expect(t, sim.Entry{Kind: "event", State: "too_late"})
	r.expect(t, sim.Entry{Kind: "event", State: "end"})
}
