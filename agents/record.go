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
	actor              ID
	with               [MaxParticipants]ID
	time               int32 // of a deed or event, or zero
	stale              uint8 // how many listeners knew of it already
	anonymous          bool
	x, y               int16
	sway               uint8 // how much of the opinion is owed to swayed, in 510ths
	own, visited, lost bool
}

var neutralOpinion = [4]float32{neutral, neutral, neutral, neutral}

func (r *record) mood() Mood {
	return Mood{float64(r.opinion[0]), float64(r.opinion[1]), float64(r.opinion[2]), float64(r.opinion[3])}
}

func (r *record) update(t Thing) {
	r.class, r.own = t.Class, t.Own
	r.place, r.x, r.y = t.Place, t.X, t.Y
	r.lost = false
}

// packed is a record without its class, as bytes. What Look and Recall need comes first:
//
//	flags     1 byte
//	x, y      2 bytes each
//	opinion   4 bytes for each axis that is not neutral
//	place     a varint
//	history   a varint with a bit for each number that is not zero, then a varint for each of those
//	others    a varint for each participant after the first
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
	longestPacked       = opinionAt + 4*4 + (1+len(history{})+MaxParticipants)*binary.MaxVarintLen32
)

// history is the rest of a record, as numbers that are mostly zero and so take no space. The actor is
// stored XORed with the source's Who, and the fields of swayed with those of source, since they are
// often the same.
type history [historyLength]int32

// The indexes of a history. The seven commonest come first, so that their bits fit in one byte of a varint.
const (
	sourceWay = iota
	sourceTime
	sourceWho
	sourceRule
	deedWith
	deedActor
	swayAmount
	deedAge
	swayedWay
	swayedTime
	swayedWho
	swayedRule
	swayedSite
	sourceSite
	sourceHops
	swayedHops
	sourceFailed
	swayedFailed
	deedOthers
	deedStale
	deedAnonymous
	historyLength
)

func (r *record) history() history {
	s, w := &r.source, &r.swayed
	if *w == (Cause{}) {
		w = s
	}
	return history{
		sourceWay: int32(s.Way), swayedWay: int32(w.Way ^ s.Way),
		sourceTime: s.Time, swayedTime: w.Time ^ s.Time,
		sourceWho: int32(s.Who), swayedWho: int32(w.Who ^ s.Who),
		sourceRule: s.Rule, swayedRule: w.Rule ^ s.Rule,
		sourceSite: s.Site, swayedSite: w.Site ^ s.Site,
		sourceHops: int32(s.Hops), swayedHops: int32(w.Hops ^ s.Hops),
		sourceFailed: valueIf[int32](s.Failed, 1), swayedFailed: valueIf[int32](w.Failed != s.Failed, 1),
		deedWith: int32(r.with[0]), deedActor: int32(r.actor ^ s.Who), swayAmount: int32(r.sway),
		deedAge: r.age(), deedOthers: int32(r.others()), deedStale: int32(r.stale), deedAnonymous: valueIf[int32](r.anonymous, 1),
	}
}

// age is 1 + how long after its time a deed was learnt of, which makes it small. What has no time trades places with zero.
func (r *record) age() int32 {
	return swap(r.source.Time-r.time+1, r.source.Time+1, 0)
}

func (r *record) setAge(age int32) {
	r.time = r.source.Time + 1 - swap(age, r.source.Time+1, 0)
}

// swap gives b for a, a for b, and anything else as it is.
func swap(n, a, b int32) int32 {
	switch n {
	case a:
		return b
	case b:
		return a
	}
	return n
}

// others counts the participants after the first, up to the last that is known.
func (r *record) others() int {
	n := len(r.with) - 1
	for n > 0 && r.with[n] == 0 {
		n--
	}
	return n
}

func (r *record) setHistory(h *history, swayed bool) {
	s := &r.source
	s.Way = Way(h[sourceWay])
	s.Time = h[sourceTime]
	s.Who = ID(h[sourceWho])
	s.Rule = h[sourceRule]
	s.Site = h[sourceSite]
	s.Hops = uint8(h[sourceHops])
	s.Failed = h[sourceFailed] != 0
	r.with[0] = ID(h[deedWith])
	r.stale, r.anonymous = uint8(h[deedStale]), h[deedAnonymous] != 0
	r.setAge(h[deedAge])
	r.actor = ID(h[deedActor]) ^ s.Who
	r.sway = uint8(h[swayAmount])
	if !swayed {
		return
	}
	w := &r.swayed
	w.Way = Way(h[swayedWay]) ^ s.Way
	w.Time = h[swayedTime] ^ s.Time
	w.Who = ID(h[swayedWho]) ^ s.Who
	w.Rule = h[swayedRule] ^ s.Rule
	w.Site = h[swayedSite] ^ s.Site
	w.Hops = uint8(h[swayedHops]) ^ s.Hops
	w.Failed = h[swayedFailed] != h[sourceFailed]
}

func valueIf[T byte | int32 | int](set bool, value T) T {
	if set {
		return value
	}
	return 0
}

// pack fills an empty buffer.
func (r *record) pack(p packed) packed {
	p = p[:opinionAt]
	p[0] = valueIf[byte](r.own, ownFlag) | valueIf[byte](r.visited, visitedFlag) | valueIf[byte](r.lost, lostFlag) |
		valueIf[byte](r.swayed != Cause{}, swayedFlag)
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
		given |= uint64(valueIf[byte](n != 0, 1)) << i
	}
	p = binary.AppendUvarint(p, given)
	for ; given != 0; given &= given - 1 {
		p = binary.AppendVarint(p, int64(h[bits.TrailingZeros64(given)]))
	}
	for _, id := range r.with[1:][:h[deedOthers]] {
		p = binary.AppendVarint(p, int64(id))
	}
	return p
}

func (p packed) unpack(class Class) (r record) {
	r.class = class
	r.opinion = p.opinion()
	r.own, r.visited, r.lost = p.has(ownFlag), p.has(visitedFlag), p.has(lostFlag)
	r.x, r.y = p.position()
	place, at := p.varint(p.placeAt())
	r.place = ID(unzigzag(place))
	var h history
	given, at := p.varint(at)
	for ; given != 0; given &= given - 1 {
		var n uint32
		n, at = p.varint(at)
		h[bits.TrailingZeros32(given)] = unzigzag(n)
	}
	for i := range h[deedOthers] {
		var n uint32
		n, at = p.varint(at)
		r.with[1+i] = ID(unzigzag(n))
	}
	r.setHistory(&h, p.has(swayedFlag))
	return r
}

// varint reads a varint, and tells where the next starts. Unlike binary.Uvarint, it does not check for bad data.
func (p packed) varint(at int) (n uint32, next int) {
	for shift := 0; ; shift, at = shift+7, at+1 {
		n |= uint32(p[at]&0x7f) << (shift & 31)
		if p[at] < 0x80 {
			return n, at + 1
		}
	}
}

func unzigzag(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }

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
	opinion, at := neutralOpinion, opinionAt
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
	n, _ := p.varint(p.placeAt())
	return ID(unzigzag(n))
}
