package needs

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
)

// Every pressEvery ticks or so, a full need moves the mood by pressStep.
const (
	pressEvery = 10 * state.TicksPerSecond
	pressStep  = 0.02
)

// press leans an actor's mood as it looks around, which its mind does anyway. A need at half
// its height aims half as far from neutral, and moves half as fast. It never weakens what it presses.
func (n *needs) press(a *state.Actor, _ []agents.Thing, mind *state.Backlog) {
	w, own := n.world, n.wants.Of(a)
	elapsed := w.Now - own.pressedAt
	if elapsed < pressEvery {
		return
	}
	own.pressedAt = w.Now
	step := float64(min(elapsed, 2*pressEvery)) * (pressStep / pressEvery)
	for i, need := range n.definitions.ByEntry[a.Character.Routine] {
		level := own.gauges[i].at(w.Now)
		for _, pressed := range need.Presses {
			aim := 0.5 + float64(level*(pressed.Value-0.5))
			mind.Raise(agents.Shift{Emotion: pressed.Emotion, To: aim, By: float64(level * step)}, agents.Cause{Way: agents.Needed, Site: need.Site})
		}
	}
}

// reasons names the needs that the actor's rule will satisfy, and any others that are more than half full.
func (n *needs) reasons(a *state.Actor) (sentences []string) {
	w := n.world
	var satisfies []Level
	if rule, doing := w.Names.Rules[a.Doing]; doing {
		satisfies = n.definitions.Satisfies[rule]
	}
	for _, need := range Of(w, a) {
		stands := fmt.Sprintf("%s's %s is %.2f", w.The(a.ID), need.Name, need.Value)
		if i := slices.IndexFunc(satisfies, func(l Level) bool { return l.Name == need.Name }); i >= 0 {
			sentences = append(sentences, fmt.Sprintf("%s, and this will take %g off.", stands, satisfies[i].Value))
		} else if need.Value > 0.5 {
			sentences = append(sentences, stands+".")
		}
	}
	return sentences
}
