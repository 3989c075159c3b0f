package engine_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/feature/speech"
	"github.com/limbic/limbic/internal/engine/state"
)

// village has a thief, who steals from Vic at once and only once. The others do only what they are told.
const village = `
x-idle: &idle {do: {wait: forever}, knows: [Rook, Vic, Wit, Bob]}
agents:
  Rook: {spawn: West, knows: [Vic, Bob], vars: {done: false}}
  Vic: {<<: *idle, spawn: West}
  Wit: {<<: *idle, spawn: West}
  Bob: {<<: *idle, spawn: East}
  Ann: {<<: *idle, spawn: East}
  Cy: {<<: *idle, spawn: East}
  Dee: {<<: *idle, spawn: East}
rules:
  Steal:
    when: "!self.done"
    doing: stealing from {victim}
    secret: true
    with: {victim: {type: agent, aware: false, when: victim == Vic}}
    do: {set: {self.done: true}}
    result: {anger: {to: 0.9, by: 0.2}}
    seen: {disgust: {to: 1, by: 0.4}}
    reputation: {disgust: {to: 1, by: 0.4}}
  Wave: {prompted: true, with: {friend: agent}, do: {wait: 0s}}
  Boast: {importance: 0, with: {story: event}, do: [{say: '{story.rule}'}, {wait: forever}]}
events:
  Party: {lasts: 1m}
`

func inVillage(t *testing.T, settings ...string) *fixture.Run {
	t.Helper()
	return fixture.Start(t, fixture.LoadFiles(fixture.Files(village), append(settings, "mind.sight_effect=0")...), 1).For(3 * time.Second)
}

// act gives an agent some steps and the time to do them, and reports whether they succeeded.
func act(r *fixture.Run, agent, steps string) bool {
	start := len(r.Log)
	order(r, agent, steps)
	return slices.ContainsFunc(r.For(20 * time.Second).Log[start:], func(e state.Entry) bool { return e.Kind == "say" && e.Text == "done" })
}

// theft words some fields of an agent's latest memory of a theft, which is d.
func theft(t tester, r *fixture.Run, agent, template string) string {
	t.Helper()
	return words(t, r, agent, strings.NewReplacer("{d.", `{memory_of("Steal")?.`, "(d)", `(memory_of("Steal"))`).Replace(template))
}

// latestTheft gives the number of an agent's latest memory of a theft.
func latestTheft(r *fixture.Run, agent string) string {
	return r.World.NameOf(r.World.Peek(r.World.Actor(r.ID(agent))).Answer("Steal", 0))
}

func lastTelling(r *fixture.Run) (last state.Entry) {
	for _, e := range r.Log {
		if e.Kind == "tell" {
			last = e
		}
	}
	return last
}

func disgust(r *fixture.Run, agent, of string) float64 {
	return r.World.Peek(r.World.Actor(r.ID(agent))).Opinion(r.ID(of)).Level(agents.Disgust)
}

func TestADeedHasTheFieldsThatEachMindBelieves(t *testing.T) {
	r := inVillage(t)
	act(r, "Wit", "{tell: Ann}")
	const fields = "{d.rule} {d.actor} {d.victim} {d.room} {d.source} {d.teller} {d.certainty} {is_true(d)} {source(d)}"
	for agent, want := range map[string]string{
		"Rook": "Steal Rook Vic Hall done nothing 1 true done",
		"Vic":  "Steal nothing Vic Hall took_part nothing 1 true done",
		"Wit":  "Steal Rook Vic Hall seen nothing 1 true seen",
		"Ann":  "Steal Rook Vic Hall heard Wit 0.6 true heard",
	} {
		equal(t, agent, theft(t, r, agent, fields), want)
		equal(t, "the time for "+agent, theft(t, r, agent, "{d.time}"), theft(t, r, "Rook", "{d.time}"))
	}
	equal(t, "counts", words(t, r, "Ann", `{count(deeds("Steal"), it.actor == Rook)} {count(deeds("Steal"), it.victim == Bob)}`), "1 0")
	equal(t, "Bob's", words(t, r, "Bob", `{len(deeds("Steal"))}`), "0")
}

