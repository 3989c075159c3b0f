package engine_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/walking"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
)

// planned makes a scenario on a plan that has the usual things, and some more objects.
func planned(plan, yaml string, objects ...string) fstest.MapFS {
	files := fixture.Files(yaml)
	files["test/map.tmx"].Data = []byte(strings.Replace(fixture.Map(plan), "</objectgroup>", strings.Join(objects, "")+"</objectgroup>", 1))
	return files
}

func onPlan(plan, yaml string, objects ...string) *scenario.Scenario {
	return fixture.LoadFiles(planned(plan, yaml, objects...))
}

// object writes a map object that covers some tiles.
func object(name, class string, x, y, width, height int) string {
	return fmt.Sprintf("<object id='%d' name='%s' type='%s' x='%d' y='%d' width='%d' height='%d'/>", 100+x+100*y, name, class, x*16, y*16, width*16, height*16)
}

// solid writes a map object that blocks one tile.
func solid(name, class string, x, y int) string {
	const properties = "><properties><property name='solid' type='bool' value='true'/></properties></object>"
	return strings.TrimSuffix(object(name, class, x, y, 1, 1), "/>") + properties
}

func tileOf(r *fixture.Run, name string) image.Point { return r.World.Crowd.Tile(r.Actor(name).Index) }

const ring = `
###################
#aaaaaaaaaaaaaaaaa#
#a###############a#
#a###############a#
#a###############a#
#a###############a#
#a###############a#
#aaaaaaaaaaaaaaaaa#
###################`

func TestThoseWhoWalkToEachOtherMeet(t *testing.T) {
	const two = `
agents:
  Ann: {spawn: %[1]s, do: [{%[3]s: Bob%[4]s}, {say: here}, {wait: forever}]}
  Bob: {spawn: %[2]s, do: [{%[3]s: Ann%[4]s}, {say: here}, {wait: forever}]}
`
	meet := func(t *testing.T, loaded *scenario.Scenario, seeds uint64, agents int) {
		t.Helper()
		for seed := range seeds {
			r := fixture.Start(t, loaded, seed)
			r.Until(time.Minute, "all have met", func() bool { return len(r.Lines("say")) == agents })
			r.Check()
			sameLines(t, r.Lines("stuck", "blocked"))
		}
	}
	t.Run("from opposite corners", func(t *testing.T) { meet(t, onPlan(ring, fmt.Sprintf(two, "West", "East", "go_to", "")), 10, 2) })
	t.Run("from anywhere", func(t *testing.T) { meet(t, onPlan(ring, fmt.Sprintf(two, "Hall", "Hall", "go_to", "")), 100, 2) })
	t.Run("following", func(t *testing.T) {
		meet(t, onPlan(ring, fmt.Sprintf(two, "West", "East", "follow", ", until: 'distance(Ann, Bob) < 3'")), 10, 2)
	})
	t.Run("three in a circle", func(t *testing.T) {
		meet(t, onPlan(ring, `
agents:
  Ann: {spawn: Hall, do: [{go_to: Bob}, {say: here}, {wait: forever}]}
  Bob: {spawn: Hall, do: [{go_to: Cat}, {say: here}, {wait: forever}]}
  Cat: {spawn: Hall, do: [{go_to: Ann}, {say: here}, {wait: forever}]}
`), 100, 3)
	})
}

func TestGettingNoNearerForAMinuteIsBeingStuck(t *testing.T) {
	for name, c := range map[string]struct {
		ann   string
		stuck int32
	}{
		"trying on every tick":    {"do: {go_to: Cellar}", 2},
		"trying between waits":    {"do: {fallback: [{go_to: Cellar}, {wait: 5s}]}", 2},
		"trying between arrivals": {"do: {fallback: [{go_to: Cellar}, {go_to: West}]}", 2},
		"trying by a rule":        {"knows: [stool]", 2},
		"dithering":               {"do: [{invert: {timeout: 1s, do: {go_to: East}}}, {invert: {timeout: 1s, do: {go_to: Lamp2}}}, {invert: {timeout: 1s, do: {go_to: South}}}]", 2},
		"giving up":               {"do: {fallback: [{go_to: Cellar}, {wait: forever}]}", 0},
		"walking to and fro":      {"do: [{go_to: East}, {go_to: West}]", 0},
		"walking slowly":          {"do: [{go_to: East, pace: 0.1}, {go_to: West, pace: 0.1}]", 0},
		"resting on the way":      {"do: {fallback: [{timeout: 1s, do: {go_to: East}}, {wait: 59s}]}", 0},
		"wandering":               {"do: {timeout: 0.5s, do: {wander: here}}", 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := fixture.Play(t, "agents:\n  Ann: {spawn: West, "+c.ann+"}\nrules:\n  Descend: {do: {go_to: Cellar}}\n").For(170 * time.Second)
			equal(t, "times stuck", walking.Of(r.World, r.Actor("Ann")).Stuck, c.stuck)
			equal(t, "lines", len(r.Lines("stuck")), int(c.stuck))
		})
	}
}

