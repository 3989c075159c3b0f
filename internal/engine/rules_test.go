package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
)

// cast has Ann, Bob and Cy in sight of each other, and Far out of it. No rule is ever drawn.
const cast = `
mind: {soothe: 0, sight_effect: 0}
vars: {works: true}
agents:
  Ann: {spawn: West}
  Bob: {spawn: Sign, traits: {job: cook}}
  Cy: {spawn: South}
  Far: {spawn: East}
events:
  Alert: {region: Hall, actions: [{do: {wait: 5s}}]}
rules:
  Scold:
    prompted: true
    work: 0.8
    with:
      other: {traits: {job: cook}, reserve: true}
      stool: {type: stool, reserve: true}
    do: [{who: other, say: "Sorry, {actor}."}, {wait: 2s}, {check: world.works}]
    result: {anger: {to: 0.9, by: 0.2}}
    failed: {sadness: {to: 1, by: 0.1}}
    seen: {disgust: {to: 1, by: 0.3}}
`

func scold(t *testing.T, settings ...string) *fixture.Run {
	r := fixture.Start(t, fixture.LoadFiles(fixture.Files(cast), settings...), 1).For(5 * time.Second)
	r.Must(command.ForceRule{Agent: "Ann", Rule: "Scold"})
	return r.For(time.Second)
}

func TestASuccessMovesTheActorTheOtherPartyAndWitnesses(t *testing.T) {
	r := scold(t)
	equal(t, "the stool is held by", r.Holder("Stool"), "Ann")
	equal(t, "Bob is in", r.Doing("Bob"), "Scold")
	r.For(2 * time.Second).Check()
	sameLines(t, r.Lines("decide", "say", "done", "fail"), "decide Ann Scold", "say Bob Sorry, Ann.", "done Ann Scold")
	for name, want := range map[string]agents.Mood{
		"Ann": {0.5, 0.5, 0.7, 0.5}, "Bob": {0.5, 0.5, 0.7, 0.5}, "Cy": {0.5, 0.2, 0.5, 0.5}, "Far": agents.Neutral(),
	} {
		for axis, got := range r.Mind(name).Mood() {
			near(t, name+"'s mood", got, want[axis])
		}
	}
	near(t, "Ann's anger at Bob", r.Opinion("Ann", "Bob").Level(agents.Anger), 0.52)
	near(t, "Ann's anger at the stool", r.Opinion("Ann", "Stool").Level(agents.Anger), 0.52)
	near(t, "Bob's anger at Ann", r.Opinion("Bob", "Ann").Level(agents.Anger), 0.52)
	near(t, "Cy's disgust at Ann", r.Opinion("Cy", "Ann").Level(agents.Disgust), 0.53)
	near(t, "productivity", r.Mind("Ann").Productivity(), 0.8)
	for name, way := range map[string]agents.Way{"Ann": agents.Did, "Bob": agents.Did, "Cy": agents.Saw, "Far": agents.Never} {
		deed, _ := r.Mind(name).Memory(r.Mind(name).Striking(0))
		equal(t, "how "+name+" remembers it", deed.Source.Way, way)
	}
}

func TestAFailureAppliesFailed(t *testing.T) {
	r := scold(t, "vars.works=false").For(2 * time.Second)
	sameLines(t, r.Lines("done", "fail"), "fail Ann Scold")
	near(t, "Ann's sadness", r.Mind("Ann").Mood().Level(agents.Sadness), 0.6)
	near(t, "Bob's sadness", r.Mind("Bob").Mood().Level(agents.Sadness), 0.6)
	equal(t, "the witness", r.Mind("Cy").Mood(), agents.Neutral())
	equal(t, "the stool is held by", r.Holder("Stool"), "")
}

func TestAnInterruptedRuleFailsWithNoEffectAndLetsGo(t *testing.T) {
	r := scold(t)
	r.Must(command.Trigger{Event: "Alert"})
	r.For(2 * time.Second).Check()
	sameLines(t, r.Lines("done", "fail"), "fail Ann Scold")
	equal(t, "Ann's mood", r.Mind("Ann").Mood(), agents.Neutral())
	equal(t, "the stool is held by", r.Holder("Stool"), "")
	equal(t, "Bob is in", r.Doing("Bob"), "Alert")
}

