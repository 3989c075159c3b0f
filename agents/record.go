package agents

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// record is a Memory without its ID. A mind keeps it packed, in about 20 bytes.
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

func (r *record) update(t Thing) {
	r.class, r.place, r.x, r.y, r.own, r.lost = t.Class, t.Place, t.X, t.Y, t.Own, false
}

// packed is a record but for its class. What a look or a recall reads comes first:
//
//	flags     1 byte
//	x, y      2 bytes each
//	opinion   4 bytes for each axis that is not neutral
//	place     a varint
//	history   a varint with a bit for each number that is not zero, then a varint for each of those
type packed []byte

// The flags. The four bits below them tell which axes are not neutral.
const (
	ownFlag = 1 << (4 + iota)
	visitedFlag
	lostFlag
	swayedFlag

	axisFlags = ownFlag - 1
)

const (
	xAt, yAt, opinionAt = 1, 3, 5
	longestPacked       = opinionAt + 4*4 + (2+len(history{}))*binary.MaxVarintLen32
)

// history is the rest of a record, as numbers that are mostly zero: the actor is
// given by how it differs from the source's Who, and swayed from the source.
// The seven commonest come first, to have their bits in one byte.
type history [17]int32

func (r *record) history() history {
	s, w := &r.source, &r.swayed
	if *w == (Cause{}) {
		w = s
	}
	return history{
		int32(s.Way), s.Time, int32(s.Who), s.Rule, int32(r.with), int32(r.actor ^ s.Who), int32(r.sway),
		int32(w.Way ^ s.Way), w.Time ^ s.Time, int32(w.Who ^ s.Who), w.Rule ^ s.Rule, w.Site ^ s.Site,
		s.Site, int32(s.Hops), int32(w.Hops ^ s.Hops), when[int32](s.Failed, 1), when[int32](w.Failed != s.Failed, 1),
	}
}

func (r *record) setHistory(h *history, swayed bool) {
	s := &r.source
	s.Way, s.Time, s.Who, s.Rule, s.Site, s.Hops, s.Failed = Way(h[0]), h[1], ID(h[2]), h[3], h[12], uint8(h[13]), h[15] != 0
	r.with, r.actor, r.sway = ID(h[4]), ID(h[5])^s.Who, uint8(h[6])
	if w := &r.swayed; swayed {
		w.Way, w.Time, w.Who, w.Rule = Way(h[7])^s.Way, h[8]^s.Time, ID(h[9])^s.Who, h[10]^s.Rule
		w.Site, w.Hops, w.Failed = h[11]^s.Site, uint8(h[14])^s.Hops, h[16] != h[15]
	}
}

func when[T byte | int32 | int](set bool, value T) T {
	if set {
		return value
	}
	return 0
}

// pack fills an empty buffer.
func (r *record) pack(p packed) packed {
	p = p[:opinionAt]
	p[0] = when[byte](r.own, ownFlag) | when[byte](r.visited, visitedFlag) | when[byte](r.lost, lostFlag) |
		when[byte](r.swayed != Cause{}, swayedFlag)
	p.setPosition(r.x, r.y)
	for axis, x := range r.opinion {
		if x != neutral {
			p[0] |= 1 << axis
			p = binary.LittleEndian.AppendUint32(p, math.Float32bits(x))
		}
	}
	p = binary.AppendVarint(p, int64(r.place))
	h, given := r.history(), uint64(0)
	for i, n := range &h {
		given |= uint64(when[byte](n != 0, 1)) << i
	}
	for p = binary.AppendUvarint(p, given); given != 0; given &= given - 1 {
		p = binary.AppendVarint(p, int64(h[bits.TrailingZeros64(given)]))
	}
	return p
}

func (p packed) unpack(class Class) (r record) {
	r.class, r.opinion, r.own, r.visited, r.lost = class, p.opinion(), p.has(ownFlag), p.has(visitedFlag), p.has(lostFlag)
	r.x, r.y = p.position()
	place, at := p.number(p.placeAt())
	r.place = ID(signed(place))
	var h history
	given, at := p.number(at)
	for ; given != 0; given &= given - 1 {
		var n uint32
		n, at = p.number(at)
		h[bits.TrailingZeros32(given)] = signed(n)
	}
	r.setHistory(&h, p.has(swayedFlag))
	return r
}

// number reads a varint, and tells where the next starts. Unlike binary.Uvarint, it trusts the bytes.
func (p packed) number(at int) (n uint32, next int) {
	for shift := 0; ; shift, at = shift+7, at+1 {
		n |= uint32(p[at]&0x7f) << (shift & 31)
		if p[at] < 0x80 {
			return n, at + 1
		}
	}
}

func signed(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }

// has reports whether any of some flags is set.
func (p packed) has(flags byte) bool { return p[0]&flags != 0 }

func (p packed) position() (x, y int16) {
	return int16(binary.LittleEndian.Uint16(p[xAt:])), int16(binary.LittleEndian.Uint16(p[yAt:]))
}

func (p packed) setPosition(x, y int16) {
	binary.LittleEndian.PutUint16(p[xAt:], uint16(x))
	binary.LittleEndian.PutUint16(p[yAt:], uint16(y))
}

func (p packed) opinion() [4]float32 {
	opinion, at := calm, opinionAt
	for axes := p[0] & axisFlags; axes != 0; axes, at = axes&(axes-1), at+4 {
		opinion[bits.TrailingZeros8(axes)] = math.Float32frombits(binary.LittleEndian.Uint32(p[at:]))
	}
	return opinion
}

func (p packed) mood() Mood {
	o := p.opinion()
	return Mood{float64(o[0]), float64(o[1]), float64(o[2]), float64(o[3])}
}

// strength is the level of the opinion's strongest emotion.
func (p packed) strength() float64 {
	level := neutral
	for at := opinionAt; at < p.placeAt(); at += 4 {
		x := float64(math.Float32frombits(binary.LittleEndian.Uint32(p[at:])))
		level = max(level, x, 1-x)
	}
	return level
}

func (p packed) placeAt() int { return opinionAt + 4*bits.OnesCount8(p[0]&axisFlags) }

func (p packed) place() ID {
	n, _ := p.number(p.placeAt())
	return ID(signed(n))
}
