package agents

import (
	"unsafe"

	"github.com/limbic/limbic/agents/internal/graph"
)

// BeliefBytes is what a mind spends on beliefs: its lists with their spare room, and what its records take for
// a deed's time, further participants, staleness and anonymity.
func (m *Mind) BeliefBytes() int {
	b := &m.beliefs
	total := int(unsafe.Sizeof(*b)) + bytesOf(b.supports) + bytesOf(b.rivals) + bytesOf(b.blames) + bytesOf(b.knowers) + bytesOf(b.plans)
	for _, r := range b.rivals[:cap(b.rivals)] {
		total += bytesOf(r.supports)
	}
	for v := range graph.Vertex(m.graph.Slots()) {
		if m.graph.Key(v) == 0 {
			continue
		}
		bare := m.records.get(v)
		bare.time, bare.stale, bare.anonymous = 0, 0, false
		clear(bare.with[1:])
		total += len(m.records.at(v)) - len(bare.pack(make(packed, 0, longestPacked)))
	}
	return total
}

func bytesOf[T support | rival | blame | knower | int32](list []T) int {
	var item T
	return cap(list) * int(unsafe.Sizeof(item))
}

// Slots is how many memories a mind has room for.
func (m *Mind) Slots() int { return max(m.graph.Slots(), len(m.records.slots)) }
