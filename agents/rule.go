package agents

import (
	"cmp"
	"errors"
	"fmt"
)

// MaxParticipants is the most participants that a rule can have.
const MaxParticipants = 8

// Rule is something that a mind can choose to do. The action itself is the host's.
type Rule struct {
	// Name tags the rule's deeds, and finds it again in [Mind.Rebind].
	Name string
	// Prefers is the mood in which the rule is most likely.
	Prefers Profile
	// Importance multiplies its chance and its reinforcement; zero means 1.
	Importance float64
	// Work and Rest, in [0, 1], feed productivity and willingness.
	Work, Rest float64
	// With lists who and what it needs. They are recalled in this order.
	With []Participant
	// Result and Failed move the moods of the actor and the agents taking part,
	// and at a tenth their opinions of the participants. Seen moves a witness's
	// mood, and at a tenth its opinion of the actor.
	Result, Failed, Seen Effect
	// Impression, when set, is what success does to those opinions in place of
	// a tenth of Result.
	Impression Effect
	// Reputation, when set, is what it does to a witness's opinion of the actor in place of a tenth of Seen.
	Reputation Effect
	// Secret says that the actor never volunteers its deeds, nor answers a question with one.
	Secret bool
}

// Participant describes a memory that a rule needs.
type Participant struct {
	// Name is optional. By it, [Mind.Rebind] keeps remembered deeds right when a rule's participants change places.
	Name string
	// Type is that of its Class. Empty matches every type but EventType.
	Type string
	// Tags must all be held, except those starting with "!", which must not.
	Tags []string
	// Opinion is what the actor should think of it. The mean difference over
	// the named axes must be within the limit, and closer is likelier.
	Opinion Profile
	// Limit replaces Settings.OpinionLimit when it is not zero.
	Limit float64
	// Impact gives, by axis, how far the opinion of it moves the mood: each
	// Value is a step, and an axis that is not named stays as it is. Nil means
	// Settings.ParticipantWeight on every axis, or with Settings.NamedImpact on those of Opinion.
	Impact Profile
	// Impression, when set, replaces the rule's for this participant.
	Impression Effect
	// Unaware says that it learns of a deed that succeeds without learning who did it, and of one that fails not at all.
	Unaware bool
}

func (r *Rule) importance() float64 {
	if r.Importance == 0 {
		return 1
	}
	return r.Importance
}

func (r *Rule) check() error {
	if len(r.With) > MaxParticipants {
		return fmt.Errorf("it has %d participants, and the most is %d", len(r.With), MaxParticipants)
	}
	if !(r.Importance >= 0 && r.Importance <= 1e6) {
		return fmt.Errorf("its importance is %v, and must be from 0 to a million", r.Importance)
	}
	errs := []error{
		inField("Work", checkUnit(r.Work)), inField("Rest", checkUnit(r.Rest)), inField("Prefers", r.Prefers.check()),
		inField("Result", r.Result.check()), inField("Failed", r.Failed.check()), inField("Seen", r.Seen.check()),
		inField("Impression", r.Impression.check()), inField("Reputation", r.Reputation.check()),
	}
	for slot, p := range r.With {
		err := cmp.Or(inField("Limit", checkUnit(p.Limit)), inField("Opinion", p.Opinion.check()),
			inField("Impact", p.Impact.check()), inField("Impression", p.Impression.check()))
		if err != nil {
			errs = append(errs, fmt.Errorf("With[%d].%w", slot, err))
		}
	}
	return errors.Join(errs...)
}

// inField puts a field's name in front of an error, unless that is nil.
func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", field, err)
}

func (p Profile) check() error {
	var named [4]bool
	for _, l := range p {
		if l.Emotion > Anticipation {
			return fmt.Errorf("there is no emotion %d", l.Emotion)
		}
		if named[l.Emotion.Axis()] {
			return fmt.Errorf("the axis of %s is named twice", l.Emotion)
		}
		named[l.Emotion.Axis()] = true
		if err := checkUnit(l.Value); err != nil {
			return err
		}
	}
	return nil
}

func (e Effect) check() error {
	var targets Profile
	for _, s := range e {
		if err := checkUnit(s.By); err != nil {
			return err
		}
		targets = append(targets, Level{s.Emotion, s.To})
	}
	return targets.check()
}

func checkUnit(x float64) error {
	if !(x >= 0 && x <= 1) {
		return fmt.Errorf("%v is not from 0 to 1", x)
	}
	return nil
}
