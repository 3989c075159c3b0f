package engine_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
)

// once runs a tree a single time, as Ann, with Bob standing by in the kitchen.
func once(t *testing.T, tree string) *fixture.Run {
	t.Helper()
	return fixture.Play(t, `
mind: {sight_effect: 0}
vars: {n: 0, who: Bob, flag: false}
things:
  Sign: {notes: {Lamp1: {happiness: 1}}}
agents:
  Ann:
    spawn: West
    traits: {job: [cook, poet]}
    vars: {purse: 3}
    do:
      - fallback: [[`+tree+`, {say: succeeded}], {say: failed}]
      - wait: forever
  Bob: {spawn: East, do: {wait: forever}}
trees:
  Count:
    params: [times, word]
    do: {repeat: times, do: [{say: "{word}"}, {wait: 1s}]}
`).For(time.Minute)
}

func TestEachStepAsWrittenInYAML(t *testing.T) {
	for _, c := range []struct{ tree, said string }{
		{`{wait: 1.5s}`, "1.5 succeeded"},
		{`{wait: 2}`, "2 succeeded"},
		{`{wait: 0}`, "0 succeeded"},
		{`{wait: self.purse * 2}`, "6 succeeded"},
		{`{parallel: [{wait: forever, until: world.flag}, [{wait: 1s}, {set: {world.flag: true}}]]}`, "1.2 succeeded"},
		{`{check: self.purse > 3}`, "0 failed"},
		{`{chance: 100%}`, "0 succeeded"},
		{`{chance: 0}`, "0 failed"},
		{`{invert: {chance: 0}}`, "0 succeeded"},
		{`{repeat: 2, do: [{say: a}, {wait: 1s}]}`, "0 a, 1 a, 2 succeeded"},
		{`{repeat: 3, do: {say: a}}`, "0 a, 0.05 a, 0.1 a, 0.1 succeeded"},
		{`{retry: 2, do: [{say: a}, {wait: 1s}, {check: false}]}`, "0 a, 1 a, 2 failed"},
		{`{timeout: 2s, do: {wait: 5s}}`, "2 failed"},
		{`{timeout: 2s, do: {wait: 1s}}`, "1 succeeded"},
		{`{while: world.n < 2, do: [{set: {world.n: world.n + 1}}, {wait: 1s}]}`, "2 succeeded"},
		{`{while: true, do: {check: false}}`, "0 failed"},
		{`{parallel: [{wait: 1s}, {wait: 3s}]}`, "3 succeeded"},
		{`{parallel: [{wait: 1s}, {wait: 3s}], needs: 1}`, "1 succeeded"},
		{`{parallel: [[{wait: 1s}, {check: false}], [{wait: 3s}, {say: late}]]}`, "1 failed"},
		{`{reactive_sequence: [{check: world.time < 2}, {wait: 9s}]}`, "1.95 failed"},
		{`{reactive_fallback: [{check: world.time >= 2}, {wait: 9s}]}`, "1.95 succeeded"},
		{`{run: Count, with: {times: self.purse - 1, word: '"la"'}}`, "0 la, 1 la, 2 succeeded"},
		{`{parallel: [{run: Count, with: {times: 1, word: 1}}, {run: Count, with: {times: 2, word: 2}}]}`, "0 1, 0 2, 1 2, 2 succeeded"},
		{`{say: "{self} has {self.purse / 2} {{coins}} in {self.room}"}`, "0 Ann has 1.5 {coins} in Hall, 0 succeeded"},
		{`{say: "{self.job}"}, {prime: {job: poet}}, {say: "{self.job}"}`, "0 cook, 0 poet, 0 succeeded"},
		{`{prime: {job: cook}}, {check: 'has(self, "job", "poet") && !has(Lamp1, "broken")'}`, "0 succeeded"},
		{`{tag: broken, on: Lamp1}, {untag: broken, on: Lamp2}, {say: '{nearest("lamp", "!broken")}'}`, "0 Lamp2, 0 succeeded"},
		{`{say: "{people(Hall)} {distance(Stool) > 4} {inside(Bob, Kitchen)} {sees(Bob)}"}`, "0 1 true true false, 0 succeeded"},
		{`{go_to: Cellar}`, "0 failed"},
		{`{go_to: Hall}`, "0 succeeded"},
		{`{tell: Bob, about: Lamp1}`, "0 failed"},
		{`{drop: Old box}`, "0 failed"},
	} {
		t.Run(c.tree, func(t *testing.T) {
			r := once(t, c.tree)
			var said []string
			for _, e := range r.Log {
				if e.Kind == "say" {
					// The first tick is at 0.05 s.
					said = append(said, fmt.Sprint(state.Time(e.Time-1).Seconds(), " ", e.Text))
				}
			}
			equal(t, "said", strings.Join(said, ", "), c.said)
			equal(t, "faults", len(r.World.Journal.Faults), 0)
			r.Check()
		})
	}
}

