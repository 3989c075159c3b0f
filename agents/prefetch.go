package agents

import (
	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/prefetch"
)

// When there are thousands of minds, each has left the CPU's cache by the time that it is called
// again, and most of the call goes to waiting for memory. The functions here read ahead what a call
// will need, one stage at a time for all of its IDs, so that those waits overlap. They change nothing.

// prefetchList holds the IDs that a call is about to look up. Any that do not fit are left out.
type prefetchList struct {
	keys [maxInView + 1]int32
	n    int
}

func (w *prefetchList) add(ids ...ID) {
	for _, id := range ids {
		if id != 0 && w.n < len(w.keys) {
			w.keys[w.n] = int32(id)
			w.n++
		}
	}
}

// prefetch reads the memories of some IDs, and of the current place.
func (m *Mind) prefetch(w *prefetchList) {
	if m.graph.Slots() == 0 {
		return
	}
	w.add(m.here)
	// One field from each cache line of the Mind itself.
	sum := int(m.moved[1].why.Way) + int(m.moved[3].why.Way) + int(m.learned[0]) + m.doing.Rule
	if len(m.inView) > 0 {
		sum += int(m.inView[0])
	}
	m.graph.PrefetchKeys(w.keys[:w.n])
	var guesses [len(w.keys)]graph.Vertex
	vertices := guesses[:w.n]
	for i := range vertices {
		vertices[i] = m.graph.Guess(w.keys[i])
	}
	for _, v := range vertices {
		sum += int(m.graph.Key(v)) + int(m.records.class(v))
	}
	for _, v := range vertices {
		if p := m.records.at(v); len(p) > 0 {
			sum += int(p[0])
		}
	}
	m.graph.PrefetchLinks(vertices)
	prefetch.Done(sum)
}

func (m *Mind) prefetchThings(things []Thing) {
	var w prefetchList
	for i := range things {
		w.add(things[i].ID)
	}
	m.prefetch(&w)
}

func (m *Mind) prefetchDeed(deed *Deed) {
	var w prefetchList
	w.add(deed.ID, deed.Actor.ID, deed.Actor.Place)
	for i := range deed.With {
		w.add(deed.With[i].ID)
	}
	m.prefetch(&w)
}

func (m *Mind) prefetchWalks(choice *Choice) {
	var w prefetchList
	for slot := range choice.walks {
		w.add(choice.Walk(slot)...)
	}
	m.prefetch(&w)
}

func (m *Mind) prefetchParticipants(deed ID) {
	var w prefetchList
	w.add(deed, m.self)
	w.add(m.doing.With[:]...)
	m.prefetch(&w)
}

func (m *Mind) prefetchStory(story []Memory, teller ID) {
	var w prefetchList
	w.add(teller)
	for i := range story {
		w.add(story[i].ID)
	}
	m.prefetch(&w)
}

// mostPrefetchedWhole is the largest graph that is worth prefetching whole. A recall touches too little of a larger one.
const mostPrefetchedWhole = 1000

// prefetchForWalks reads the whole graph and the classes.
func (m *Mind) prefetchForWalks() {
	if m.graph.Slots() > mostPrefetchedWhole {
		return
	}
	sum := 0
	for v := 0; v < len(m.records.slots); v += 8 { // a cache line
		sum += int(m.records.slots[v].class)
	}
	m.graph.PrefetchAll()
	prefetch.Done(sum)
}
