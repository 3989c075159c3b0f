package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"

	"github.com/limbic/limbic/internal/dev/fixture"
)

// quarrel has people who do only what they are made to.
const quarrel = `
x-idle: &idle {spawn: Hall, knows: [agent]}
x-deed: &deed {prompted: true, with: {other: {type: agent, when: other == world.target}}, do: {check: "true"}, result: {anger: {to: 1, by: 0.1}}}
vars: {target: null}
agents: {Ann: *idle, Bob: *idle, Cy: *idle}
rules: {Insult: *deed, Punch: *deed, Apologise: *deed}
stories:
  Revenge:
    steps:
      - {done: Insult, actor: a, with: {other: b}}
      - {done: Punch, actor: b, with: {other: a}}
    unless: [{done: Apologise, actor: a, with: {other: b}}]
    within: 1m
    headline: "{b} gets back at {a}"
`

// enact plays a script of deeds such as "Ann Insult Bob", and of times to wait.
func enact(t tester, r *fixture.Run, script string) {
	t.Helper()
	for line := range strings.SplitSeq(script, ", ") {
		if wait, err := time.ParseDuration(line); err == nil {
			r.For(wait)
			continue
		}
		words := strings.Fields(line)
		r.Must(command.Run{Tree: "set: {world.target: " + words[2] + "}"})
		r.Must(command.ForceRule{Agent: words[0], Rule: words[1]})
		r.Run(2)
	}
}

func headlines(r *fixture.Run) (all []string) {
	for _, e := range r.Log {
		if e.Kind == "story" {
			all = append(all, e.Text)
		}
	}
	return all
}

func inQuarrel(t tester, settings ...string) *fixture.Run {
	t.Helper()
	return fixture.Start(t, fixture.LoadFiles(fixture.Files(quarrel), settings...), 1).For(time.Second)
}

func TestAStoryNeedsItsStepsInOrderInTimeAndWithItsPeople(t *testing.T) {
	for script, want := range map[string]int{
		"Ann Insult Bob, Bob Punch Ann":                                    1,
		"Bob Punch Ann, Ann Insult Bob":                                    0,
		"Ann Insult Bob, Cy Punch Ann, Bob Punch Cy, Ann Punch Bob":        0,
		"Ann Insult Bob, 61s, Bob Punch Ann":                               0,
		"Ann Insult Bob, 40s, Ann Insult Bob, 40s, Bob Punch Ann":          1,
		"Ann Insult Bob, Ann Apologise Bob, Bob Punch Ann":                 0,
		"Ann Insult Bob, Ann Apologise Cy, Bob Punch Ann":                  1,
		"Ann Apologise Bob, Ann Insult Bob, Bob Punch Ann":                 1,
		"Ann Insult Bob, Ann Insult Bob, Bob Punch Ann":                    1,
		"Ann Insult Bob, Bob Punch Ann, Bob Punch Ann":                     1,
		"Ann Insult Bob, Bob Punch Ann, Ann Insult Bob, Bob Punch Ann":     2,
		"Ann Insult Bob, Ann Apologise Bob, Ann Insult Bob, Bob Punch Ann": 1,
	} {
		r := inQuarrel(t)
		enact(t, r, script)
		sameLines(t, headlines(r), slices.Repeat([]string{"Bob gets back at Ann"}, want)...)
		if t.Failed() {
			t.Fatal(script)
		}
	}
}

func TestAStepThatBindsANewNameServesEachCastOnce(t *testing.T) {
	const script = "Ann Insult Bob, Cy Punch Ann, Cy Punch Ann, Bob Punch Ann"
	settings := []string{"stories.Revenge.steps.1.actor=c", "stories.Revenge.headline='{c}'"}
	for setting, want := range map[string][]string{
		"stories.Revenge.once=false":          {"Cy", "Bob"},
		"stories.Revenge.once=true":           {"Cy"},
		"stories.Revenge.steps.1.when=c == b": {"Bob"},
		"stories.Revenge.steps.0.actor=Cy":    nil,
	} {
		r := inQuarrel(t, append(settings, setting)...)
		enact(t, r, script)
		sameLines(t, headlines(r), want...)
	}
}

