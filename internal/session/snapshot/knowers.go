package snapshot

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Knowers implements view.Session.
func (v Reader) Knowers(name string, into []view.Knower) []view.Knower {
	return v.knowersAmong(v.World.Actors, name, into)
}

// KnowersOf implements view.Session.
func (v Reader) KnowersOf(block int, name string, into []view.Knower) []view.Knower {
	return v.knowersAmong(v.actorsOf(block), name, into)
}

func (v Reader) knowersAmong(actors []*state.Actor, name string, into []view.Knower) []view.Knower {
	w, id, start := v.World, v.Find(name), len(into)
	versions := v.versionsOf(id)
	for _, a := range actors {
		memory, known := w.Peek(a).Memory(id)
		if !known {
			continue
		}
		why := memory.Source
		knower := view.Knower{
			Agent: view.ID(a.ID), Who: v.label(a.ID), Way: state.WayWord(why.Way),
			Hops: int(why.Hops), Since: state.Time(why.Time), Opinion: memory.Opinion,
		}
		if (why.Way == agents.Heard || why.Way == agents.Read) && why.Who > 0 {
			knower.From, knower.Teller = view.ID(why.Who), v.label(why.Who)
		}
		if versions != nil {
			knower.Version = versions.find(memory.Version()).VersionKey
		}
		if w.Blocks.Count > 0 {
			knower.At, knower.TellerAt = v.whereIs(a.ID), v.whereIs(state.ID(knower.From))
		}
		into = append(into, knower)
	}
	slices.SortStableFunc(into[start:], func(a, b view.Knower) int { return cmp.Compare(a.Since, b.Since) })
	return into
}
