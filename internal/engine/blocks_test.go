package engine_test

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
)

// openPlan has a way out on every side, and ground that no room covers.
const openPlan = `
####.##############
#aaaaaaaa#bbbbbbbb#
#aaaaaaaa#bbbbbbbb#
#aaaaaaaa#bbbbbbbb#
.aaaaaaaa.bbbbbbbb.
#aaaaaaaa#bbbbbbbb#
#aaaaaaaa#bbbbbbbb#
#aaaaaaaa#bbbbbbbb#
####.##############`

// repeated loads a scenario that repeats another, with some more keys under repeat:.
func repeated(plan, block, keys string) *scenario.Scenario {
	files := fixture.Files(block)
	files["test/map.tmx"] = &fstest.MapFile{Data: []byte(fixture.Map(plan))}
	files["all/scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrepeat: {scenario: ../test, " + keys + "}")}
	return scenario.Load(scenario.Source{FS: files, Path: "all/scenario.yaml"})
}

func TestInEachBlockNamesVarsAndEventsAreItsOwn(t *testing.T) {
	r := fixture.Start(t, repeated(openPlan, `
vars: {rings: 0}
agents:
  Ann:
    spawn: West
    vars: {goal: Kitchen}
    do:
      - go_to: self.goal
      - check: self.room == "Kitchen" && self.room.name == "Kitchen" && inside(Kitchen) && nearest("lamp", "new") == Lamp1
      - {repeat: self.block, do: [{trigger: Bell}, {wait: 1s}, {check: 'happening("Bell")'}, {wait: 3s}]}
      - check: '!happening("Bell")'
      - say: "{world.rings} {Bob.block}"
      - wait: forever
  Bob: {spawn: South, do: {wait: forever}}
events:
  Bell: {at: Stool, lasts: 2s, do: {set: {world.rings: world.rings + event.at.block}}}
`, "agents: 6"), 1).For(time.Minute)
	sameLines(t, r.Lines("say"), "say Block1/Ann 1 1", "say Block2/Ann 4 2", "say Block3/Ann 9 3")
	equal(t, "the third's room", r.Room("Block3/Ann"), "Block3/Kitchen")
	equal(t, "the grid", r.World.Grid.Bounds(), image.Rect(0, 0, 38, 18))
	equal(t, "the empty corner can be walked", r.World.Grid.Walkable(image.Pt(22, 12)), false)
	r.Check()

	r.Must(command.Trigger{Event: "Bell", By: "Block2/Bob"})
	r.For(time.Second)
	equal(t, "an event with no prefix", r.Events.KindOf(r.Events.Live[0]).Name, "Block2/Bell")

	r.Must(command.Trigger{Event: "Block3/Bell", At: "Sign"})
	r.For(time.Second / 2)
	equal(t, "a place with no prefix", r.World.NameOf(state.ID(r.Events.Live[1].At.Ref)), "Block3/Sign")
	r.Must(command.SetOpinion{Agent: "Block2/Ann", Of: "Kitchen", Value: 1})
	equal(t, "a memory with no prefix", r.Opinion("Block2/Ann", "Block2/Kitchen")[0], 1)
}

func TestTheLastBlockLacksThoseListedLast(t *testing.T) {
	r := fixture.Start(t, repeated(openPlan, `
agents:
  Ann: {spawn: West, knows: [Bob], do: [{say: "{Bob == nil} {knows(Bob)}"}, {wait: forever}]}
  Bob: {spawn: South, owns: Stool, do: {wait: forever}}
events:
  Creak: {at: Stool, start: 1s, do: {set: {event.at.owner.heard: 1}}}
things: {Stool: {vars: {heard: 0}}}
`, "agents: 3"), 1).For(5 * time.Second)
	equal(t, "agents", len(r.World.Actors), 3)
	equal(t, "the first block", r.When("say Block1/Ann false true") > 0, true)
	equal(t, "the last block", r.When("say Block2/Ann true false") > 0, true)
	sameLines(t, r.Lines("event", "problem"), "event Block1/Creak start", "event Block1/Creak end")
}

func TestCommutersSwapHomesWithNeighboursAndWalkToTheirOwnBlock(t *testing.T) {
	r := fixture.Start(t, repeated(openPlan, `
agents:
  Ann: {spawn: {owned: stool}, owns: Stool, knows: [Sign], do: [{go_to: Kitchen}, {wait: forever}]}
  Bob: {spawn: South, personality: {trust: 0.5..1.5}, do: {wait: forever}}
`, "agents: 50, commuters: {share: 0.2, home: stool, among: Ann}"), 1)
	w, commuters, trusts := r.World, 0, map[float64]bool{}
	for block := range w.Blocks.Count {
		prefix := w.Blocks.Prefix(block)
		ann := w.Characters[r.Actor(prefix+"Ann").Index]
		equal(t, "where she starts", r.Room(prefix+"Ann"), w.Blocks.Prefix(ann.Lives)+"Hall")
		equal(t, "her stool's owner", w.Entities[r.ID(w.Blocks.Prefix(ann.Lives)+"Stool")].Owner, ann.ID)
		if away := w.Blocks.Origin(ann.Lives).Sub(w.Blocks.Origin(block)); ann.Lives != block {
			commuters++
			equal(t, "she lives next door", max(away.X, -away.X)/19+max(away.Y, -away.Y)/9, 1)
		}
		trusts[w.Characters[r.Actor(prefix+"Bob").Index].Personality.Trust] = true
	}
	equal(t, "commuters", commuters, 10)
	equal(t, "personalities", len(trusts), 25)
	r.For(time.Minute).Check()
	for block := range w.Blocks.Count {
		name := w.Blocks.Prefix(block) + "Ann"
		equal(t, "where she gets to", r.Room(name), w.Blocks.Prefix(block)+"Kitchen")
		_, knows := r.Mind(name).Memory(r.ID(w.Blocks.Prefix(w.Definitions.Characters[r.Actor(name).Index].Lives) + "Sign"))
		equal(t, "she knows the sign at home", knows, true)
	}
}

