package agents

import (
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
	"github.com/limbic/limbic/agents/internal/graph"
)

// maxInView is the most things that one call takes in; the rest go unnoticed.
const maxInView = 64

// Enter tells the mind that it is now in a place, which leads to neighbours.
// The first 64 neighbours count. Call it before the first Look.
func (m *Mind) Enter(place Thing, neighbours []Thing) {
	if place.ID == 0 {
		return
	}
	why := Cause{Way: Saw}
	left, hadPlace := m.vertexOf(m.here)
	v, r, _ := m.openRecord(place, why)
	r.update(place)
	r.visited = true
	m.store(v, &r)
	// The place in which a mind starts does not move its mood.
	isNewSight := m.here != 0 && place.ID != m.here
	m.here = place.ID
	if isNewSight {
		m.dropSights()
		m.reactToSight(place.ID, r.mood())
	}
	for _, n := range neighbours[:min(len(neighbours), maxInView)] {
		if n.ID != 0 {
			other, _ := m.memorise(n, why)
			m.update(other, n)
			m.associate(v, other, true)
		}
	}
	if hadPlace && (m.graph.Alone(left) || m.graph.Alone(v)) {
		m.associate(left, v, true)
	}
	m.settle()
}

// Look tells the mind all that it sees now, most striking first; the first 64
// count. What was not in view at the last look moves the mood toward the
// opinion of it. A thing with no Place is taken to be in the current one.
func (m *Mind) Look(things []Thing) {
	things = things[:min(len(things), maxInView)]
	m.prefetchThings(things)
	settings := &m.model.settings
	// A run of Refresh things, from a random one on, has its associations with the place renewed.
	refresh, from := settings.Refresh, 0
	if refresh > 0 && refresh < len(things) {
		from = m.random.Below(len(things))
	}
	for i, t := range things {
		v, place, ok := m.perceive(t, Cause{Way: Saw})
		if !ok {
			continue
		}
		// The run wraps round from the last thing to the first.
		if i >= from && i < from+refresh || i < from+refresh-len(things) {
			m.graph.Raise(v, place, settings.W0)
		}
		canMoveMood := settings.Indifference == 0 || m.records.slots[v].hasOpinion()
		if canMoveMood && !slices.Contains(m.inView, t.ID) {
			m.reactToSight(t.ID, m.opinionAt(v))
		}
	}
	m.inView = alloc.Reserve(m.inView[:0], len(things))
	for _, t := range things {
		m.inView = append(m.inView, t.ID)
	}
	m.dropSights()
	m.settle()
	// This is the call that every mind gets often, and no vertex is held past it.
	if m.graph.IsSparse() {
		m.records.compact(&m.graph)
		m.graph.Compact()
	}
}

// Notice makes the mind know one thing as it is now, with no effect on the mood.
// Before the first Enter, a thing with no Place is ignored.
func (m *Mind) Notice(t Thing, why Cause) {
	m.perceive(t, why)
	m.settle()
}

// Miss tells the mind that a thing is not where it believes. It is surprised, and the thing is Lost.
func (m *Mind) Miss(id ID, why Cause) {
	if v, known := m.vertexOf(id); known && !m.records.at(v).has(lostFlag) {
		r := m.records.get(v)
		r.lost = true
		m.store(v, &r)
		m.Feel(Effect{{Surprise, 1, m.model.settings.Surprise}}, why)
	}
}

// perceive brings a belief up to date, and joins a new memory to its place.
func (m *Mind) perceive(t Thing, why Cause) (v, place graph.Vertex, ok bool) {
	where := t.Place
	if where == 0 {
		where = m.here
	}
	if t.ID == 0 || t.ID == m.self || where == 0 || where == t.ID {
		return 0, 0, false
	}
	if t.Place != 0 || catalogue.categories()[t.Class] != placeCategory {
		t.Place = where
	}
	v, isNew := m.memorise(t, why)
	newlyOwn := t.Own && (isNew || !m.records.at(v).has(ownFlag))
	m.update(v, t)
	place, newPlace := m.memorise(Thing{ID: where, X: t.X, Y: t.Y}, why)
	if isNew || newPlace || newlyOwn {
		m.associate(v, place, t.Own)
	}
	return v, place, true
}
