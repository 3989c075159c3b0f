package agents_test

import (
	"fmt"
	"log"

	"github.com/limbic/limbic/agents"
)

func Example() {
	rules := []agents.Rule{{
		Name:   "Drink",
		With:   []agents.Participant{{Type: "well", Tags: []string{"!dry"}}},
		Result: agents.Effect{{Emotion: agents.Happiness, To: 1, By: 0.2}},
	}}
	model, err := agents.NewModel(agents.Tuned(), rules)
	if err != nil {
		log.Fatal(err)
	}
	const self, square, well, firstDeed = 1, 2, 3, 100
	mind := model.NewMind(self, 42)
	mind.Enter(agents.Thing{ID: square}, nil)
	_, ok := mind.Decide(nil)
	fmt.Println("can act before seeing a well:", ok)

	mind.Look([]agents.Thing{{ID: well, Class: model.Class("well")}})
	choice, _ := mind.Decide(nil)
	mind.Begin(choice)
	// The game plays the action here, for as long as it takes.
	mind.Finish(firstDeed, true)

	memory, _ := mind.Memory(choice.With[0])
	fmt.Printf("%s: happiness %.2f, and %.2f about the well\n",
		rules[choice.Rule].Name, mind.Mood().Level(agents.Happiness), memory.Opinion.Level(agents.Happiness))
	// Output:
	// can act before seeing a well: false
	// Drink: happiness 0.70, and 0.52 about the well
}
