package inspect

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/view"
)

// Knowers implements view.Session.
func (v Inspector) Knowers(name string, into []view.Knower) []view.Knower {
	s, id, start := v.Stage, v.Find(name), len(into)
	for i := range s.Actors {
		a := &s.Actors[i]
		memory, known := s.Peek(a).Memory(id)
		if !known {
			continue
		}
		why := memory.Source
		knower := view.Knower{
			Agent: view.ID(a.ID), Who: v.label(a.ID), Way: stage.WayWord(why.Way),
			Hops: int(why.Hops), Since: stage.Time(why.Time), Opinion: memory.Opinion,
		}
		if (why.Way == agents.Heard || why.Way == agents.Read) && why.Who > 0 {
			knower.From, knower.Teller = view.ID(why.Who), v.label(why.Who)
		}
		into = append(into, knower)
	}
	slices.SortStableFunc(into[start:], func(a, b view.Knower) int { return cmp.Compare(a.Since, b.Since) })
	return into
}
