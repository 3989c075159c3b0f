package agents

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func anyRecord(t *rapid.T) record {
	number := func() int32 {
		return rapid.OneOf(rapid.Int32(), rapid.SampledFrom([]int32{0, 1, math.MinInt32, math.MaxInt32})).Draw(t, "number")
	}
	set := func() bool { return rapid.Bool().Draw(t, "flag") }
	cause := func() Cause {
		return Cause{Way(number()), uint8(number()), set(), ID(number()), number(), number(), number()}
	}
	r := record{
		opinion: neutralOpinion, source: cause(), class: Class(number()), place: ID(number()), actor: ID(number()),
		time: number(), stale: uint8(number()), anonymous: set(),
		x: int16(number()), y: int16(number()), sway: uint8(number()), own: set(), visited: set(), lost: set(),
	}
	for slot := range rapid.IntRange(0, MaxParticipants).Draw(t, "participants") {
		r.with[slot] = ID(number())
	}
	r.swayed = rapid.SampledFrom([]Cause{{}, r.source, cause()}).Draw(t, "swayed")
	for axis := range r.opinion {
		if set() {
			r.opinion[axis] = rapid.Float32Range(0, 1).Draw(t, "opinion")
		}
	}
	return r
}

func TestPackingARecordLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyRecord(t)
		p := r.pack(make(packed, 0, longestPacked))
		if again := p.unpack(r.class); again != r || len(p) > longestPacked {
			t.Fatalf("%+v takes %d bytes, and comes back as %+v", r, len(p), again)
		}
		if p.place() != r.place || p.mood() != r.mood() || p.strength() != r.mood().Strongest().Value {
			t.Fatalf("%+v reads as place %d, opinion %v and strength %v", r, p.place(), p.mood(), p.strength())
		}
	})
}

func TestRecordsSurviveMovingAndForgetting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var m Mind
		want := map[ID]record{}
		for range 100 {
			id := ID(rapid.IntRange(1, 12).Draw(t, "id"))
			v, _, _ := m.openRecord(Thing{ID: id}, Cause{})
			r := anyRecord(t)
			m.records.put(v, &r, &m.graph)
			want[id] = r
			if rapid.IntRange(0, 3).Draw(t, "forget") == 0 {
				m.graph.DropIfAlone(v)
				delete(want, id)
			}
			for id, r := range want {
				if v, ok := m.vertexOf(id); !ok || m.records.get(v) != r || m.records.slots[v].hasOpinion() != (r.opinion != neutralOpinion) {
					t.Fatalf("%d is %+v, want %+v", id, m.records.get(v), r)
				}
			}
		}
	})
}