func TestStepsCanBeTellingsLiesBondsEventsAndMore(t *testing.T) {
	r := fixture.Play(t, village+`
bonds:
  foe: {forms: opinion(other).disgust > 0.7}
stories:
  Slander:
    steps:
      - {done: Steal, actor: thief, deed: d}
      - {lie: Steal, deed: d, actor: thief, to: dupe, of: patsy, with: {victim: Vic}}
      - {bond: foe, actor: dupe, to: patsy}
      - {tell: anything, actor: dupe, to: witness, state: doubted, when: '!is_true(d)'}
    headline: "{dupe} blames {patsy} for {thief}'s theft, but {witness} will not have it"
  Outing:
    steps:
      - {plan: Party, actor: host, room: place}
      - {enter: Hall, actor: guest}
      - {event: Party, actor: host, room: place}
      - {make: lamp, to: guest, thing: gift}
      - {give: lamp, actor: guest, to: host, thing: gift}
      - {event: Party, state: end, room: place}
    headline: "{guest} brings a {gift} to {host} in the {place}"`).For(3 * time.Second)
	act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}`)
	act(r, "Ann", "{tell: Wit}")
	act(r, "Wit", "{plan: Party, in: 35s, at: Hall}")
	act(r, "Dee", "{go_to: Hall}")
	act(r, "Dee", "{make: lamp, to: self}, {give: lamp, to: Wit}")
	sameLines(t, headlines(r.For(time.Minute)), "Ann blames Bob for Rook's theft, but Wit will not have it", "Dee brings a lamp to Wit in the Hall")
}

func TestAStoryUnderWaySurvivesASaveAndAnEditOfAnythingButItsSteps(t *testing.T) {
	for setting, want := range map[string]int{"stories.Revenge.headline=Ouch": 2, "agents.Ann.speed=2": 2, "stories.Revenge.steps.0.room=Hall": 1} {
		r := inQuarrel(t)
		enact(t, r, "Ann Insult Bob, Bob Punch Ann, Cy Insult Bob")
		r.Engine = restored(t, r.Engine)
		must(t, r.Reload(fixture.LoadFiles(fixture.Files(quarrel), setting)))
		enact(t, r, "Bob Punch Cy")
		equal(t, setting, len(stories.Of(r.World).Finished), want)
	}
}

// brawl has people who insult, punch and apologise at random.
func brawl(t tester, seed uint64, settings ...string) *fixture.Run {
	yaml := strings.NewReplacer("prompted: true, ", "", ", when: other == world.target", "", `{check: "true"}`, "{wait: 0s..2s}").Replace(quarrel)
	return fixture.Start(t, fixture.LoadFiles(fixture.Files(yaml), settings...), seed)
}

func TestStoriesAreThoseThatAPlainSearchFindsAndChangeNothing(t *testing.T) {
	found := 0
	rapid.Check(t, func(t *rapid.T) {
		seed, within := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 20).Draw(t, "within")
		r := brawl(t, seed, fmt.Sprint("stories.Revenge.within=", within)).For(4 * time.Minute)
		var want []string
		insulted := map[[2]string]int32{}
		plain := brawl(t, seed, "stories=null")
		plain.Scheduler.OnDeed = append(plain.Scheduler.OnDeed, func(deed *agents.Deed) {
			w := plain.World
			a, b := w.NameOf(deed.Actor.ID), w.NameOf(deed.With[0].ID)
			switch at, was := insulted[[2]string{b, a}]; w.Rules[deed.Rule].Name {
			case "Insult":
				insulted[[2]string{a, b}] = w.Now
			case "Apologise":
				delete(insulted, [2]string{a, b})
			case "Punch":
				if was && w.Now-at <= state.Ticks(float64(within)) {
					want = append(want, a+" gets back at "+b)
				}
				delete(insulted, [2]string{b, a})
			}
		})
		told := slices.DeleteFunc(slices.Clone(r.Log), func(e state.Entry) bool { return e.Kind == "story" })
		equal(t, "the rest of the journal is the same", slices.Equal(told, plain.For(4*time.Minute).Log), true)
		equal(t, "the stories", strings.Join(headlines(r), "; "), strings.Join(want, "; "))
		found += len(want)
	})
	equal(t, "some were found", found > 0, true)
}

func TestMistakesInStoriesAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"steps.0.done=Insolt":             `did you mean "Insult"?`,
		"steps.0.with={othr: b}":          `Insult has no participant "othr"; did you mean "other"?`,
		"steps.0.when=random(1, 2) == 1":  "stories only watch",
		"steps.0.when=c == a":             `nothing is named "c"`,
		"steps.0.to=c":                    "a step with done: has no to:",
		"steps.0.tell=Punch":              "exactly one of",
		"steps.0.actor=a.room":            "put a test under when:",
		"steps.0={bond: friend}":          `there is no bond "friend"`,
		"steps.0={tell: Punch, state: x}": `there is no state or role "x"`,
		"steps=[]":                        "from 1 to 16 steps",
		"headline='{z}'":                  `nothing is named "z"`,
		"headline=null":                   "headline",
		"within=soon":                     "within is one time",
	} {
		refused(t, fixture.LoadFiles(fixture.Files(quarrel), "stories.Revenge."+setting), want)
	}
}

// BenchmarkSifting gives the cost of one entry that is a step of a story, with so many other matches under way.
func BenchmarkSifting(b *testing.B) {
	const yaml = `
bonds: {foe: {}, friend: {}}
agents: {P: {count: 101, away: true, do: {wait: forever}}}
stories:
  Thaw:
    steps: [{bond: foe, actor: a, to: b}, {bond: friend, actor: b, to: a}]
    unless: [{bond: foe, state: end, actor: a, to: b}]
    headline: "{b} forgives {a}"`
	for _, open := range []int{100, 10_000} {
		b.Run(fmt.Sprint(open, " under way"), func(b *testing.B) {
			w := fixture.Start(b, fixture.LoadFiles(fixture.Files(yaml)), 1).World
			w.Journal.Listen = nil
			pair := func(i int) (string, string) {
				return w.NameOf(w.Actors[i%101].ID), w.NameOf(w.Actors[(i+1+i/101)%101].ID)
			}
			log := func(bond, from, to string) {
				w.Log(state.Entry{Kind: "bond", State: "start", Text: bond, Agent: from, To: to})
			}
			for i := range open {
				first, second := pair(i)
				log("foe", first, second)
			}
			i := 0
			for b.Loop() {
				// One entry finishes a story, and the next starts it again. The prime spreads them over all the matches.
				first, second := pair(i / 2 * 7919 % open)
				if i%2 == 0 {
					log("friend", second, first)
				} else {
					log("foe", first, second)
				}
				i++
			}
			if n := len(slices.Collect(stories.Of(w).UnderWay())); n < open-1 || stories.Of(w).Count(0) != (i+1)/2 {
				b.Fatalf("%d are under way, and %d finished", n, stories.Of(w).Count(0))
			}
		})
	}
}
