package agents

import (
	"iter"

	"github.com/limbic/limbic/agents/internal/graph"
)

// Thing is a place, object or person as it appears to a mind.
type Thing struct {
	ID ID
	// Class comes from [Model.Class]. Left out, it makes this a place.
	Class Class
	// Place is where it is; zero for a place itself.
	Place ID
	// X and Y are the host's own coordinates. The mind only remembers them.
	X, Y int16
	// Own marks what belongs to the one who sees it.
	Own bool
}

// Memory is what a mind believes about one thing or deed.
type Memory struct {
	Thing
	// Opinion is the mood that it brings on. It starts as Neutral, not as zero.
	Opinion Mood
	// Source is how the memory was first made.
	Source Cause
	// Swayed is the cause that contributed most to the present opinion.
	Swayed Cause
	// Visited is set for a place that the mind has been in.
	Visited bool
	// Lost is set for what was not found where it was believed to be. It is not
	// recalled until it is seen, or heard of elsewhere.
	Lost bool
	// For a deed, Actor did it and With was its first participant. For an
	// event, With is where it happened. [Memory.Version] has all that is believed of it.
	Actor, With ID

	others    [MaxParticipants - 1]ID
	time      int32
	anonymous bool
	// backing is set for the topic of a story.
	backing backing `state:"scratch"`
}

// Association joins two memories. Unpinned weights sum to at most 1.
type Association struct {
	A, B   ID
	Weight float64
	Pinned bool
}

// Size counts the memories and the associations between them.
func (m *Mind) Size() (memories, associations int) { return m.graph.Size() }

// Memory gives what the mind believes about something, and whether it remembers
// it. The opinion of what it does not remember is neutral.
func (m *Mind) Memory(id ID) (Memory, bool) {
	if v, ok := m.vertexOf(id); ok {
		return m.memoryAt(v), true
	}
	return Memory{Opinion: Neutral()}, false
}

// Opinion is the quick way to the Opinion of a Memory.
func (m *Mind) Opinion(id ID) Mood {
	if v, ok := m.vertexOf(id); ok && m.records.slots[v].hasOpinion() {
		return m.opinionAt(v)
	}
	return Neutral()
}

// Memories lists all that the mind remembers.
func (m *Mind) Memories() iter.Seq[Memory] {
	return func(yield func(Memory) bool) {
		for v := range graph.Vertex(m.graph.Slots()) {
			if m.graph.Key(v) != 0 && !yield(m.memoryAt(v)) {
				return
			}
		}
	}
}

// Remembered lists the IDs of the memories of a type. It is much quicker than going through Memories.
func (m *Mind) Remembered(kind string) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		classes := catalogue.all()
		for v := range graph.Vertex(m.graph.Slots()) {
			if id := m.idAt(v); id != 0 && classes[m.records.class(v)].kind == kind && !yield(id) {
				return
			}
		}
	}
}

// OfClass lists the IDs of the memories of exactly one class.
func (m *Mind) OfClass(class Class) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for v := range graph.Vertex(m.graph.Slots()) {
			if m.records.class(v) == class && m.idAt(v) != 0 && !yield(m.idAt(v)) {
				return
			}
		}
	}
}

// Associations lists the edges of the memory graph.
func (m *Mind) Associations() iter.Seq[Association] {
	return func(yield func(Association) bool) {
		for e := range m.graph.Edges() {
			if !yield(Association{m.idAt(e.A), m.idAt(e.B), e.Weight, e.Pinned}) {
				return
			}
		}
	}
}

func (m *Mind) idAt(v graph.Vertex) ID { return ID(m.graph.Key(v)) }

func (m *Mind) isEvent(v graph.Vertex) bool {
	return catalogue.categories()[m.records.class(v)] == eventCategory
}

func (m *Mind) isPlace(v graph.Vertex) bool {
	return catalogue.categories()[m.records.class(v)] == placeCategory
}

func (m *Mind) opinionAt(v graph.Vertex) Mood { return m.records.at(v).mood() }

func (m *Mind) thingAt(v graph.Vertex) Thing {
	p := m.records.at(v)
	x, y := p.position()
	return Thing{ID: m.idAt(v), Class: m.records.class(v), Place: p.place(), X: x, Y: y, Own: p.has(ownFlag)}
}

