package explain_test

import (
	"strings"
	"testing"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

func do(t *testing.T, p *history.Player, command command.Command) {
	t.Helper()
	if err := p.Do(command); err != nil {
		t.Fatalf("%+v: %v", command, err)
	}
}

// angerOf gives what Why and the inspector's slider say of an agent's anger.
func angerOf(t *testing.T, p *history.Player, agent string) (answered, shown string) {
	t.Helper()
	each(answer(t, p, view.Question{Agent: agent}).Sections, func(s view.Step) {
		if strings.HasPrefix(s.Text, "Anger is") {
			answered = s.Text
		}
	})
	var subject view.Subject
	snapshot.Reader{Engine: p.Engine}.Subject(view.ID(p.Engine.Find(agent)), &subject)
	return answered, subject.Moved[agents.Anger.Axis()]
}

func TestADraggedFeelingIsPutDownToTheDrag(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries many drags")
	}
	tries, wrong := 0, 0
	for seed := range uint64(5) {
		p, err := history.Start(fixture.Builtin("office"), seed+1, history.Options{Budget: history.DefaultBudget})
		if err != nil {
			t.Fatal(err)
		}
		p.RunTo(state.Ticks(300))
		for _, character := range p.Engine.World.Characters {
			name := p.Engine.World.NameOf(character.ID)
			do(t, p, command.SetMood{Agent: name, Axis: agents.Anger.Axis(), Value: 1})
			p.RunTo(p.Now() + state.Ticks(10))
			tries++
			if answered, shown := angerOf(t, p, name); !strings.Contains(answered, "you moved it") || !strings.Contains(shown, "you moved it") {
				wrong++
				t.Logf("seed %d, %s: Why says %q, and the slider %q", seed+1, name, answered, shown)
			}
		}
	}
	if wrong > 0 || tries == 0 {
		t.Errorf("in %d of %d tries it is put down to something else", wrong, tries)
	}
}

func TestAFeelingIsPutDownToItsLargestPart(t *testing.T) {
	p := after(t, 20, `
agents:
  Ann:
    spawn: West
    mood: {happiness: 0.8}
    do:
      - feel: {anger: {to: 1, by: 0.1}}
      - repeat: 6
        do: [{wait: 1s}, {feel: {anger: {to: 1, by: 0.05}}}]
      - feel: {anger: {to: 0.5, by: 0.2}}
      - feel: {anger: {to: 1, by: 0.01}}
      - wait: forever`)
	says(t, p, ann, "Happiness is 0.80. Its largest part, 0.30, is from the start.",
		"Anger is 0.71. Its largest part, 0.15, came in 6 pushes, the last at 09:00:06: their routine. [10]",
		"Another 0.05 of the anger came at 09:00:00: their routine. [8]")
	if _, shown := angerOf(t, p, "Ann"); shown != "Anger +0.15: their routine" {
		t.Errorf("the slider says %q", shown)
	}
}

func TestManySmallPushesAreNotPutDownToOneOfThem(t *testing.T) {
	p := after(t, 5, "agents: {Ann: {spawn: West, do: ["+strings.Repeat("\n  {feel: {anger: {to: 1, by: 0.01}}},", 20)+" {wait: forever}]}}")
	says(t, p, ann, "Anger is 0.70. Its largest part, 0.17, is from pushes too small or too old to be kept apart.")
	if _, shown := angerOf(t, p, "Ann"); shown != "Anger +0.17: small or old pushes" {
		t.Errorf("the slider says %q", shown)
	}
}