func TestAnUnawareVictimFeelsTheDeedAndBlamesNobody(t *testing.T) {
	r := inVillage(t)
	equal(t, "Vic", words(t, r, "Vic", `{self.anger} {opinion(Rook).anger} {opinion(Rook).disgust} {memory_of("Steal")}`), "0.7 0.5 0.5 someone stealing from Vic")
	act(r, "Wit", "{tell: Vic}")
	equal(t, "once told", theft(t, r, "Vic", "{d.actor} {d.source} {d.teller}"), "Rook took_part Wit")
	equal(t, "she now blames him", disgust(r, "Vic", "Rook") > 0.7, true)
}

func TestASecretIsNeitherVolunteeredNorAdmitted(t *testing.T) {
	r := inVillage(t)
	equal(t, "a bare tell", act(r, "Rook", "{tell: Ann}"), false)
	equal(t, "a question", act(r, "Ann", "{ask: Rook, about: Steal}"), false)
	equal(t, "a confession", act(r, "Rook", `{tell: Ann, about: memory_of("Steal")}`), true)
	equal(t, "a question on that very deed", act(r, "Ann", `{ask: Rook, about: memory_of("Steal")}`), false)
	equal(t, "with no secret", act(inVillage(t, "rules.Steal.secret=false"), "Rook", "{tell: Ann}"), true)
}

func TestASecretCanBeLiedAboutByItsRule(t *testing.T) {
	r := inVillage(t)
	equal(t, "the truth is told", act(r, "Rook", "{tell: Ann, about: Steal}"), false)
	equal(t, "the lie is told", act(r, "Rook", "{tell: Ann, about: Steal, as: {actor: Bob}}"), true)
	told := slices.IndexFunc(r.Log, func(e state.Entry) bool { return e.Kind == "tell" })
	if told < 0 || !r.Log[told].Lie || !strings.HasPrefix(r.Log[told].Text, "Bob ") {
		t.Errorf("got %q", r.Lines("tell"))
	}
}

func TestARuleThatRecallsAnyDeedPassesOverSecrets(t *testing.T) {
	for tags, want := range map[string]bool{"['!failed']": false, "[Steal]": true} {
		r := inVillage(t, "rules.Boast.importance=1", "rules.Boast.with.story={type: event, tags: "+tags+"}").For(time.Minute)
		equal(t, tags, slices.ContainsFunc(r.Log, func(e state.Entry) bool { return e.Text == "Steal" && e.Kind == "say" }), want)
	}
}

func TestNoticedIsEachOnlookersChance(t *testing.T) {
	r := fixture.Play(t, `
mind: {sight_radius: 20}
agents:
  Rook: {spawn: West}
  Crowd: {count: 10, spawn: Hall, do: {wait: forever}}
  Hawk: {spawn: Hall, do: {wait: forever}}
rules:
  Sneak: {noticed: 'witness == Hawk ? 1 : 0.25', do: {wait: 1s}}`).For(25 * time.Second)
	deeds, seen := len(slices.DeleteFunc(slices.Clone(r.Log), func(e state.Entry) bool { return e.Kind != "done" })), 0
	for i := range 10 {
		n, _ := strconv.Atoi(words(t, r, fmt.Sprint("Crowd", i+1), `{len(deeds("Sneak"))}`))
		seen += n
	}
	equal(t, "what Hawk saw", words(t, r, "Hawk", `{len(deeds("Sneak"))}`), strconv.Itoa(deeds))
	// With over 200 chances, this is over three standard errors each way.
	if share := float64(seen) / float64(10*deeds); share < 0.15 || share > 0.35 {
		t.Errorf("the crowd saw %d of %d", seen, 10*deeds)
	}
}

