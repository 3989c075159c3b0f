// Mind drives one character through package agents alone. The world and the
// walking are the game's own: here, a garden path.
package main

import (
	"cmp"
	"fmt"
	"log"

	"github.com/limbic/limbic/agents"
)

// The game chooses the IDs. Each deed needs a new one.
const cat, garden, pond, shed, firstDeed = 1, 2, 3, 4, 100

var rules = []agents.Rule{{
	Name:    "play by the pond",
	Prefers: agents.Profile{{Emotion: agents.Happiness, Value: 0.7}},
	With:    []agents.Participant{{Type: "water"}},
	Result:  agents.Effect{{Emotion: agents.Happiness, To: 0.8, By: 0.15}},
}, {
	Name:    "hide in the shed",
	Prefers: agents.Profile{{Emotion: agents.Fear, Value: 0.9}},
	With:    []agents.Participant{{Tags: []string{"shelter"}}},
	Result:  agents.Effect{{Emotion: agents.Fear, To: 0.5, By: 0.15}},
}}

var thunder = agents.Effect{{Emotion: agents.Fear, To: 1, By: 0.5}, {Emotion: agents.Sadness, To: 0.5, By: 0.3}}

func main() {
	model, err := agents.NewModel(agents.Tuned(), rules)
	if err != nil {
		log.Fatal(err)
	}
	mind, x := model.NewMind(cat, 1), int16(0)
	mind.Enter(agents.Thing{ID: garden}, nil)
	mind.Look([]agents.Thing{{ID: pond, Class: model.Class("water"), X: 2}, {ID: shed, Class: model.Class("hut", "shelter"), X: 9}})

	for turn := range agents.ID(5) {
		if turn == 2 {
			fmt.Println("Thunder!")
			mind.Feel(thunder, agents.Cause{Way: agents.Felt})
		}
		choice, ok := mind.Decide(nil)
		if !ok {
			continue
		}
		mind.Begin(choice)
		goal, _ := mind.Memory(choice.With[0]) // where the cat believes it to be
		steps := 0
		for ; x != goal.X; steps++ {
			x += int16(cmp.Compare(goal.X, x))
		}
		mind.Finish(firstDeed+turn, true)
		felt := mind.Mood().Strongest()
		fmt.Printf("The cat walks %d steps to %s, and feels %s (%.2f).\n", steps, rules[choice.Rule].Name, felt.Emotion, felt.Value)
	}
}
