package agents

import (
	"iter"

	"github.com/limbic/limbic/agents/internal/graph"
)

// Thing is a place, object or person as it appears to a mind.
type Thing struct {
	ID    ID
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

// record is a Memory, packed.
type record struct {
	opinion            [4]float32
	source, swayed     Cause
	class              Class
	place              ID
	actor, with        ID
	x, y               int16
	sway               uint8 // how much of the opinion is owed to swayed, in 510ths
	own, visited, lost bool
}

var calm = [4]float32{neutral, neutral, neutral, neutral}

func (r *record) mood() Mood {
	return Mood{float64(r.opinion[0]), float64(r.opinion[1]), float64(r.opinion[2]), float64(r.opinion[3])}
}

// Size counts the memories and the associations between them.
func (m *Mind) Size() (memories, associations int) { return m.graph.Size() }

// Memory gives what the mind believes about something, and whether it remembers
// it. The opinion of what it does not remember is neutral.
func (m *Mind) Memory(id ID) (Memory, bool) {
	if v, ok := m.graph.Find(int32(id)); ok {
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

func (m *Mind) kindAt(v graph.Vertex) string { return m.model.classes[m.records[v].class].kind }

func (m *Mind) memoryAt(v graph.Vertex) Memory {
	r := &m.records[v]
	return Memory{
		Thing:   Thing{ID: m.idAt(v), Class: r.class, Place: r.place, X: r.x, Y: r.y, Own: r.own},
		Opinion: r.mood(), Source: r.source, Swayed: r.swayed,
		Visited: r.visited, Lost: r.lost, Actor: r.actor, With: r.with,
	}
}

// record is valid until the next memory is made.
func (m *Mind) record(id ID) *record {
	if v, ok := m.graph.Find(int32(id)); ok {
		return &m.records[v]
	}
	return nil
}

// memorise is the only place where a memory is made. It leaves a known one as it is.
func (m *Mind) memorise(t Thing, why Cause) (v graph.Vertex, isNew bool) {
	if v, known := m.graph.Find(int32(t.ID)); known {
		return v, false
	}
	v = m.graph.Add(int32(t.ID))
	if int(v) == len(m.records) {
		m.records = append(m.records, record{})
		if v%64 == 0 {
			m.tested = append(m.tested, 0)
		}
	}
	why.Time = m.Clock
	m.records[v] = record{opinion: calm, source: why}
	m.records[v].update(t)
	m.learned.add(t.ID)
	return v, true
}

func (r *record) update(t Thing) {
	r.class, r.place, r.x, r.y, r.own, r.lost = t.Class, t.Place, t.X, t.Y, t.Own, false
}

// associate joins two memories unless they are joined already.
func (m *Mind) associate(a, b graph.Vertex, lasting bool) {
	switch settings := &m.model.settings; {
	case lasting && settings.Pin:
		m.graph.Pin(a, b)
	case m.graph.Connected(a, b):
	case m.kindAt(a) == EventType || m.kindAt(b) == EventType:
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
	here, ok := m.graph.Find(int32(m.here))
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
