package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
)

const hungry = `
needs:
  hunger: {fills_in: 100s, start: 0.2, presses: {anger: 0.8}}
  dust: {fills_in: forever, start: 0.3..0.6}
agents:
  Ann: {spawn: West}
  Bob: {spawn: East, vars: {hunger: 0.5}, do: {wait: forever}}
rules:
  Eat: {prompted: true, satisfies: {hunger: 0.5}, do: [{wait: 10s}, {check: self.hunger > 0.5}]}
`

func TestANeedRisesEvenlyStopsAtOneAndIsSetLikeAVar(t *testing.T) {
	r := fixture.Play(t, hungry)
	both := func() string { return words(t, r, "Ann", "{self.hunger} {Bob.hunger} {Stool.hunger}") }
	equal(t, "at the start", both(), "0.2 0.5 nothing")
	r.For(30 * time.Second)
	equal(t, "after 30 s", both(), "0.5 0.8 nothing")
	r.For(60 * time.Second)
	equal(t, "after 90 s", both(), "1 1 nothing")
	r.Must(command.Run{Tree: "{set: {Ann.hunger: Ann.hunger - 0.25, Bob.hunger: -3}}"})
	r.For(10 * time.Second)
	equal(t, "10 s after it is set", both(), "0.85 0.1 nothing")
}

func TestEachAgentDrawsItsOwnFromARange(t *testing.T) {
	r := fixture.Play(t, hungry).For(time.Minute)
	const test = "{self.dust != Bob.dust && all(agents(), it.dust >= 0.3 && it.dust <= 0.6)}"
	equal(t, "they differ within the range", words(t, r, "Ann", test), "true")
}

func TestOnlySuccessSatisfies(t *testing.T) {
	r := fixture.Play(t, hungry)
	eat := func() string {
		r.Must(command.ForceRule{Agent: "Ann", Rule: "Eat"})
		return words(t, r.For(20*time.Second), "Ann", "{self.hunger}")
	}
	equal(t, "after a failure", eat(), "0.4")
	r.For(10 * time.Second)
	equal(t, "after a success", eat(), "0.2")
}

func TestTheHigherANeedTheMoreItLeansTheMood(t *testing.T) {
	r := fixture.Play(t, `
needs: {hunger: {fills_in: forever, presses: {fear: 0.2}}}
agents:
  Fed: {do: {wait: forever}}
  Peckish: {vars: {hunger: 0.5}, do: {wait: forever}}
  Starved: {vars: {hunger: 1}, do: {wait: forever}}
  Livid: {vars: {hunger: 1}, mood: {anger: 0.95}, do: {wait: forever}}
`).For(10 * time.Minute)
	for name, want := range map[string]float64{"Fed": 0.5, "Peckish": 0.65, "Starved": 0.8, "Livid": 0.95} {
		near(t, name+"'s anger", r.Mind(name).Mood().Level(agents.Anger), want)
	}
}

func TestANeedGoesOnThroughAnEditUnlessItsStartIsEdited(t *testing.T) {
	r := fixture.Play(t, hungry).For(30 * time.Second)
	edit := func(settings ...string) string {
		must(t, r.Reload(fixture.LoadFiles(fixture.Files(hungry+"  # edited"), settings...)))
		return words(t, r.For(10*time.Second), "Ann", "{self.hunger} {Bob.hunger}")
	}
	equal(t, "at half the speed", edit("needs.hunger.fills_in=200s"), "0.55 0.85")
	equal(t, "from another start", edit("needs.hunger.start=0"), "0.1 0.95")
	must(t, r.Reload(fixture.LoadFiles(fixture.Files(strings.Replace(hungry, "agents:", "agents:\n  Cat: {}", 1)))))
	equal(t, "a newcomer's", words(t, r, "Cat", "{self.hunger}"), "0.2")
}

func TestAMistakeWithANeedIsRefusedAtLoad(t *testing.T) {
	for setting, want := range map[string]string{
		"needs.hunger.fills_in=0":            "fills_in is a time above 0",
		"needs.hunger.fills_in=null":         "a need needs fills_in",
		"needs.hunger.start=2":               "start",
		"rules.Eat.satisfies={hungr: 1}":     `did you mean "hunger"?`,
		"agents.Bob.vars.hunger=3":           "hunger",
		"agents.Bob.traits={hunger: big}":    "names both a var and a trait",
		"rules.Eat.do={give: {hunger: 0.1}}": `hunger is a need`,
		"needs={level: {fills_in: 1h}}":      "built-in field",
	} {
		refused(t, fixture.LoadFiles(fixture.Files(hungry), setting), want)
	}
}
