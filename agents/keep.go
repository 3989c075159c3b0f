package agents

import "slices"

// keptShare is the most of a mind's total weight that can go to holding on to what it keeps.
const keptShare = 0.4

// mild is how far from neutral an effect can aim and still be small talk.
const mild = 0.15

// Keep makes the mind hold on to someone or something, or with false lets go again. Once it remembers what it keeps
// it does not forget it, and small talk does not wear its opinion down: that takes a deed which aims at the opposite
// feeling. Only the first 0.4 / Settings.Wmin are sure to be remembered, which is 400 by default.
func (m *Mind) Keep(id ID, kept bool) {
	switch i := slices.Index(m.kept, int32(id)); {
	case kept && i < 0 && id != 0:
		m.kept = append(m.kept, int32(id))
	case !kept && i >= 0:
		m.kept = slices.Delete(m.kept, i, i+1)
	}
}

func (m *Mind) keptKeys() []int32 {
	if len(m.kept) == 0 {
		return nil
	}
	return m.kept[:min(len(m.kept), int(keptShare/m.model.settings.Wmin))]
}

// regard is judge for what a deed does to an opinion, in whole or at a share.
func (m *Mind) regard(id ID, effect Effect, share float64, why Cause) {
	v, known := m.vertexOf(id)
	if !known || !slices.Contains(m.kept, int32(id)) {
		m.judge(id, effect, share, why)
		return
	}
	// An effect that was written for opinions may aim at neutral, as forgiving does. One on the mood must aim well past it.
	margin := 0.0
	if share < 1 {
		margin = mild
	}
	for i, shift := range effect {
		if !wearsDown(shift, m.opinionAt(v), margin) {
			m.judge(id, effect[i:i+1], share, why)
		}
	}
}

// wearsDown reports whether a shift weakens an opinion, yet aims less than a margin past neutral.
func wearsDown(shift Shift, opinion Mood, margin float64) bool {
	held, aim := opinion.Level(shift.Emotion)-neutral, shift.To-neutral
	if held < 0 {
		held, aim = -held, -aim
	}
	return held > 0 && aim < held && aim > -margin
}
