package engine_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
)

func TestUnderPaperAParticipantMovesOnlyTheAxesThatItNames(t *testing.T) {
	// Soothing alone takes anger from 0.9 to 0.86 and 0.82.
	for participant, want := range map[string]string{
		"{type: stool}": "0.9 0.86 0.82",
		"{type: stool, opinion: {happiness: 0.5}}":              "0.9 0.86 0.82",
		"{type: stool, opinion: {happiness: 0.5}, impact: 0.1}": "0.9 0.86 0.82",
		"{type: stool, opinion: {anger: 0.5}}":                  "0.9 0.66 0.5",
		"{type: stool, opinion: {fear: 0.5}, impact: 0.1}":      "0.9 0.76 0.63",
		"{type: stool, impact: {anger: 0.1}}":                   "0.9 0.76 0.63",
	} {
		r := fixture.Play(t, `
mind: {model: paper, sight_effect: 0}
agents: {Ann: {spawn: West, mood: {anger: 0.9}, knows: [Stool]}}
rules:
  Use:
    with: {it: `+participant+`}
    do: [{say: "{self.anger}"}, {wait: 5s}]`).For(14 * time.Second)
		var said []string
		for _, entry := range r.Log {
			if entry.Kind == "say" {
				said = append(said, entry.Text)
			}
		}
		equal(t, "anger with "+participant, fmt.Sprint(said), "["+want+"]")
	}
}
