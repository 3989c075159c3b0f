package agents

import (
	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/prefetch"
)

// Among thousands of minds, one is out of the cache at every call, and most of
// its time goes to waiting for memory. Fetching what a call will need one step
// at a time for all its IDs makes those waits overlap. It changes nothing.

// wanted lists the IDs that a call is about to look up, or the first of them.
type wanted struct {
	keys [maxInView + 1]int32
	n    int
}

func (w *wanted) add(ids ...ID) {
	for _, id := range ids {
		if id != 0 && w.n < len(w.keys) {
			w.keys[w.n] = int32(id)
			w.n++
		}
	}
}

// fetch fetches the memories of some IDs, and of the current place.
func (m *Mind) fetch(w *wanted) {
	if m.graph.Slots() == 0 {
		return
	}
	w.add(m.here)
	// These stand for the cache lines of the Mind itself.
	sum := int(m.moved[1].why.Way) + int(m.moved[3].why.Way) + int(m.learned[0]) + m.doing.Rule
	if len(m.inView) > 0 {
		sum += int(m.inView[0])
	}
	m.graph.FetchKeys(w.keys[:w.n])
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
	m.graph.FetchLinks(vertices)
	prefetch.Done(sum)
}

func (m *Mind) fetchThings(things []Thing) {
	var w wanted
	for i := range things {
		w.add(things[i].ID)
	}
	m.fetch(&w)
}

func (m *Mind) fetchDeed(deed *Deed) {
	var w wanted
	w.add(deed.ID, deed.Actor.ID, deed.Actor.Place)
	for i := range deed.With {
		w.add(deed.With[i].ID)
	}
	m.fetch(&w)
}

func (m *Mind) fetchWalks(choice *Choice) {
	var w wanted
	for slot := range choice.walks {
		w.add(choice.Walk(slot)...)
	}
	m.fetch(&w)
}

func (m *Mind) fetchParticipants(deed ID) {
	var w wanted
	w.add(deed, m.self)
	w.add(m.doing.With[:]...)
	m.fetch(&w)
}

func (m *Mind) fetchStory(story []Memory, teller ID) {
	var w wanted
	w.add(teller)
	for i := range story {
		w.add(story[i].ID)
	}
	m.fetch(&w)
}

// mostFetchedWhole is the most memories of which one recall is likely to pass most cache lines.
const mostFetchedWhole = 1000

// fetchForWalks fetches the graph and the classes.
func (m *Mind) fetchForWalks() {
	if m.graph.Slots() > mostFetchedWhole {
		return
	}
	sum := 0
	for v := 0; v < len(m.records.slots); v += 8 { // a cache line
		sum += int(m.records.slots[v].class)
	}
	m.graph.FetchAll()
	prefetch.Done(sum)
}
