package action

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Offer is a rule that a player could ask for.
type Offer struct {
	Rule int
	// Participant names the one that the target would be, and is "" with no target.
	Participant string
	// Words are the rule's own, and Refusal says why it cannot be done now, if it cannot.
	Words, Refusal string
}

// Offers lists the playable rules in which a thing, a room or another agent could take part, or for zero those that need
// nothing to be pointed at. It changes nothing.
func (s *Scheduler) Offers(a *state.Actor, target state.ID) (offers []Offer) {
	w := s.World
	for index := range s.Definitions.Rules {
		rule, wanted := &s.Definitions.Rules[index], w.Rules[index].With
		slot := slices.IndexFunc(wanted, func(p agents.Participant) bool {
			return p.Type != agents.EventType && (target == 0 || target != a.ID && fitsParticipant(w, w.Appearance(target, a.ID), &p))
		})
		if !rule.Playable || rule.Space != w.SpaceOf(a) || (slot < 0) != (target == 0) {
			continue
		}
		version := agents.Version{Class: w.Model.Class(agents.EventType, w.Rules[index].Name), Actor: a.ID}
		offer := Offer{Rule: index}
		if slot >= 0 {
			version.With[slot], offer.Participant = target, rule.Needs[slot].Name
		}
		offer.Words = cmp.Or(s.fillIn(rule.Offer, index, &version, nil), s.Activity(version, nil))
		offer.Refusal = s.refusal(a, index, &version.With)
		offers = append(offers, offer)
	}
	return offers
}

func fitsParticipant(w *state.World, t agents.Thing, wanted *agents.Participant) bool {
	kind, tags := w.Model.Describe(t.Class)
	return (kind == wanted.Type || wanted.Type == "" && kind != agents.EventType) && state.HasTags(tags, wanted.Tags)
}

// refusal says why an actor cannot do a rule with some participants, or gives "". It does not hold a test against the
// actor that needs a random number, or a participant that is not given.
func (s *Scheduler) refusal(a *state.Actor, index int, with *[agents.MaxParticipants]state.ID) string {
	w, rule := s.World, &s.Definitions.Rules[index]
	c := s.NewChooser(false)
	c.actor, c.Frame.Self, c.Frame.Lead, c.Frame.Slots, c.Frame.Noting = a, a.ID, a.ID, c.slots[:], true
	tests := append([]*lang.Expression{rule.When}, rule.Musts...)
	for slot := range rule.Needs {
		id, need := with[slot], &rule.Needs[slot]
		if id == 0 {
			continue
		}
		if obstacle := c.obstacle(id, need, rule.Space, rule.Level); obstacle != "" {
			return s.Name(a, id).Label + " is " + strings.Replace(obstacle, "their", "your", 1)
		}
		c.slots[slot] = expr.RefOf(id)
		if !slices.Contains(with[:slot], 0) {
			tests = append(tests, need.Tests...)
		}
	}
	for _, test := range tests {
		if failed := firstFalsePart(&c.Frame, test); failed != nil {
			return cmp.Or(rule.Refusal, needsWords(s.TestOf(failed, &c.Frame, a)))
		}
	}
	if !w.Present(a) {
		return w.The(a.ID) + " is not here"
	}
	return ""
}

// firstFalsePart leaves that part's readings in the frame.
func firstFalsePart(f *lang.Frame, test *lang.Expression) *lang.Expression {
	if test == nil {
		return nil
	}
	for _, part := range test.Parts {
		f.Readings = f.Readings[:0]
		if v := part.Eval(f); v.Kind != expr.Failed && !v.True() {
			return part
		}
	}
	return nil
}

func needsWords(test Tested) string {
	var values []string
	for _, v := range test.Values {
		if v.Source != test.Source {
			values = append(values, v.Source+" is "+v.Words)
		}
	}
	if len(values) == 0 {
		return "it needs " + test.Source
	}
	return "it needs " + test.Source + ", and " + strings.Join(values, " and ")
}

// Do starts a rule that a player asks for, if its tests pass. The participants that are not given are found. The error says why not.
func (s *Scheduler) Do(a *state.Actor, choice agents.Choice) error {
	w, rule := s.World, &s.Definitions.Rules[choice.Rule]
	for slot, id := range choice.With[:len(rule.Needs)] {
		memory, known := w.Peek(a).Memory(id)
		if w.Exists(id) {
			memory.Thing, known = w.Appearance(id, a.ID), true
		}
		if id != 0 && (!known || id == a.ID || !fitsParticipant(w, memory.Thing, &w.Rules[choice.Rule].With[slot])) {
			return fmt.Errorf("%s cannot be the %s", s.Name(a, id).Label, rule.Needs[slot].Words)
		}
	}
	if refusal := s.refusal(a, choice.Rule, &choice.With); refusal != "" {
		return errors.New(refusal)
	}
	order := Order{Level: rule.Level, Because: "you"}
	if err := s.complete(a, &choice, order, true); err != nil {
		return err
	}
	if refusal := s.refusal(a, choice.Rule, &choice.With); refusal != "" {
		return errors.New(refusal)
	}
	return s.beginGiven(a, &choice, order)
}
