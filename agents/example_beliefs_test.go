package agents_test

import (
	"fmt"
	"log"

	"github.com/limbic/limbic/agents"
)

// A thief blames someone else, and two witnesses put it right.
func Example_beliefs() {
	shock := agents.Effect{{Emotion: agents.Disgust, To: 1, By: 0.4}}
	model, err := agents.NewModel(agents.Tuned(), []agents.Rule{{Name: "Steal", Secret: true, Seen: shock, Reputation: shock}})
	if err != nil {
		log.Fatal(err)
	}
	const square, rook, bob, ann, cy, wit, dee, theft = 1, 2, 3, 4, 5, 6, 7, 100
	names := map[agents.ID]string{rook: "Rook", bob: "Bob", ann: "Ann", cy: "Cy", wit: "Wit", dee: "Dee"}
	person := func(id agents.ID) agents.Thing {
		return agents.Thing{ID: id, Class: model.Class("person"), Place: square}
	}
	minds := map[agents.ID]*agents.Mind{}
	for id := range names {
		minds[id] = model.NewMind(id, 42)
		minds[id].Enter(agents.Thing{ID: square}, nil)
	}
	minds[rook].Look([]agents.Thing{person(bob)})

	choice, _ := minds[rook].Decide(nil)
	minds[rook].Begin(choice)
	deed := minds[rook].Finish(theft, true)
	deed.Actor = person(rook)
	minds[wit].Witness(deed)
	minds[dee].Witness(deed)

	tell := func(teller, listener agents.ID, story []agents.Memory) {
		reaction := minds[listener].Learn(story, agents.Cause{Way: agents.Heard, Who: teller})
		minds[teller].Told(story, listener, reaction)
		belief, _ := minds[listener].Belief(theft)
		fmt.Printf("%s tells %s, who blames %s (%.2f). Disgust at Bob: %.2f\n",
			names[teller], names[listener], names[belief.Actor], belief.Certainty, minds[listener].Opinion(bob).Level(agents.Disgust))
	}
	truth, _ := minds[rook].Belief(theft)
	cover := truth.Version
	cover.Actor = bob
	tell(rook, ann, minds[rook].Lie(theft, cover, nil))
	for _, pair := range [][2]agents.ID{{wit, cy}, {cy, ann}, {wit, ann}, {dee, ann}} {
		teller, listener := minds[pair[0]], pair[1]
		tell(pair[0], listener, teller.Recount(teller.Striking(listener), nil))
	}
	// Output:
	// Rook tells Ann, who blames Bob (0.60). Disgust at Bob: 0.74
	// Wit tells Cy, who blames Rook (0.60). Disgust at Bob: 0.50
	// Cy tells Ann, who blames Bob (0.60). Disgust at Bob: 0.74
	// Wit tells Ann, who blames Bob (0.60). Disgust at Bob: 0.74
	// Dee tells Ann, who blames Rook (0.84). Disgust at Bob: 0.50
}