func TestARoutineStartsAgainWithNoGap(t *testing.T) {
	r := fixture.Play(t, `
vars: {slow: 0, instant: 0}
agents:
  Slow: {do: [{set: {world.slow: world.slow + 1}}, {wait: 1s}]}
  Instant: {do: {set: {world.instant: world.instant + 1}}}
`).For(time.Minute)
	equal(t, "rounds of a second", r.Var("slow").Num, 60)
	equal(t, "instant rounds, one a tick", r.Var("instant").Num, 1200)
}

func TestRandomAndRangesSpreadEvenly(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {do: [{random: [{say: a}, {say: b}, {say: c}]}, {wait: 1s..3s}]}
`).For(time.Hour)
	said := r.Lines("say")
	if n := len(said); n < 1750 || n > 1850 {
		t.Errorf("%d waits of 1s..3s in an hour, want about 1800", n)
	}
	if n := len(slices.DeleteFunc(said, func(s string) bool { return s != "say Ann b" })); n < 530 || n > 670 {
		t.Errorf("one of three was drawn %d times, want about 600", n)
	}
}

func TestWalkingToEachKindOfTarget(t *testing.T) {
	for target, want := range map[string]image.Point{
		"East": {16, 7}, "Stool": {4, 4}, "Old box": {6, 6}, "world.who": {16, 7}, "Kitchen.middle": {13, 4},
	} {
		r := once(t, `{go_to: `+target+`}`)
		got := r.World.Crowd.Tile(r.Actor("Ann").Index)
		if beside := got == image.Pt(17, 6) && want == image.Pt(16, 7); got != want && !beside {
			t.Errorf("go_to: %s ended at %v, want %v", target, got, want)
		}
		sameLines(t, r.Lines("say"), "say Ann succeeded")
	}
	r := once(t, `{go_to: Kitchen}`)
	sameLines(t, r.Lines("enter", "say"), "enter Ann Kitchen", "say Ann succeeded")
}

func TestWalkingSpeedIsInTilesASecond(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: West, speed: 2, do: [{go_to: Lamp2}, {say: there}, {wait: forever}]}
`).For(10 * time.Second)
	if at := r.When("say Ann there"); at < 2 || at > 2.25 {
		t.Errorf("four tiles at two a second took %v s", at)
	}
}

