package agents

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/decision"
)

// The sizes of the ant search, from section 4.2 of the paper. A hook is a memory that walks start from.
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
// it cannot find, or -1 when it has them all. It allocates only as Decide does.
func (m *Mind) Recall(choice *Choice, host Host) (missing int) {
	s := m.newSearch(host)
	defer s.release()
	return s.recall(choice)
}

// search is the scratch space of one decision or recall. A model keeps a pool of them for its minds.
type search struct {
	mind       *Mind
	host       Host
	judge      decision.Judge // the host, if it is one
	notes      *decision.Notes
	prefetched bool

	scores, weights []float64 // by rule

	rule, slot int
	with       [MaxParticipants]ID
	takesBest  bool
	filter     classSet // of the slot
	tested     []uint64 // a bit for each vertex
	// first is the memory that anyWouldDo found, and firstWeight its weight, so that the host is asked only once.
	first       int
	firstWeight float64
	ranking
}

func (m *Mind) newSearch(host Host) *search {
	s := m.model.searches.Get()
	s.mind, s.host, s.notes = m, host, notesFor(host)
	s.judge, _ = host.(decision.Judge)
	s.prefetched = false
	return s
}

func (s *search) release() {
	model := s.mind.model
	s.mind, s.host, s.judge, s.notes = nil, nil, nil, nil
	model.searches.Put(s)
}

