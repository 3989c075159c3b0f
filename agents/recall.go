package agents

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/thought"
)

// The sizes of the ant search, from section 4.2 of the paper.
const (
	hooksOfEachKind = 2
	fewestWalks     = 5
	mostWalks       = 10
	longestWalk     = 5 // edges
	finalists       = 5
)

// walk is the vertices of a path, ended by zeros.
type walk = recent

// Recall fills in the participants that a choice does not have yet, for when the
// host picks the rule itself. It returns the index in With of the first one that
// it cannot find, or -1 when it has them all. It allocates nothing.
func (m *Mind) Recall(choice *Choice, host Host) (missing int) {
	m.search = search{rule: choice.Rule, with: choice.With, notes: notesFor(host)}
	s := &m.search
	for s.slot = range m.model.rules[choice.Rule].With {
		if s.with[s.slot] != 0 {
			continue
		}
		if s.notes != nil {
			s.notes.Searches = append(s.notes.Searches, thought.Search{Rule: s.rule, Slot: s.slot})
		}
		if !m.find(host) {
			return s.slot
		}
		var weights [finalists]float64
		for i, c := range s.best[:s.found] {
			weights[i] = c.weight
		}
		drawn := m.random.Weighted(weights[:s.found])
		if s.notes != nil {
			m.noteFinalists(drawn)
		}
		chosen := &s.best[drawn]
		choice.walks[s.slot] = walk{}
		for i, v := range chosen.path[:chosen.length] {
			choice.walks[s.slot][i] = m.idAt(v)
		}
		s.with[s.slot] = m.idAt(chosen.path[chosen.length-1])
		choice.With = s.with
	}
	return -1
}

// search is the scratch space of one recall.
type search struct {
	rule, slot int
	with       [MaxParticipants]ID
	best       [finalists]candidate
	found      int
	notes      *thought.Notes
}

type candidate struct {
	weight float64
	path   [longestWalk + 1]graph.Vertex
	length int
}

// find gathers the best candidates for the search's slot.
func (m *Mind) find(host Host) bool {
	slots := m.graph.Slots()
	if slots == 0 {
		return false
	}
	m.search.found = 0
	clear(m.tested)
	m.walkFromSome(m.inView, true, host)
	m.walkFromSome(m.learned.list(), false, host)
	m.walkFromSome(m.used.list(), false, host)
	m.walkFromSome(m.search.with[:m.search.slot], false, host)
	for range hooksOfEachKind {
		// Free slots are few, so the next live one is as good as a fair draw.
		for v, left := m.random.Below(slots), slots; left > 0; v, left = (v+1)%slots, left-1 {
			if m.graph.Key(graph.Vertex(v)) != 0 {
				m.walkFrom(graph.Vertex(v), host)
				break
			}
		}
	}
	if m.search.found == 0 && m.model.settings.Scan {
		if m.search.notes != nil {
			m.search.notes.Current().Scanned = true
		}
		from := m.random.Below(slots)
		for i := range slots {
			if path := [1]graph.Vertex{graph.Vertex((from + i) % slots)}; m.graph.Key(path[0]) != 0 {
				m.consider(path[:], host)
			}
		}
	}
	return m.search.found > 0
}

// walkFromSome takes its hooks from ids, and from the current place if that
// belongs with them.
func (m *Mind) walkFromSome(ids []ID, withHere bool, host Host) {
	n := len(ids)
	if withHere {
		n++
	}
	if n == 0 {
		return
	}
	at := m.random.Below(n)
	for range min(hooksOfEachKind, n) {
		id := m.here
		if at < len(ids) {
			id = ids[at]
		}
		if v, ok := m.graph.Find(int32(id)); ok {
			m.walkFrom(v, host)
		}
		if n > 1 {
			at = (at + 1 + m.random.Below(n-1)) % n
		}
	}
}

func (m *Mind) walkFrom(hook graph.Vertex, host Host) {
	path := [longestWalk + 1]graph.Vertex{hook}
	m.consider(path[:1], host)
	for range m.random.Between(fewestWalks, mostWalks) {
		for length := 1; length <= longestWalk; length++ {
			next, ok := m.graph.Step(path[:length], &m.random)
			if !ok {
				break
			}
			path[length] = next
			m.consider(path[:length+1], host)
		}
	}
}

// consider tests the end of a path, once, and keeps it if it is among the best.
func (m *Mind) consider(path []graph.Vertex, host Host) {
	v, s, settings := path[len(path)-1], &m.search, &m.model.settings
	rule, r := &m.model.rules[s.rule], &m.records[v]
	if !rule.filters[s.slot].admits(r.class) || m.tested[v/64]&(1<<(v%64)) != 0 {
		return
	}
	m.tested[v/64] |= 1 << (v % 64)

	if slices.Contains(s.with[:], m.idAt(v)) {
		return
	}
	wanted := &rule.With[s.slot]
	distance, limit := wanted.Opinion.distance(r.mood()), cmp.Or(wanted.Limit, settings.OpinionLimit)
	// The margin lets 0.8 − 0.5 count as 0.3.
	if r.lost || distance > limit+1e-6 {
		if s.notes != nil {
			unfit := &s.notes.Current().Unfit
			*unfit = append(*unfit, thought.Candidate{ID: int32(m.idAt(v)), Opinion: r.mood(), Lost: r.lost, Distance: distance, Limit: limit})
		}
		return
	}
	c := candidate{weight: max(1-distance, 1e-9), length: len(path)}
	if host != nil {
		seconds, ok := host.Offers(s.rule, s.with[:s.slot], m.memoryAt(v).Thing)
		if !ok {
			return
		}
		if !(seconds > 0) {
			seconds = 0
		}
		if settings.PreferNear {
			c.weight /= 4 + min(seconds, 1e9)
		}
	}
	copy(c.path[:], path)
	s.keep(c)
}

func (s *search) keep(c candidate) {
	at := s.found
	for at > 0 && s.best[at-1].weight < c.weight {
		at--
	}
	if at < finalists {
		s.found = min(s.found+1, finalists)
		copy(s.best[at+1:s.found], s.best[at:])
		s.best[at] = c
	}
}

func (m *Mind) noteFinalists(drawn int) {
	s, noted := &m.search, m.search.notes.Current()
	for _, c := range s.best[:s.found] {
		v := c.path[c.length-1]
		noted.Finalists = append(noted.Finalists, thought.Candidate{ID: int32(m.idAt(v)), Opinion: m.records[v].mood(), Weight: c.weight})
	}
	noted.Chosen = drawn
	for _, v := range s.best[drawn].path[:s.best[drawn].length] {
		noted.Walk = append(noted.Walk, int32(m.idAt(v)))
	}
}
