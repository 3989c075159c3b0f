package agents

import "cmp"

// opinionShare is the part of an effect that reaches an opinion (section 6.2).
const opinionShare = 0.1

// Deed is a finished action, as told to those who took part in it or saw it.
type Deed struct {
	// ID is new for every deed.
	ID ID
	// Rule is an index into the rules of the actor's Model.
	Rule   int
	Failed bool
	// Actor says who did it, and where.
	Actor Thing
	// With holds the participants, in the rule's order.
	With [MaxParticipants]Thing
	// Time is the actor's Clock as it ended.
	Time int32

	// model is the actor's. A deed that is made by hand has none.
	model *Model `state:"wiring"`
}

// ruleOf gives a deed's rule, and the value for Cause.Rule. A deed from a mind of another model has
// that model's effects, but its Cause names this model's rule of the same name, or none.
func (m *Mind) ruleOf(deed *Deed) (rule *modelRule, inCause int32) {
	if deed.model == nil || deed.model == m.model {
		return &m.model.rules[deed.Rule], int32(deed.Rule) + 1
	}
	rule = &deed.model.rules[deed.Rule]
	return rule, int32(m.model.ruleNamed(rule.Name, deed.Rule)) + 1
}

// Begin commits to a choice: it reinforces the walks that found the
// participants, which are not forgotten until the rule ends. It abandons any
// rule that is running. It ignores what a Decide that found no rule gave.
func (m *Mind) Begin(choice Choice) {
	if choice.Rule < 0 {
		return
	}
	m.prefetchWalks(&choice)
	rule := &m.model.rules[choice.Rule]
	m.doing = choice
	m.busy = true
	if len(rule.With) > 0 {
		m.recalled = choice
	}
	gain := float64(m.model.settings.Wplus * rule.importance())
	for slot := range rule.With {
		path := choice.Walk(slot)
		for i := 1; i < len(path); i++ {
			a, knowsA := m.vertexOf(path[i-1])
			b, knowsB := m.vertexOf(path[i])
			if knowsA && knowsB {
				m.graph.Reinforce(a, b, gain)
			}
		}
		if id := choice.With[slot]; id != 0 {
			m.used.add(id)
		}
	}
	m.settle()
}

// Recalled gives the last choice begun that had participants. With none so far, With[0] is zero.
func (m *Mind) Recalled() Choice { return m.recalled }

// Abandon drops the running rule, with no effect.
func (m *Mind) Abandon() { m.busy = false }

// Finish ends the running rule. It soothes the mood, applies the impact of each
// participant and then the result, moves the opinions of the participants and
// remembers the deed under id, which must be new. Zero, or the ID of something
// that is no deed, leaves no memory.
//
// The deed is for [Mind.TakePart] and [Mind.Witness] of other minds, and has the
// participants as this one believes them to be. Set its Actor's Class, X and Y
// first: with no Class, a mind that does not know the actor will not learn of it.
// With no rule running, Finish does nothing and returns the zero Deed, which they ignore.
func (m *Mind) Finish(id ID, succeeded bool) Deed {
	if !m.busy {
		return Deed{}
	}
	m.prefetchParticipants(id)
	rule := &m.model.rules[m.doing.Rule]
	deed := Deed{ID: id, Rule: m.doing.Rule, Failed: !succeeded, Actor: Thing{ID: m.self, Place: m.here}, Time: m.Clock, model: m.model}
	if here, ok := m.vertexOf(m.here); ok {
		deed.Actor.X, deed.Actor.Y = m.records.at(here).position()
	}
	why := Cause{Way: Calmed, Rule: int32(deed.Rule) + 1, Failed: deed.Failed}
	m.soothe(m.currentPersonality().Soothe, why)
	for slot := range rule.With {
		if v, ok := m.vertexOf(m.doing.With[slot]); ok {
			deed.With[slot] = m.thingAt(v)
			deed.With[slot].Own = false
			m.leanToward(m.opinionAt(v), m.impact(&rule.With[slot]), Cause{Way: Met, Who: m.idAt(v), Rule: why.Rule})
		}
	}
	why.Way = Did
	m.Feel(rule.outcome(&deed), why)
	for slot := range rule.With {
		m.impress(deed.With[slot].ID, &deed, rule.With[slot].Impression, why)
	}
	m.productivity = float64(m.productivity / 2) // not to be fused with the sum
	if succeeded {
		m.productivity += rule.Work
	}
	m.rememberDeed(&deed, rule.outcome(&deed), why)
	m.busy = false
	return deed
}