func TestAWalkWithNoWaySaysWhyOnceAndDoesNotSearchOnEveryTick(t *testing.T) {
	for name, c := range map[string]struct {
		target, reason string
		danger         bool
	}{
		"to a walled room":  {"Cellar", "there is no way to Cellar", false},
		"to a walled thing": {"Safe", "there is no way to Safe", false},
		"through danger":    {"East", "the way to East is blocked", true},
	} {
		t.Run(name, func(t *testing.T) {
			yaml := "agents:\n  Ann: {spawn: West, do: [{wait: 1s}, {retry: forever, do: {go_to: " + c.target + "}}, {say: there}, {wait: forever}]}\n"
			r := fixture.Start(t, onPlan(fixture.Plan, yaml, object("Safe", "safe", 20, 4, 1, 1)), 1)
			doorway := r.World.Grid.Cell(image.Pt(9, 4))
			if c.danger {
				r.World.Crowd.Endanger(doorway)
			}
			r.For(29 * time.Second)
			var reasons []string
			for _, e := range r.Log {
				if e.Kind == "blocked" {
					reasons = append(reasons, e.Reason)
				}
			}
			sameLines(t, reasons, c.reason)
			if searched := r.World.Crowd.Searched; searched > 1000 {
				t.Errorf("%d cells were searched", searched)
			}
			if c.danger {
				r.World.Crowd.Secure(doorway)
				equal(t, "walking as soon as the danger ends", r.World.Body(r.For(500*time.Millisecond).Actor("Ann")).Moving(), true)
				r.Until(20*time.Second, "she is there", func() bool { return len(r.Lines("say")) == 1 })
			}
		})
	}
}

func TestTheShortestWalkIsCast(t *testing.T) {
	// As the crow flies, Walled is nearest to the ride, then Round, then Straight.
	const plan = `
#######################
#aaaaaaaaaaaaaaaaa#ccc#
#aaaaaaaaaaaaaaaaa#ccc#
#a#################ccc#
#aaaaaaaaaaaaaaaaa#ccc#
#aaaaaaaaaaaaaaaaa#ccc#
#aaaaaaaaaaaaaaaaa#ccc#
#aaaaaaaaaaaaaaaaa#ccc#
#######################`
	const yaml = `
agents:
  Walled: {do: {wait: forever}}
  Round: {do: {wait: forever}}
  Straight: {do: {wait: forever}}
  Finder: {spawn: Ride, level: 9, do: [{say: '{nearest("tool")}'}, {wait: forever}]}
events:
  Breakdown:
    at: Ride
    start: 2s
    region: everywhere
    groups: [{roles: {mechanic: {count: %s}}, do: %s}]
`
	const walk, talk = "{who: mechanic, go_to: Ride}", "{who: mechanic, wait: 1s}"
	for _, c := range []struct {
		count, do string
		want      []string
	}{
		{"1", walk, []string{"Straight"}},
		{"2", walk, []string{"Straight", "Round"}},
		{"1..3", walk, []string{"Straight", "Round"}},
		{"1..3", talk, []string{"Straight", "Round", "Walled"}},
	} {
		r := fixture.Start(t, onPlan(plan, fmt.Sprintf(yaml, c.count, c.do),
			object("Ride", "ride", 17, 4, 1, 1), object("Walled", "spawn", 19, 4, 1, 1), object("Round", "spawn", 17, 1, 1, 1), object("Straight", "spawn", 8, 4, 1, 1),
			object("Spanner", "tool", 17, 2, 1, 1), object("Hammer", "tool", 9, 5, 1, 1)), 1).For(time.Minute)
		var cast []string
		for _, e := range r.Log {
			switch e.Kind {
			case "cast":
				cast = append(cast, e.Agent)
			case "group":
				equal(t, "the group", e.State, "done")
			}
		}
		sameLines(t, cast, c.want...)
		sameLines(t, r.Lines("say"), "say Finder Hammer")
	}
}

