package agents

import (
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/codec"
)

// serializer writes or reads a mind. The numbers of rules and classes differ between programs,
// so each is written out by name where it is first used, and referred to by a saved number after that.
type serializer struct {
	*codec.Coder
	model          *Model
	rename         func(ID) ID
	rules, classes numbering
	// datesDeeds says that records have a deed's time and all its participants.
	datesDeeds bool
}

// numbering pairs the model's numbers with those in the saved bytes.
type numbering struct {
	// saved maps the model's number to 1 + the saved one, or to 0 if it has none yet. Only writing uses it.
	saved []int32
	// own maps a saved number to the model's.
	own []int32
}

// serialize writes or reads one of the model's numbers. At its first use it calls define,
// which writes or reads the name and returns the model's number for it.
func (n *numbering) serialize(c *codec.Coder, own int32, define func() int32) int32 {
	saved := int32(len(n.own))
	if !c.Reading && n.saved[own] != 0 {
		saved = n.saved[own] - 1
	}
	codec.Within(c, &saved, 0, len(n.own)+1)
	if int(saved) == len(n.own) {
		n.own = append(n.own, define())
		if !c.Reading {
			n.saved[own] = saved + 1
		}
	}
	return n.own[saved]
}

func (m *Mind) serialize(c *codec.Coder, rename func(ID) ID) {
	s := &serializer{Coder: c, model: m.model, rename: rename}
	if !c.Reading {
		s.rules.saved, s.classes.saved = make([]int32, len(m.model.rules)+1), make([]int32, len(catalogue.all()))
	}
	var hasReasons, hasMind bool
	c.Section("reasons", 1, func() {
		hasReasons = true
		m.serializeAccounts(s)
	})
	c.Section("sights", 1, func() { codec.List(c, &m.sights, s.sight) })
	c.Section("kept", 1, func() { codec.List(c, &m.kept, func(id *int32) { s.ids((*ID)(id)) }) })
	var hasBeliefs bool
	c.Section("beliefs", 1, func() {
		hasBeliefs = true
		s.datesDeeds = true
		m.beliefs.serialize(s)
	})
	// The one required section comes last, so that data which is cut off between sections is noticed.
	c.Section("mind", 2, func() {
		hasMind, s.datesDeeds = true, c.Version >= 2
		m.serializeMind(s)
	})
	c.Need(hasMind, "it ends too soon")
	if c.Reading && !hasReasons {
		m.accountFromLastMoves()
	}
	if c.Filling() && !hasBeliefs {
		m.backHearsay()
	}
}

func (m *Mind) serializeAccounts(s *serializer) {
	for axis := range m.accounts {
		for i := range m.accounts[axis] {
			e := &m.accounts[axis][i]
			codec.Int(s.Coder, &e.times)
			if e.times != 0 {
				s.cause(&e.why)
				s.Float32(&e.share)
				s.Need(e.times > 0 && e.share >= 0 && e.share <= 1, "a reason for a feeling is out of range")
			}
		}
	}
}

func (s *serializer) sight(seen *sight) {
	s.ids(&seen.of)
	for axis := range seen.by {
		s.Float32(&seen.by[axis])
	}
}

func (m *Mind) serializeMind(s *serializer) {
	c := s.Coder
	s.ids(&m.self, &m.here)
	codec.Bits(c, &m.random)
	s.mood(&m.mood)
	c.Floats(&m.productivity)
	for axis := range m.moved {
		c.Floats(&m.moved[axis].by)
		s.cause(&m.moved[axis].why)
	}
	codec.List(c, &m.inView, func(id *ID) { s.ids(id) })
	s.recent(&m.learned)
	s.recent(&m.used)
	c.Bools(&m.busy)
	possible := s.choice(&m.doing)
	if s.Reading {
		m.busy = m.busy && possible
	}
	s.choice(&m.recalled)
	m.serializeMemories(s)
	if !c.Hashing {
		m.serializeConfig(s)
	}
}

func (m *Mind) serializeMemories(s *serializer) {
	m.graph.Serialize(s.Coder, func(key *int32) { s.ids((*ID)(key)) })
	if s.Failed() {
		return
	}
	if s.Reading {
		m.readRecords(s)
		return
	}
	var r record
	for v := range graph.Vertex(m.graph.Slots()) {
		if m.graph.Key(v) != 0 {
			r = m.records.get(v)
			s.record(&r)
		}
	}
}

func (m *Mind) readRecords(s *serializer) {
	var r record
	m.records.fill(&m.graph, func() *record {
		r = record{}
		s.record(&r)
		return &r
	})
}

