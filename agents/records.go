package agents

import (
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
	"github.com/limbic/limbic/agents/internal/graph"
)

// records holds the packed record of each vertex, in one slice of bytes. A record that grows
// is moved to the end, and the gaps that this leaves are closed when the slice is full.
type records struct {
	slots []recordSlot // by vertex
	bytes []byte
}

// recordSlot says where a record is. The class is kept here, because searches read it often and the rest seldom.
type recordSlot struct {
	class Class
	span  uint32 // 23 bits of where the record starts, opinionBit, and 8 bits of its length
}

const (
	opinionBit = 1 << 8
	startShift = 9
)

// The longest record must have a length below opinionBit.
const _ = uint(opinionBit - 1 - longestPacked)

func spanOf(start int, p packed) uint32 {
	return uint32(start<<startShift|len(p)) | uint32(valueIf[int32](p.has(axisFlags), opinionBit))
}

// hasOpinion reports whether the opinion is other than neutral.
func (s recordSlot) hasOpinion() bool { return s.span&opinionBit != 0 }

func (s recordSlot) in(bytes []byte) packed {
	start := s.span >> startShift
	return bytes[start : start+s.span&(opinionBit-1)]
}

func (rs *records) class(v graph.Vertex) Class { return rs.slots[v].class }

// at gives the bytes of a record, which are valid until the next put.
func (rs *records) at(v graph.Vertex) packed { return rs.slots[v].in(rs.bytes) }

func (rs *records) get(v graph.Vertex) record { return rs.at(v).unpack(rs.class(v)) }

// put sets the record of a vertex. It needs the graph to know which records it may drop.
func (rs *records) put(v graph.Vertex, r *record, g *graph.Graph) {
	if int(v) == len(rs.slots) {
		rs.slots = alloc.Append(rs.slots, recordSlot{})
	}
	var buffer [longestPacked]byte
	p, slot := r.pack(buffer[:0]), &rs.slots[v]
	start := int(slot.span >> startShift)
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

var spareBytes alloc.Pool[[]byte]

// fill calls next for the record of each vertex of g, in order.
func (rs *records) fill(g *graph.Graph, next func() *record) {
	spare := spareBytes.Get()
	defer spareBytes.Put(spare)
	var buffer [longestPacked]byte
	all := (*spare)[:0]
	rs.slots = alloc.Reserve(rs.slots, g.Slots())[:g.Slots()]
	for v := range graph.Vertex(g.Slots()) {
		if g.Key(v) != 0 {
			r := next()
			p := r.pack(buffer[:0])
			rs.slots[v] = recordSlot{r.class, spanOf(len(all), p)}
			all = append(all, p...)
		}
	}
	*spare = all
	rs.bytes = append(alloc.Reserve(rs.bytes, withMargin(len(all))), all...)
}

// withMargin adds some spare capacity, so that the next repack is not needed at once.
func withMargin(bytes int) int { return bytes + bytes/16 }

// repack closes the gaps, drops what is forgotten, and leaves room for extra bytes.
func (rs *records) repack(extra int, g *graph.Graph) {
	spare := spareBytes.Get()
	defer spareBytes.Put(spare)
	kept := (*spare)[:0]
	for v := range rs.slots {
		slot := &rs.slots[v]
		if slot.span == 0 || g.Key(graph.Vertex(v)) == 0 {
			slot.span = 0
			continue
		}
		p := slot.in(rs.bytes)
		slot.span = spanOf(len(kept), p)
		kept = append(kept, p...)
	}
	*spare = kept
	rs.bytes = append(alloc.Reserve(rs.bytes[:0], withMargin(len(kept)+extra)), kept...)
}

// compact keeps only the records of the vertices that a graph has, for when that is about to be compacted.
func (rs *records) compact(g *graph.Graph) {
	count, size := 0, 0
	for v, slot := range rs.slots {
		if g.Key(graph.Vertex(v)) != 0 {
			count, size = count+1, size+len(slot.in(rs.bytes))
		}
	}
	kept := records{slots: slices.Grow([]recordSlot(nil), count), bytes: slices.Grow([]byte(nil), withMargin(size))}
	for v, slot := range rs.slots {
		if g.Key(graph.Vertex(v)) != 0 {
			p := slot.in(rs.bytes)
			kept.slots = append(kept.slots, recordSlot{slot.class, spanOf(len(kept.bytes), p)})
			kept.bytes = append(kept.bytes, p...)
		}
	}
	*rs = kept
}