// TakePart tells the mind of another's deed in which it was a participant. Its
// opinion of the actor moves its mood, then the result does; its opinions of the
// actor and the others follow, and it remembers the deed. It is not soothed.
// An Unaware participant takes only the result, and remembers the deed with no actor.
func (m *Mind) TakePart(deed Deed) {
	if deed.Actor.ID == 0 {
		return
	}
	m.prefetchDeed(&deed)
	rule, inCause := m.ruleOf(&deed)
	why := Cause{Way: Did, Who: deed.Actor.ID, Rule: inCause, Failed: deed.Failed}
	own := &Participant{}
	for slot := range rule.With {
		if deed.With[slot].ID == m.self {
			own = &rule.With[slot]
		}
	}
	if own.Unaware {
		m.suffer(deed, Cause{Way: Befell, Rule: inCause})
		return
	}
	m.perceiveDeed(&deed, why)
	if actor, ok := m.vertexOf(deed.Actor.ID); ok {
		m.leanToward(m.opinionAt(actor), m.impact(own), Cause{Way: Met, Who: why.Who, Rule: why.Rule})
	}
	m.Feel(rule.outcome(&deed), why)
	m.impress(deed.Actor.ID, &deed, own.Impression, why)
	for slot := range rule.With {
		m.impress(deed.With[slot].ID, &deed, rule.With[slot].Impression, why)
	}
	m.rememberDeed(&deed, rule.outcome(&deed), why)
}

// suffer is TakePart for someone who does not know who did it, or who else was there.
func (m *Mind) suffer(deed Deed, why Cause) {
	if deed.Failed {
		return
	}
	rule, _ := m.ruleOf(&deed)
	for slot, t := range deed.With {
		isAnotherPerson := t.ID != m.self && catalogue.all()[t.Class].kind == catalogue.all()[deed.Actor.Class].kind
		if isAnotherPerson {
			deed.With[slot] = Thing{}
		}
	}
	deed.Actor.ID = 0
	m.perceiveDeed(&deed, why)
	m.Feel(rule.Result, why)
	m.rememberDeed(&deed, rule.Result, why)
}

// Witness remembers another's deed, and applies its rule's Seen effect if it succeeded.
// The actor itself ignores it.
func (m *Mind) Witness(deed Deed) {
	if deed.Actor.ID == 0 || deed.Actor.ID == m.self {
		return
	}
	m.prefetchDeed(&deed)
	rule, inCause := m.ruleOf(&deed)
	why := Cause{Way: Saw, Who: deed.Actor.ID, Rule: inCause, Failed: deed.Failed}
	m.perceiveDeed(&deed, why)
	var seen, reputation Effect
	if !deed.Failed {
		seen, reputation = rule.Seen, rule.Reputation
	}
	m.Feel(seen, why)
	if reputation == nil {
		m.regard(deed.Actor.ID, seen, opinionShare, why)
	} else {
		m.regard(deed.Actor.ID, reputation, 1, why)
	}
	m.rememberDeed(&deed, seen, why)
}

// Experience remembers something that happens with no actor, at a thing or
// place. The effect moves the mood and the opinion of the event, and impression
// moves the opinions of at and of the event's place; nil means a tenth of effect.
// Meeting the same event again adds to them. Its Class should be of [EventType].
// Before the first Enter, an event with no Place is ignored.
func (m *Mind) Experience(event, at Thing, effect, impression Effect, why Cause) {
	v, _, ok := m.perceive(event, why)
	if !ok {
		return
	}
	r := m.records.get(v)
	r.with[0], r.time = at.ID, cmp.Or(r.time, m.Clock)
	// Seeing it for oneself outranks having heard of it.
	if why.Way == Saw && r.source.Way != Saw {
		r.source = why
		r.source.Time = m.Clock
	}
	m.store(v, &r)
	m.Feel(effect, why)
	m.judge(event.ID, effect, 1, why)
	share := 1.0
	if impression == nil {
		impression, share = effect, opinionShare
	}
	m.judge(r.place, impression, share, why)
	if at.ID != r.place {
		other, _, ok := m.perceive(at, why)
		if ok {
			m.associate(v, other, false)
			m.judge(at.ID, impression, share, why)
		}
	}
	m.applyVividness(event.ID)
	m.settle()
}

