package scenarios_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/traits"
	"github.com/limbic/limbic/internal/engine/feature/waiting"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/event"
)

var civilians = []string{"Teacher", "Student", "Mother", "Son"}

func fire(r *fixture.Run) *event.Instance {
	for _, in := range r.Events.Live {
		if r.Events.KindOf(in).Name == "Fire" {
			return in
		}
	}
	return nil
}

func fireState(r *fixture.Run) string {
	if in := fire(r); in != nil {
		return r.Events.StateOf(in).Name
	}
	return ""
}

func heat(r *fixture.Run) float64 { return fire(r).Vars[0].Value.Num }

func untilState(r *fixture.Run, state string) {
	r.Until(5*time.Minute, "the fire is "+state, func() bool { return fireState(r) == state })
}

func inSchool(r *fixture.Run, name string) bool { return r.World.Within(r.ID(name), r.ID("School")) }

// works reports whether someone holds a type of thing and aims an effect at the fire from nearby.
func works(effect, tool string) func(*fixture.Run, string) bool {
	return func(r *fixture.Run, name string) bool {
		a := r.Actor(name)
		holds := tool == "" || carrying.Of(r.World, a).Carries != 0 && r.World.Entities[carrying.Of(r.World, a).Carries].Type == tool
		return waiting.Of(r.World, a).Effect == effect && waiting.Of(r.World, a).Aim == r.World.Grid.Tile(fire(r).Cell) && holds && r.Room(name) == "Classroom"
	}
}

func stares(r *fixture.Run, name string) bool {
	a := r.Actor(name)
	return !r.World.Body(a).Moving() && r.World.Near(a, fire(r).At, 6) && !r.World.Near(a, fire(r).At, 2)
}

func isInYard(r *fixture.Run, name string) bool { return r.Room(name) == "Yard" }

func isBeside(leader, room string) func(*fixture.Run, string) bool {
	return func(r *fixture.Run, name string) bool {
		gap := r.World.Crowd.Tile(r.Actor(name).Index).Sub(r.World.Crowd.Tile(r.Actor(leader).Index))
		return gap.X*gap.X+gap.Y*gap.Y <= 8 && r.Room(leader) == room && !r.World.Body(r.Actor(leader)).Moving()
	}
}

func TestEachRowOfThePapersTable(t *testing.T) {
	guards := func(r *fixture.Run, name string) bool {
		return r.When("event Cordon closed") > 0 && r.Room(name) == "Street"
	}
	rows := []struct {
		agent, state, action string
		shows                func(*fixture.Run, string) bool
	}{
		{"Teacher", "low", "PourWater", works("splash", "bucket")},
		{"Teacher", "medium", "ExtinguishFire", works("foam", "extinguisher")},
		{"Teacher", "high", "LeadAwayFromSchool", isInYard},
		{"Student", "low", "StareAtFire", stares},
		{"Student", "medium", "FollowLeader", isBeside("Teacher", "Classroom")},
		{"Student", "high", "FollowLeader", isBeside("Teacher", "Yard")},
		{"Firefighter", "low", "Smother", works("flap", "")},
		{"Firefighter", "medium", "ExtinguishFire", works("foam", "extinguisher")},
		{"Firefighter", "high", "FightFire", works("water", "hose")},
		{"Policeman", "low", "Smother", works("flap", "")},
		{"Policeman", "medium", "ExtinguishFire", works("foam", "extinguisher")},
		{"Policeman", "high", "ManageCrowd", guards},
		{"Son", "low", "StareAtFire", stares},
		{"Son", "medium", "FollowLeader", isBeside("Mother", "Yard")},
		{"Son", "high", "FollowLeader", isBeside("Mother", "Yard")},
		{"Mother", "low", "Smother", works("flap", "towel")},
		{"Mother", "medium", "LeadAwayFromSchool", isInYard},
		{"Mother", "high", "LeadAwayFromSchool", isInYard},
	}
	for i, row := range rows {
		t.Run(row.agent+"/"+row.state, func(t *testing.T) {
			var settings []string
			// Three want the two extinguishers, and the policeman picks last.
			if row.action == "ExtinguishFire" && row.agent == "Policeman" {
				settings = []string{"agents.Teacher.traits={age: adult}"}
			}
			r := fixture.Start(t, fixture.Builtin("school", settings...), 1)
			untilState(r, row.state)
			if run := r.Scheduler.RunOf(r.Actor(row.agent)); run.Row != i || run.Tree.Name != row.action || len(r.Events.KindOf(fire(r)).Rows) != len(rows) {
				t.Fatalf("got row %d, %s; want row %d, %s", run.Row, run.Tree.Name, i, row.action)
			}
			r.Until(time.Minute, "it is seen to be done", func() bool { return fireState(r) == row.state && row.shows(r, row.agent) })
		})
	}
}

