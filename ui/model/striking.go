package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// Striking is a memory worth a look.
type Striking struct {
	view.Vertex
	Knowers int
	score   float64
}

// MostStriking returns the selected agent's memories that are most strongly felt and most widely known in their block.
func (s *State) MostStriking(limit int) []Striking {
	// Finding who knows a memory searches everyone, so do it only for the most strongly felt.
	const asked, leastFelt = 60, 0.02
	var found []Striking
	for _, v := range s.Memory.Vertices {
		score := max(palette.Intensity(v.Opinion), leastFelt)
		if v.Kind != view.KindEvent {
			score /= 4
		}
		found = append(found, Striking{Vertex: v, score: score})
	}
	byScore := func(a, b Striking) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.Since, a.Since)) }
	slices.SortStableFunc(found, byScore)
	found = found[:min(len(found), asked)]
	var knowers []view.Knower
	for i := range found {
		if s.Repeated() {
			knowers = s.Session.KnowersOf(s.Block(), found[i].Name, knowers[:0])
		} else {
			knowers = s.Session.Knowers(found[i].Name, knowers[:0])
		}
		found[i].Knowers = len(knowers)
		found[i].score *= math.Sqrt(float64(len(knowers))) * float64(1+Told(knowers))
	}
	slices.SortStableFunc(found, byScore)
	// Of memories with the same description, keep only the first.
	worded := map[string]bool{}
	found = slices.DeleteFunc(found, func(m Striking) bool {
		repeated := worded[m.Detail]
		worded[m.Detail] = true
		return repeated
	})
	return found[:min(len(found), limit)]
}
