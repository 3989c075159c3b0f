package stories

import (
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/engine/state"
)

// Serialize implements state.Component. An edit of a story's steps drops its matches, and keeps what has finished.
func (s *Sifter) Serialize(ar *state.Archive) {
	if len(s.patterns) == 0 && s.serial == 0 && !ar.Reading {
		return
	}
	ar.Section("stories", 1, func() {
		codec.Int(ar.Coder, &s.serial)
		codec.Int(ar.Coder, &s.sweepAt)
		moments := momentTable{ar, map[int]*Moment{}}
		codec.List(ar.Coder, &s.Finished, func(story *Story) {
			ar.Texts(&story.Name, &story.Headline)
			serializeCast(ar, &story.Cast)
			moments.serialize(&story.Moments)
		})
		unchanged := s.serializePatterns(ar)
		s.serializeMatches(ar, moments, unchanged)
		s.serializeUses(ar, unchanged)
	})
}

// edited stands for a pattern that an edit has changed or removed.
const edited = -1

// serializePatterns gives, for each pattern as it was written, its index here.
func (s *Sifter) serializePatterns(ar *state.Archive) (unchanged []int) {
	for i := range ar.Count(len(s.patterns)) {
		var fingerprint string
		var count int32
		if !ar.Reading {
			fingerprint, count = s.patterns[i].Fingerprint, s.counts[i]
		}
		known := ar.Named("story", &i, len(s.patterns), func(i int) string { return s.patterns[i].Name })
		ar.Texts(&fingerprint)
		codec.Int(ar.Coder, &count)
		if known {
			s.counts[i] = count
		}
		if !known || fingerprint != s.patterns[i].Fingerprint {
			i = edited
		}
		unchanged = append(unchanged, i)
	}
	return unchanged
}

// serializePattern lists the index of a pattern, and reports whether what refers to it is to be taken in.
func serializePattern(ar *state.Archive, pattern *int, unchanged []int) bool {
	codec.Within(ar.Coder, pattern, 0, len(unchanged))
	if !ar.Filling() {
		return false
	}
	*pattern = unchanged[*pattern]
	return *pattern != edited
}

func (s *Sifter) serializeMatches(ar *state.Archive, moments momentTable, unchanged []int) {
	all := inOrder(nil, s.open.all)
	codec.List(ar.Coder, &all, func(held **Match) {
		if ar.Reading {
			*held = &Match{}
		}
		m := *held
		wanted := serializePattern(ar, &m.Pattern, unchanged)
		serializeCast(ar, &m.Cast)
		moments.serialize(&m.Moments)
		codec.Int(ar.Coder, &m.serial)
		codec.Int(ar.Coder, &m.block)
		if wanted && ar.Filling() && ar.Need(len(m.Moments) < len(s.patterns[m.Pattern].Steps), "a story is past its end") {
			s.open.add(m)
		}
	})
}

func (s *Sifter) serializeUses(ar *state.Archive, unchanged []int) {
	spent := s.spent
	codec.List(ar.Coder, &spent, func(u *use) {
		wanted := serializePattern(ar, &u.pattern, unchanged)
		serializeCast(ar, &u.people)
		codec.Int(ar.Coder, &u.moment)
		if wanted {
			slices.Sort(u.people[:]) // an edit may have numbered them afresh
			s.spend(*u)
		}
	})
}

func serializeCast(ar *state.Archive, cast *Cast) {
	for slot := range cast {
		ar.IDs(&cast[slot])
	}
}

// momentTable lists each moment in full only the first time.
type momentTable struct {
	*state.Archive
	met map[int]*Moment
}

func (t momentTable) serialize(moments *[]*Moment) {
	codec.List(t.Coder, moments, func(moment **Moment) {
		if t.Reading {
			*moment = &Moment{}
		}
		codec.Int(t.Coder, &(*moment).Serial)
		if met := t.met[(*moment).Serial]; met != nil {
			*moment = met
			return
		}
		t.met[(*moment).Serial] = *moment
		(*moment).Serialize(t.Coder)
	})
	t.Need(len(*moments) > 0, "a story has no steps")
}
