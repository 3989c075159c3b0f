package agents

import (
	"math"

	"github.com/limbic/limbic/internal/base/decision"
)

// Host answers a mind's questions about the world while it decides.
type Host interface {
	// Allows reports whether the mind may choose a rule now.
	Allows(rule int) bool
	// Offers reports whether a candidate can be the next participant of a rule,
	// after those found so far, and how many seconds of walking away it is. The
	// slice is valid only during the call.
	Offers(rule int, found []ID, candidate Thing) (seconds float64, ok bool)
}

// Choice is a rule with its participants. It is only a proposal until [Mind.Begin].
type Choice struct {
	// Rule is an index into the rules given to NewModel.
	Rule int
	// With holds the participants, in the rule's order.
	With  [MaxParticipants]ID
	walks [MaxParticipants]walk
}

// Walk gives the chain of memories that led to With[slot], ending with it. It is
// empty for a participant that the host filled in.
func (c *Choice) Walk(slot int) []ID { return c.walks[slot].list() }

// Decide draws a rule that suits the mood and recalls its participants, drawing
// again while one is missing. When no rule is possible it reports false, and the
// Rule is -1. A nil host allows and offers everything. Only a model's first
// calls allocate, and the first after a new Class.
func (m *Mind) Decide(host Host) (Choice, bool) {
	s := m.newSearch(host)
	defer s.release()
	rules, notes := m.model.rules, s.notes
	if len(s.scores) != len(rules) {
		s.scores, s.weights = make([]float64, len(rules)), make([]float64, len(rules))
	}
	for i := range rules {
		s.scores[i] = dropped
		if host == nil || host.Allows(i) {
			s.scores[i] = rules[i].scored.score(m.mood)
		}
	}
	for {
		s.weigh()
		if notes != nil {
			notes.Weighed(s.weights)
		}
		rule := m.random.Weighted(s.weights)
		if rule < 0 {
			return Choice{Rule: -1}, false
		}
		choice := Choice{Rule: rule}
		missing := s.recall(&choice)
		if missing < 0 {
			return choice, true
		}
		s.scores[rule] = dropped
	}
}

// notesFor gives the notes that the host wants filled in, or nil.
func notesFor(host Host) *decision.Notes {
	if asker, asks := host.(decision.Asker); asks {
		return asker.Notes()
	}
	return nil
}

// dropped is the score of a rule that is out of the draw.
const dropped = math.MaxFloat64

// weigh turns the scores into the weights of the draw.
func (s *search) weigh() {
	m := s.mind
	settings, n := &m.model.settings, len(s.scores)
	best := dropped
	for _, score := range s.scores {
		best = min(best, score)
	}
	weight := func(i int) float64 {
		w := 1 - s.scores[i]
		if settings.Temperature > 0 {
			w = expNegative((s.scores[i] - best) / settings.Temperature)
		}
		if s.judge != nil {
			w = float64(w * s.judge.Importance(i))
		}
		// Even the worst fit is drawn when it is all that is left.
		return max(float64(w*m.model.rules[i].importance()), math.SmallestNonzeroFloat32)
	}
	clear(s.weights)
	if settings.Shortlist == 0 || settings.Shortlist >= n {
		for i, score := range s.scores {
			if score != dropped {
				s.weights[i] = weight(i)
			}
		}
		return
	}
	for range settings.Shortlist {
		next := s.bestUnlisted()
		if next >= 0 {
			s.weights[next] = weight(next)
		}
	}
}

// bestUnlisted gives the best rule that has no weight yet, or -1. A tie is drawn evenly.
func (s *search) bestUnlisted() int {
	best, tied := -1, 0
	for i, score := range s.scores {
		switch {
		case s.weights[i] != 0 || score == dropped:
		case best < 0 || score < s.scores[best]:
			best, tied = i, 1
		case score == s.scores[best]:
			tied++
			draw := s.mind.random.Below(tied)
			if draw == 0 {
				best = i
			}
		}
	}
	return best
}

// expNegative is exp(-x) for x ≥ 0. math.Exp differs in its last bit between CPUs.
func expNegative(x float64) float64 {
	if x > 700 {
		return 0
	}
	// exp(-x) = 2^-halvings × exp(-rest), and rest is small enough for a short Taylor series.
	halvings := int(x / math.Ln2)
	rest := x - float64(float64(halvings)*math.Ln2)
	sum := 1.0
	for k := 14.0; k >= 1; k-- {
		sum = 1 - float64(sum*rest)/k
	}
	return math.Ldexp(sum, -halvings)
}
