package agents

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/format1"
)

// Save appends the whole mind to a buffer. Every later release can Restore it.
// It has no checksum, so Restore finds only damage that leaves no sound mind.
func (m *Mind) Save(to []byte) []byte {
	c := codec.Writer(to)
	m.keep(c, nil)
	return c.Written()
}

// Restore makes a mind from what [Mind.Save] gave. Under the same settings and
// rules it goes on exactly as the saved one would have; under others, as after
// a [Mind.Rebind]. rename is as for Rebind, and may be nil.
func (m *Model) Restore(saved []byte, rename func(ID) ID) (*Mind, error) {
	c, mind := codec.Reader(format1.Mind(saved)), m.NewMind(0, 0)
	mind.keep(c, rename)
	err := c.Close()
	if err == nil {
		return mind, nil
	}
	if rename != nil {
		// A bad renaming would pass for damage.
		if asSaved, damage := m.Restore(saved, nil); damage == nil {
			err = cmp.Or(asSaved.checkRenaming(rename), err)
		}
	}
	return nil, fmt.Errorf("cannot restore the mind: %w", err)
}

// Hash sums up the mind's state, for telling whether two runs agree. It is
// comparable only within one release.
func (m *Mind) Hash() string { return codec.Hash(func(c *codec.Coder) { m.keep(c, nil) }) }

// keeper keeps rules and classes by name, each written out where it is first used.
type keeper struct {
	*codec.Coder
	model          *Model
	rename         func(ID) ID
	rules, classes numbering
}

// numbering pairs the model's numbers with those in the saved bytes.
type numbering struct {
	// saved is by the model's number while writing: 1 + the saved one.
	saved []int32
	own   []int32
}

