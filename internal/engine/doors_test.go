package engine_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/scenario"
)

// store puts a scenario on the usual map, with a Door between the rooms, a Key, a Counter and a Crate.
func store(yaml string, settings ...string) *scenario.Scenario {
	objects := []string{object("Door", "door", 9, 4, 1, 1), object("Key", "key", 3, 7, 1, 1), solid("Counter", "counter", 11, 1), solid("Crate", "crate", 7, 2)}
	return fixture.LoadFiles(planned(fixture.Plan, yaml, objects...), settings...)
}

const lockup = `
things:
  Door: {door: {locked: true, key: key}}
agents:
  Ann: {spawn: West, vars: {coins: 3}, do: {wait: forever}}
  Bob: {spawn: East, vars: {coins: 3}, do: {wait: forever}}
`

func TestALockedDoorStopsAllWhoLackItsKey(t *testing.T) {
	for _, c := range []struct{ steps, outcome, want string }{
		{"{go_to: Kitchen}", "failed", "Hall true"},
		{"{give: {coins: 1}, from: Bob}", "failed", "Hall true"},
		{"{tell: Bob, about: Stool}", "failed", "Hall true"},
		{"{unlock: Door}", "failed", "Hall true"},
		{`{go_to: 'nearest("lamp", "new")'}`, "failed", "Hall true"},
		{"{take: Key}, {go_to: Kitchen}", "done", "Kitchen true"},
		{"{make: key, to: self}, {go_to: Bob}", "done", "Kitchen true"},
		{"{take: Key}, {unlock: Door}", "done", "Hall false"},
		{"{take: Key}, {unlock: Door}, {drop: key}, {go_to: East}, {lock: Door}", "failed", "Kitchen false"},
		{"{take: Key}, {unlock: Door}, {go_to: East}, {lock: Door}", "done", "Kitchen true"},
	} {
		r := fixture.Start(t, store(lockup), 1).For(time.Second)
		order(r, "Ann", c.steps)
		r.For(40 * time.Second).Check()
		sameLines(t, r.Lines("say", "problem"), "say Ann "+c.outcome)
		equal(t, c.steps, words(t, r, "Ann", "{self.room} {Door.locked}"), c.want)
	}
}

func TestADoorThatIsLockedInMidWalkEndsTheWalkAtOnce(t *testing.T) {
	r := fixture.Start(t, store(lockup, "things.Door.door.locked=false"), 1)
	order(r, "Ann", "{go_to: East}")
	r.For(time.Second).Must(command.Run{Tree: "{set: {Door.locked: true}}"})
	r.For(500 * time.Millisecond)
	sameLines(t, r.Lines("say"), "say Ann failed")
	equal(t, "the reason", r.Log[len(r.Log)-2].Reason, "a locked door bars the way to East")
}

func TestALockedDoorStopsSightAndEarshotUnlessItIsSeeThrough(t *testing.T) {
	for door, want := range map[string]string{
		"{locked: false}":                   "true true",
		"{locked: true}":                    "false false",
		"{locked: true, see_through: true}": "true true",
	} {
		r := fixture.Start(t, store(lockup, "things.Door.door="+door), 1)
		order(r, "Ann", "{go_to: Door}")
		order(r, "Bob", "{go_to: Door}")
		r.For(15 * time.Second)
		order(r, "Ann", "{tell: Bob, about: Stool}")
		told := len(r.For(time.Second).Lines("tell")) == 1
		equal(t, door, fmt.Sprint(words(t, r, "Ann", "{sees(Bob)} "), told), want)
		equal(t, "rooms", r.Room("Ann")+" "+r.Room("Bob"), "Hall Kitchen")
	}
}

func TestNobodyIsRecalledOrCastFromBehindALockedDoor(t *testing.T) {
	r := fixture.Start(t, store(lockup+`  Cat: {spawn: South, knows: [Bob]}
rules:
  Rob: {with: {mark: {type: agent, when: mark == Bob}}, do: {give: {coins: 1}, from: mark}}
events:
  Meeting: {at: Stool, start: 0s, region: everywhere, states: {on: {}}, groups: [{roles: {guest: {when: guest == Bob}}, do: {who: guest, go_to: Stool}}]}
`), 1).For(20 * time.Second)
	sameLines(t, r.Lines("decide", "cast"))
	r.Must(command.Run{Tree: "{set: {Door.locked: false}}"})
	r.For(3 * time.Second)
	equal(t, "Cat is doing", r.Doing("Cat"), "Rob")
	equal(t, "Bob is doing", r.Doing("Bob"), "Meeting")
}

