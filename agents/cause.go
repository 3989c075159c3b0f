package agents

import "math"

// Way is how something reached a mind.
type Way uint8

// The ways.
const (
	// Never is the zero Way: nothing has happened yet.
	Never Way = iota
	// Saw is seeing Who, or seeing Who do Rule.
	Saw
	// Did is the mind's own deed under Rule, or one that it took part in with Who.
	Did
	// Met is the impact of the participant Who in Rule.
	Met
	// Heard is being told by Who, and Read is reading it on Who.
	Heard
	Read
	// Felt is an effect that the host applied, at its Site.
	Felt
	// Set is a change from outside the world, such as a slider. No Sensitivity applies to it.
	Set
	// Calmed is soothing after Rule.
	Calmed
	// Missed is not finding Who where it was believed to be.
	Missed
	// Knew is knowing something from the start.
	Knew
)

// Cause says why a mood or an opinion moved, or where a memory came from. It is
// mostly kept for explaining, so the zero Cause will do wherever one is asked for.
// Only the Way [Set], and Who in [Mind.Learn] and [Mind.Striking], change what a mind does.
type Cause struct {
	Way Way
	// Hops counts the tellers that it passed through.
	Hops uint8
	// Failed says that the deed under Rule did.
	Failed bool
	Who    ID
	// Rule is 1 + the rule's index, or zero.
	Rule int32
	// Site is the host's own mark, such as a line of a file.
	Site int32
	// Time is the mind's Clock at that moment. The mind sets it.
	Time int32
}

// Feel applies an effect to the mood, times the Sensitivity of its [Personality].
func (m *Mind) Feel(effect Effect, why Cause) {
	mood, sensitivity := m.mood, m.sensitivity(why)
	for i, shift := range effect {
		mood = effect[i:i+1].apply(mood, sensitivity[shift.Emotion.Axis()])
	}
	before := m.mood
	m.setMood(mood, why)
	if why == (Cause{Way: Saw, Who: why.Who, Time: why.Time}) && m.sees(why.Who) {
		m.noteSight(why.Who, before)
	}
}

// Soothe takes the mood a share of the way to its resting one. Finish does this by itself.
func (m *Mind) Soothe(share float64) {
	if share > 0 {
		m.soothe(unit(share), Cause{Way: Calmed})
	}
}

// soothe counts as two moves: all that was felt fades, and the resting mood makes up the rest.
func (m *Mind) soothe(share float64, why Cause) {
	faded, rested := m.mood.soothed(share, Neutral()), m.mood.soothed(share, m.character().Resting)
	m.account(m.mood, faded, Cause{Way: Calmed})
	m.account(faded, rested, Cause{Way: Calmed})
	m.changeMood(rested, why)
}

// Judge applies an effect to the opinion of a memory, and reports whether there is one.
func (m *Mind) Judge(id ID, effect Effect, why Cause) bool { return m.judge(id, effect, 1, why) }

// Moved gives what last moved the level of an emotion, and by how much: less than
// zero when it fell. Soothing counts only when nothing else has moved it yet.
// For what made the feeling what it is, see [Mind.Reasons].
func (m *Mind) Moved(e Emotion) (by float64, why Cause) {
	last := m.moved[e.Axis()]
	return e.toward(last.by), last.why
}

type movement struct {
	by  float64
	why Cause
}

func (m *Mind) setMood(mood Mood, why Cause) {
	m.account(m.mood, mood, why)
	m.changeMood(mood, why)
}

// account enters a change of mood in the account of each axis.
func (m *Mind) account(before, after Mood, why Cause) {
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
		if by := mood[axis] - m.mood[axis]; by != 0 && (why.Way != Calmed || last.why.Way == Never) {
			*last = movement{by, why}
		}
	}
	m.mood = mood
}

// setOpinion is the only place where an opinion changes. A cause is remembered
// when it adds more to the strongest emotion than is left of what the last one did.
// One that is Set owns all of that emotion, whichever way it moved it.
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
	parts := func(level float64) uint8 { return uint8(math.Ceil(float64(min(max(level, 0), neutral) * 510))) }
	was := max(before.Level(strongest.Emotion), neutral)
	r.sway = min(r.sway, parts(was-neutral))
	moved := func(l Level) bool { return before.Level(l.Emotion) != after.Level(l.Emotion) }
	switch added := parts(strongest.Value - was); {
	case why.Way == Set && (moved(strongest) || moved(before.Strongest())):
		r.swayed, r.swayed.Time, r.sway = why, m.Clock, parts(strongest.Value-neutral)
	case added > 0 && added >= r.sway:
		r.swayed, r.swayed.Time, r.sway = why, m.Clock, added
	}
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
