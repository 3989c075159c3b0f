package explain_test

import (
	"testing"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

const inn = `
mind: {sight_effect: 0}
agents:
  Ann: {spawn: West, do: {wait: forever}}
  Guest: {count: 0, mood: {anger: 0.8}, knows: {Lamp1: {fear: 1}}}
rules:
  Rest: {do: {wait: 1h}}
`

func TestACommandsTreeIsPutDownToTheUserAndItsFailureIsTold(t *testing.T) {
	p := after(t, 2, inn)
	do(t, p, command.Run{Agent: "Ann", Tree: "- fallback: [{check: self.x > 5}, {take: Stool}]\n- wait: 1m"})
	p.RunTo(state.Ticks(20))
	says(t, p, ann,
		":00:02 you made Ann run “- fallback: [{check: self.x > 5}, {take: Stool}] - wait: 1m”.",
		"because of you", "Ann has picked up Stool", "“check: self.x > 5” failed: self.x was 1")
	says(t, p, notAnn("Rest"), "did not choose that by a draw")
}

func TestSomeoneWhoWasMadeIsExplainedFromTheirFirstMoment(t *testing.T) {
	p := after(t, 30, inn)
	do(t, p, command.Run{Tree: "{make: Guest, at: South}"})
	p.RunTo(state.Ticks(40))
	says(t, p, view.Question{Agent: "Guest1"}, "Guest1 drew Rest from 1 rule, with a chance of 100%", "Anger is 0.80. Its largest part, 0.30, is from the start. [6]")
	says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Guest1", About: "Lamp1"}, "Guest1 has known Lamp1 from the start")
}

func TestARumourIsTracedThroughATellerAndToAThingThatAreGone(t *testing.T) {
	for name, tree := range map[string]string{
		"later":   "[{tell: Ann, about: Lamp1}, {wait: 1s}, {remove: Lamp1}, {remove: self}]",
		"at once": "[{tell: Ann, about: Lamp1}, {remove: Lamp1}, {remove: self}]",
	} {
		t.Run(name, func(t *testing.T) {
			p := after(t, 2, inn)
			do(t, p, command.Run{Tree: "{make: Guest, at: Sign}"})
			p.RunTo(state.Ticks(5))
			do(t, p, command.Run{Agent: "Guest1", Tree: tree})
			p.RunTo(state.Ticks(30))
			if p.Engine.World.Exists(p.Engine.Find("Guest1")) {
				t.Fatal("the guest is still there")
			}
			says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Ann", About: "Lamp1"},
				"Ann's opinion of Lamp1 is fear 0.80", "Guest1 told Ann about Lamp1", "Guest1 has known Lamp1 from the start")
			says(t, p, ann, "Of Lamp1: fear 0.80")
		})
	}
}
