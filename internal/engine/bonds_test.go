package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
)

const friends = `
bonds:
  friend: {forms: opinion(other).acceptance > 0.75, ends: opinion(other).acceptance < 0.55}
agents:
  Ann: {spawn: West, bonds: {sister: [Cat]}, knows: {Bob: {acceptance: 0.9}}, do: {wait: forever}}
  Bob: {spawn: South, do: {wait: forever}}
  Cat: {away: true, do: {wait: forever}}
`

func bondLines(r *fixture.Run) (lines []string) {
	for _, e := range r.Log {
		if e.Kind == "bond" {
			lines = append(lines, strings.Join([]string{e.Agent, e.Text, e.To, e.State}, " "))
		}
	}
	return lines
}

func TestABondFormsAndEndsByItsTestsAndRunsOneWay(t *testing.T) {
	r := fixture.Play(t, friends)
	all := func() string {
		return words(t, r.For(3*time.Second), "Ann", `{bonds("friend")}; {bonds(Bob, "friend")}; {bonds(self, "sister")}`)
	}
	equal(t, "at first", all(), "Bob; none; Cat")
	r.Must(command.SetOpinion{Agent: "Ann", Of: "Bob", Axis: 1, Value: 0.6})
	equal(t, "between the two tests", all(), "Bob; none; Cat")
	r.Must(command.SetOpinion{Agent: "Ann", Of: "Bob", Axis: 1, Value: 0.5})
	r.Must(command.SetOpinion{Agent: "Ann", Of: "Cat", Axis: 1, Value: 0})
	equal(t, "at last", all(), "none; none; Cat")
	sameLines(t, bondLines(r), "Ann friend Bob start", "Ann friend Bob end")
}

func TestABondsTestsMayDrawNumbersAndReadOtherMinds(t *testing.T) {
	for _, forms := range []string{"random(1, 2) == 1", "opinion(other, self).acceptance > 0.75"} {
		r := fixture.Play(t, `
bonds: {friend: {forms: "`+forms+`"}}
agents:
  Ann: {spawn: West, knows: [Bob], do: {wait: forever}}
  Bob: {spawn: South, knows: {Ann: {acceptance: 0.9}}, do: {wait: forever}}
`).For(30 * time.Second)
		equal(t, forms, words(t, r, "Ann", `{bonds("friend")}`), "Bob")
	}
}

func TestABondToSomeoneWhoIsRemovedEnds(t *testing.T) {
	r := fixture.Play(t, friends).For(3 * time.Second)
	r.Must(command.Run{Tree: "[{remove: Bob}, {remove: Cat}]"})
	equal(t, "at once", words(t, r, "Ann", `{bonds("friend")}; {bonds("sister")}`), "none; none")
	sameLines(t, bondLines(r.For(3*time.Second)), "Ann friend Bob start", "Ann friend Bob end")
}

func TestSomeoneToWhomOneHasABondIsNeverForgotten(t *testing.T) {
	r := fixture.Play(t, `
mind: {model: paper, w0: 0.05, wplus: 0.05, wmin: 0.02}
agents:
  Ann: {spawn: West, bonds: {sister: Cat}, knows: [Dan]}
  Cat: {spawn: Cellar, do: {wait: forever}}
  Dan: {spawn: Cellar, do: {wait: forever}}
rules:
  Sit: {with: {seat: stool}, do: {wait: 1s}}
`)
	for range 30 {
		r.For(20 * time.Second).Check()
		equal(t, "she knows her sister", words(t, r, "Ann", "{knows(Cat)}"), "true")
	}
	equal(t, "she knows a stranger", words(t, r, "Ann", "{knows(Dan)}"), "false")
}

func TestSmallTalkDoesNotWearDownABondButAQuarrelDoes(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann:
    spawn: West
    bonds: {friend: Bob, rival: Dan}
    knows: {Bob: {acceptance: 0.9}, Cat: {acceptance: 0.9}, Dan: {disgust: 0.9}}
  Talker: {names: [Bob, Cat, Dan], spawn: South, do: {wait: forever}}
rules:
  Chat: {with: {other: agent}, do: {wait: 1s}, result: {acceptance: {to: 0.58, by: 0.1}}}
  Praise: {with: {other: {type: agent, when: other != Dan}}, do: {wait: 1s}, impression: {acceptance: {to: 0.58, by: 0.01}}}
  Quarrel: {prompted: true, with: {other: {type: agent, when: other == Bob}}, do: {wait: 1s}, result: {disgust: {to: 0.9, by: 0.5}}}
`).For(10 * time.Minute)
	const opinions = "{opinion(Bob).acceptance} {opinion(Cat).acceptance} {opinion(Dan).acceptance}"
	equal(t, "of a friend, a stranger and a rival", words(t, r, "Ann", opinions), "0.9 0.58 0.1")
	r.Must(command.ForceRule{Agent: "Ann", Rule: "Quarrel"})
	equal(t, "after a quarrel", words(t, r.For(1500*time.Millisecond), "Ann", opinions), "0.85 0.58 0.1")
}

func TestAnEditAddsAndRemovesGivenBondsAndKeepsThoseThatFormed(t *testing.T) {
	r := fixture.Play(t, friends).For(3 * time.Second)
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(friends), "agents.Ann.bonds={sister: [Bob]}")))
	equal(t, "her bonds", words(t, r, "Ann", `{bonds("friend")}; {bonds("sister")}; {opinion(Bob).acceptance}`), "Bob; Bob; 0.9")
}

func TestAMistakeWithABondIsRefusedAtLoad(t *testing.T) {
	for setting, want := range map[string]string{
		"agents.Ann.bonds={sister: [Kat]}":               `did you mean "Cat"?`,
		`agents.Bob.do={check: 'Ann in bonds("frend")'}`: `did you mean "friend"?`,
		"bonds.friend.forms=1":                           "true or false is needed",
	} {
		refused(t, fixture.LoadFiles(fixture.Files(friends), setting), want)
	}
}

func TestABondToOneselfGetsAWarning(t *testing.T) {
	problems := fixture.LoadFiles(fixture.Files("agents: {Ann: {bonds: {friend: [Ann]}, do: {wait: forever}}}")).Problems
	if !strings.Contains(problems.Error(), "nobody has a bond to themselves") {
		t.Errorf("the problems are %v", problems)
	}
}
