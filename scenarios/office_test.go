package scenarios_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

var workers = []string{"Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"}

func TestEveryScenarioLoadsWithNoWarning(t *testing.T) {
	for _, name := range scenario.Builtins() {
		if problems := fixture.Builtin(name).Problems; len(problems) > 0 {
			t.Errorf("%s:\n%v", name, problems)
		}
	}
}

func TestTheOfficeStartsWithEmptyMinds(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("office"), 1)
	if agents, rules := len(r.World.Actors), len(r.World.Rules); agents != 9 || rules != 21 {
		t.Errorf("%d agents and %d rules, want 9 and 21", agents, rules)
	}
	for _, name := range workers {
		if memories, _ := r.Mind(name).Size(); memories != 0 {
			t.Errorf("%s starts with %d memories", name, memories)
		}
	}
}

// nextRule sets a worker's mood as a rule of theirs ends, and gives the one that they draw next.
func nextRule(t *testing.T, loaded *scenario.Scenario, seed uint64, anger float64) *agents.Rule {
	r := fixture.Start(t, loaded, seed).For(4 * time.Minute)
	name := workers[seed%8]
	for {
		r.Until(time.Hour, "idle", func() bool { return r.Doing(name) == "" })
		for axis, value := range (agents.Mood{0.5, 0.5, anger, 0.5}) {
			r.Must(command.SetMood{Agent: name, Axis: axis, Value: value})
		}
		// An event or a colleague may get there first; that is no choice of theirs.
		r.Step()
		if r.Actor(name).Doing != "" && r.Actor(name).Level == 0 {
			return &r.World.Rules[r.Scheduler.RunOf(r.Actor(name)).Tree.Part]
		}
	}
}

func TestAngerSteersTheNextRule(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	loaded := fixture.Builtin("office")
	angryPicks := func(anger float64) (n int) {
		for seed := range uint64(50) {
			if nextRule(t, loaded, seed, anger).Prefers.Mood().Level(agents.Anger) > 0.5 {
				n++
			}
		}
		return n
	}
	angry, neutral := angryPicks(0.9), angryPicks(0.5)
	t.Logf("of 50 seeds, an angry rule came next in %d at anger 0.9 and in %d at 0.5", angry, neutral)
	if angry < 5*max(neutral, 1) || angry < 5*(50-angry) {
		t.Errorf("anger steers too little")
	}
}

func TestAnOfficeDay(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole days")
	}
	const days, samples = 3, 60 * 8 // of each axis in an hour
	// One quiet hour is chance, so liveliness is counted over all the days.
	var lively [8][4]int // by hour and axis
	for seed := uint64(101); seed < 101+days; seed++ {
		r := fixture.Start(t, fixture.Builtin("office"), seed)
		var pinned [8][4]int
		for minute := range 8 * 60 {
			r.For(time.Minute).Check()
			for _, name := range workers {
				for axis, x := range r.Mind(name).Mood() {
					if math.Abs(x-0.5) > 0.45 {
						pinned[minute/60][axis]++
					} else if math.Abs(x-0.5) > 0.05 {
						lively[minute/60][axis]++
					}
				}
			}
		}
		for hour := range pinned {
			if most := slices.Max(pinned[hour][:]); most > samples/50 {
				t.Errorf("seed %d, hour %d: of %d samples, these are at an end of each axis: %v", seed, hour, samples, pinned[hour])
			}
		}
		done := strings.Join(r.Lines("done"), "\n") + "\n"
		for _, rule := range r.World.Rules {
			if !strings.Contains(done, " "+rule.Name+"\n") {
				t.Errorf("seed %d: nobody ever did %s", seed, rule.Name)
			}
		}
		if trouble := r.Lines("stuck", "problem"); len(trouble) > 0 {
			t.Errorf("seed %d: %q", seed, trouble)
		}
		if _, n := r.Mind("Ada").Size(); n < 150 || n > 500 {
			t.Errorf("seed %d: Ada ends with %d associations, want a plateau far below 1,000", seed, n)
		}
		if r.Var("calls_taken").Num < 100 || r.Var("calls_missed").Num < 20 || len(r.Lines("tell")) < 50 || len(r.Lines("read")) < 20 {
			t.Errorf("seed %d: too few calls taken or missed, or too little told or read", seed)
		}
	}
	for hour := range lively {
		if fewest := slices.Min(lively[hour][:]); fewest < days*samples/4 {
			t.Errorf("hour %d: of %d samples, these are away from neutral on each axis: %v", hour, days*samples, lively[hour])
		}
	}
}

func TestASpeechMakesTheManagerFearedAndNotArguedWith(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("office", "events.ScarySpeech.start=forever", "events.ScarySpeech.every=forever"), 7).For(20 * time.Minute)
	r.Must(command.Trigger{Event: "ScarySpeech"})
	r.Until(3*time.Minute, "the speech is over", func() bool { return r.When("event ScarySpeech end") > 0 })
	for _, name := range workers {
		if fear := r.Opinion(name, "Manager").Level(agents.Fear); fear < 0.8 {
			t.Errorf("%s fears the manager at only %.2f", name, fear)
		}
	}
	r.Log = nil
	for range 60 {
		for _, name := range workers {
			r.Must(command.SetMood{Agent: name, Axis: agents.Anger.Axis(), Value: 0.9})
		}
		r.For(5 * time.Second)
	}
	arguments := slices.DeleteFunc(r.Log, func(e state.Entry) bool { return e.Kind != "decide" || e.Rule != "Argue" })
	if i := slices.IndexFunc(arguments, func(e state.Entry) bool { return e.Text == "arguing with Manager" }); i >= 0 {
		t.Errorf("%s argues with the manager", arguments[i].Agent)
	}
	if len(arguments) < 10 {
		t.Errorf("only %d arguments", len(arguments))
	}
	r.For(3 * time.Hour)
	if fear := r.Opinion("Ada", "Manager").Level(agents.Fear); fear > 0.6 {
		t.Errorf("three hours on, Ada still fears him at %.2f", fear)
	}
}

func TestAPhoneIsAnsweredFromNearbyAndMissedFromAfar(t *testing.T) {
	for spawn, want := range map[string]string{"Chair7": "talking", "VendingMachine": "missed"} {
		r := fixture.Start(t, fixture.Builtin("office", "agents.Gus.spawn="+spawn, "events.PhoneCall.start=1h"), 1)
		r.Must(command.Trigger{Event: "PhoneCall", At: "Phone7"})
		if got := r.For(11 * time.Second).Lines("event"); len(got) < 3 || got[2] != "event PhoneCall "+want {
			t.Errorf("from %s: %q, want %s", spawn, got, want)
		}
	}
}

func TestAnyRuleCanBeForcedOnAnEmptyMind(t *testing.T) {
	loaded := fixture.Builtin("office", "events.PhoneCall.start=1h")
	for _, rule := range loaded.World.Rules {
		r := fixture.Start(t, loaded, 1)
		if rule.Name == "RevisitRoom" {
			// Its participant must be a room that she has been in and left.
			if err := r.Do(command.ForceRule{Agent: "Ada", Rule: rule.Name}); err == nil || !strings.HasSuffix(err.Error(), "visited(place)") {
				t.Errorf("forced to revisit a room before visiting one: %v", err)
			}
			continue
		}
		r.Must(command.ForceRule{Agent: "Ada", Rule: rule.Name})
		r.For(time.Second)
		if r.Doing("Ada") != rule.Name && r.When("fail Ada "+rule.Name) < 0 {
			t.Errorf("forced to %s, Ada does %s", rule.Name, r.Doing("Ada"))
		}
	}
}
