package stories

import (
	"cmp"
	"slices"
)

// Match is a story under way.
type Match struct {
	// Pattern is an index into the scenario's.
	Pattern int
	Cast    Cast
	// Moments has one for each step so far.
	Moments []*Moment

	serial int
	block  int32
	// index is its place in all, and places those in the queues that it waits in: for its next step, and then for each unless.
	index  int   `state:"layout"`
	places []int `state:"layout"`
}

// post is what a match can wait for: with unless at zero its next step, and otherwise that unless, counted from 1.
type post struct{ pattern, stage, unless int }

// ticket is a post with what it knows already. A post that shares no name with earlier steps keeps to a block instead.
type ticket struct {
	post
	cast  Cast
	block int32
}

// matches holds the open ones, so that adding, finding and removing one all take the same time however many there are.
type matches struct {
	patterns []Pattern           `state:"wiring"`
	all      []*Match            `state:"layout"`
	queues   map[ticket][]*Match `state:"layout"`
	// alike finds the one match that has come to a stage with a cast.
	alike map[ticket]*Match `state:"layout"`
}

func newMatches(patterns []Pattern) matches {
	return matches{patterns: patterns, queues: map[ticket][]*Match{}, alike: map[ticket]*Match{}}
}

func (ms *matches) ticketFor(at post, cast Cast, block int32) ticket {
	p := &ms.patterns[at.pattern]
	uses := p.Steps[at.stage].Uses
	if at.unless > 0 {
		uses = p.Unless[at.unless-1].Uses
	}
	if shared := uses & p.Steps[at.stage].Known; shared != 0 {
		return ticket{post: at, cast: cast.only(shared)}
	}
	return ticket{post: at, block: block}
}

func (ms *matches) waitingFor(at post, cast Cast, block int32) []*Match {
	return ms.queues[ms.ticketFor(at, cast, block)]
}

func (m *Match) post(unless int) post { return post{m.Pattern, len(m.Moments), unless} }

func (m *Match) identity() ticket { return ticket{m.post(0), m.Cast, m.block} }

// add keeps, of two that are alike, the one that began later. Whatever would finish the other finishes that one too.
func (ms *matches) add(m *Match) {
	if other := ms.alike[m.identity()]; other != nil {
		if other.Moments[0].Serial >= m.Moments[0].Serial {
			return
		}
		ms.remove(other)
	}
	ms.alike[m.identity()] = m
	m.index, ms.all = len(ms.all), append(ms.all, m)
	m.places = make([]int, 1+len(ms.patterns[m.Pattern].Unless))
	for unless := range m.places {
		t := ms.ticketFor(m.post(unless), m.Cast, m.block)
		m.places[unless], ms.queues[t] = len(ms.queues[t]), append(ms.queues[t], m)
	}
}

func (ms *matches) remove(m *Match) {
	if ms.alike[m.identity()] != m {
		return
	}
	delete(ms.alike, m.identity())
	last := ms.all[len(ms.all)-1]
	ms.all[m.index], last.index = last, m.index
	ms.all = slices.Delete(ms.all, len(ms.all)-1, len(ms.all))
	for unless, place := range m.places {
		t := ms.ticketFor(m.post(unless), m.Cast, m.block)
		queue := ms.queues[t]
		last := queue[len(queue)-1]
		queue[place], last.places[unless] = last, place
		ms.queues[t] = slices.Delete(queue, len(queue)-1, len(queue))
		if len(queue) == 1 {
			delete(ms.queues, t)
		}
	}
}

// inOrder appends some matches, oldest first. Their order in a queue depends on what was removed, which a save does not keep.
func inOrder(into, some []*Match) []*Match {
	into = append(into, some...)
	slices.SortFunc(into, func(a, b *Match) int { return cmp.Compare(a.serial, b.serial) })
	return into
}