func TestAFollowerKeepsUp(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Lead: {spawn: West, do: [{go_to: East}, {go_to: South}]}
  Tail: {spawn: West, do: {follow: Lead}}
`)
	for range 2000 {
		r.Step()
		gap := r.World.Crowd.Tile(0).Sub(r.World.Crowd.Tile(1))
		if gap.X*gap.X+gap.Y*gap.Y > 25 {
			t.Fatalf("at tick %d the follower is %v behind", r.World.Now, gap)
		}
	}
	if len(r.Lines("enter")) < 8 {
		t.Errorf("they hardly moved: %q", r.Lines("enter"))
	}
}

func TestCarrying(t *testing.T) {
	r := once(t, `{take: Old box}, {go_to: Lamp1}, {drop: Old box}`)
	equal(t, "the box is in", r.Room("Old box"), "Kitchen")
	r = once(t, `{take: Old box}, {go_to: Lamp1}, {drop: Old box, at: home}, {check: Hall == nearest("box").room}`)
	sameLines(t, r.Lines("say"), "say Ann succeeded")
	equal(t, "it has moved by", r.World.States[r.ID("Old box")].Moved, image.Point{})
	r = once(t, `{take: Old box}, {leave: South}, {wait: 1s}, {say: '{self.present} {nearest("box")}'}, {restore: Old box}, {appear: Lamp1}`)
	sameLines(t, r.Lines("say"), "say Ann false nothing", "say Ann succeeded")
	equal(t, "back in", r.Room("Ann")+" "+r.Room("Old box"), "Kitchen Hall")
}

func TestFeelMovesTheMoodOrAnOpinion(t *testing.T) {
	r := once(t, `{feel: {fear: {to: 1, by: 0.3}, awaitance: {to: 0.6, by: 0.5}}}, {feel: {disgust: {to: 1, by: 0.2}}, about: Lamp1}`)
	mood := r.Mind("Ann").Mood()
	near(t, "anger", mood.Level(agents.Anger), 0.2)
	near(t, "anticipation", mood.Level(agents.Anticipation), 0.6)
	near(t, "disgust", mood.Level(agents.Disgust), 0.5)
	near(t, "disgust at the lamp", r.Opinion("Ann", "Lamp1").Level(agents.Disgust), 0.7)
	_, why := r.Mind("Ann").Moved(agents.Fear)
	equal(t, "the line that caused it", r.World.Site(why.Site).Line, 13)
}

func TestBeingToldAndReadingMakeMemories(t *testing.T) {
	r := once(t, `{feel: {fear: {to: 1, by: 0.5}}, about: Sign}, {tell: Bob, about: Sign}`)
	sameLines(t, r.Lines("tell"), "tell Ann Bob")
	told, knows := r.Mind("Bob").Memory(r.ID("Sign"))
	equal(t, "Bob knows the sign", knows, true)
	equal(t, "how", told.Source, agents.Cause{Way: agents.Heard, Who: r.ID("Ann"), Hops: 1, Site: told.Source.Site, Time: told.Source.Time})
	equal(t, "the line that told him", r.World.Site(told.Source.Site).Line, 13)
	equal(t, "where", told.Place, r.ID("Hall"))
	near(t, "his fear of it, weakened", told.Opinion.Level(agents.Fear), 0.8)

	r = once(t, `{read: Sign}`)
	read, _ := r.Mind("Ann").Memory(r.ID("Lamp1"))
	equal(t, "how she knows the lamp", read.Source.Way, agents.Read)
	equal(t, "where", read.Place, r.ID("Kitchen"))
	near(t, "her liking for it", read.Opinion.Level(agents.Happiness), 0.8)
}

func TestSightHasARadiusAndStopsAtWalls(t *testing.T) {
	r := once(t, `{go_to: Old box}, {wait: 5s}`)
	for name, want := range map[string]bool{"Stool": true, "Lamp2": true, "Kitchen": true, "Lamp1": false, "Bob": false, "Cellar": false} {
		_, knows := r.Mind("Ann").Memory(r.ID(name))
		equal(t, "Ann knows "+name, knows, want)
	}
}

func TestAFailingExpressionFailsItsNodeAndIsReportedOnce(t *testing.T) {
	r := fixture.Play(t, `
vars: {n: 0}
agents:
  Ann:
    do:
      - fallback: [{set: {world.n: 1 / world.n}}, {say: failed}]
      - wait: 1s
`).For(3 * time.Second)
	equal(t, "rounds", len(r.Lines("say")), 3)
	equal(t, "n", r.Var("n").Num, 0)
	sameLines(t, r.Lines("problem"), "problem  test/scenario.yaml:7:36: warning: the result is not a finite number")
}

func TestANewBranchKeepsWhatTheOldOneAlsoReserved(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann:
    do:
      reactive_fallback:
        - [{check: world.time >= 2 && world.time < 3}, {reserve: Stool, do: {wait: 2s}}]
        - [{check: world.time < 1}, {reserve: Stool, do: {wait: forever}}]
        - wait: forever
`)
	for _, c := range []struct {
		at     time.Duration
		holder string
	}{{1900 * time.Millisecond, "Ann"}, {2100 * time.Millisecond, "Ann"}, {5 * time.Second, ""}} {
		r.For(c.at - state.Time(r.World.Now)).Check()
		equal(t, fmt.Sprint("holder at ", c.at), r.Holder("Stool"), c.holder)
	}
}

func TestTenEachWayThroughAOneTileDoor(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seeds")
	}
	loaded := fixture.LoadFiles(fixture.Files(`
agents:
  East: {count: 10, spawn: Hall, do: [{go_to: Kitchen}, {say: through}, {wait: forever}]}
  West: {count: 10, spawn: Kitchen, do: [{go_to: Hall}, {say: through}, {wait: forever}]}
`))
	for seed := range uint64(30) {
		r := fixture.Start(t, loaded, seed)
		r.Until(time.Minute, "all twenty are through", func() bool {
			r.Check()
			return len(r.Lines("say")) == 20
		})
		equal(t, "East7 is in", r.Room("East7"), "Kitchen")
		equal(t, "stuck", len(r.Lines("stuck")), 0)
	}
}

func TestStuckIsNoticed(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Waiter: {do: {wait: 10m}}
  Spinner: {do: {repeat: forever, do: []}}
`).For(90 * time.Second)
	sameLines(t, r.Lines("stuck"), "stuck Spinner following a routine")
}
