package agents

import (
	"fmt"
	"math"
)

// Settings tune a Model. Start from [Tuned] or [Paper].
type Settings struct {
	// Soothe is the share of the way to neutral that a mood goes after each action.
	Soothe float64
	// SightEffect is how far a thing coming into view moves the mood toward the opinion of it.
	SightEffect float64
	// ParticipantWeight is the same for taking part in an action, unless the rule says otherwise.
	ParticipantWeight float64
	// OpinionLimit is how far an opinion may be from the one that a rule wants.
	OpinionLimit float64
	// Indifference is how close to neutral an opinion must be to leave the mood alone.
	Indifference float64
	// Hearsay is the share of an opinion that survives being passed on.
	Hearsay float64
	// Surprise is how far not finding something moves the mood toward surprise.
	Surprise float64

	// W0 is the first weight of an association, and EventWeight that of an
	// event's associations (zero means W0). Wplus is added by each use, and below
	// Wmin an association is forgotten.
	W0, EventWeight, Wplus, Wmin float64
	// Vividness makes emotional events last longer: an event's associations weigh
	// 1 + Vividness × s² times as much, where s from 0 to 1 is how strong the opinion of it is.
	Vividness float64
	// Refresh is how many known things a look raises back to W0.
	Refresh int
	// Pin keeps the associations between places, and those to what the mind owns.
	Pin bool

	// A rule's score is the mean squared difference between the mood and its Prefers.
	// Shortlist is how many of the best rules are drawn from; zero means all.
	Shortlist int
	// UnnamedNeutral makes a rule prefer neutral on the axes that it does not name.
	UnnamedNeutral bool
	// Temperature weighs a rule by exp((best − score) / Temperature); zero weighs it by 1 − score.
	Temperature float64
	// Scan looks through all memories once when the walks find no participant.
	Scan bool
	// PreferNear weighs a candidate by 1 / (4 + seconds of walking).
	PreferNear bool
	// NamedImpact lets a participant with no Impact move only the axes that its wanted Opinion names.
	NamedImpact bool

	// News makes [Mind.Striking] go by what the listener is known to know, and by how fresh a deed is.
	News bool
	// NewsLasts is then how long a deed stays worth telling, in the unit of the Clock; zero is for ever.
	// NewsThreshold is how interesting it must be, where the most is 0.5.
	NewsLasts     int32
	NewsThreshold float64
	// Distortion is the chance that [Mind.Misremember] swaps someone in a story.
	Distortion float64
}

// Paper is the paper read literally. Mood steers the choice of rule only weakly.
func Paper() Settings {
	return Settings{
		Soothe: 0.1, SightEffect: 0.01, ParticipantWeight: 0.2, OpinionLimit: 0.3, Hearsay: 0.6, Surprise: 0.2,
		W0: 0.005, Wplus: 0.005, Wmin: 0.001, Shortlist: 5, NamedImpact: true,
	}
}

// Tuned departs from [Paper] where that is needed for the paper's findings to appear.
func Tuned() Settings {
	s := Paper()
	s.Shortlist = 0
	s.UnnamedNeutral = true
	s.Temperature = 0.01
	s.Refresh = 3
	s.Pin = true
	s.Scan = true
	s.PreferNear = true
	s.Indifference = 0.05
	s.EventWeight = 0.002
	s.NamedImpact = false
	s.News = true
	return s
}

func (s *Settings) check() error {
	for _, c := range []struct {
		name             string
		value, low, high float64
	}{
		{"Soothe", s.Soothe, 0, 1}, {"SightEffect", s.SightEffect, 0, 1},
		{"ParticipantWeight", s.ParticipantWeight, 0, 1}, {"OpinionLimit", s.OpinionLimit, 0, 1},
		{"Indifference", s.Indifference, 0, 0.5}, {"Hearsay", s.Hearsay, 0, 1},
		{"Surprise", s.Surprise, 0, 1}, {"Vividness", s.Vividness, 0, 1000},
		{"Wmin", s.Wmin, 0.0001, 0.05}, {"W0", s.W0, s.Wmin, 1}, {"Wplus", s.Wplus, 0, 1},
		{"EventWeight", s.eventWeight(), s.Wmin, 1}, {"Temperature", s.Temperature, 0, 1000},
		{"Refresh", float64(s.Refresh), 0, maxInView}, {"Shortlist", float64(s.Shortlist), 0, 1e6},
		{"NewsLasts", float64(s.NewsLasts), 0, math.MaxInt32}, {"NewsThreshold", s.NewsThreshold, 0, 0.5}, {"Distortion", s.Distortion, 0, 1},
	} {
		if !(c.value >= c.low && c.value <= c.high) {
			return fmt.Errorf("setting %s is %v, and must be from %v to %v", c.name, c.value, c.low, c.high)
		}
	}
	return nil
}

func (s *Settings) eventWeight() float64 {
	if s.EventWeight == 0 {
		return s.W0
	}
	return s.EventWeight
}
