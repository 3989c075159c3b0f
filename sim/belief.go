package sim

import (
	"cmp"
	"slices"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/feature/gossip"
	"github.com/limbic/limbic/internal/engine/state"
)

// Belief is what an agent takes to have happened, or to be planned. What it does not know is empty.
type Belief struct {
	// Deed is the name that all versions of it share, such as "#12". It is the About of the journal's tellings.
	Deed string `json:"deed"`
	// Rule names its rule or its event. It is "lie" for a lie that someone was caught telling.
	Rule  string `json:"rule"`
	Actor string `json:"actor"`
	// With has a rule's participants by name, an event's place as "at", and whom a lie "blamed".
	With   map[string]string `json:"with"`
	Room   string            `json:"room"`
	At     time.Duration     `json:"-"`
	Failed bool              `json:"failed"`
	// Text words it, as in "Rook robbing Ann".
	Text string `json:"text"`

	// Source is how the agent came by it, and Teller from whom. Certainty is 1 at first hand.
	Source    agents.Way `json:"source"`
	Teller    string     `json:"teller"`
	Certainty float64    `json:"certainty"`
	// True compares it with the world's own record, which the agent cannot.
	True bool `json:"true"`
}

// Beliefs lists the deeds and events that an agent remembers, newest first.
func (s *Simulation) Beliefs(agent string) ([]Belief, error) {
	return readAgent(s, "Beliefs", agent, func(w *state.World, a *state.Actor) (beliefs []Belief, err error) {
		mind := w.Peek(a)
		// Later deeds have lower IDs.
		for _, deed := range slices.Sorted(mind.Remembered(agents.EventType)) {
			if held, known := mind.Belief(deed); known {
				beliefs = append(beliefs, s.beliefOf(deed, &held))
			}
		}
		return beliefs, nil
	})
}

func (s *Simulation) beliefOf(deed state.ID, held *agents.Belief) Belief {
	w := s.session.World
	subject := w.SubjectOf(held.Class)
	belief := Belief{
		Deed: w.NameOf(deed), Rule: subject.Name, Actor: w.NameOf(held.Actor), With: map[string]string{}, Room: w.NameOf(held.Place),
		At: state.Time(cmp.Or(held.Time, held.Source.Time)), Failed: subject.Failed, Text: s.session.Scheduler.Describe(held.Version),
		Source: held.Source.Way, Certainty: held.Certainty, True: gossip.Of(w).IsTrue(deed, held.Version),
	}
	if held.Source.Way == agents.Heard && held.Source.Who > 0 {
		belief.Teller = w.NameOf(held.Source.Who)
	}
	roles := []string{"at"}
	if subject.Rule >= 0 {
		roles = w.Participants[subject.Rule]
	} else if subject.IsLie() {
		roles = []string{"blamed"}
	}
	for slot, role := range roles {
		if held.With[slot] != 0 {
			belief.With[role] = w.NameOf(held.With[slot])
		}
	}
	return belief
}
