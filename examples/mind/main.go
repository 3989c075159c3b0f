// Mind drives one character through package agents alone: no map, no window.
package main

import (
	"fmt"
	"log"

	"github.com/limbic/limbic/agents"
)

// The game chooses the IDs. Each deed needs a new one.
const cat, garden, pond, shed, firstDeed = 1, 2, 3, 4, 100

var names = map[agents.ID]string{pond: "the pond", shed: "the shed"}

var rules = []agents.Rule{{
	Name:    "plays by",
	Prefers: agents.Profile{{Emotion: agents.Happiness, Value: 0.7}},
	With:    []agents.Participant{{Type: "water"}},
	Result:  agents.Effect{{Emotion: agents.Happiness, To: 0.8, By: 0.15}},
}, {
	Name:    "hides in",
	Prefers: agents.Profile{{Emotion: agents.Fear, Value: 0.9}},
	With:    []agents.Participant{{Tags: []string{"shelter"}}},
	Result:  agents.Effect{{Emotion: agents.Fear, To: 0.5, By: 0.15}},
}}

func main() {
	model, err := agents.NewModel(agents.Tuned(), rules)
	if err != nil {
		log.Fatal(err)
	}
	mind := model.NewMind(cat, 1)
	mind.Enter(agents.Thing{ID: garden}, nil)
	mind.Look([]agents.Thing{{ID: pond, Class: model.Class("water")}, {ID: shed, Class: model.Class("hut", "shelter")}})

	for turn := range agents.ID(6) {
		if turn == 2 {
			fmt.Println("Thunder!")
			fright := agents.Effect{{Emotion: agents.Fear, To: 1, By: 0.5}, {Emotion: agents.Sadness, To: 0.5, By: 0.3}}
			mind.Feel(fright, agents.Cause{Way: agents.Felt})
		}
		choice, ok := mind.Decide(nil)
		if !ok {
			continue
		}
		mind.Begin(choice)
		mind.Finish(firstDeed+turn, true) // a game would play the action first
		felt := mind.Mood().Strongest()
		fmt.Printf("The cat %s %s, and feels %s (%.2f).\n", rules[choice.Rule].Name, names[choice.With[0]], felt.Emotion, felt.Value)
	}
	memories, associations := mind.Size()
	fmt.Printf("It has %d memories, joined by %d associations.\n", memories, associations)
}