func TestALieMovesOpinionsAndSpreadsUnderTheDeedsNumber(t *testing.T) {
	r := inVillage(t)
	act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}`)
	lie := lastTelling(r)
	act(r, "Ann", "{tell: Cy}")
	equal(t, "the journal", fmt.Sprint(lie.Lie, lastTelling(r).Lie, lie.About == lastTelling(r).About), "true false true")
	equal(t, "the number", lie.About, latestTheft(r, "Wit"))
	equal(t, "Cy", theft(t, r, "Cy", "{d.actor} {d.victim} {d.certainty} {is_true(d)}"), "Bob Vic 0.36 false")
	equal(t, "Rook", theft(t, r, "Rook", "{d.actor} {is_true(d)}"), "Rook true")
	near(t, "Ann on Bob", disgust(r, "Ann", "Bob"), 0.74)
	near(t, "Cy on Bob", disgust(r, "Cy", "Bob"), 0.644)
	near(t, "Cy on Rook", disgust(r, "Cy", "Rook"), 0.5)
}

func TestAnInventedDeedHasItsOwnNumberAndKeepsItWhenToldAgain(t *testing.T) {
	r := inVillage(t)
	const invention = "that: {rule: Steal, actor: Bob, victim: Dee}"
	act(r, "Wit", "{tell: Ann, "+invention+"}, {tell: Cy, "+invention+"}, {tell: Cy, "+invention+"}")
	equal(t, "Cy", theft(t, r, "Cy", `{len(deeds("Steal"))} {d.actor} {d.victim} {d.certainty} {is_true(d)}`), "1 Bob Dee 0.6 false")
	equal(t, "one number", latestTheft(r, "Ann"), latestTheft(r, "Cy"))
	equal(t, "Wit's own", theft(t, r, "Wit", `{len(deeds("Steal"))} {d.actor}`), "1 Rook")
	act(r, "Ann", `{tell: Wit, about: memory_of("Steal")}, {tell: Bob, about: memory_of("Steal")}`)
	equal(t, "Wit, told it back", theft(t, r, "Wit", "{d.actor}"), "Rook")
	equal(t, "Bob, told of himself", words(t, r, "Bob", `{len(deeds("Steal"))} {len(deeds("lie"))}`), "0 0")
}

func TestSeeingBeatsHearingAndCatchesTheLiar(t *testing.T) {
	r := inVillage(t)
	act(r, "Rook", `{tell: Wit, about: memory_of("Steal"), as: {actor: Bob}}`)
	equal(t, "the journal", lastTelling(r).State, "caught")
	equal(t, "Wit", theft(t, r, "Wit", `{d.actor} {memory_of("lie")} {memory_of("lie").blamed}`), "Rook Rook lying about Bob Bob")
	near(t, "Wit on Bob", disgust(r, "Wit", "Bob"), 0.5)
	act(r, "Wit", "{tell: Ann, about: lie}")
	equal(t, "Ann", words(t, r, "Ann", `{memory_of("lie").actor} {is_true(memory_of("lie"))}`), "Rook true")
}

func TestSomeoneWhoOnlyPassesALieOnIsDoubtedAndNotCaught(t *testing.T) {
	r := inVillage(t)
	act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}`)
	act(r, "Ann", "{tell: Wit}")
	equal(t, "the journal", lastTelling(r).State, "doubted")
	equal(t, "lies caught", words(t, r, "Wit", `{len(deeds("lie"))}`), "0")
}

func TestATrustedTellerWinsAndTheInnocentIsCleared(t *testing.T) {
	for trust, want := range map[float64]string{0.7: "Rook", 0.3: "Bob"} {
		r := inVillage(t)
		r.Must(command.SetOpinion{Agent: "Ann", Of: "Wit", Axis: agents.Acceptance.Axis(), Value: trust})
		act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}`)
		act(r, "Wit", "{tell: Ann}")
		equal(t, "whom Ann blames", theft(t, r, "Ann", `{d.actor} {len(deeds("Steal"))}`), want+" 1")
		equal(t, "she thinks ill of Bob", disgust(r, "Ann", "Bob") > 0.501, want == "Bob")
		equal(t, "she thinks ill of Rook", disgust(r, "Ann", "Rook") > 0.501, want == "Rook")
	}
}

func TestWitnessesAddUpButOneStoryComingRoundDoesNot(t *testing.T) {
	r := inVillage(t, "agents.Dee.spawn=West")
	const toCy = `{tell: Cy, about: memory_of("Steal")}`
	act(r, "Wit", toCy+", "+toCy+", {tell: Ann}")
	act(r, "Ann", toCy)
	equal(t, "from one witness, three times", theft(t, r, "Cy", "{d.certainty}"), "0.6")
	act(r, "Dee", toCy)
	equal(t, "from two", theft(t, r, "Cy", "{d.certainty}"), "0.84")
}

func TestAConfessionTakesBackALie(t *testing.T) {
	r := inVillage(t)
	act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {actor: Bob}}, {tell: Ann, about: memory_of("Steal")}`)
	equal(t, "Ann", theft(t, r, "Ann", "{d.actor} {d.certainty} {opinion(Bob).disgust}"), "Rook 0.6 0.5")
}

