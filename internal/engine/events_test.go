package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/feature/carrying"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestAnEventEvolvesByTimeAndByConditions(t *testing.T) {
	r := fixture.Play(t, `
events:
  Boil:
    start: 10s
    every: 1m
    vars: {heat: 0}
    states:
      cold: {next: {after: 5s, to: warm}}
      warm:
        do: {repeat: forever, do: [{wait: 1s}, {set: {event.heat: event.heat + 1}}]}
        next: [{after: 1m, to: cold}, {when: event.heat == 3, to: hot}]
      hot: {next: {after: 2s, when: event.heat == 3, to: end}}
  Brief: {start: 1s, lasts: 4s}
`).For(75 * time.Second)
	for line, want := range map[string]float64{
		"Boil start": 10, "Boil cold": 10, "Boil warm": 15, "Boil hot": 18.05, "Boil end": 20.05, "Brief start": 1, "Brief end": 5,
	} {
		equal(t, line, r.When("event "+line), want)
	}
	equal(t, "the second time is live", len(r.Events.Live), 1)
	equal(t, "with its own vars", r.Events.Live[0].Vars[0].Value.Num, 0)
}

func TestATriggerStartsOneInstanceForEachPlaceOnTheNextTick(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann:
    spawn: West
    do: [{wait: 1s}, {trigger: Noise}, {trigger: Noise}, {trigger: Noise, at: Lamp1, with: {loud: 9}}, {wait: 2s}]
events:
  Noise: {level: 0, lasts: 1m, vars: {loud: 1}}
`).For(10 * time.Second)
	equal(t, "first start", r.When("event Noise start"), 1.1)
	equal(t, "instances", len(r.Events.Live), 2)
	here, there := r.Events.Live[0], r.Events.Live[1]
	equal(t, "at the triggerer", here.Cell, r.World.Body(r.Actor("Ann")).At)
	equal(t, "at the lamp", there.Room, r.ID("Kitchen"))
	equal(t, "vars", [2]float64{here.Vars[0].Value.Num, there.Vars[0].Value.Num}, [2]float64{1, 9})
}

func TestRowsRunOnceForEachAgentAndStateLatecomersToo(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Cook: {spawn: East, traits: {job: cook}, do: {wait: forever}}
  Late: {spawn: West, do: [{wait: 3s}, {go_to: Kitchen}, {wait: forever}]}
  Away: {spawn: South, do: {wait: forever}}
  Afar: {spawn: Sign, subscribes: Kitchen, do: {wait: forever}}
events:
  Leak:
    at: Kitchen
    start: 1s
    states:
      drip: {next: {after: 30s, to: flood}}
      flood: {next: {after: 5s, to: end}}
    actions:
      - {traits: {job: cook}, state: drip, do: [{say: mop}, {reserve: Stool, do: {wait: forever}}]}
      - {state: drip, do: {say: look}}
      - {state: flood, do: [{say: swim}, {wait: 10s}, {say: never}]}
`).For(20 * time.Second)
	sameLines(t, sorted(r.Lines("say")), "say Afar look", "say Cook mop", "say Late look")
	equal(t, "the stool is held by", r.Holder("Stool"), "Cook")
	r.Log = nil
	r.For(time.Minute).Check()
	sameLines(t, sorted(r.Lines("say")), "say Afar swim", "say Cook swim", "say Late swim")
	equal(t, "the stool is held by", r.Holder("Stool"), "")
}