// serializeConfig covers the clock, the personality, and the settings that the graph was built under.
func (m *Mind) serializeConfig(s *serializer) {
	codec.Int(s.Coder, &m.Clock)
	hasPersonality := s.Given(m.personality != nil)
	if hasPersonality {
		p := m.currentPersonality()
		s.mood(&p.Resting)
		s.Floats(&p.Soothe, &p.Trust)
		for axis := range p.Sensitivity {
			s.Floats(&p.Sensitivity[axis])
		}
		if s.Reading {
			m.SetPersonality(&p)
		}
	}
	saved := m.model.settings
	s.Floats(&saved.W0, &saved.Wmin)
	s.Bools(&saved.Pin)
	if s.Filling() && saved != m.model.settings {
		m.retune(&saved)
	}
}

func (s *serializer) ids(ids ...*ID) {
	for _, id := range ids {
		codec.Int(s.Coder, id)
		if s.rename != nil && *id != 0 {
			*id = s.rename(*id)
		}
	}
}

func (s *serializer) recent(r *recent) {
	n := len(r.list())
	codec.Within(s.Coder, &n, 0, len(r)+1)
	for i := range n {
		s.ids(&r[i])
	}
}

func (s *serializer) mood(mood *Mood) {
	for axis := range mood {
		s.Floats(&mood[axis])
		s.Need(mood[axis] == clampUnit(mood[axis]), "an emotion is not from 0 to 1")
	}
}

// rule writes or reads 1 + a rule's index, or zero for none. A rule that the model does not have reads as zero.
func (s *serializer) rule(rule int32) int32 {
	rules := s.model.rules
	if int(rule) > len(rules) || rule < 0 {
		rule = 0
	}
	return s.rules.serialize(s.Coder, rule, func() int32 {
		given := s.Given(rule != 0)
		if !given {
			return 0
		}
		var name string
		if !s.Reading {
			name = rules[rule-1].Name
		}
		s.Texts(&name)
		index := int(rule - 1)
		if !s.Hashing {
			codec.Within(s.Coder, &index, 0, math.MaxInt32)
		}
		return int32(s.model.ruleNamed(name, index) + 1)
	})
}

// choice writes or reads a choice. It reports whether the model still has its rule, with as many participants.
func (s *serializer) choice(choice *Choice) (possible bool) {
	rule, participants := s.rule(int32(choice.Rule)+1), 0
	if rule != 0 {
		participants = len(s.model.rules[rule-1].With)
	}
	n := participants
	codec.Within(s.Coder, &n, 0, MaxParticipants+1)
	for slot := range n {
		s.ids(&choice.With[slot])
		s.recent(&choice.walks[slot])
	}
	possible = rule != 0 && n == participants
	if s.Reading {
		choice.Rule = int(rule - 1)
		if !possible {
			*choice = Choice{}
		}
	}
	return possible
}

func (s *serializer) cause(why *Cause) {
	codec.Int(s.Coder, &why.Way)
	more := *why != Cause{Way: why.Way, Failed: why.Failed}
	s.Bools(&why.Failed, &more)
	if !more {
		return
	}
	codec.Int(s.Coder, &why.Hops)
	s.ids(&why.Who)
	rule := s.rule(why.Rule)
	if s.Reading {
		why.Rule = rule
	}
	codec.Ints(s.Coder, &why.Site, &why.Time)
}

func (s *serializer) class(own Class) Class {
	return Class(s.classes.serialize(s.Coder, int32(own), func() int32 {
		key := []byte(catalogue.all()[own].key)
		s.Bytes(&key)
		if !s.Filling() {
			return int32(own)
		}
		if known, ok := catalogue.find(key); ok {
			return int32(known)
		}
		parts := strings.Split(string(key), "\x00")
		return int32(s.model.Class(parts[0], slices.DeleteFunc(parts[1:], func(tag string) bool { return tag == "" })...))
	}))
}

func (s *serializer) record(r *record) {
	class := s.class(r.class)
	if s.Reading {
		r.class = class
		r.opinion = neutralOpinion
	}
	// Most opinions are neutral, and most of the rest were caused by the memory's source. Flags save writing those.
	hasOpinion := r.opinion != neutralOpinion
	swayed := r.swayed != Cause{} || r.sway != 0
	swayedBySource := r.swayed == r.source
	s.Bools(&r.own, &r.visited, &r.lost, &hasOpinion, &swayed, &swayedBySource)
	s.ids(&r.place, &r.actor, &r.with[0])
	codec.Ints(s.Coder, &r.x, &r.y)
	s.cause(&r.source)
	if s.datesDeeds && catalogue.categories()[class] == eventCategory {
		s.deed(r)
	}
	if hasOpinion {
		for axis := range r.opinion {
			s.Float32(&r.opinion[axis])
			s.Need(r.opinion[axis] >= 0 && r.opinion[axis] <= 1, "an opinion is not from 0 to 1")
		}
	}
	if !swayed {
		return
	}
	codec.Int(s.Coder, &r.sway)
	if !swayedBySource {
		s.cause(&r.swayed)
	} else if s.Reading {
		r.swayed = r.source
	}
}