func (r *Rule) outcome(deed *Deed) Effect {
	if deed.Failed {
		return r.Failed
	}
	return r.Result
}

// impact gives, by axis, how far the opinion of a participant moves the mood.
func (m *Mind) impact(p *Participant) (steps [4]float64) {
	settings := &m.model.settings
	switch {
	case p.Impact != nil:
		for _, l := range p.Impact {
			steps[l.Emotion.Axis()] = l.Value
		}
	case settings.NamedImpact:
		for _, l := range p.Opinion {
			steps[l.Emotion.Axis()] = settings.ParticipantWeight
		}
	default:
		steps = everyAxis(settings.ParticipantWeight)
	}
	return steps
}

// impress moves the opinion of someone or something that took part in a deed.
func (m *Mind) impress(id ID, deed *Deed, impression Effect, why Cause) {
	rule, _ := m.ruleOf(deed)
	if impression == nil {
		impression = rule.Impression
	}
	if impression == nil || deed.Failed {
		m.regard(id, rule.outcome(deed), opinionShare, why)
	} else {
		m.regard(id, impression, 1, why)
	}
}

// perceiveDeed makes memories of the actor and participants that the mind does not know yet.
// It skips places and events, which the actor only had in mind and which cannot be seen.
// That also skips an actor with no Class, which would be taken for a place.
func (m *Mind) perceiveDeed(deed *Deed, why Cause) {
	meet := func(t Thing) {
		if catalogue.categories()[t.Class] != thingCategory || t.Place == 0 {
			return
		}
		if _, known := m.vertexOf(t.ID); !known {
			m.perceive(t, why)
		}
	}
	meet(deed.Actor)
	for _, t := range deed.With {
		meet(t)
	}
}

// rememberDeed joins a new memory to the deed's place, actor and participants.
func (m *Mind) rememberDeed(deed *Deed, effect Effect, why Cause) {
	defer m.settle()
	old, known := m.vertexOf(deed.ID)
	namesSomethingElse := deed.ID == m.self || known && !m.isEvent(old)
	if deed.ID == 0 || namesSomethingElse {
		return
	}
	rule, _ := m.ruleOf(deed)
	event := Thing{ID: deed.ID, Class: rule.done, Place: deed.Actor.Place, X: deed.Actor.X, Y: deed.Actor.Y}
	if deed.Failed {
		event.Class = rule.failed
	}
	v, r, _ := m.openRecord(event, why)
	version := Version{Class: event.Class, Actor: deed.Actor.ID, Anonymous: deed.Actor.ID == 0, Place: event.Place, Time: deed.Time}
	for slot, t := range deed.With {
		version.With[slot] = t.ID
	}
	if !r.isFirstHand() {
		// Seeing it outranks whatever was heard.
		m.giveUp(deed.ID, &r, &version, why)
		r.source = why
		r.source.Time = m.Clock
	}
	r.setVersion(&version)
	m.setOpinion(&r, effect.apply(Neutral(), 1), why)
	m.store(v, &r)
	if event.Place != 0 {
		place, _ := m.memorise(Thing{ID: event.Place, X: event.X, Y: event.Y}, why)
		m.associate(v, place, false)
	}
	join := func(id ID) {
		if other, ok := m.vertexOf(id); ok {
			m.associate(v, other, false)
		}
	}
	join(deed.Actor.ID)
	for _, t := range deed.With[:len(rule.With)] {
		join(t.ID)
	}
	m.graph.DropIfAlone(v)
	m.applyVividness(deed.ID)
}

// applyVividness strengthens the associations of a deed or event, by how strong the opinion of it is.
func (m *Mind) applyVividness(id ID) {
	settings := &m.model.settings
	v, ok := m.vertexOf(id)
	if !ok || settings.Vividness == 0 || !m.isEvent(v) {
		return
	}
	strength := 2 * (m.opinionAt(v).Strongest().Value - neutral)
	weight := float64(settings.eventWeight() * (1 + float64(settings.Vividness*float64(strength*strength))))
	for other := range m.graph.Neighbours(v) {
		m.graph.Raise(v, other, min(weight, 1))
	}
}
