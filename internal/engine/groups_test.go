package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

func endReason(r *fixture.Run) string { return r.Log[len(r.Log)-1].Reason }

const band = `
agents:
  Both: {spawn: Stool, traits: {plays: [drum, flute]}, do: [{say: free}, {wait: forever}]}
  Drummer: {spawn: West, traits: {plays: drum}, do: [{say: free}, {wait: forever}]}
  Fan: {count: 3, spawn: Hall, traits: {likes: music}, do: {wait: forever}}
events:
  Gig:
    at: Stool
    start: 1s
    groups:
      - roles:
          drum: {traits: {plays: drum}}
          flute: {traits: {plays: flute}}
          crowd: {traits: {likes: music}, count: 1..8}
        do:
          - {run: Duet, with: {first: drum, second: flute}}
          - {who: crowd, say: "one of {len(crowd)}"}
          - {reserve: Stool, who: drum, do: {wait: 10s}}
trees:
  Duet:
    params: [first, second]
    do: [{who: first, say: "boom, {second}"}, {who: second, say: toot}]
`

func TestCastingFindsTheOneWayToFillEveryRole(t *testing.T) {
	r := fixture.Play(t, band).For(time.Second)
	r.Check()
	sameLines(t, sorted(r.Lines("say")[2:]), "say Both toot", "say Drummer boom, Both", "say Fan1 one of 3", "say Fan2 one of 3", "say Fan3 one of 3")
	r.Log = nil
	r.For(time.Minute).Check()
	equal(t, "it ends with its tree", r.When("event Gig end"), 11.05)
	sameLines(t, sorted(r.Lines("say")), "say Both free", "say Drummer free")
}

func TestAGroupThatCannotBeCastTakesNobodyAndSaysWhatIsMissing(t *testing.T) {
	for setting, want := range map[string]string{
		"agents.Both.spawn=East":   "needs 1 more for flute (plays: flute)",
		"agents.Both.level=2":      "needs 1 more for flute (plays: flute), and 1 who would do cannot be spared",
		"agents.Fan.spawn=Kitchen": "needs 1 more for crowd (likes: music)",
	} {
		r := fixture.Start(t, fixture.LoadFiles(fixture.Files(band), setting), 1).For(5 * time.Second)
		sameLines(t, r.Lines("event", "cast"), "event Gig start", "event Gig end")
		equal(t, setting, endReason(r), want)
		equal(t, "routines begun", len(r.Lines("say")), 2)
	}
}

func TestAGroupSaysWhatItWaitsForAndHowItEnds(t *testing.T) {
	for step, want := range map[string][]string{
		"{wait: 1s}":                 {"waiting needs 1 more for pair", "done ", "after done"},
		"{who: pair, go_to: Cellar}": {"waiting needs 1 more for pair", "failed go_to Cellar failed at scenario.yaml:13", "after failed"},
	} {
		r := fixture.Play(t, `
agents:
  Early: {spawn: East}
  Late: {spawn: West, do: [{wait: 5s}, {go_to: Kitchen}, {wait: forever}]}
events:
  Lift:
    at: Kitchen
    start: 1s
    states:
      during: {next: [{when: event.group == "done", to: after done}, {when: event.group == "failed", to: after failed}]}
      <<: {after done: {}, after failed: {}}
    groups: [{state: during, roles: {pair: {count: 2}}, do: `+step+`}]
`).For(time.Minute)
		var got []string
		for _, e := range r.Log {
			if e.Kind == "group" {
				got = append(got, e.State+" "+e.Reason)
			}
		}
		sameLines(t, append(got, r.Events.StateOf(r.Events.Live[0]).Name), want...)
	}
}

func TestOnlyAHigherLevelTakesAMemberAndThatEndsTheGroupCleanly(t *testing.T) {
	for level, wantEnd := range map[string]float64{"1": 11.05, "2": 3} {
		files := fixture.Files("include: call.yaml\n" + band)
		files["test/call.yaml"] = fixture.Files("events:\n  Call: {start: 3s, region: Hall, level: " + level +
			", groups: [{roles: {one: {traits: {plays: flute}}}, do: {wait: 1m}}]}")["test/scenario.yaml"]
		r := fixture.Start(t, fixture.LoadFiles(files), 1).For(20 * time.Second)
		r.Check()
		if end := r.When("event Gig end"); end < wantEnd || end > wantEnd+0.06 {
			t.Errorf("against level %s the group ended at %v, want %v", level, end, wantEnd)
		}
		equal(t, "the stool is held by", r.Holder("Stool"), "")
		equal(t, "the drummer is back at", r.Doing("Drummer"), "Drummer's routine")
	}
}

func TestTheTriggererAndThoseItNamesAreCastFirst(t *testing.T) {
	for trigger, want := range map[string][]string{
		`{trigger: Talk}`:                        {"cast Ann asker", "cast Near listener"},
		`{trigger: Talk, with: {asker: Remote}}`: {"cast Remote asker", "cast Ann listener"},
	} {
		r := fixture.Play(t, `
agents:
  Mid: {spawn: Sign, do: {wait: forever}}
  Near: {spawn: Stool, do: {wait: forever}}
  Remote: {spawn: East, do: {wait: forever}}
  Ann: {spawn: West, do: [`+trigger+`, {wait: forever}]}
events:
  Talk: {at: Stool, groups: [{roles: {asker: {}, listener: {}}, do: {wait: forever}}]}
`).For(time.Second)
		sameLines(t, r.Lines("cast"), want...)
	}
}

func TestGroupsComeAfterRowsAndWaitForTheirCast(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Early: {spawn: East, do: {wait: forever}}
  Late: {spawn: West, do: [{wait: 5s}, {go_to: Kitchen}, {wait: forever}]}
events:
  Lift:
    at: Kitchen
    start: 1s
    states: {waiting: {}}
    actions: [{do: [{say: alone}, {wait: forever}]}]
    groups: [{roles: {pair: {count: 2}}, do: {who: pair, say: together}}]
`).For(3 * time.Second)
	equal(t, "missing", r.Events.Live[0].Groups[0].Missing, "needs 1 more for pair")
	sameLines(t, sorted(r.For(time.Minute).Lines("say")), "say Early alone", "say Early together", "say Late together")
}
