package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
)

const traders = `
things:
  loaf: {label: loaf, vars: {price: 2}}
agents:
  Ann: {spawn: West, vars: {coins: 5, stamps: 1}, items: [loaf], do: {wait: forever}}
  Bob: {spawn: East, vars: {coins: 0}, do: {wait: forever}}
`

const holdings = "{Ann.coins} {items(Ann)}; {Bob.coins} {items(Bob)}"

func TestGiveWalksToTheOtherPartyAndMovesAllOrNothing(t *testing.T) {
	for _, c := range []struct{ who, step, outcome, want string }{
		{"Ann", "{give: {coins: 2}, to: Bob}", "done", "3 loaf; 2 none"},
		{"Bob", "{give: {coins: Ann.coins}, from: Ann}", "done", "0 loaf; 5 none"},
		{"Ann", "{give: loaf, to: Bob}", "done", "5 none; 0 loaf"},
		{"Bob", "{give: 'best(items(Ann), it.price)', from: Ann}", "done", "5 none; 0 loaf"},
		{"Ann", "{give: {coins: 6}, to: Bob}", "failed", "5 loaf; 0 none"},
		{"Ann", "{give: {coins: 1, stamps: 2}, to: Bob}", "failed", "5 loaf; 0 none"},
		{"Bob", "{give: loaf, to: Ann}", "failed", "5 loaf; 0 none"},
		{"Ann", "{give: Stool, to: Bob}", "failed", "5 loaf; 0 none"},
		{"Ann", "{give: {coins: 1 - 2}, to: Bob}", "failed", "5 loaf; 0 none"},
	} {
		r := fixture.Play(t, traders)
		order(r, c.who, c.step)
		equal(t, c.step+" from afar", words(t, r.For(time.Second), "Ann", holdings), "5 loaf; 0 none")
		r.For(30 * time.Second).Check()
		sameLines(t, r.Lines("say"), "say "+c.who+" "+c.outcome)
		equal(t, c.step, words(t, r, "Ann", holdings), c.want)
	}
}

func TestTheWorldGivesAtOnceAndAThingCanKeepCoins(t *testing.T) {
	r := fixture.Play(t, traders)
	r.Must(command.Run{Tree: "{give: {coins: 3}, from: Ann, to: Lamp1}"})
	equal(t, "coins", words(t, r, "Ann", "{self.coins} {Lamp1.coins}"), "2 3")
	equal(t, "the entry", r.Log[len(r.Log)-1], state.Entry{Kind: "give", From: "Ann", To: "Lamp1", About: "coins", Text: "3 coins"})
}

func TestAHaltedTreeDropsAllThatItTookButNotWhatWasGivenOrMade(t *testing.T) {
	r := fixture.Play(t, traders)
	order(r, "Bob", "{give: loaf, from: Ann}, {take: Stool}, {make: loaf, to: self}, {take: Sign}, {take: Lamp2}, {give: Sign, to: Ann}")
	const both = "{items(Bob)}; {Bob.carries}; {items(Ann)}"
	equal(t, "before", words(t, r.For(40*time.Second), "Bob", both), "loaf, Stool, loaf and Lamp2; Lamp2; Sign")
	r.Scheduler.Interrupt(r.Actor("Bob"), "a test")
	equal(t, "after", words(t, r, "Bob", both), "loaf and loaf; nothing; Sign")
	r.Check()
}

func TestTakingTheNearestAgainGathersAnother(t *testing.T) {
	r := fixture.Play(t, traders)
	order(r, "Bob", `{repeat: 2, do: {take: 'nearest("lamp")'}}`)
	equal(t, "his items", words(t, r.For(40*time.Second), "Bob", "{items(self)}"), "Lamp1 and Lamp2")
}

func TestItemsStayWithWhoeverLeavesAndAreDroppedByWhoeverIsRemoved(t *testing.T) {
	r := fixture.Play(t, traders)
	order(r, "Ann", "{leave: here}, {appear: East}")
	equal(t, "back again", words(t, r, "Ann", "{items(self)}"), "loaf")
	r.Must(command.Run{Tree: "{remove: Ann}"})
	equal(t, "where the loaf lies", r.Room("loaf#1"), "Kitchen")
	r.Check()
}

func TestGivingToSomeoneWhoIsRemovedOnTheWayFailsCleanly(t *testing.T) {
	r := fixture.Play(t, traders)
	order(r, "Ann", "{give: loaf, to: Bob}")
	r.For(2 * time.Second).Must(command.Run{Tree: "{remove: Bob}"})
	r.For(time.Second).Check()
	sameLines(t, r.Lines("say", "problem"), "say Ann failed")
	equal(t, "she has", words(t, r, "Ann", "{items(self)}"), "loaf")
}

