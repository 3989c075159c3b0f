package engine_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/engine/command"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestAForcedRuleTakesOnlyParticipantsThatPassItsTests(t *testing.T) {
	r := fixture.Play(t, `
things: {lamp: {vars: {lit: false}}}
agents: {Ann: {spawn: West}}
rules:
  Light: {prompted: true, do: {set: {Lamp1.lit: true}}}
  Read: {prompted: true, with: {lamp: {type: lamp, when: lamp.lit}}, do: {say: "{lamp}"}}
  Sew: {prompted: true, with: {lamp: lamp}, when: lamp.lit, do: {say: "{lamp}"}}
`)
	for _, rule := range []string{"Read", "Sew"} {
		err := r.Do(command.ForceRule{Agent: "Ann", Rule: rule})
		equal(t, "with no lamp lit", fmt.Sprint(err), "Ann finds no free lamp for "+rule+" that passes lamp.lit")
	}
	for _, rule := range []string{"Light", "Read", "Sew"} {
		r.Must(command.ForceRule{Agent: "Ann", Rule: rule})
		r.For(time.Second)
	}
	sameLines(t, r.Lines("say"), "say Ann Lamp1", "say Ann Lamp1")
}

func TestAnEventTriggeredAtSomeoneHappensAtThem(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Harry: {spawn: West}
  Ida: {spawn: South}
  Joe: {spawn: Sign, do: [{wait: 5s}, {trigger: Faint, at: self}, {trigger: Shout}, {wait: forever}]}
events:
  Faint: {at: Harry, lasts: 1m, actions: [{when: self == event.at, do: {say: Oh}}]}
  Shout: {lasts: 1m}
`)
	r.Must(command.Trigger{Event: "Faint", At: "Harry"})
	r.Must(command.Trigger{Event: "Faint", At: "Ida"})
	r.For(10 * time.Second)
	var places []string
	for _, e := range r.Log {
		if e.State == "start" {
			places = append(places, e.Event+" at "+e.About)
		}
	}
	sameLines(t, places, "Faint at Harry", "Faint at Ida", "Faint at Joe", "Shout at Hall")
	equal(t, "those who say Oh", len(r.Lines("say")), 3)
	equal(t, "a second time", fmt.Sprint(r.Do(command.Trigger{Event: "Faint", At: "Harry"})), "the faint is already happening there")
}