func TestThoseOnCallHearOfTheNextBlocksEvents(t *testing.T) {
	r := fixture.Start(t, repeated(openPlan, `
agents:
  Ann: {spawn: West, subscribes: Kitchen, do: {wait: forever}}
  Bob: {spawn: South, subscribes: Kitchen, do: {wait: forever}}
events:
  Leak: {at: Lamp1, region: Kitchen, lasts: 2m, actions: [{do: [{go_to: Kitchen}, {wait: forever}]}]}
`, "agents: 4, on_call: Ann"), 1)
	r.Must(command.Trigger{Event: "Block2/Leak"})
	r.For(time.Minute)
	equal(t, "the one on call", r.Room("Block1/Ann"), "Block2/Kitchen")
	equal(t, "the other", r.Room("Block1/Bob"), "Block1/Hall")
	equal(t, "its own subscriber", r.Room("Block2/Bob"), "Block2/Kitchen")
}

func TestGrowingAndShrinkingKeepsTheMindsThatStay(t *testing.T) {
	r := fixture.Start(t, fixture.Builtin("city", "repeat.agents=100"), 1).For(time.Minute)
	memories := func() int {
		n, _ := r.Mind("Block2/Abe").Size()
		return n
	}
	for _, size := range []string{"400", "70", "100"} {
		before := memories()
		mustReload(t, r, fixture.Builtin("city", "repeat.agents="+size))
		equal(t, "memories at "+size, memories(), before)
		r.For(10 * time.Second).Check()
	}
	equal(t, "the edit in words", fixture.Builtin("city", "repeat.agents=70").ChangesSince(r.Scenario), "changed the repeat")
	equal(t, "someone who came back", r.World.Is(r.ID("Block2/Walt"), state.Agent), true)
}

func TestMistakesInRepeating(t *testing.T) {
	const two = "agents: {Ann: {owns: Stool}, Bob: {}}"
	for _, c := range []struct{ plan, block, keys, want string }{
		{openPlan, two, "on_call: Ann", "all/scenario.yaml:2:9: repeat needs agents"},
		{openPlan, two, "agents: 0", "agents is 0, but must be from 1 to 200000"},
		{openPlan, "", "agents: 5", "has no agents"},
		{openPlan, "agents: {Ann: {}}", "agents: 200000", "200000 blocks, which is too many"},
		{openPlan, two, "agents: 4, on_call: Anne", `is named "Anne"; did you mean "Ann"?`},
		{openPlan, two, "agents: 4, commuters: {share: 0.5, home: stool, among: Bob}", "Bob owns no stool"},
		{openPlan, two, "agents: 4, commuters: {share: 0.9, home: stool, among: Ann}", "only 1 are listed"},
		{openPlan, two, "agents: 4, commuters: {share: 0.5, among: Ann}", "commuters needs home"},
		{openPlan, two, "agents: 4, commuters: {share: 0.5, home: stol, among: Ann}", `did you mean "stool"?`},
		{openPlan, two, "agents: 4, commuters: , on_call: Ann", "warning: nobody under on_call: has subscribes:"},
		{fixture.Plan, two, "agents: 4, on_call: Ann", "nobody can walk from one block to the next"},
		{openPlan, "repeat: {scenario: ../all, agents: 2}", "agents: 4", "cannot be placed or repeated itself"},
	} {
		if got := repeated(c.plan, c.block, c.keys).Problems.Error(); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.keys, got, c.want)
		}
	}
	for _, c := range []struct{ name, set, want string }{
		{"office", "repeat.agents=5", "has no repeat:"},
		{"office", "repeat={agents: 5}", "has no repeat:"},
		{"city", "repeat={scenario: ../shop, agents: 5}", "which scenario is repeated cannot be set"},
		{"town", "place.School.with.repeat={agents: 5}", "a placed scenario cannot be repeated"},
		{"town", "place.School.scenario=../../maps/school.tmx", "is a map"},
	} {
		if got := fixture.Builtin(c.name, c.set).Problems.Error(); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.set, got, c.want)
		}
	}
}

func TestANameThatLooksLikeABlocksCannotBeRepeated(t *testing.T) {
	for name, refused := range map[string]bool{"Block2/Stool": true, "Jail/Block12/Stool": true, "Block2": false, "BlockA/Stool": false} {
		files := fixture.Files("agents: {Ann: {}}")
		files["test/map.tmx"].Data = []byte(strings.Replace(fixture.Map(openPlan), "Stool", name, 1))
		files["scenario.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrepeat: {scenario: test, agents: 2}")}
		problems := scenario.Load(scenario.Source{FS: files, Path: "scenario.yaml"}).Problems
		equal(t, name, strings.Contains(problems.Error(), name+" cannot be repeated"), refused)
	}
}
