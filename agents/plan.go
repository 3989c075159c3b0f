package agents

import "slices"

// plannedShare is the most of a mind's total weight that can go to holding on to plans.
const plannedShare = 0.1

// eagerness is the opinion that a planner has of its plan.
var eagerness = Effect{{Anticipation, 0.85, 1}}

// Plan makes the mind know that it will bring an event about at a time, at a thing or a place. The memory has
// the event's tags and PlannedTag. It spreads like a deed, and no mind forgets it before its time.
func (m *Mind) Plan(event, at Thing, time int32, why Cause) {
	tags := catalogue.all()[event.Class].tags
	event.Class = m.model.Class(EventType, append(slices.Clip(tags), PlannedTag)...)
	m.notePlan(event.ID, time)
	v, _, ok := m.perceive(event, why)
	if !ok {
		return
	}
	r := m.records.get(v)
	r.actor, r.with[0], r.time = m.self, at.ID, time
	m.setOpinion(&r, eagerness.apply(Neutral(), 1), why)
	m.store(v, &r)
	if at.ID != r.place {
		if other, _, ok := m.perceive(at, why); ok {
			m.associate(v, other, false)
		}
	}
	m.applyVividness(event.ID)
	m.settle()
}

// isPlan is false for the deed of a rule that happens to have that name.
func isPlan(c Class) bool {
	tags := catalogue.all()[c].tags
	return len(tags) > 1 && slices.Contains(tags, PlannedTag)
}

func (m *Mind) notePlan(id ID, time int32) {
	if time > m.Clock && !slices.Contains(m.beliefs.plans, int32(id)) {
		m.beliefs.plans = append(m.beliefs.plans, int32(id))
	}
}

// planKeys lists the plans that are not to be forgotten, as many as there is weight for.
func (m *Mind) planKeys() []int32 {
	if len(m.beliefs.plans) == 0 {
		return nil
	}
	return m.beliefs.plans[:min(len(m.beliefs.plans), int(plannedShare/m.model.settings.Wmin))]
}

func (m *Mind) dropPastPlans() {
	if len(m.beliefs.plans) == 0 {
		return
	}
	m.beliefs.plans = slices.DeleteFunc(m.beliefs.plans, func(id int32) bool {
		v, known := m.vertexOf(ID(id))
		return !known || m.records.get(v).time <= m.Clock
	})
}