// keep keeps a number of the model. define keeps what it stands for, and gives the number.
func (n *numbering) keep(c *codec.Coder, own int32, define func() int32) int32 {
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

func (m *Mind) keep(c *codec.Coder, rename func(ID) ID) {
	k := &keeper{Coder: c, model: m.model, rename: rename}
	if !c.Reading {
		k.rules.saved, k.classes.saved = make([]int32, len(m.model.rules)+1), make([]int32, len(catalogue.all()))
	}
	var hasReasons, hasMind bool
	c.Section("reasons", 1, func() {
		hasReasons = true
		m.keepAccounts(k)
	})
	c.Section("sights", 1, func() { codec.List(c, &m.sights, k.sight) })
	// The section that cannot be missing comes last, so that bytes cut off between two are noticed.
	c.Section("mind", 1, func() {
		hasMind = true
		m.keepMind(k)
	})
	c.Need(hasMind, "it ends too soon")
	if c.Reading && !hasReasons {
		m.accountFromLastMoves()
	}
}

func (m *Mind) keepAccounts(k *keeper) {
	for axis := range m.accounts {
		for i := range m.accounts[axis] {
			e := &m.accounts[axis][i]
			codec.Int(k.Coder, &e.times)
			if e.times != 0 {
				k.cause(&e.why)
				k.Float32(&e.share)
				k.Need(e.times > 0 && e.share >= 0 && e.share <= 1, "a reason for a feeling is out of range")
			}
		}
	}
}

func (k *keeper) sight(s *sight) {
	k.ids(&s.of)
	for axis := range s.by {
		k.Float32(&s.by[axis])
	}
}

func (m *Mind) keepMind(k *keeper) {
	c := k.Coder
	k.ids(&m.self, &m.here)
	codec.Bits(c, &m.random)
	k.mood(&m.mood)
	c.Floats(&m.productivity)
	for axis := range m.moved {
		c.Floats(&m.moved[axis].by)
		k.cause(&m.moved[axis].why)
	}
	codec.List(c, &m.inView, func(id *ID) { k.ids(id) })
	k.recent(&m.learned)
	k.recent(&m.used)
	c.Bools(&m.busy)
	if possible := k.choice(&m.doing); c.Reading {
		m.busy = m.busy && possible
	}
	k.choice(&m.recalled)
	m.keepMemories(k)
	if !c.Hashing {
		m.keepCharacter(k)
	}
}

func (m *Mind) keepMemories(k *keeper) {
	m.graph.Keep(k.Coder, func(key *int32) { k.ids((*ID)(key)) })
	if k.Failed() {
		return
	}
	if k.Reading {
		m.readRecords(k)
		return
	}
	var r record
	for v := range graph.Vertex(m.graph.Slots()) {
		if m.graph.Key(v) != 0 {
			r = m.records.get(v)
			k.record(&r)
		}
	}
}

func (m *Mind) readRecords(k *keeper) {
	var r record
	m.records.fill(&m.graph, func() *record {
		r = record{}
		k.record(&r)
		return &r
	})
}

// keepCharacter keeps what the host gave it, and the settings that shaped its graph.
func (m *Mind) keepCharacter(k *keeper) {
	codec.Int(k.Coder, &m.Clock)
	if p := m.character(); k.Given(m.personality != nil) {
		k.mood(&p.Resting)
		s := &p.Sensitivity
		k.Floats(&p.Soothe, &p.Trust, &s[0], &s[1], &s[2], &s[3])
		if k.Reading {
			m.SetPersonality(&p)
		}
	}
	then := m.model.settings
	k.Floats(&then.W0, &then.Wmin)
	k.Bools(&then.Pin)
	if k.Filling() && then != m.model.settings {
		m.retune(&then)
	}
}

func (k *keeper) ids(ids ...*ID) {
	for _, id := range ids {
		codec.Int(k.Coder, id)
		if k.rename != nil && *id != 0 {
			*id = k.rename(*id)
		}
	}
}

func (k *keeper) recent(r *recent) {
	n := len(r.list())
	codec.Within(k.Coder, &n, 0, len(r)+1)
	for i := range n {
		k.ids(&r[i])
	}
}

func (k *keeper) mood(mood *Mood) {
	for axis := range mood {
		k.Floats(&mood[axis])
		k.Need(mood[axis] == unit(mood[axis]), "an emotion is not from 0 to 1")
	}
}

// rule keeps 1 + an index, or zero. One that the model does not have reads as zero.
func (k *keeper) rule(rule int32) int32 {
	rules := k.model.rules
	if int(rule) > len(rules) || rule < 0 {
		rule = 0
	}
	return k.rules.keep(k.Coder, rule, func() int32 {
		if !k.Given(rule != 0) {
			return 0
		}
		var name string
		if !k.Reading {
			name = rules[rule-1].Name
		}
		k.Texts(&name)
		index := int(rule - 1)
		if !k.Hashing {
			codec.Within(k.Coder, &index, 0, math.MaxInt32)
		}
		return int32(k.model.ruleNamed(name, index) + 1)
	})
}

// choice reports whether its rule is still there, with as many participants.
func (k *keeper) choice(choice *Choice) (possible bool) {
	rule, participants := k.rule(int32(choice.Rule)+1), 0
	if rule != 0 {
		participants = len(k.model.rules[rule-1].With)
	}
	n := participants
	codec.Within(k.Coder, &n, 0, MaxParticipants+1)
	for slot := range n {
		k.ids(&choice.With[slot])
		k.recent(&choice.walks[slot])
	}
	possible = rule != 0 && n == participants
	if k.Reading {
		choice.Rule = int(rule - 1)
		if !possible {
			*choice = Choice{}
		}
	}
	return possible
}

func (k *keeper) cause(why *Cause) {
	codec.Int(k.Coder, &why.Way)
	more := *why != Cause{Way: why.Way, Failed: why.Failed}
	k.Bools(&why.Failed, &more)
	if !more {
		return
	}
	codec.Int(k.Coder, &why.Hops)
	k.ids(&why.Who)
	if rule := k.rule(why.Rule); k.Reading {
		why.Rule = rule
	}
	codec.Ints(k.Coder, &why.Site, &why.Time)
}

func (k *keeper) class(own Class) Class {
	return Class(k.classes.keep(k.Coder, int32(own), func() int32 {
		key := []byte(catalogue.all()[own].key)
		k.Bytes(&key)
		if !k.Filling() {
			return int32(own)
		}
		if known, ok := catalogue.find(key); ok {
			return int32(known)
		}
		parts := strings.Split(string(key), "\x00")
		return int32(k.model.Class(parts[0], slices.DeleteFunc(parts[1:], func(tag string) bool { return tag == "" })...))
	}))
}

func (k *keeper) record(r *record) {
	if class := k.class(r.class); k.Reading {
		r.class, r.opinion = class, calm
	}
	// Most memories stir nothing, and most of the rest have stayed as they were made.
	stirs, swayed, asMade := r.opinion != calm, r.swayed != Cause{} || r.sway != 0, r.swayed == r.source
	k.Bools(&r.own, &r.visited, &r.lost, &stirs, &swayed, &asMade)
	k.ids(&r.place, &r.actor, &r.with)
	codec.Ints(k.Coder, &r.x, &r.y)
	k.cause(&r.source)
	for axis := 0; stirs && axis < len(r.opinion); axis++ {
		k.Float32(&r.opinion[axis])
		k.Need(r.opinion[axis] >= 0 && r.opinion[axis] <= 1, "an opinion is not from 0 to 1")
	}
	if !swayed {
		return
	}
	codec.Int(k.Coder, &r.sway)
	if !asMade {
		k.cause(&r.swayed)
	} else if k.Reading {
		r.swayed = r.source
	}
}
