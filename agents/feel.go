package agents

import "math"

// Feel applies an effect to the mood, times the Sensitivity of its [Personality].
func (m *Mind) Feel(effect Effect, why Cause) {
	mood, sensitivity := m.mood, m.sensitivity(why)
	for i, shift := range effect {
		mood = effect[i:i+1].apply(mood, sensitivity[shift.Emotion.Axis()])
	}
	before := m.mood
	m.setMood(mood, why)
	onlyASight := why == Cause{Way: Saw, Who: why.Who, Time: why.Time}
	if onlyASight && m.sees(why.Who) {
		m.noteSight(why.Who, before)
	}
}

// Soothe takes the mood a share of the way to its resting one. Finish does this by itself.
func (m *Mind) Soothe(share float64) {
	if share > 0 {
		m.soothe(clampUnit(share), Cause{Way: Calmed})
	}
}

// soothe moves the mood toward the resting one. For Reasons it counts as two moves: first
// every feeling fades toward neutral, and then the resting mood adds its own share.
func (m *Mind) soothe(share float64, why Cause) {
	faded, rested := m.mood.soothed(share, Neutral()), m.mood.soothed(share, m.currentPersonality().Resting)
	m.attribute(m.mood, faded, Cause{Way: Calmed})
	m.attribute(faded, rested, Cause{Way: Calmed})
	m.changeMood(rested, why)
}

// Judge applies an effect to the opinion of a memory, and reports whether there is one.
func (m *Mind) Judge(id ID, effect Effect, why Cause) bool { return m.judge(id, effect, 1, why) }

// Moved gives what last moved the level of an emotion, and by how much: less than
// zero when it fell. Soothing counts only when nothing else has moved it yet.
// For what made the feeling what it is, see [Mind.Reasons].
func (m *Mind) Moved(e Emotion) (by float64, why Cause) {
	last := m.moved[e.Axis()]
	return e.levelChange(last.by), last.why
}

type movement struct {
	by  float64
	why Cause
}

func (m *Mind) setMood(mood Mood, why Cause) {
	m.attribute(m.mood, mood, why)
	m.changeMood(mood, why)
}

// attribute records the cause of a change of mood, in the account of each axis that moved.
func (m *Mind) attribute(before, after Mood, why Cause) {
	why.Time = m.Clock
	for axis := range m.accounts {
		if before[axis] != after[axis] {
			m.accounts[axis].note(before[axis], after[axis], why)
		}
	}
}

// changeMood is the only place where a mood changes.
func (m *Mind) changeMood(mood Mood, why Cause) {
	why.Time = m.Clock
	for axis := range mood {
		last := &m.moved[axis]
		by := mood[axis] - m.mood[axis]
		if by != 0 && (why.Way != Calmed || last.why.Way == Never) {
			*last = movement{by, why}
		}
	}
	m.mood = mood
}

// setOpinion is the only place where an opinion changes. It also keeps r.swayed, the main cause of the
// opinion's strongest emotion. A new cause takes over if it adds at least as much to that emotion as
// remains of the old cause's part. One that is Set takes over whichever way it moves the emotion.
func (m *Mind) setOpinion(r *record, opinion Mood, why Cause) {
	before := r.mood()
	for axis, x := range opinion {
		r.opinion[axis] = float32(x)
	}
	after := r.mood()
	if after == before {
		return
	}
	strongest := after.Strongest()
	was := max(before.Level(strongest.Emotion), neutral)
	r.sway = min(r.sway, toSway(was-neutral))
	moved := func(l Level) bool { return before.Level(l.Emotion) != after.Level(l.Emotion) }
	added := toSway(strongest.Value - was)
	switch {
	case why.Way == Set && (moved(strongest) || moved(before.Strongest())):
		r.sway = toSway(strongest.Value - neutral)
	case added > 0 && added >= r.sway:
		r.sway = added
	default:
		return
	}
	r.swayed = why
	r.swayed.Time = m.Clock
}

// toSway scales a distance from neutral, which is at most 0.5, to fill a byte. It rounds up.
func toSway(distance float64) uint8 {
	return uint8(math.Ceil(float64(min(max(distance, 0), neutral) * 510)))
}

func (m *Mind) judge(id ID, effect Effect, share float64, why Cause) bool {
	v, known := m.vertexOf(id)
	if !known || len(effect) == 0 {
		return known
	}
	r := m.records.get(v)
	m.setOpinion(&r, effect.apply(r.mood(), share), why)
	m.store(v, &r)
	return true
}

// leanToward moves the mood toward an opinion by at most a step on each axis (equation 18).
func (m *Mind) leanToward(opinion Mood, steps [4]float64, why Cause) {
	mood, slack, sensitivity := m.mood, m.model.settings.Indifference, m.sensitivity(why)
	for axis, target := range opinion {
		if slack == 0 || target < neutral-slack || target > neutral+slack {
			mood[axis] = moveTo(mood[axis], target, float64(steps[axis]*sensitivity[axis]))
		}
	}
	m.setMood(mood, why)
}

func everyAxis(step float64) [4]float64 { return [4]float64{step, step, step, step} }
