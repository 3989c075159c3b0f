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
	// Opinion is the mood that it stirs. It starts as Neutral, not as zero.
	Opinion Mood
	// Source is how the memory was first made.
	Source Cause
	// Swayed is what did most to make the opinion as it now stands.
	Swayed Cause
	// Visited is set for a place that the mind has been in.
	Visited bool
	// Lost is set for what was not found where it was believed to be. It is not
	// recalled until it is seen, or heard of elsewhere.
	Lost bool
	// For a deed, Actor did it and With was its first participant. For an
	// event, With is where it happened.
	Actor, With ID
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
	return catalogue.sorts()[m.records.class(v)] == eventSort
}

func (m *Mind) isPlace(v graph.Vertex) bool {
	return catalogue.sorts()[m.records.class(v)] == placeSort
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
		Visited: r.visited, Lost: r.lost, Actor: r.actor, With: r.with,
	}
}

func (m *Mind) vertexOf(id ID) (graph.Vertex, bool) { return m.graph.Find(int32(id)) }

func (m *Mind) store(v graph.Vertex, r *record) {
	// Left to later, it would fail in a Save, far from its cause.
	if uint(r.class) >= uint(len(catalogue.sorts())) {
		panic("agents: a Thing has a Class that did not come from Model.Class")
	}
	m.records.put(v, r, &m.graph)
}

// open gives the record of a thing, which the caller must store. It is the only
// place where a memory is made, and leaves a known one as it is.
func (m *Mind) open(t Thing, why Cause) (v graph.Vertex, r record, isNew bool) {
	if v, known := m.vertexOf(t.ID); known {
		return v, m.records.get(v), false
	}
	why.Time = m.Clock
	r = record{opinion: calm, source: why}
	r.update(t)
	m.learned.add(t.ID)
	return m.graph.Add(int32(t.ID)), r, true
}

// memorise makes a memory of a thing, unless there is one.
func (m *Mind) memorise(t Thing, why Cause) (v graph.Vertex, isNew bool) {
	if v, known := m.vertexOf(t.ID); known {
		return v, false
	}
	v, r, _ := m.open(t, why)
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

// associate joins two memories unless they are joined already.
func (m *Mind) associate(a, b graph.Vertex, lasting bool) {
	switch settings := &m.model.settings; {
	case lasting && settings.Pin:
		m.graph.Pin(a, b)
	case m.graph.Connected(a, b):
	case m.isEvent(a) || m.isEvent(b):
		m.graph.Raise(a, b, settings.eventWeight())
	default:
		m.graph.Raise(a, b, settings.W0)
	}
}

// settle normalises the weights and forgets, sparing the current place and the
// participants of the running rule.
func (m *Mind) settle() {
	m.anchorHere()
	held := m.held()
	m.graph.Settle(m.model.settings.Wmin, held[:])
}

// anchorHere joins a current place that has no association to some other
// memory, so that it is alone only while it is all that the mind knows.
func (m *Mind) anchorHere() {
	here, ok := m.vertexOf(m.here)
	for v := graph.Vertex(0); ok && m.graph.Alone(here) && int(v) < m.graph.Slots(); v++ {
		if m.graph.Key(v) != 0 {
			m.associate(here, v, false)
		}
	}
}

func (m *Mind) held() (keys [1 + MaxParticipants]int32) {
	keys[0] = int32(m.here)
	for i, id := range m.doing.With {
		if m.busy {
			keys[1+i] = int32(id)
		}
	}
	return keys
}
