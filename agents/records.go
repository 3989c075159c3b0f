package agents

import (
	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/agents/internal/room"
)

// records holds the packed record of each vertex. One that outgrows its place
// moves to the end, and the gaps are closed when the end is reached.
type records struct {
	slots []recordSlot // by vertex
	bytes []byte
}

// recordSlot has the class apart, since searches read it and seldom the rest.
type recordSlot struct {
	class Class
	span  uint32 // 24 bits of where the record starts, stirsBit, and 7 bits of its length
}

const stirsBit = 1 << 7

// The longest record must have a length below stirsBit.
const _ = uint(stirsBit - 1 - longestPacked)

func spanOf(start int, p packed) uint32 {
	return uint32(start<<8|len(p)) | uint32(when[byte](p.has(axisFlags), stirsBit))
}

// stirs reports whether the opinion is other than neutral.
func (s recordSlot) stirs() bool { return s.span&stirsBit != 0 }

func (s recordSlot) in(bytes []byte) packed {
	start := s.span >> 8
	return bytes[start : start+s.span&(stirsBit-1)]
}

func (rs *records) class(v graph.Vertex) Class { return rs.slots[v].class }

// at is valid until the next put.
func (rs *records) at(v graph.Vertex) packed { return rs.slots[v].in(rs.bytes) }

func (rs *records) get(v graph.Vertex) record { return rs.at(v).unpack(rs.class(v)) }

// put sets the record of a vertex of g, which tells what is forgotten.
func (rs *records) put(v graph.Vertex, r *record, g *graph.Graph) {
	if int(v) == len(rs.slots) {
		rs.slots = room.Append(rs.slots, recordSlot{})
	}
	var buffer [longestPacked]byte
	p, slot := r.pack(buffer[:0]), &rs.slots[v]
	start := int(slot.span >> 8)
	if len(p) > len(rs.at(v)) {
		slot.span = 0
		if len(rs.bytes)+len(p) > cap(rs.bytes) {
			rs.repack(len(p), g)
		}
		start = len(rs.bytes)
		rs.bytes = rs.bytes[:start+len(p)]
	}
	copy(rs.bytes[start:], p)
	*slot = recordSlot{r.class, spanOf(start, p)}
}

var spareBytes room.Shelf[[]byte]

// fill gives each vertex of g the next record.
func (rs *records) fill(g *graph.Graph, next func() *record) {
	spare := spareBytes.Borrow()
	defer spareBytes.Return(spare)
	var buffer [longestPacked]byte
	all := (*spare)[:0]
	rs.slots = room.For(rs.slots, g.Slots())[:g.Slots()]
	for v := range graph.Vertex(g.Slots()) {
		if g.Key(v) != 0 {
			r := next()
			p := r.pack(buffer[:0])
			rs.slots[v], all = recordSlot{r.class, spanOf(len(all), p)}, append(all, p...)
		}
	}
	*spare, rs.bytes = all, append(room.For(rs.bytes, withMargin(len(all))), all...)
}

// withMargin keeps the next repack some way off.
func withMargin(bytes int) int { return bytes + bytes/16 }

// repack closes the gaps, drops what is forgotten, and leaves room for extra bytes.
func (rs *records) repack(extra int, g *graph.Graph) {
	spare := spareBytes.Borrow()
	defer spareBytes.Return(spare)
	kept := (*spare)[:0]
	for v := range rs.slots {
		if slot := &rs.slots[v]; slot.span == 0 || g.Key(graph.Vertex(v)) == 0 {
			slot.span = 0
		} else {
			p := slot.in(rs.bytes)
			slot.span, kept = spanOf(len(kept), p), append(kept, p...)
		}
	}
	*spare, rs.bytes = kept, append(room.For(rs.bytes[:0], withMargin(len(kept)+extra)), kept...)
}