func TestWaterIsFetchedFromTheTapAndCoolsTheFire(t *testing.T) {
	alone := []string{"agents.Firefighter.subscribes=[]", "agents.Policeman.subscribes=[]", "agents.Mother.level=9", "events.Fire.vars.growth=0"}
	r := fixture.Start(t, fixture.Builtin("school", alone...), 1)
	untilState(r, "low")
	r.Until(time.Minute, "at the tap with the bucket", func() bool { return r.Room("Bucket") == "Bathroom" })
	if heat(r) != 10 {
		t.Errorf("the heat is %v before any water", heat(r))
	}
	untilState(r, "out")
	if r.When("event Fire medium") > 0 {
		t.Error("it grew although it was being put out")
	}
}

func TestBothPriorityRules(t *testing.T) {
	// The fire has level 2 while low and when out, and 3 while medium.
	r := fixture.Start(t, fixture.Builtin("school", "agents.Teacher.level=2"), 1)
	untilState(r, "low")
	if doing := r.For(5 * time.Second).Doing("Teacher"); doing != "Teacher's routine" {
		t.Errorf("at the event's own level she takes the single action %s", doing)
	}
	untilState(r, "medium")
	if doing := r.Doing("Teacher"); doing != "ExtinguishFire" {
		t.Errorf("below the event's level she does %s", doing)
	}
	for level, want := range map[string]string{"2": "Roll call", "3": "Teacher's routine"} {
		r = fixture.Start(t, fixture.Builtin("school", "agents.Teacher.level="+level, "events.Fire.vars.heat=0"), 1)
		untilState(r, "out")
		if r.Doing("Teacher") != want {
			t.Errorf("at level %s against a group at 2 she does %s, want %s", level, r.Doing("Teacher"), want)
		}
	}
}

func TestPrimingChangesWhatTheMotherDoes(t *testing.T) {
	const alsoTeaches = "agents.Mother.traits={relation: mother, vocation: teacher}"
	for want, settings := range map[string][]string{
		// Entering the school makes her a teacher, unless she then meets her son there.
		"PourWater": {alsoTeaches},
		"Smother":   {alsoTeaches, "agents.Son.spawn=Bench5", "agents.Son.do={wait: forever}"},
	} {
		r := fixture.Start(t, fixture.Builtin("school", append(settings, "agents.Teacher.level=9")...), 1)
		untilState(r, "low")
		if r.Doing("Mother") != want {
			t.Errorf("primed as %s she does %s, want %s", traits.PrimedWords(r.World, r.Actor("Mother")), r.Doing("Mother"), want)
		}
	}
	r := fixture.Start(t, fixture.Builtin("school", "priming=[]"), 1)
	untilState(r, "low")
	if r.Doing("Firefighter") != "Firefighter's routine" {
		t.Errorf("unprimed by the alarm, the firefighter does %s", r.Doing("Firefighter"))
	}
}

