package engine_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestTheDefaultPersonalityChangesNothing(t *testing.T) {
	plain := fixture.Start(t, fixture.Builtin("office"), 1).For(20 * time.Minute).Hash()
	for personality, same := range map[string]bool{
		"{resting: {happiness: 0.5}, soothe: 0.1, sensitivity: 1, trust: 1, expressive: true}": true,
		"{resting: {happiness: 0.6}}": false, "{soothe: 0.2}": false, "{sensitivity: {fear: 2}}": false, "{trust: 0}": false,
	} {
		hash := fixture.Start(t, fixture.Builtin("office", "agents.Gus.personality="+personality), 1).For(20 * time.Minute).Hash()
		equal(t, personality+" gives the plain run", hash == plain, same)
	}
}

func TestPersonalityShapesAMood(t *testing.T) {
	r := fixture.Play(t, `
mind: {sight_effect: 0}
agents:
  Ann:
    personality: {resting: {happiness: 0.7}, soothe: 0.5, sensitivity: {fear: 2, happiness: 0.5}}
    mood: {acceptance: 0.9}
rules:
  Start: {prompted: true, do: [], result: {fear: {to: 1, by: 0.1}, sadness: {to: 1, by: 0.1}}}
`)
	r.Must(command.ForceRule{Agent: "Ann", Rule: "Start"})
	for axis, want := range (agents.Mood{0.65, 0.7, 0.3, 0.5}) {
		near(t, "after one action", r.For(time.Second).Mind("Ann").Mood()[axis], want)
	}
	r.Must(command.SetMood{Agent: "Ann", Axis: 0, Value: 0})
	near(t, "a slider is not dulled", r.Mind("Ann").Mood()[0], 0)
}

func TestARangeGivesEachTheirOwnPersonalityWhateverTheSeed(t *testing.T) {
	loaded := fixture.LoadFiles(fixture.Files("agents: {A: {count: 30, personality: {resting: {fear: 0.6..0.8}}}}"))
	one, other := fixture.Start(t, loaded, 1), fixture.Start(t, loaded, 2)
	fears := map[float64]bool{}
	for i := range one.World.Actors {
		name := one.World.NameOf(one.World.Actors[i].ID)
		fear := one.Mind(name).Mood().Level(agents.Fear)
		fears[fear] = true
		if fear < 0.6 || fear > 0.8 || other.Mind(name).Mood() != one.Mind(name).Mood() {
			t.Errorf("%s rests at fear %v", name, fear)
		}
	}
	equal(t, "different values", len(fears), 30)
}

func TestARumourWeakensWithEachHopAndWithDislikeOfTheTeller(t *testing.T) {
	for bob, want := range map[string][2]float64{
		"{}":                                  {0.8, 0.68},
		"{knows: {Ann: {disgust: 0.75}}}":     {0.65, 0.59},
		"{personality: {trust: 0}}":           {0.5, 0.5},
		"{personality: {trust: 2}}":           {0.9, 0.74},
		"{knows: {Ann: {acceptance: 0.625}}}": {0.875, 0.725},
	} {
		r := fixture.Play(t, `
mind: {sight_effect: 0}
agents:
  Ann: {spawn: West, knows: {Lamp1: {fear: 1}}, do: [{wait: 1s}, {tell: Bob, about: Lamp1}, {wait: forever}]}
  Bob: {<<: `+bob+`, spawn: Sign, do: [{wait: 5s}, {tell: Cy, about: Lamp1}, {wait: forever}]}
  Cy: {spawn: South, do: [{wait: 20s}, {say: "{source(Lamp1)} {source(Ann, Lamp1)} {source(Stool)}"}, {wait: forever}]}
`).For(30 * time.Second)
		near(t, bob+": one hop", r.Opinion("Bob", "Lamp1").Level(agents.Fear), want[0])
		near(t, bob+": two hops", r.Opinion("Cy", "Lamp1").Level(agents.Fear), want[1])
		heard, _ := r.Mind("Cy").Memory(r.ID("Lamp1"))
		equal(t, "from", heard.Source.Who, r.ID("Bob"))
		equal(t, "hops", heard.Source.Hops, 2)
		sameLines(t, r.Lines("say"), "say Cy heard known seen")
	}
}

func TestAStaleBeliefIsActedOnAndThenCorrected(t *testing.T) {
	r := fixture.Play(t, `
mind: {sight_effect: 0, soothe: 0}
agents:
  Ann: {spawn: East, knows: Lamp2}
  Mover: {spawn: West, do: [{take: Lamp2}, {leave: here}, {wait: 2m}, {restore: Lamp2}, {wait: forever}]}
rules:
  Polish:
    when: world.time > 20
    with: {lamp: {tags: broken}}
    do: [{go_to: lamp}, {say: found}, {wait: forever}]
`).For(100 * time.Second)
	sameLines(t, r.Lines("decide", "enter", "surprise", "fail"), "decide Ann Polish", "enter Ann Hall", "surprise Ann ", "fail Ann Polish")
	lamp, _ := r.Mind("Ann").Memory(r.ID("Lamp2"))
	equal(t, "lost", lamp.Lost, true)
	near(t, "surprise", r.Mind("Ann").Mood().Level(agents.Surprise), 0.7)

	sameLines(t, r.For(time.Minute).Lines("say"), "say Ann found")
	lamp, _ = r.Mind("Ann").Memory(r.ID("Lamp2"))
	equal(t, "lost once she has seen it again", lamp.Lost, false)
}

func TestSurroundingsOwnActionsAndOthersMoveADecision(t *testing.T) {
	for cause, setting := range map[string]string{
		"nothing":             "vars.unused=1",
		"a room":              "things.Hall.seen={fear: {to: 1, by: 0.3}}",
		"a thing":             "things.Stool.seen={fear: {to: 1, by: 0.3}}",
		"her own last action": "trees.Stay=[{say: stay}, {feel: {fear: {to: 1, by: 0.3}}}]",
		"another's action":    "agents.Bob.do=[{show: {fear: {to: 1, by: 0.3}}}, {wait: forever}]",
	} {
		r := fixture.Start(t, fixture.LoadFiles(fixture.Files(`
vars: {unused: 0}
things: {Hall: {}, Stool: {}}
agents:
  Ann: {spawn: West, do: [{wait: 1s}, {decide: Danger}]}
  Bob: {spawn: South, do: {wait: forever}}
tables:
  Danger:
    emotions: {normal: {Stay: 50%, Retreat: 50%}, afraid: {Stay: 10, Retreat: 90}}
    decisions: {Retreat: {Hide: 30, ToFriends: 40, RunOut: 30}}
trees: {Stay: {say: stay}, Hide: {say: hide}, ToFriends: {say: friends}, RunOut: {say: out}}
`), setting), 1).For(2500 * time.Millisecond)
		want := "say Ann friends"
		if cause == "nothing" {
			want = "say Ann stay"
		}
		equal(t, "moved by "+cause, r.Lines("say")[1], want)
	}
}

func TestARuleThatCannotWorkDoesNotCrowdOutMemory(t *testing.T) {
	r := fixture.Play(t, `
agents: {Ann: {spawn: West}}
rules: {Bad: {do: {go_to: Cellar}}}
`).For(3 * time.Minute)
	if _, knows := r.Mind("Ann").Memory(r.ID("Stool")); !knows || len(r.Lines("fail")) > 180 {
		t.Errorf("after %d failures she knows the stool: %v", len(r.Lines("fail")), knows)
	}
}
