package agents

import "github.com/limbic/limbic/internal/base/codec"

// deed covers what only the record of a deed or an event has.
func (s *serializer) deed(r *record) {
	age, others := r.age(), r.others()
	isUnusual := others > 0 || r.stale > 0
	codec.Int(s.Coder, &age)
	s.Bools(&r.anonymous, &isUnusual)
	if s.Reading {
		r.setAge(age)
	}
	if isUnusual {
		codec.Int(s.Coder, &r.stale)
		codec.Within(s.Coder, &others, 0, MaxParticipants)
		for slot := range others {
			s.ids(&r.with[1+slot])
		}
	}
}

func (b *beliefs) serialize(s *serializer) {
	backing := func(b *support) {
		s.ids(&b.deed, &b.witness)
		s.Float32(&b.weight)
		s.Need(b.weight >= 0 && b.weight <= 1, "a certainty is not from 0 to 1")
	}
	codec.List(s.Coder, &b.supports, backing)
	codec.List(s.Coder, &b.rivals, func(r *rival) {
		s.ids(&r.deed)
		stored := record{opinion: neutralOpinion, source: r.source}
		stored.setVersion(&r.version)
		s.record(&stored)
		if s.Reading {
			r.testimony = stored.testimony()
		}
		codec.List(s.Coder, &r.supports, backing)
	})
	codec.List(s.Coder, &b.blames, func(b *blame) {
		s.ids(&b.deed, &b.who)
		codec.Within(s.Coder, &b.axis, 0, len(Mood{}))
		s.Float32(&b.before)
		s.Float32(&b.by)
		s.Need(b.before >= 0 && b.before <= 1 && b.by >= -1e6 && b.by <= 1e6, "an opinion is not from 0 to 1")
	})
	codec.List(s.Coder, &b.knowers, func(k *knower) {
		s.ids(&k.deed, &k.who)
		codec.Int(s.Coder, &k.since)
		s.Bools(&k.toldIt)
	})
	codec.List(s.Coder, &b.plans, func(id *int32) { s.ids((*ID)(id)) })
}