func TestALockOutlastsAnEditUnlessThatChangesHowItStarts(t *testing.T) {
	r := fixture.Start(t, store(lockup), 1)
	locked := func(settings ...string) string {
		must(t, r.Reload(store(lockup, settings...)))
		return words(t, r, "Ann", "{Door.locked}")
	}
	r.Must(command.Run{Tree: "{set: {Door.locked: false}}"})
	equal(t, "after another edit", locked("agents.Ann.vars.coins=1"), "false")
	equal(t, "once it starts unlocked", locked("things.Door.door.locked=false"), "false")
	equal(t, "once it starts locked again", locked(), "true")
	equal(t, "once it is no door", locked("things.Door.door=false"), "nothing")
}

func TestRemovingADoorOpensTheWay(t *testing.T) {
	r := fixture.Start(t, store(lockup), 1)
	r.Must(command.Run{Tree: "{remove: Door}"})
	r.Engine = restored(t, r.Engine)
	order(r, "Ann", "{go_to: Kitchen}")
	equal(t, "her room", r.For(20*time.Second).Room("Ann"), "Kitchen")
}

func TestADoorThatTheMapHasAsSolidCanBePassed(t *testing.T) {
	r := fixture.Start(t, onPlan(fixture.Plan, strings.Replace(lockup, "{locked: true, key: key}", "true", 1), solid("Door", "door", 9, 4)), 1)
	order(r, "Ann", "{go_to: Kitchen}")
	equal(t, "her room", r.For(20*time.Second).Room("Ann"), "Kitchen")
}

func TestASolidThingBlocksWhereItIsNow(t *testing.T) {
	yaml := "agents: {Ann: {spawn: West, do: {wait: forever}}, Bob: {spawn: East, do: {wait: forever}}}"
	r := fixture.Start(t, onPlan(fixture.Plan, yaml, solid("Crate", "crate", 9, 4)), 1)
	crosses := func() bool {
		r.Must(command.Run{Agent: "Ann", Tree: "{go_to: East}"})
		crossed := r.For(25*time.Second).Room("Ann") == "Kitchen"
		r.Must(command.Run{Agent: "Ann", Tree: "{go_to: West}"})
		r.For(25 * time.Second).Check()
		r.Engine = restored(t, r.Engine)
		return crossed
	}
	do := func(tree string) {
		r.Must(command.Run{Agent: "Bob", Tree: tree})
		r.For(25 * time.Second).Check()
	}
	equal(t, "with the crate in the doorway", crosses(), false)
	do("[{take: Crate}, {drop: Crate, at: Lamp1}]")
	equal(t, "with it carried off", crosses(), true)
	equal(t, "its new tile can be walked on", r.World.Grid.Walkable(image.Pt(16, 1)), false)
	do("[{take: Crate}, {drop: Crate, at: home}]")
	equal(t, "with it put back", crosses(), false)
	equal(t, "Bob's room", r.Room("Bob"), "Kitchen")
	do("{remove: Crate}")
	equal(t, "with it removed", crosses(), true)
}

func TestAnEventThatBlocksNeverSealsAnyoneIn(t *testing.T) {
	for name, event := range map[string]string{
		"starting in a doorway":      "{at: Door, start: 0s, blocks: true, spread: 30, effect: fire}",
		"starting before one":        "{at: Mat, start: 0s, blocks: true, spread: 30, effect: fire}",
		"blocking once it has grown": "{at: Stool, start: 0s, spread: 50, effect: fire, states: {low: {next: {after: 60s, to: high}}, high: {blocks: true}}}",
	} {
		yaml := "agents: {Ann: {spawn: West, do: {wait: forever}}}\nevents: {Fire: " + event + "}"
		r := fixture.Start(t, onPlan(fixture.Plan, yaml, object("Door", "door", 9, 4, 1, 1), object("Mat", "mat", 8, 4, 1, 1)), 1).For(70 * time.Second)
		order(r, "Ann", "{go_to: East}")
		r.For(40 * time.Second).Check()
		equal(t, name, r.Room("Ann"), "Kitchen")
	}
}