func TestAPartThatOneWouldRememberIsNotTakenOnHearsay(t *testing.T) {
	r := inVillage(t)
	act(r, "Ann", "{tell: Cy, that: {rule: Wave, actor: Bob, friend: Cy}}, {tell: Cy, that: {rule: Steal, actor: Bob, victim: Cy}}")
	equal(t, "Cy", words(t, r, "Cy", `{len(deeds("Wave"))} {len(deeds("Steal"))} {len(deeds("lie"))}`), "0 1 1")
}

func TestParticipantsFollowTheirNamesThroughAnEdit(t *testing.T) {
	r := inVillage(t)
	act(r, "Rook", `{tell: Ann, about: memory_of("Steal"), as: {victim: Bob}}`)
	edited := strings.Replace(village, "with: {victim:", "with: {lookout: agent, victim:", 1)
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(edited))))
	equal(t, "Wit", theft(t, r, "Wit", "{d.lookout} {d.victim} {is_true(d)}"), "nothing Vic true")
	equal(t, "Ann", theft(t, r, "Ann", "{d.lookout} {d.victim} {is_true(d)}"), "nothing Bob false")
}

func TestASlipFollowsTheTellersAssociations(t *testing.T) {
	r := inVillage(t, "mind.distortion=1", "agents.Wit.knows=[Bob]")
	act(r, "Wit", "{tell: Ann}")
	equal(t, "the journal", fmt.Sprint(lastTelling(r).Slip, lastTelling(r).Lie), "true false")
	equal(t, "Wit", theft(t, r, "Wit", "{is_true(d)}"), "true")
	// Of those whom Wit knew when it set out, only Bob had no part in it. It sees Cy and Dee as it arrives.
	told := theft(t, r, "Ann", "{is_true(d)} {d.actor} {d.victim}")
	if !regexp.MustCompile(`^false (Rook (Bob|Cy|Dee)|(Bob|Cy|Dee) Vic)$`).MatchString(told) {
		t.Errorf("Ann believes %q", told)
	}
	alone := inVillage(t, "mind.distortion=1", "agents.Wit.knows=[Rook]", "agents.Ann.spawn=South", "agents.Ann.sight={range: 0}")
	act(alone, "Wit", "{tell: Ann}")
	equal(t, "with nobody to confuse them with", theft(t, alone, "Ann", "{is_true(d)}"), "true")
}

func TestAskingGivesWhatTheOtherBelieves(t *testing.T) {
	r := inVillage(t)
	equal(t, "asking someone who knows nothing", act(r, "Ann", "{ask: Bob, about: Steal}"), false)
	equal(t, "asking about another rule", act(r, "Ann", "{ask: Wit, about: Wave}"), false)
	equal(t, "asking the victim", act(r, "Ann", "{ask: Vic, about: Steal}"), true)
	equal(t, "Ann", theft(t, r, "Ann", "{d.actor} {d.victim}"), "nothing Vic")
	equal(t, "asking the witness", act(r, "Ann", `{ask: Wit, about: memory_of("Steal")}`), true)
	equal(t, "Ann", theft(t, r, "Ann", "{d.actor} {d.teller}"), "Rook Wit")
	equal(t, "asking for news", act(r, "Cy", "{ask: Ann}"), true)
	equal(t, "questions", len(slices.DeleteFunc(r.Log, func(e state.Entry) bool { return e.Kind != "ask" || e.To == "" })), 5)
}

func TestNobodyIsToldWhatTheyAreKnownToKnow(t *testing.T) {
	r := inVillage(t)
	equal(t, "the first time", act(r, "Wit", "{tell: Ann}"), true)
	equal(t, "the second", act(r, "Wit", "{tell: Ann}"), false)
	equal(t, "back to the teller", act(r, "Ann", "{tell: Wit}"), false)
	equal(t, "to the thief", act(r, "Wit", "{tell: Rook}"), false)
	equal(t, "news_for", words(t, r, "Wit", "{news_for(Ann)}; {news_for(Cy)}"), "nothing; Rook stealing from Vic")
	paper := inVillage(t, "mind.news=false")
	equal(t, "twice, with news off", act(paper, "Wit", "{tell: Ann}, {tell: Ann}"), true)
}