func TestAReservedThingServesOneAtATime(t *testing.T) {
	r := fixture.Play(t, `
vars: {sitting: 0, most: 0}
agents:
  Sitter: {count: 6, spawn: Hall}
rules:
  Sit:
    with: {stool: {type: stool, reserve: true}}
    do:
      - set: {world.sitting: world.sitting + 1, world.most: "max(world.most, world.sitting)"}
      - go_to: stool
      - wait: 2s
      - set: {world.sitting: world.sitting - 1}
      - wander: Hall
`).For(5 * time.Minute)
	equal(t, "most at once", r.Var("most").Num, 1)
	equal(t, "failures, which only a rule that started can have", len(r.Lines("fail")), 0)
	for i := range r.World.Actors {
		if r.Scheduler.RecordOf(r.World.Actors[i]).Done[0] == 0 {
			t.Errorf("sitter %d never had a turn", i+1)
		}
	}
}

func TestParticipantsAreRecalledNotLookedUp(t *testing.T) {
	const yaml = `
vars: {allowed: false}
agents:
  Ann: {spawn: West}
rules:
  Polish:
    with: {lamp: {type: lamp, tags: [tall, "!broken"]}}
    do: [{say: "{lamp}"}, {wait: forever}]
  Explore:
    when: world.allowed
    do: {go_to: East}
`
	r := fixture.Play(t, yaml).For(time.Minute)
	sameLines(t, r.Lines("decide", "fail"))
	r = fixture.Start(t, fixture.LoadFiles(fixture.Files(yaml), "vars.allowed=true"), 1).For(time.Minute)
	sameLines(t, r.Lines("say"), "say Ann Lamp1")
}

func TestFiltersOnParticipants(t *testing.T) {
	for filter, want := range map[string]string{
		`with: {it: {type: lamp, own: true}}`:                         "Lamp2",
		`with: {it: {type: lamp, own: false}}`:                        "Lamp1",
		`with: {it: {type: lamp, when: it.x > 10}}`:                   "Lamp1",
		`with: {it: lamp}, when: it.room == "Hall"`:                   "Lamp2",
		`with: {first: {tags: broken}, it: lamp}`:                     "Lamp1",
		`with: {it: {type: room, when: "!visited(it)"}}`:              "",
		`with: {it: {type: lamp, opinion: {anger: 0.9}}}`:             "",
		`with: {it: {tags: new, opinion: {anger: 0.9}, limit: 0.45}}`: "Lamp1",
	} {
		r := fixture.Play(t, `
agents:
  Ann: {spawn: West, owns: Lamp2, vars: {ready: false}}
rules:
  Tour: {when: "!self.ready", importance: 1e6, do: [{go_to: Lamp1}, {wait: 5s}, {set: {self.ready: true}}]}
  Use: {prompted: true, do: [{say: "{it}"}, {wait: forever}], `+filter+`}
events:
  Go: {start: 1m, region: everywhere, actions: [{rule: Use}]}
`).For(2 * time.Minute)
		equal(t, filter, strings.TrimPrefix(strings.Join(r.Lines("say"), ""), "say Ann "), want)
	}
}

func TestCommandsThatCannotBeMetSayWhy(t *testing.T) {
	r := scold(t)
	for want, command := range map[string]command.Command{
		`there is no agent "Anne"; did you mean "Ann"?`:    command.SetMood{Agent: "Anne", Value: 1},
		"an emotion goes from 0 to 1, and cannot be 1.5":   command.SetMood{Agent: "Ann", Value: 1.5},
		"Ann does not remember Lamp1":                      command.SetOpinion{Agent: "Ann", Of: "Lamp1"},
		`there is no rule "Scald"; did you mean "Scold"?`:  command.ForceRule{Agent: "Ann", Rule: "Scald"},
		"Cy finds no free other for Scold":                 command.ForceRule{Agent: "Cy", Rule: "Scold"},
		`there is no event "Alart"; did you mean "Alert"?`: command.Trigger{Event: "Alart"},
		"that event is over":                               command.End{Instance: -99},
	} {
		if err := r.Do(command); err == nil || err.Error() != want {
			t.Errorf("%+v: got %v, want %s", command, err, want)
		}
	}
	r.Must(command.SetOpinion{Agent: "Ann", Of: "Stool", Axis: 2, Value: 0.1})
	near(t, "fear of the stool", r.Opinion("Ann", "Stool").Level(agents.Fear), 0.9)
}

func TestTheJournalNamesTheStepAtWhichARuleFailed(t *testing.T) {
	const yaml = "agents: {Ann: {}}\nrules:\n  Try:\n    do:\n      - wait: 1s\n      - check: world.time < 0\n"
	r := fixture.Start(t, fixture.LoadFiles(fixture.Files(yaml)), 1).For(5 * time.Second)
	failed := slices.IndexFunc(r.Log, func(e state.Entry) bool { return e.Kind == "fail" })
	if failed < 0 || r.Log[failed].About != "check world.time < 0 failed at scenario.yaml:8" {
		t.Errorf("got %+v", r.Log)
	}
}