func TestAThickDoorIsSeenWhileItIsLocked(t *testing.T) {
	r := fixture.Start(t, onPlan(fixture.Plan, lockup, object("Door", "door", 8, 4, 3, 1), object("Key", "key", 1, 7, 1, 1)), 1)
	order(r, "Ann", "{go_to: Stool}")
	equal(t, "she sees and knows it", words(t, r.For(10*time.Second), "Ann", "{sees(Door)} {knows(Door)}"), "true true")
}

func TestNobodyIsMadeOrAppearsPastALockedDoor(t *testing.T) {
	r := fixture.Start(t, store(lockup+"  Extra: {count: 0, do: {wait: forever}}\n  Late: {away: true, do: [{wait: 6s}, {appear: West}]}"), 1)
	order(r, "Ann", "{repeat: 70, do: {make: Extra}}")
	r.For(10 * time.Second).Check()
	equal(t, "who is in the kitchen", words(t, r, "Ann", "{agents(Kitchen)} {Late.present}"), "Bob false")
	sameLines(t, r.Lines("say"), "say Ann failed")

	entities, searched := len(r.World.Entities), r.World.Crowd.Searched
	order(r, "Ann", "{parallel: ["+strings.Repeat("{fallback: [{make: Extra}, {wait: 1s}]}, ", 50)+"]}")
	r.Run(1)
	equal(t, "entities after 50 more tries", len(r.World.Entities), entities)
	if cells := r.World.Crowd.Searched - searched; cells > r.World.Grid.Cells() {
		t.Errorf("they searched %d cells", cells)
	}
	order(r, "Ann", "{fallback: [{make: Extra}, [{set: {Door.locked: false}}, {make: Extra}]]}")
	equal(t, "entities once it is unlocked", len(r.For(time.Second).World.Entities), entities+1)
}

func TestAThingAtALockedDoorCanBeFetched(t *testing.T) {
	for steps, want := range map[string]string{
		"{take: Key}, {drop: Key, at: Door}, {check: Key.x < Door.x}, {go_to: West}, {take: Key}":                    "key",
		"{take: Key}, {unlock: Door}, {drop: Key, at: Door}, {set: {Door.locked: true}}, {go_to: West}, {take: Key}": "key",
		`{make: box, at: Door}, {take: 'best(things("box"), it.x)'}`:                                                 "box",
	} {
		r := fixture.Start(t, store(lockup), 1)
		order(r, "Ann", steps)
		r.For(40 * time.Second).Check()
		sameLines(t, r.Lines("say", "problem"), "say Ann done")
		equal(t, steps, words(t, r, "Ann", "{self.carries?.type}"), want)
		for _, e := range r.Log {
			if e.Kind == "make" && e.Room == "" {
				t.Errorf("%s is made in no room", e.About)
			}
		}
	}
}

func TestLosingTheKeyInMidWalkEndsTheWalkAtOnce(t *testing.T) {
	r := fixture.Start(t, store(lockup, "agents.Ann.items=[Key]"), 1)
	order(r, "Ann", "{go_to: East}")
	r.For(time.Second).Must(command.Run{Tree: "{remove: Key}"})
	sameLines(t, r.For(500*time.Millisecond).Lines("say"), "say Ann failed")
}

func TestSomeoneWalksUpToBarsToSpeakThroughThem(t *testing.T) {
	for _, c := range []struct{ seeThrough, listenerAt, want string }{{"true", "Door", "done"}, {"false", "Door", "failed"}, {"true", "East", "failed"}} {
		r := fixture.Start(t, store(lockup, "things.Door.door.see_through="+c.seeThrough), 1)
		r.Must(command.Run{Agent: "Bob", Tree: "[{go_to: " + c.listenerAt + "}, {wait: forever}]"})
		order(r.For(15*time.Second), "Ann", "{tell: Bob, about: Stool}")
		r.For(15 * time.Second).Check()
		sameLines(t, r.Lines("say"), "say Ann "+c.want)
	}
}
