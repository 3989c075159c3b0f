package explain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

const slander = `
mind: {sight_effect: 0}
agents:
  Rook: {spawn: West, knows: [Bob, Ann], vars: {stage: 0}}
  Bob: {away: true, do: {wait: forever}}
  Ann: {spawn: East, do: [{wait: 30s}, {tell: Cy}, {wait: forever}]}
  Cy: {spawn: East, do: [{wait: 40s}, {tell: Dee}, {wait: forever}]}
  Dee: {spawn: East, do: {wait: forever}}
rules:
  Steal:
    when: self.stage == 0
    doing: stealing
    do: {set: {self.stage: 1}}
    result: {fear: {to: 1, by: 0.3}}
    seen: {disgust: {to: 1, by: 0.5}}
    reputation: {disgust: {to: 1, by: 0.5}}
  Blame:
    when: self.stage == 1
    with: {story: {type: event, tags: [Steal], when: story.actor == self}}
    do: [{tell: Ann, about: story, as: {actor: Bob}}, {wait: forever}]`

func TestABadNameIsFollowedBackThroughTwoTellersToTheLiar(t *testing.T) {
	p := after(t, 60, slander)
	x := says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Dee", About: "Bob"}, "disgust")
	chain := x.Sections[len(x.Sections)-1].Steps
	wants := []string{
		"Cy told Dee about Bob stealing, which was false.", "Ann told Cy about Bob stealing, which was false.",
		"Rook told Ann about Bob stealing, which was false.", "That was a lie: Rook remembered Rook stealing.",
	}
	if !slices.EqualFunc(chain, wants, func(step view.Step, want string) bool { return strings.Contains(step.Text, want) }) {
		t.Fatalf("the chain is %+v", chain)
	}
	if lie := chain[3]; lie.Agent != "Rook" || !strings.Contains(lie.Quote, "as: {actor: Bob}") {
		t.Errorf("the lie leads to %+v", lie)
	}
	says(t, p, *chain[3].More, "Rook was stealing.")
	says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Dee", About: chain[0].Memory},
		"with a certainty of 0.22", "It is false: it was really Rook stealing.", "That was a lie")
}

func TestAFalseBeliefIsFollowedBackToASlipOrAnInvention(t *testing.T) {
	for want, yaml := range map[string]string{
		"That was a lie: Rook made it up.": strings.Replace(slander, "about: story, as: {", "that: {rule: Steal, ", 1),
		"That was a slip: Ann remembered Rook stealing": strings.NewReplacer(
			", as: {actor: Bob}", "", "sight_effect: 0", "sight_effect: 0, distortion: 1",
		).Replace(slander),
	} {
		p := after(t, 35, yaml)
		cy, _ := p.Engine.World.ActorNamed("Cy")
		deed := p.Engine.World.Peek(cy).Answer("Steal", 0)
		says(t, p, view.Question{Topic: view.WhyOpinion, Agent: "Cy", About: p.Engine.World.NameOf(deed)}, want, "It is false")
	}
}
