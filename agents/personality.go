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

// Personality gives the default personality, which every new mind has.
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
			own.Resting[axis] = clampUnit(own.Resting[axis])
			own.Sensitivity[axis] = clampFactor(own.Sensitivity[axis])
		}
		own.Soothe, own.Trust = clampUnit(own.Soothe), clampFactor(own.Trust)
		m.personality = &own
	}
}

// clampFactor keeps a multiplier within [0, 100]. NaN becomes 1.
func clampFactor(x float64) float64 {
	if math.IsNaN(x) {
		return 1
	}
	return min(max(x, 0), 100)
}

func (m *Mind) currentPersonality() Personality {
	if m.personality == nil {
		return m.model.Personality()
	}
	return *m.personality
}

// sensitivity gives how much a cause's effect is multiplied on each axis. A change from outside the world is not.
func (m *Mind) sensitivity(why Cause) [4]float64 {
	if m.personality == nil || why.Way == Set {
		return everyAxis(1)
	}
	return m.personality.Sensitivity
}