func TestLevelsDecideWhoReactsAndWhoIsCast(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Below: {spawn: West, level: 1, do: {wait: forever}}
  Equal: {spawn: Sign, level: 2, do: {wait: forever}}
  Above: {spawn: South, level: 3, do: {wait: forever}}
events:
  Row: {start: 1s, level: 2, region: Hall, actions: [{do: [{say: row}, {wait: 1s}]}]}
  Group:
    start: 10s
    level: 2
    region: Hall
    groups: [{roles: {all: {count: 1..3}}, do: {who: all, say: group}}]
`).For(time.Minute)
	sameLines(t, sorted(r.Lines("say")), "say Below group", "say Below row", "say Equal group")
}

func TestAChangeOfStateReachesItsOwnParticipantsWhateverTheirLevel(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Own: {spawn: West, level: 2, do: {wait: forever}}
  Other: {spawn: East, level: 2, do: {wait: forever}}
events:
  Storm:
    start: 1s
    states:
      wild: {level: 3, region: Hall, next: {after: 5s, to: calm}}
      calm: {level: 1, region: [Hall, Kitchen]}
    actions: [{do: {say: "{event.state}"}}]
`).For(time.Minute)
	sameLines(t, r.Lines("say"), "say Own wild", "say Own calm")
}

func TestAMoreUrgentEventInterruptsALesserOneWhichLetsGo(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: South, do: [{say: routine}, {wait: forever}]}
events:
  Lesser:
    start: 1s
    region: Hall
    lasts: 5m
    actions: [{do: [{take: Old box}, {reserve: Stool, do: {wait: forever}}]}]
  Same: {start: 15s, region: Hall, actions: [{do: {say: same}}]}
  Urgent: {start: 20s, level: 2, region: Hall, actions: [{do: [{say: urgent}, {wait: 5s}]}]}
`).For(19 * time.Second)
	equal(t, "the stool is held by", r.Holder("Stool"), "Ann")
	equal(t, "she carries", carrying.Of(r.World, r.Actor("Ann")).Carries, r.ID("Old box"))
	r.For(2 * time.Second).Check()
	equal(t, "the stool is held by", r.Holder("Stool"), "")
	equal(t, "she carries", carrying.Of(r.World, r.Actor("Ann")).Carries, 0)
	sameLines(t, r.For(time.Minute).Lines("say"), "say Ann routine", "say Ann urgent", "say Ann routine")
}

func TestEventsMoveMoodsAndAreRemembered(t *testing.T) {
	r := fixture.Play(t, `
mind: {sight_effect: 0}
agents:
  Near: {spawn: East, do: {wait: forever}}
  Far: {spawn: West, do: {wait: forever}}
events:
  Bang:
    at: Lamp1
    start: 1s
    region: everywhere
    lasts: 10s
    seen: {fear: {to: 1, by: 0.3}}
    heard: {fear: {to: 1, by: 0.1}}
    impression: {fear: {to: 1, by: 0.2}}
    actions: [{when: self.fear > 0.7, do: {say: help}}]
`).For(time.Minute)
	sameLines(t, r.Lines("say"), "say Near help")
	for name, want := range map[string]struct {
		way         agents.Way
		mood, place float64
	}{"Near": {agents.Saw, 0.8, 0.7}, "Far": {agents.Heard, 0.6, 0.51}} {
		memory, _ := r.Mind(name).Memory(r.Mind(name).Striking(0))
		equal(t, "how "+name+" remembers it", memory.Source.Way, want.way)
		near(t, name+"'s fear", r.Mind(name).Mood().Level(agents.Fear), want.mood)
		near(t, name+"'s fear of the kitchen", r.Opinion(name, "Kitchen").Level(agents.Fear), want.place)
	}
}

func TestPrimingChoosesTheRow(t *testing.T) {
	for route, want := range map[string]string{
		`{wait: 1s}`:                        "adult",
		`{go_to: Kitchen}`:                  "cook",
		`{go_to: Kitchen}, {go_to: Kid}`:    "parent",
		`{go_to: Kitchen}, {trigger: Bang}`: "medic",
	} {
		r := fixture.Play(t, `
agents:
  Ann:
    spawn: West
    traits: {age: adult, job: [medic, cook], kin: parent}
    vars: {child: Kid}
    do: [`+route+`, {wait: forever}]
  Kid: {spawn: South, level: 9, do: {wait: forever}}
priming:
  - {enter: Kitchen, primes: {job: cook}}
  - {meet: self.child, primes: {kin: parent}}
  - {emergency: 3, primes: {job: medic}}
