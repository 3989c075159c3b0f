package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
)

const crowdOfFour = `
things:
  lamp: {vars: {watts: 40}}
agents:
  Ann: {spawn: West, vars: {coins: 1}, items: [Stool, lamp], do: {wait: forever}}
  Bob: {spawn: South, vars: {coins: 5}, do: {wait: forever}}
  Cat: {spawn: East, vars: {coins: 5}, do: {wait: forever}}
  Dan: {away: true, vars: {coins: 9}, do: {wait: forever}}
`

func TestListsAndTheirFunctions(t *testing.T) {
	r := fixture.Play(t, crowdOfFour)
	for source, want := range map[string]string{
		`agents()`:                                 "Ann, Bob and Cat",
		`agents(Hall)`:                             "Ann and Bob",
		`agents(Cellar)`:                           "none",
		`things("lamp")`:                           "Lamp1, Lamp2 and lamp",
		`things("lamp", "!new", "tall")`:           "Lamp2",
		`items(self)`:                              "Stool and lamp",
		`items(Ann, "stool")`:                      "Stool",
		`watchers(self)`:                           "Bob",
		`watchers(Dan)`:                            "none",
		`len(agents())`:                            "3",
		`count(agents(), it.coins > 1)`:            "2",
		`any(agents(), it.coins > 5)`:              "false",
		`any([Ann, Dan], it.coins > 5)`:            "true",
		`all(agents(), it.coins > 0)`:              "true",
		`all(agents(Cellar), false)`:               "true",
		`filter(agents(), it != self)`:             "Bob and Cat",
		`sum(things("lamp"), it.watts)`:            "120",
		`best(agents(), it.coins)`:                 "Bob",
		`best(agents(), -it.coins).name`:           "Ann",
		`best(agents(Cellar), it.coins)`:           "nothing",
		`"lamp" in items(self)`:                    "true",
		`"box" in items(self)`:                     "false",
		`sum([Bob, Stool], it.coins)`:              "5",
		`best([Stool], it.coins)`:                  "nothing",
		`any([Ann, Stool], it.coins > 5)`:          "for Stool, it.coins is nothing, but a number is needed",
		`Bob in watchers(self)`:                    "true",
		`"Cat" in agents(Hall)`:                    "false",
		`Cat not in agents(Hall)`:                  "true",
		`sum(agents(), len(items(it)) * it.coins)`: "2",
		`filter(agents(), any(watchers(it), it.coins == 1) && it.coins == 5)`: "Bob",
	} {
		equal(t, source, words(t, r, "Ann", "{"+source+"}"), want)
	}
}

func TestAMistakeWithAListIsRefusedAtLoad(t *testing.T) {
	for step, want := range map[string]string{
		`set: {self.coins: agents()}`:         "agents() is a list, which cannot be kept",
		`check: agents()`:                     "agents() is a list, but true or false is needed",
		`check: len(self.coins) > 0`:          "self.coins is no list",
		`check: it.coins > 0`:                 "it stands for each item of a list",
		`check: "any(agents(), 1)"`:           "1 is a number, but true or false is needed",
		`check: "any(agents(), #.coins > 0)"`: "write it, and not #",
		`check: len(things("lmp")) > 0`:       `did you mean "lamp"?`,
		`check: self in Hall`:                 "in needs a list",
	} {
		refused(t, fixture.LoadFiles(fixture.Files("agents:\n  Ann:\n    vars: {coins: 1}\n    do:\n      "+step)), want)
	}
}

func TestListsWithinListsStopAtALimit(t *testing.T) {
	nested := strings.Repeat("count(agents(), ", 9) + "true" + strings.Repeat(") > 0", 9)
	r := fixture.Play(t, "agents:\n  Ann: {do: [{check: '"+nested+"'}, {say: counted}]}\n  Extra: {count: 30, do: {wait: forever}}")
	r.Run(3)
	sameLines(t, r.Lines("say"))
	if problems := r.Lines("problem"); len(problems) != 1 || !strings.Contains(problems[0], "more than 250000 steps") {
		t.Errorf("the problems are %q", problems)
	}
}

func TestAListThatHasHitTheLimitFailsAtOnceUntilAnEdit(t *testing.T) {
	const test = "count(agents(), count(agents(), count(agents(), count(agents(), true) > 0) > 0) > 0) > 0"
	for _, user := range []string{"  Ann: {do: {check: '" + test + "'}}", "  Ann: {}\nrules: {Count: {when: '" + test + "', do: {wait: 1s}}}"} {
		r := fixture.Play(t, "agents:\n  Extra: {count: 30, do: [{wait: 4s}, {remove: self}]}\n"+user).For(10 * time.Second)
		r.Engine = restored(t, r.Engine)
		if got := words(t, r, "Ann", "{"+test+"}"); !strings.Contains(got, "more than 250000 steps") {
			t.Errorf("with the crowd gone it gives %q", got)
		}
		must(t, r.Reload(r.Scenario))
		equal(t, "after an edit", words(t, r, "Ann", "{"+test+"}"), "true")
	}
}

func TestLookingAtAListThatIsTooLongChangesNothing(t *testing.T) {
	r := fixture.Play(t, "agents: {Extra: {count: 30, do: {wait: forever}}}")
	before := r.Hash()
	if got := words(t, r, "Extra1", `{any(agents(), any(agents(), nearest("lamp") == nil))}`); !strings.Contains(got, "steps") {
		t.Errorf("it gives %q", got)
	}
	equal(t, "the hash", r.Hash(), before)
}

