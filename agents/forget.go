package agents

import "slices"

// Forget makes the mind forget one thing, person or deed at once, and reports whether it has. What that did to its
// mood and to other opinions stays, and so do the other memories. It also undoes [Mind.Keep].
// A mind does not forget where it is, nor a participant of its running rule.
func (m *Mind) Forget(id ID) bool {
	v, known := m.vertexOf(id)
	here, knowsWhere := m.vertexOf(m.here)
	if held := m.heldKeys(); !known || slices.Contains(held[:], int32(id)) {
		return false
	}
	m.Keep(id, false)
	neighbours := m.graph.Isolate(v)
	m.graph.DropIfAlone(v)
	// A memory with no association is no memory, so what hung on this one alone now hangs on the current place.
	for _, other := range neighbours {
		switch {
		case !knowsWhere:
			m.graph.DropIfAlone(other)
		case other != here && m.graph.Alone(other):
			m.associate(here, other, false)
		}
	}
	m.settle()
	m.dropForgotten()
	return true
}