func (s *search) recall(choice *Choice) (missing int) {
	m := s.mind
	s.rule, s.with = choice.Rule, choice.With
	for s.slot = range m.model.rules[choice.Rule].With {
		if s.with[s.slot] != 0 {
			continue
		}
		if s.notes != nil {
			s.notes.Searches = append(s.notes.Searches, decision.Search{Rule: s.rule, Slot: s.slot})
		}
		s.takesBest = s.judge != nil && s.judge.TakesBest(s.rule, s.slot)
		found := s.find()
		if !found {
			return s.slot
		}
		drawn := s.drawFinalist()
		if s.notes != nil {
			s.noteFinalists(drawn)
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

func (s *search) drawFinalist() int {
	if s.takesBest {
		return 0
	}
	var weights [finalists]float64
	for i, c := range s.best[:s.found] {
		weights[i] = c.weight
	}
	return s.mind.random.Weighted(weights[:s.found])
}

// ranking holds the best candidates so far, the best first.
type ranking struct {
	best  [finalists]candidate
	found int
}

type candidate struct {
	weight float64
	// lot settles a tie in weight, which would otherwise go to the one found first.
	lot    uint64
	path   [longestWalk + 1]graph.Vertex
	length int
}

func (c *candidate) beats(other *candidate) bool {
	return c.weight > other.weight || c.weight == other.weight && c.lot > other.lot
}

// find gathers the best candidates for the search's slot.
func (s *search) find() bool {
	m := s.mind
	slots := m.graph.Slots()
	if slots == 0 {
		return false
	}
	s.found, s.first = 0, -1
	s.filter = m.model.rules[s.rule].filters[s.slot].classes()
	words := (slots + 63) / 64
	s.tested = slices.Grow(s.tested[:0], words)[:words]
	clear(s.tested)
	// Nearly half of all searches find nothing, and a scan shows that sooner than the walks do.
	if m.model.settings.Scan && !s.anyWouldDo() {
		if s.notes != nil {
			s.notes.Current().Scanned = true
		}
		return false
	}
	if !s.prefetched {
		s.prefetched = true
		m.prefetchForWalks()
	}
	s.walkFromSome(m.inView, true)
	s.walkFromSome(m.learned.list(), false)
	s.walkFromSome(m.used.list(), false)
	s.walkFromSome(s.with[:s.slot], false)
	for range hooksOfEachKind {
		// Free slots are few, so the next live one is as good as a fair draw.
		for v, left := m.random.Below(slots), slots; left > 0; v, left = (v+1)%slots, left-1 {
			if m.graph.Key(graph.Vertex(v)) != 0 {
				s.walkFrom(graph.Vertex(v))
				break
			}
		}
	}
	// The best may be one that no walk came to.
	if s.takesBest || s.found == 0 && m.model.settings.Scan {
		if s.notes != nil {
			s.notes.Current().Scanned = true
		}
		s.scan()
	}
	return s.found > 0
}

// anyWouldDo scans until it comes to a memory that could fill the slot. Those that could not are then tested.
func (s *search) anyWouldDo() bool {
	m := s.mind
	for i, slot := range m.records.slots {
		v := graph.Vertex(i)
		if !s.filter.has(slot.class) || m.graph.Key(v) == 0 {
			continue
		}
		if weight, ok := s.weighCandidate(v); ok {
			s.first, s.firstWeight = i, weight
			return true
		}
		s.tested[v/64] |= 1 << (v % 64)
	}
	return false
}

func (s *search) scan() {
	m := s.mind
	for i, slot := range m.records.slots {
		if v := graph.Vertex(i); s.filter.has(slot.class) && m.graph.Key(v) != 0 {
			s.consider([]graph.Vertex{v})
		}
	}
}

// walkFromSome draws hooks from ids, and walks from each. withHere adds the current place to the draw.
func (s *search) walkFromSome(ids []ID, withHere bool) {
	m, n := s.mind, len(ids)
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
		if v, ok := m.vertexOf(id); ok {
			s.walkFrom(v)
		}
		if n > 1 {
			at = (at + 1 + m.random.Below(n-1)) % n
		}
	}
}

func (s *search) walkFrom(hook graph.Vertex) {
	m, path := s.mind, [longestWalk + 1]graph.Vertex{hook}
	if s.filter.has(m.records.class(hook)) {
		s.consider(path[:1])
	}
	for range m.random.Between(fewestWalks, mostWalks) {
		for length := 1; length <= longestWalk; length++ {
			next, ok := m.graph.Step(path[:length], &m.random)
			if !ok {
				break
			}
			path[length] = next
			if s.filter.has(m.records.class(next)) {
				s.consider(path[:length+1])
			}
		}
	}
}

// consider weighs up the memory at the end of a path, and keeps it if it is among the best so far.
// The caller has checked its class. A memory is considered only once in a search.
func (s *search) consider(path []graph.Vertex) {
	m, v := s.mind, path[len(path)-1]
	if s.tested[v/64]&(1<<(v%64)) != 0 {
		return
	}
	s.tested[v/64] |= 1 << (v % 64)

	weight, ok := s.firstWeight, true
	if int(v) != s.first {
		weight, ok = s.weighCandidate(v)
	}
	if ok {
		c := candidate{weight: weight, lot: m.random.Uint64(), length: len(path)}
		copy(c.path[:], path)
		s.insert(c)
	}
}

// weighCandidate gives the weight of a memory of the right class, and whether it could fill the slot.
func (s *search) weighCandidate(v graph.Vertex) (weight float64, ok bool) {
	m := s.mind
	if slices.Contains(s.with[:], m.idAt(v)) {
		return 0, false
	}
	settings, wanted := &m.model.settings, &m.model.rules[s.rule].With[s.slot]
	opinion, lost := m.opinionAt(v), m.records.at(v).has(lostFlag)
	distance, limit := wanted.Opinion.distance(opinion), cmp.Or(wanted.Limit, settings.OpinionLimit)
	// The margin lets 0.8 − 0.5 count as 0.3.
	if lost || distance > limit+1e-6 {
		if s.notes != nil {
			unfit := &s.notes.Current().Unfit
			*unfit = append(*unfit, decision.Candidate{ID: int32(m.idAt(v)), Opinion: opinion, Lost: lost, Distance: distance, Limit: limit})
		}
		return 0, false
	}
	weight = max(1-distance, 1e-9)
	if s.host == nil {
		return weight, true
	}
	seconds, ok := s.host.Offers(s.rule, s.with[:s.slot], m.thingAt(v))
	if !ok {
		return 0, false
	}
	if s.takesBest {
		return s.judge.Score(), true
	}
	if !(seconds > 0) { // or NaN
		seconds = 0
	}
	if settings.PreferNear {
		weight /= 4 + min(seconds, 1e9)
	}
	return weight, true
}

func (s *ranking) insert(c candidate) {
	at := s.found
	for at > 0 && c.beats(&s.best[at-1]) {
		at--
	}
	if at < finalists {
		s.found = min(s.found+1, finalists)
		copy(s.best[at+1:s.found], s.best[at:])
		s.best[at] = c
	}
}

func (s *search) noteFinalists(drawn int) {
	m, noted := s.mind, s.notes.Current()
	for _, c := range s.best[:s.found] {
		v := c.path[c.length-1]
		noted.Finalists = append(noted.Finalists, decision.Candidate{ID: int32(m.idAt(v)), Opinion: m.opinionAt(v), Weight: c.weight})
	}
	noted.Chosen = drawn
	for _, v := range s.best[drawn].path[:s.best[drawn].length] {
		noted.Walk = append(noted.Walk, int32(m.idAt(v)))
	}
}
