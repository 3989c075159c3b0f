package stories

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// mostOpen is how many matches can be under way. Past that, the oldest quarter is dropped.
const mostOpen = 100_000

// use is a moment that a finished story has had, for its people in the order of their IDs.
type use struct {
	pattern int
	people  Cast
	moment  int
}

// sift offers a happening to every step that waits for it under one of some kinds.
func (s *Sifter) sift(h *happening, kinds ...string) {
	if room := h.fields[Room]; room >= state.FirstInBlock {
		h.block = s.world.BlockOf(room)
	} else if actor := h.fields[Actor]; actor != 0 {
		h.block = s.world.BlockOf(actor)
	}
	for _, kind := range kinds {
		for _, subject := range [...]string{h.subject, Anything} {
			listeners := s.listeners[topic{kind, subject}]
			for i := range listeners {
				s.offer(&listeners[i], h)
			}
		}
	}
	if len(s.open.all)+len(s.spent) > max(s.sweepAt, fewestSwept) {
		s.sweep()
	}
}

func (s *Sifter) offer(l *listener, h *happening) {
	cast, fits := s.bind(l, h)
	if !fits {
		return
	}
	if l.stage == 0 {
		if s.holds(l.step.When, cast, h) {
			s.advance(&Match{Pattern: l.pattern, block: h.block}, cast, h)
		}
		return
	}
	s.waiting = inOrder(s.waiting[:0], s.open.waitingFor(l.post, cast, h.block))
	for _, m := range s.waiting {
		joined := m.Cast
		for slot, id := range cast {
			joined[slot] = cmp.Or(joined[slot], id)
		}
		// One happening is never two steps of a story.
		isOwnStep := m.Moments[len(m.Moments)-1] == h.moment
		switch {
		case s.isOver(m):
			s.open.remove(m)
		case isOwnStep || !s.holds(l.step.When, joined, h):
		case l.isUnless:
			s.open.remove(m)
		default:
			// A step that binds a new name may come again with someone else, so the match stays open for that.
			if joined == m.Cast {
				s.open.remove(m)
			}
			s.advance(m, joined, h)
		}
	}
}

// advance makes the match or the story that is a match with one more step.
func (s *Sifter) advance(from *Match, cast Cast, h *happening) {
	if h.moment == nil {
		s.serial++
		h.moment = &Moment{s.serial, h.entry}
	}
	s.serial++
	m := &Match{Pattern: from.Pattern, Cast: cast, Moments: append(slices.Clip(from.Moments), h.moment), serial: s.serial, block: from.block}
	if len(m.Moments) < len(s.patterns[m.Pattern].Steps) {
		s.open.add(m)
	} else if !s.isUsedUp(m) {
		s.finish(m, h)
	}
}

func (s *Sifter) finish(m *Match, h *happening) {
	w, p := s.world, &s.patterns[m.Pattern]
	for _, moment := range m.Moments {
		s.spend(use{m.Pattern, s.peopleOf(m), moment.Serial})
	}
	story := Story{Name: p.Name, Headline: s.headline(m, h), Cast: m.Cast, Moments: m.Moments}
	s.Finished = append(s.Finished[max(len(s.Finished)+1-mostFinished, 0):], story)
	s.counts[m.Pattern]++
	people := append(m.Cast.People(w), 0, 0)
	w.Log(state.Entry{Kind: "story", Story: p.Name, Text: story.Headline, Agent: w.NameOf(people[0]), To: w.NameOf(people[1]), Room: w.NameOf(h.fields[Room])})
}

func (s *Sifter) headline(m *Match, h *happening) string {
	p := &s.patterns[m.Pattern]
	text := s.eval(p.Headline, m.Cast, h)
	if text.Kind != expr.Text {
		text.Text = action.Spaced(p.Name)
	}
	first, size := utf8.DecodeRuneInString(text.Text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text.Text[size:]
}

func (s *Sifter) holds(test *lang.Expression, cast Cast, h *happening) bool {
	return test == nil || s.eval(test, cast, h).True()
}

// eval runs an expression with no random stream, and with the actor of a happening as self.
func (s *Sifter) eval(x *lang.Expression, cast Cast, h *happening) expr.Value {
	for slot, id := range cast {
		s.slots[slot] = expr.RefOf(id)
	}
	s.frame.Self, s.frame.Home, s.frame.Slots = h.fields[Actor], h.block, s.slots[:]
	v := x.Eval(&s.frame)
	if v.Kind == expr.Failed {
		s.world.Report(problem.Problem{Pos: x.Pos, Message: v.Text, Warning: true})
	}
	return v
}

// peopleOf gives those for whom a match uses up its moments. For a story that is told once, that is everyone alike.
func (s *Sifter) peopleOf(m *Match) (people Cast) {
	if s.patterns[m.Pattern].Once {
		return people
	}
	for slot, id := range m.Cast {
		if isPerson(s.world, id) && !slices.Contains(people[:], id) {
			people[slot] = id
		}
	}
	slices.Sort(people[:])
	return people
}

func (s *Sifter) spend(u use) {
	s.spent, s.isSpent[u] = append(s.spent, u), true
}

func (s *Sifter) isUsedUp(m *Match) bool {
	people := s.peopleOf(m)
	return slices.ContainsFunc(m.Moments, func(moment *Moment) bool { return s.isSpent[use{m.Pattern, people, moment.Serial}] })
}

// isOver reports whether a match can no longer finish.
func (s *Sifter) isOver(m *Match) bool {
	p := &s.patterns[m.Pattern]
	return s.world.Now-m.Moments[0].Time > p.Within || p.Once && s.isUsedUp(m)
}

// fewestSwept is the number of matches and uses that is not worth a sweep.
const fewestSwept = 256

// sweep drops the matches that are over, and the uses of moments that no match holds. It runs when those have doubled.
func (s *Sifter) sweep() {
	all, held := inOrder(nil, s.open.all), map[int]bool{}
	excess := 0
	if len(all) > mostOpen {
		excess = len(all) - mostOpen*3/4
	}
	for i, m := range all {
		switch {
		case s.isOver(m):
			s.open.remove(m)
		case i < excess:
			message := fmt.Sprintf("over %d stories are under way, so the oldest are dropped; give this one a within:", mostOpen)
			s.world.Report(problem.Problem{Pos: s.patterns[m.Pattern].Pos, Message: message, Warning: true})
			s.open.remove(m)
		default:
			for _, moment := range m.Moments {
				held[moment.Serial] = true
			}
		}
	}
	s.spent = slices.DeleteFunc(s.spent, func(u use) bool { return !held[u.moment] })
	maps.DeleteFunc(s.isSpent, func(u use, _ bool) bool { return !held[u.moment] })
	s.sweepAt = min(2*len(s.open.all), mostOpen) + 2*len(s.spent)
}