func TestAnEditHandsOutOnlyTheItemsThatItAdds(t *testing.T) {
	r := fixture.Play(t, traders)
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(traders+"  Cat: {items: loaf}"), "agents.Ann.items=[Stool, loaf]")))
	equal(t, "items", words(t, r, "Ann", "{items(Ann)}; {items(Cat)}"), "loaf and Stool; loaf")
}

func TestAMistakeWithAnItemIsRefusedAtLoad(t *testing.T) {
	for setting, want := range map[string]string{
		"agents.Ann.items=[laof]":                         `did you mean "loaf"?`,
		"agents.Ann={count: 2, items: Stool}":             "only one agent can start with Stool",
		"agents.Bob.do={give: {coin: 1}, to: Ann}":        `did you mean "coins"?`,
		"agents.Bob.do={give: {coins: -1}, to: Ann}":      "an amount",
		"agents.Bob.do={make: Ann, to: self}":             "Ann makes a person",
		"agents.Bob.do={make: loaf, to: self, at: Stool}": "not both",
		"things={Stol: {door: true}}":                     `did you mean "Stool"?`,
	} {
		refused(t, fixture.LoadFiles(fixture.Files(traders), setting), want)
	}
}

func TestANameUnderThingsThatNothingUsesGetsAWarning(t *testing.T) {
	problems := fixture.LoadFiles(fixture.Files("things: {lmap: {label: light}}")).Problems
	if problems.Failed() || !strings.Contains(problems.Error(), `uses it; did you mean "lamp"?`) {
		t.Errorf("the problems are %v", problems)
	}
	equal(t, "one that is used gets it too", strings.Contains(fixture.LoadFiles(fixture.Files(traders)).Problems.Error(), "loaf"), false)
}

func TestAnEventCanHappenAtWhatIsMade(t *testing.T) {
	r := fixture.Play(t, "things: {puddle: {}}\nevents: {Slip: {at: {type: puddle}, every: 5s, start: 0s, lasts: 1s}}").For(20 * time.Second)
	sameLines(t, r.Lines("event"))
	r.Must(command.Run{Tree: "{make: puddle, at: Kitchen}"})
	r.Until(6*time.Second, "it starts", func() bool { return len(r.Events.Live) == 1 })
	equal(t, "its place", state.ID(r.Events.Live[0].At.Ref), r.ID("puddle#1"))
}

func TestGiveAllowsForRoundingAndRefusesWhatANumberCannotHold(t *testing.T) {
	for _, c := range []struct{ ann, steps, outcome, holds string }{
		{"0.3", "{repeat: 3, do: {give: {coins: 0.1}, to: Bob}}", "done", "self.coins == 0 && Bob.coins == 0.3"},
		{"0.3", "{give: {coins: 0.3000001}, to: Bob}", "failed", "self.coins == 0.3 && Bob.coins == 0"},
		{"1", "{give: {coins: 1 / 3}, to: Bob}", "done", "self.coins == 1 - 1 / 3 && Bob.coins == 1 / 3"},
		{"1", "{set: {self.coins: 1e8 * 1e8}}, {give: {coins: 1}, to: Bob}", "failed", "Bob.coins == 0"},
		{"1", "{set: {Bob.coins: 1e8 * 1e8}}, {give: {coins: 1}, to: Bob}", "failed", "self.coins == 1"},
		{"1", "{give: {coins: 1}, to: Hall}", "failed", "self.coins == 1"},
	} {
		r := fixture.Play(t, "agents: {Ann: {spawn: West, vars: {coins: "+c.ann+"}}, Bob: {spawn: South, vars: {coins: 0}, do: {wait: forever}}}")
		order(r, "Ann", c.steps)
		sameLines(t, r.For(20*time.Second).Lines("say"), "say Ann "+c.outcome)
		equal(t, c.steps, words(t, r, "Ann", "{"+c.holds+"}"), "true")
	}
}

func TestAGiveThatCannotWorkIsRefusedAtLoad(t *testing.T) {
	for step, want := range map[string]string{
		"{give: Stool}":                    "give needs to: or from:",
		"{give: {hunger: 0.5}, to: Stool}": "hunger is a need",
		"{give: {anger: 0.1}, to: Stool}":  "anger is an emotion",
	} {
		refused(t, fixture.LoadFiles(fixture.Files("needs: {hunger: {fills_in: 1m}}\nagents: {Ann: {do: "+step+"}}")), want)
	}
}

func TestABranchThatIsHaltedKeepsWhatItTookUntilItsTreeIs(t *testing.T) {
	r := fixture.Play(t, "agents: {Ann: {spawn: West}}")
	order(r, "Ann", "{timeout: 15s, do: [{take: Stool}, {wait: forever}]}")
	equal(t, "after the timeout", words(t, r.For(20*time.Second), "Ann", "{items(self)}"), "Stool")
	order(r, "Ann", "{wait: 1s}")
	equal(t, "after the tree", words(t, r, "Ann", "{items(self)}"), "none")
}