// burn runs until the fire is out, checking all the way that nobody is in the flames.
func burn(t *testing.T, r *fixture.Run) (widest int) {
	t.Helper()
	r.Until(8*time.Minute, "the fire is out", func() bool {
		if in := fire(r); in != nil && in.Patch.Blocking {
			widest = max(widest, len(in.Patch.Tiles))
			for i, body := range r.World.Crowd.Bodies {
				if slices.Index(in.Patch.Tiles, body.At) > 0 {
					t.Fatalf("seed %d: %s is on a burning tile", r.World.Seed, r.World.NameOf(r.World.Actors[i].ID))
				}
			}
		}
		return fireState(r) == "out"
	})
	r.Check()
	return widest
}

func TestOverAHundredSeedsTheFireIsPutOutWithEveryoneSafe(t *testing.T) {
	loaded := fixture.Builtin("school")
	for seed := range uint64(100) {
		r := fixture.Start(t, loaded, seed)
		if widest := burn(t, r); widest < 15 || r.When("event Fire high") < 0 || r.When("event Alarm ringing") < 0 {
			t.Errorf("seed %d: it spread to only %d tiles, never got high, or rang no bell", seed, widest)
		}
		for _, name := range civilians {
			if inSchool(r, name) {
				t.Errorf("seed %d: %s is still inside", seed, name)
			}
		}
		r.For(3 * time.Minute).Check()
		for name, room := range map[string]string{"Firefighter": "FireStation", "Policeman": "PoliceStation", "Student": "Classroom", "Hose": "SchoolHall"} {
			if r.Room(name) != room {
				t.Errorf("seed %d: afterwards %s is in %s, not %s", seed, name, r.Room(name), room)
			}
		}
		if fear := r.Opinion("Student", "Classroom").Level(agents.Fear); fear < 0.6 || len(r.Events.Live) > 0 {
			t.Errorf("seed %d: the student fears the classroom at %.2f, and %d events are live", seed, fear, len(r.Events.Live))
		}
		if trouble := r.Lines("stuck", "problem"); len(trouble) > 0 {
			t.Errorf("seed %d: %q", seed, trouble)
		}
	}
}

func TestWithNobodyFightingItTheFireBurnsOn(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("school", "agents.Firefighter.subscribes=[]"), 1).For(time.Hour)
	if fireState(r) != "high" || len(fire(r).Patch.Tiles) < 20 || len(r.Lines("stuck")) > 0 {
		t.Errorf("after an hour the fire is %q, with %q", fireState(r), r.Lines("stuck"))
	}
}

func TestThePolicemanKeepsALatecomerOut(t *testing.T) {
	late := "agents.Mother.do=[{wait: 90s}, {go_to: Bench6}, {wait: forever}]"
	for policeman, wantInside := range map[string]bool{"[School]": false, "[]": true} {
		r := fixture.Start(t, fixture.Builtin("school", late, "agents.Policeman.subscribes="+policeman), 1)
		burn(t, r)
		if (r.When("enter Mother SchoolHall") > 0) != wantInside {
			t.Errorf("with the policeman subscribing to %s, the mother gets in: %v", policeman, !wantInside)
		}
	}
}

func TestTriggeringTheFireAtAnyMomentIsSafe(t *testing.T) {
	loaded := fixture.Builtin("school")
	for seed := range uint64(60) {
		r := fixture.Start(t, loaded, seed).For(time.Duration(seed) * 3700 * time.Millisecond)
		for range 3 {
			// While it burns, another is refused.
			if burning := fire(r) != nil; (r.Do(command.Trigger{Event: "Fire"}) != nil) != burning {
				t.Fatalf("seed %d: burning is %v, but the trigger was answered otherwise", seed, burning)
			}
			r.For(time.Duration(seed%3) * time.Second)
		}
		if fire(r.For(time.Second)) != nil {
			burn(t, r)
		}
		for _, name := range civilians {
			if inSchool(r, name) && fireState(r) == "out" {
				t.Errorf("seed %d: %s is still inside", seed, name)
			}
		}
		r.For(2 * time.Minute).Check()
		if len(r.Events.Live) > 0 || len(r.Lines("stuck", "problem")) > 0 {
			t.Errorf("seed %d: %d events are live, with %q", seed, len(r.Events.Live), r.Lines("stuck", "problem"))
		}
	}
}