events:
  Bang: {level: 3}
  Ask:
    start: 1m
    region: everywhere
    actions:
      - {primed: {job: [cook, medic]}, do: {say: "{self.job}"}}
      - {primed: {kin: parent}, do: {say: parent}}
      - {traits: {job: cook}, do: {say: "{self.age}"}}
`).For(2 * time.Minute)
		sameLines(t, r.Lines("say"), "say Ann "+want)
	}
}

func TestAdvancingAndEndingFromOutside(t *testing.T) {
	r := fixture.Play(t, `
events:
  Tide: {at: Hall, states: {low: {next: {after: 1h, to: high}}, high: {}}}
`)
	r.Must(command.Trigger{Event: "Tide"})
	r.For(time.Second)
	if err := r.Do(command.Trigger{Event: "Tide"}); err == nil {
		t.Error("a second trigger at the same place was accepted")
	}
	id := r.Events.Live[0].ID
	r.Must(command.Advance{Instance: id})
	r.Must(command.End{Instance: id})
	sameLines(t, r.Lines("event"), "event Tide start", "event Tide low", "event Tide high", "event Tide end")
}

func TestWhoIsBusyOrFreeAtTheEdgesOfATick(t *testing.T) {
	const row = "at: Hall, lasts: 1m, actions: [{do: [{say: row}, {wait: 1s}]}]"
	for yaml, want := range map[string]float64{
		// A routine's level holds from the first tick.
		"agents: {A: {spawn: West, level: 5, do: {wait: 3s}}}\nevents: {E: {start: 0, " + row + "}}": -1,
		// A row that is overtaken before its first turn is still run.
		"agents: {A: {spawn: West}}\nevents: {E: {start: 1s, " + row + "}, F: {start: 1s, level: 2, at: Hall, actions: [{do: {wait: 2s}}]}}": 3.05,
		// Rows are not thrown away because a group cannot be cast.
		"agents: {A: {spawn: West}}\nevents: {E: {start: 1s, at: Hall, actions: [{do: {say: row}}], groups: [{roles: {r: {when: r.fear > 0.9}}, do: []}]}}": 1,
	} {
		equal(t, yaml, fixture.Play(t, yaml).For(30*time.Second).When("say A row"), want)
	}
	r := fixture.Play(t, "agents: {A: {spawn: West}}\nrules: {R: {level: 5, do: {wait: 3s}}}\nevents: {E: {start: 2.5s, "+row+"}}").For(time.Minute)
	near(t, "the gap from the end of an urgent rule to the row", r.When("say A row")-r.When("done A R"), 0.05)
}

func TestAnEventAtItsTriggererKnowsTheTile(t *testing.T) {
	r := fixture.Play(t, `
vars: {pause: 1.5s}
agents: {A: {spawn: South, do: [{trigger: E}, {wait: 1h}]}}
events: {E: {actions: [{do: [{wait: world.pause}, {say: "{event.at.x},{event.at.y} in {event.at}"}, {wait: 1h}]}]}}
`).For(5 * time.Second)
	equal(t, "said at", r.When("say A 2,6 in Hall"), 1.6)
}

func TestAnEventCanHappenToAnyAgentOfAKind(t *testing.T) {
	r := fixture.Play(t, `
agents: {Patient: {count: 2, traits: {job: patient}}, Nurse: {traits: {job: nurse}}}
events: {Faint: {at: {type: agent, traits: {job: patient}}, every: 5s, region: everywhere, actions: [{when: self == event.at, do: {say: Oh}}]}}
`).For(2 * time.Minute)
	sameLines(t, slices.Compact(sorted(r.Lines("say"))), "say Patient1 Oh", "say Patient2 Oh")
}

func TestThereIsALimitToLiveEvents(t *testing.T) {
	r := fixture.Play(t, "events: {E: {at: Hall}}")
	for range 10_000 {
		r.Must(command.Trigger{Event: "E"})
	}
	if err := r.Do(command.Trigger{Event: "E"}); err == nil || !strings.Contains(err.Error(), "the limit") {
		t.Errorf("got %v", err)
	}
}
