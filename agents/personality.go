package agents

import "math"

// Personality is how one mind differs from the others of its Model. Start from
// [Model.Personality].
type Personality struct {
	// Resting is the mood that soothing leads to, and Soothe the share of the way after each action.
	Resting Mood
	Soothe  float64
	// Sensitivity multiplies, by axis, how far anything that happens moves the mood.
	Sensitivity [4]float64
	// Trust multiplies how much of an opinion is taken on when it is told or read.
	Trust float64
}

// Personality gives the one that every new mind has. It changes nothing.
func (m *Model) Personality() Personality {
	return Personality{Resting: Neutral(), Soothe: m.settings.Soothe, Sensitivity: everyAxis(1), Trust: 1}
}

// SetPersonality gives the mind a personality of its own, which a Rebind keeps.
// Nil gives it the model's again. The mood stays as it is. Resting and Soothe are
// kept within [0, 1], and the multipliers within [0, 100].
func (m *Mind) SetPersonality(p *Personality) {
	m.personality = nil
	if p != nil {
		own := *p
		for axis := range own.Resting {
			own.Resting[axis], own.Sensitivity[axis] = unit(own.Resting[axis]), factor(own.Sensitivity[axis])
		}
		own.Soothe, own.Trust = unit(own.Soothe), factor(own.Trust)
		m.personality = &own
	}
}

// factor keeps a multiplier within reason. What is not a number becomes 1.
func factor(x float64) float64 {
	if math.IsNaN(x) {
		return 1
	}
	return min(max(x, 0), 100)
}

func (m *Mind) character() Personality {
	if m.personality == nil {
		return m.model.Personality()
	}
	return *m.personality
}

// sensitivity does not apply to what is set from outside the world.
func (m *Mind) sensitivity(why Cause) [4]float64 {
	if m.personality == nil || why.Way == Set {
		return everyAxis(1)
	}
	return m.personality.Sensitivity
}