func TestNobodyStartsWhereTheyCanNeverLeave(t *testing.T) {
	// The Hall has a sealed part that is larger than its open one.
	const plan = `
#######################
#aaaaa#aa#bbbbbbbb#ccc#
#aaaaa#aa#bbbbbbbb#ccc#
#aaaaa#aa#bbbbbbbb#ccc#
#aaaaa#aa.bbbbbbbb#ccc#
#aaaaa#aa#bbbbbbbb#ccc#
#aaaaa#aa#bbbbbbbb#ccc#
#aaaaa#aa#bbbbbbbb#ccc#
#######################`
	for _, who := range []string{"count: 12", "count: 6, spawn: Hall", "count: 30, spawn: Hall", "count: 6, spawn: Corner", "count: 6, away: true, do: [{appear: Hall}, {wait: forever}]"} {
		loaded := onPlan(plan, "agents:\n  Guest: {"+who+"}\n  Prisoner: {spawn: Cellar}\n", object("Corner", "area", 3, 1, 6, 2))
		for seed := range uint64(20) {
			r := fixture.Start(t, loaded, seed).For(3 * time.Second)
			w := r.World
			for _, a := range w.Actors {
				if free := w.Grid.Connected(w.Body(a).At, w.Grid.Cell(image.Pt(12, 4))); free == (a == r.Actor("Prisoner")) {
					t.Fatalf("%s, seed %d: %s starts at %v", who, seed, w.NameOf(a.ID), w.Crowd.Tile(a.Index))
				}
			}
		}
	}
}

func TestAnAreaThatHoldsNoRoomIsAPlace(t *testing.T) {
	const yaml = `
agents:
  Ann: {spawn: West, do: [{say: "{inside(Rug)}"}, {go_to: Rug}, {wander: Rug}, {say: "{inside(Rug)} {people(Rug)}"}, {trigger: Spill}, {wait: forever}]}
  Bob: {spawn: East, do: {wait: forever}}
events:
  Spill: {at: Rug, actions: [{when: self == Bob, do: {say: oh}}]}
`
	rug := image.Rect(12, 2, 15, 4)
	files := planned(openPlan, yaml, object("Rug", "area", rug.Min.X, rug.Min.Y, rug.Dx(), rug.Dy()))
	files["all/scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrepeat: {scenario: ../test, agents: 6}")}
	for _, folder := range []string{"test", "all"} {
		r := fixture.Start(t, scenario.Load(scenario.Source{FS: files, Path: folder + "/scenario.yaml"}), 1).For(time.Minute)
		w := r.World
		for block := range max(w.Blocks.Count, 1) {
			prefix := w.Blocks.Prefix(block)
			said := slices.DeleteFunc(r.Lines("say"), func(line string) bool { return !strings.HasPrefix(line, "say "+prefix) })
			sameLines(t, said, "say "+prefix+"Ann false", "say "+prefix+"Ann true 1", "say "+prefix+"Bob oh")
			equal(t, "on the rug", tileOf(r, prefix+"Ann").In(rug.Add(w.Blocks.Origin(block))), true)
		}
	}
}

func TestKeepingAwayFromSomeoneWhoWalksOnComesToAnEnd(t *testing.T) {
	loaded := fixture.LoadFiles(fixture.Files(`
agents:
  Ann: {spawn: West, do: [{go_to: Bob, keep_away: 4}, {say: "{distance(Bob) > 3}"}, {wait: forever}]}
  Bob: {spawn: South, do: [{go_to: East}, {go_to: South}]}
`))
	sameLines(t, fixture.Start(t, loaded, 1).For(20*time.Second).Lines("say"), "say Ann true")
}

func TestLeaveTakesAPace(t *testing.T) {
	r := fixture.Play(t, "agents: {Ann: {spawn: West, do: {leave: East, pace: 4}}, Bob: {spawn: West, do: {leave: East}}}").For(5 * time.Second)
	equal(t, "who is present", words(t, r, "Bob", "{agents()}"), "Bob")
}