func TestSomeoneWhoLiesDownSeesNothing(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: West}
  Bob: {spawn: South, do: [{wait: 10s, pose: lie}, {wait: forever}]}
rules:
  Sneak: {prompted: true, do: {wait: 0.1s}}
`)
	sneak := func() string {
		r.For(6 * time.Second)
		r.Engine = restored(t, r.Engine)
		r.Must(command.ForceRule{Agent: "Ann", Rule: "Sneak"})
		return words(t, r.For(time.Second), "Bob", `{sees(Ann)}, {watchers(Ann)}, {len(deeds("Sneak"))}`)
	}
	equal(t, "lying", sneak(), "false, none, 0")
	equal(t, "up again", sneak(), "true, Bob, 1")
}

func TestDeedsListsWhatAMindRemembersOfARule(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: West, vars: {left: 3}}
  Bob: {spawn: South, do: {wait: forever}}
  Cat: {spawn: East, do: {wait: forever}}
rules:
  Wave: {when: self.left > 0, do: [{wait: 1s}, {set: {self.left: self.left - 1}}]}
`).For(20 * time.Second)
	equal(t, "a witness's", words(t, r, "Bob", `{len(deeds("Wave"))}`), "3")
	equal(t, "those of someone next door", words(t, r, "Cat", `{len(deeds("Wave"))}`), "0")
}

func TestAnImportanceThatIsAnExpressionWeighsTheDrawAndReinforcesAsOne(t *testing.T) {
	play := func(importance string) *fixture.Run {
		return fixture.Play(t, `
agents: {Ann: {spawn: West, vars: {urge: 9}}}
rules:
  Sit: {importance: `+importance+`, with: {seat: stool}, do: {wait: 1s}}
  Hum: {do: {wait: 1s}}
  Never: {importance: self.urge - 9, do: {wait: 1s}}
`).For(10 * time.Minute)
	}
	times := func(r *fixture.Run, rule string) float64 {
		return float64(r.Scheduler.RecordOf(r.Actor("Ann")).Done[r.World.Names.Rules[rule]])
	}
	r := play("self.urge")
	if share := times(r, "Sit") / (times(r, "Sit") + times(r, "Hum")); share < 0.85 || share > 0.95 {
		t.Errorf("a rule that is nine times as important is drawn in %.2f of the cases", share)
	}
	equal(t, "times that a rule of no importance is drawn", times(r, "Never"), 0)

	associations := func(r *fixture.Run) []agents.Association { return slices.Collect(r.Mind("Ann").Associations()) }
	alone := func(importance string) *fixture.Run {
		return fixture.Play(t, "agents: {Ann: {spawn: West}}\nrules: {Sit: {importance: "+importance+", with: {seat: stool}, do: {wait: 1s}}}").For(time.Minute)
	}
	equal(t, "it leaves the memory that 1 does", slices.Equal(associations(alone("4 * 10")), associations(alone("1"))), true)
	equal(t, "a fixed 40 does too", slices.Equal(associations(alone("40")), associations(alone("1"))), false)
}

func TestAParticipantWithBestIsTheHighestOfAllThatAreRemembered(t *testing.T) {
	r := fixture.Play(t, `
mind: {model: paper}
agents:
  Ann: {spawn: West, vars: {coins: 0}, knows: [agent]}
  Poor: {count: 20, vars: {coins: -2}, do: {wait: forever}}
  Bare: {do: {wait: forever}}
  Rich: {spawn: East, vars: {coins: -1}, do: {wait: forever}}
rules:
  Eye: {with: {mark: {type: agent, best: mark.coins}}, do: [{say: "{mark}"}, {wait: 1s}]}
`).For(30 * time.Second)
	sameLines(t, slices.Compact(r.Lines("say", "problem")), "say Ann Rich")
}

func TestSightHasARangeAndACone(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Guard: {spawn: Stool, sight: {range: 4, cone: 90}, do: {wait: forever}}
  Ann: {spawn: Sign}
rules:
  Sneak: {prompted: true, do: {wait: 0.1s}}
`)
	sneak := func(facing string) string {
		order(r, "Guard", "{face: "+facing+"}")
		r.Must(command.ForceRule{Agent: "Ann", Rule: "Sneak"})
		r.For(time.Second)
		return words(t, r, "Guard", `{sees(Ann)}, {watchers(Ann)}, {len(deeds("Sneak"))}`)
	}
	equal(t, "behind his back", sneak("Kitchen"), "false, none, 0")
	equal(t, "beside him", sneak("Lamp2"), "false, none, 0")
	equal(t, "before his eyes", sneak("Sign"), "true, Guard, 1")
	order(r, "Guard", "{go_to: Lamp2}, {go_to: Old box}, {face: Ann}")
	r.For(10 * time.Second)
	equal(t, "out of his range", words(t, r, "Guard", "{sees(Ann)} {sees(Ann, Guard)}"), "false true")
}

func TestWatchersAreExactlyThoseWhoSee(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Any: {count: 24, do: {wander: here}}
  Far: {count: 4, sight: {range: 13, cone: 100}, do: [{go_to: Kitchen}, {go_to: Hall}]}
  Near: {count: 4, sight: {range: 2}, do: {wander: here}}
`)
	const agree = `{all(agents(), it == self || sees(it, self) == (it in watchers(self)))}`
	for range 20 {
		r.For(time.Second)
		for _, name := range []string{"Any1", "Any2", "Far1", "Near1"} {
			equal(t, "they agree for "+name, words(t, r, name, agree), "true")
		}
	}
}