func TestNewsGoesStale(t *testing.T) {
	r := inVillage(t, "mind.news_lasts=1m")
	equal(t, "while it is fresh", act(r, "Wit", "{tell: Ann}"), true)
	equal(t, "when it is old", act(r.For(time.Minute), "Wit", "{tell: Cy}"), false)

	r = inVillage(t)
	for _, listener := range []string{"Ann", "Cy", "Dee"} {
		act(r, "Rook", "{tell: "+listener+`, about: memory_of("Steal")}`)
		equal(t, "telling "+listener, act(r, "Wit", "{tell: "+listener+"}"), true)
		equal(t, "how they took it", lastTelling(r).State, "knew")
	}
	equal(t, "after three who knew", act(r, "Wit", "{tell: Bob}"), false)
}

func TestABubbleSaysWhatIsTold(t *testing.T) {
	for _, c := range []struct{ setting, teller, steps, want string }{
		{"", "Wit", "{tell: Vic}", "Rook was stealing from you!"},
		{"", "Vic", "{say: Help!}, {tell: Wit}", "Help! Someone was stealing from me!"},
		{"", "Vic", `{ask: Wit, about: memory_of("Steal")}`, "Who was stealing from me?"},
		{"", "Wit", "{tell: Rook, about: Steal}", "You were stealing from Vic!"},
		{"{actor} robbed {victim}.", "Rook", `{tell: Wit, about: memory_of("Steal")}`, "I robbed Vic."},
		{"{actor} robbed {victim}.", "Rook", `{tell: Wit, about: memory_of("Steal"), as: {actor: nil}}`, "Someone robbed Vic."},
	} {
		r := inVillage(t)
		if c.setting != "" {
			r = inVillage(t, "rules.Steal.told='"+c.setting+"'")
		}
		r.Must(command.Run{Agent: c.teller, Tree: "[" + c.steps + ", {wait: forever}]"})
		equal(t, c.steps, speech.Bubble(r.For(time.Second).World, r.World.Actor(r.ID(c.teller))).Text, c.want)
	}
}

func TestWordOfAPlanSpreadsAndTheEventStartsOnTime(t *testing.T) {
	r := inVillage(t, "mind.news_lasts=1s")
	act(r, "Ann", "{plan: Party, in: 2m, at: Kitchen}, {wait: 5s}, {tell: Cy}")
	planned := r.Log[slices.IndexFunc(r.Log, func(e state.Entry) bool { return e.Kind == "plan" })].Time
	act(r, "Cy", "{tell: Dee}")
	const expectation = `{expects("Party")?.room} {expects("Party")?.actor} {memory_of("Party") != nil}`
	equal(t, "Dee", words(t, r, "Dee", expectation), "Kitchen Ann false")
	equal(t, "Bob", words(t, r, "Bob", expectation), "nothing nothing false")
	saved := restored(t, r.Engine)
	must(t, saved.Reload(saved.Scenario))
	saved.Run(planned + state.Ticks(120) - 1 - saved.World.Now)
	equal(t, "events a tick before", len(saved.Events.Live), 0)
	saved.Run(1)
	equal(t, "events on time", len(saved.Events.Live), 1)
	equal(t, "while it lasts", words(t, r.For(100*time.Second), "Dee", `{happening("Party")} {expects("Party") != nil}`), "true true")
	equal(t, "afterwards", words(t, r.For(time.Minute), "Dee", `{happening("Party")} {expects("Party") != nil}`), "false false")
}

func TestMistakesAboutBeliefsAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"agents.Ann.do={tell: Bob, about: Steal, as: {acter: Cy}}":     `no field "acter" to tell of; did you mean "actor"?`,
		"agents.Ann.do={tell: Bob, that: {actor: Cy}}":                 "needs the rule:",
		"agents.Ann.do={tell: Bob, that: {rule: Wave, victim: Cy}}":    `no field "victim"`,
		"agents.Ann.do={tell: Bob, about: Steal, that: {rule: Steal}}": "goes with neither",
		"agents.Ann.do={ask: Bob, about: Stael}":                       `did you mean "Steal"?`,
		"agents.Ann.do={say: '{self.victim}'}":                         "nothing has a trait or var of that name",
		`agents.Ann.do={say: '{memory_of("Steal").victm}'}`:            `did you mean "victim"?`,
		"events.Party.do={plan: Party}":                                "plan needs in:",
		"rules.Steal.noticed=2":                                        "noticed",
		"rules.Wave.with.friend={type: lamp, aware: false}":            "only an agent can be unaware",
		"mind.news_lasts=soon":                                         "news_lasts is a time",
	} {
		refused(t, fixture.LoadFiles(fixture.Files(village), setting), want)
	}
}