func (m *Mind) memoryAt(v graph.Vertex) Memory {
	r := m.records.get(v)
	return Memory{
		Thing:   Thing{ID: m.idAt(v), Class: r.class, Place: r.place, X: r.x, Y: r.y, Own: r.own},
		Opinion: r.mood(), Source: r.source, Swayed: r.swayed,
		Visited: r.visited, Lost: r.lost, Actor: r.actor, With: r.with[0],
		others: [MaxParticipants - 1]ID(r.with[1:]), time: r.time, anonymous: r.anonymous,
	}
}

func (m *Mind) vertexOf(id ID) (graph.Vertex, bool) { return m.graph.Find(int32(id)) }

func (m *Mind) store(v graph.Vertex, r *record) {
	// Unchecked, a bad class would only fail in a later Save, far from its cause.
	if uint(r.class) >= uint(len(catalogue.categories())) {
		panic("agents: a Thing has a Class that did not come from Model.Class")
	}
	m.records.put(v, r, &m.graph)
}

// openRecord gives the record of a thing, for the caller to change and then store.
// If the mind does not know the thing, it makes a memory of it. Nothing else makes memories.
func (m *Mind) openRecord(t Thing, why Cause) (v graph.Vertex, r record, isNew bool) {
	if v, known := m.vertexOf(t.ID); known {
		return v, m.records.get(v), false
	}
	why.Time = m.Clock
	r = record{opinion: neutralOpinion, source: why}
	r.update(t)
	m.learned.add(t.ID)
	return m.graph.Add(int32(t.ID)), r, true
}

// memorise makes a memory of a thing, unless there is one.
func (m *Mind) memorise(t Thing, why Cause) (v graph.Vertex, isNew bool) {
	if v, known := m.vertexOf(t.ID); known {
		return v, false
	}
	v, r, _ := m.openRecord(t, why)
	m.store(v, &r)
	return v, true
}

// update makes a memory agree with a thing as it is now.
func (m *Mind) update(v graph.Vertex, t Thing) {
	// Most things have at most moved within their place, which needs no unpacking.
	p := m.records.at(v)
	if m.records.class(v) == t.Class && p.place() == t.Place && p.has(ownFlag) == t.Own && !p.has(lostFlag) {
		p.setPosition(t.X, t.Y)
		return
	}
	r := m.records.get(v)
	r.update(t)
	m.store(v, &r)
}

// associate joins two memories unless they are joined already. A lasting association is pinned, if the settings allow.
func (m *Mind) associate(a, b graph.Vertex, lasting bool) {
	settings := &m.model.settings
	switch {
	case lasting && settings.Pin:
		m.graph.Pin(a, b)
	case m.graph.Connected(a, b):
	case m.isEvent(a) || m.isEvent(b):
		m.graph.Raise(a, b, settings.eventWeight())
	default:
		m.graph.Raise(a, b, settings.W0)
	}
}

// settle normalises the weights and forgets, sparing the current place, the
// participants of the running rule, what is kept, and what is still to come.
func (m *Mind) settle() {
	m.anchorHere()
	m.dropPastPlans()
	held := m.heldKeys()
	m.graph.Settle(m.model.settings.Wmin, held[:], m.keptKeys(), m.planKeys())
}

// anchorHere makes sure that the current place has an association, by joining it to any
// other memory if it has none. Walks that start there would otherwise find nothing.
func (m *Mind) anchorHere() {
	here, ok := m.vertexOf(m.here)
	if !ok {
		return
	}
	for v := graph.Vertex(0); m.graph.Alone(here) && int(v) < m.graph.Slots(); v++ {
		if m.graph.Key(v) != 0 {
			m.associate(here, v, false)
		}
	}
}

// heldKeys lists what must not be forgotten: the current place, and the participants of the running rule.
func (m *Mind) heldKeys() (keys [1 + MaxParticipants]int32) {
	keys[0] = int32(m.here)
	if m.busy {
		for i, id := range m.doing.With {
			keys[1+i] = int32(id)
		}
	}
	return keys
}
