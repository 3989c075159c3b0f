package sim

import (
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/engine/state"
)

// Control makes an agent do only what it is told. It goes on seeing, feeling and remembering,
// and others treat it like anyone. Any number can be controlled.
func (s *Simulation) Control(agent string) error {
	return s.do("Control", command.Control{Agent: agent})
}

// Release lets a controlled agent carry on alone.
func (s *Simulation) Release(agent string) error {
	return s.do("Release", command.Release{Agent: agent})
}

// Walk sends a controlled agent to a tile.
func (s *Simulation) Walk(agent string, x, y int) error {
	return s.do("Walk", command.Walk{Agent: agent, X: x, Y: y})
}

// Steer keeps a controlled agent walking in a direction, each part of which is -1, 0 or 1.
// Call it when the direction changes, and with 0, 0 to stop.
func (s *Simulation) Steer(agent string, dx, dy int) error {
	return s.do("Steer", command.Steer{Agent: agent, X: dx, Y: dy})
}

// Do starts a rule if its tests pass, whatever the agent's mood, or else says which fails.
// With gives some of its participants, by their names in the rule. The rest are recalled.
func (s *Simulation) Do(agent, rule string, with map[string]string) error {
	return s.do("Do", command.Do{Agent: agent, Rule: rule, With: own(with)})
}

// Offer is a rule that a player could do.
type Offer struct {
	// Rule and With are for [Simulation.Do].
	Rule string            `json:"rule"`
	With map[string]string `json:"with"`
	// Text is the rule's own wording. Refusal says why it cannot be done now, if it cannot.
	Text    string `json:"text"`
	Refusal string `json:"refusal,omitempty"`
}

// Offers lists the playable rules in which a person, a thing or a room could take part,
// or with no target those that need none.
func (s *Simulation) Offers(agent, target string) ([]Offer, error) {
	return readAgent(s, "Offers", agent, func(w *state.World, a *state.Actor) (offers []Offer, err error) {
		var id state.ID
		if target != "" {
			id, err = w.Existing(target)
		}
		if err != nil {
			return nil, err
		}
		for _, found := range s.session.Scheduler.Offers(a, id) {
			offer := Offer{Rule: w.Rules[found.Rule].Name, With: map[string]string{}, Text: found.Words, Refusal: found.Refusal}
			if found.Participant != "" {
				offer.With[found.Participant] = w.NameOf(id)
			}
			offers = append(offers, offer)
		}
		return offers, nil
	})
}

// Prompt gives the question or the invitation that waits for a controlled agent's [Simulation.Reply], or "".
func (s *Simulation) Prompt(agent string) (string, error) {
	return readAgent(s, "Prompt", agent, func(_ *state.World, a *state.Actor) (string, error) {
		if question := s.session.Scheduler.QuestionFor(a); question != nil {
			return question.Words, nil
		}
		if invitations := s.session.Events.InvitationsFor(a); len(invitations) > 0 {
			return invitations[0].Words, nil
		}
		return "", nil
	})
}

// Reply answers a [Simulation.Prompt]. With none, a no makes the agent stop what it is doing.
func (s *Simulation) Reply(agent string, yes bool) error {
	return s.do("Reply", command.Reply{Agent: agent, Yes: yes})
}
