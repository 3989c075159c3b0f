package agents

import (
	"slices"

	"github.com/limbic/limbic/agents/internal/graph"
	"github.com/limbic/limbic/internal/digest"
)

// Rebind moves a mind to a new model, keeping its mood and memories. Rules are
// matched by name; a running rule that is gone, or now has another number of
// participants, is abandoned. rename, unless nil, gives each ID its new value,
// and must keep them distinct and non-zero. Every Cause loses its Site.
func (m *Mind) Rebind(model *Model, rename func(ID) ID) {
	old := m.model
	m.model = model
	renameAll := func(ids ...*ID) {
		for _, id := range ids {
			if *id != 0 && rename != nil {
				*id = rename(*id)
			}
		}
	}
	renameList := func(ids []ID) {
		for i := range ids {
			renameAll(&ids[i])
		}
	}
	newRule := func(rule int) int {
		switch {
		case rule >= len(old.rules):
			return -1
		case rule < len(model.rules) && model.rules[rule].Name == old.rules[rule].Name:
			return rule // names need not be distinct
		}
		return slices.IndexFunc(model.rules, func(r modelRule) bool { return r.Name == old.rules[rule].Name })
	}
	rebindCause := func(c *Cause) {
		renameAll(&c.Who)
		if c.Site = 0; c.Rule > 0 {
			c.Rule = int32(newRule(int(c.Rule-1)) + 1)
		}
	}
	rebindChoice := func(c *Choice) bool {
		rule := newRule(c.Rule)
		if rule < 0 || len(model.rules[rule].With) != len(old.rules[c.Rule].With) {
			*c = Choice{}
			return false
		}
		c.Rule = rule
		renameList(c.With[:])
		for i := range c.walks {
			renameList(c.walks[i][:])
		}
		return true
	}

	renameAll(&m.self, &m.here)
	renameList(m.inView)
	renameList(m.learned[:])
	renameList(m.used[:])
	m.busy = rebindChoice(&m.doing) && m.busy
	rebindChoice(&m.recalled)
	for axis := range m.moved {
		rebindCause(&m.moved[axis].why)
	}
	for v := range m.records {
		if r := &m.records[v]; m.graph.Key(graph.Vertex(v)) != 0 {
			renameAll(&r.place, &r.actor, &r.with, &r.swayedBy)
			rebindCause(&r.source)
			r.class = model.Class(old.classes[r.class].kind, old.classes[r.class].tags...)
		}
	}
	if rename != nil {
		m.graph.Rekey(func(key int32) int32 { return int32(rename(ID(key))) })
	}
	if model.settings.Pin && !old.settings.Pin {
		m.pinPlacesAndBelongings()
	}
	held := m.held()
	m.graph.Retune(model.settings.W0, model.settings.Pin, model.settings.Wmin, held[:])
}

func (m *Mind) pinPlacesAndBelongings() {
	keptIn := func(thing, place graph.Vertex) bool {
		return m.records[thing].own && m.records[thing].place == m.idAt(place)
	}
	for _, e := range slices.Collect(m.graph.Edges()) {
		if m.kindAt(e.A) == PlaceType && m.kindAt(e.B) == PlaceType || keptIn(e.A, e.B) || keptIn(e.B, e.A) {
			m.graph.Pin(e.A, e.B)
		}
	}
}

// Hash sums up the mind's state, for telling whether two runs agree. It is
// comparable only within one release.
func (m *Mind) Hash() string {
	var d digest.Digest
	addCause := func(c Cause) { digest.Ints(&d, int32(c.Way), int32(c.Hops), int32(c.Who), c.Rule, c.Site, c.Time) }
	digest.Ints(&d, m.random)
	digest.Ints(&d, m.self, m.here)
	digest.Floats(&d, m.mood[:]...)
	digest.Floats(&d, m.productivity)
	for _, moved := range m.moved {
		digest.Floats(&d, moved.by)
		addCause(moved.why)
	}
	for _, ids := range [][]ID{m.inView, m.learned[:], m.used[:], m.doing.With[:], m.recalled.With[:]} {
		digest.Ints(&d, ids...)
	}
	digest.Ints(&d, m.doing.Rule)
	d.Bools(m.busy)
	m.graph.Digest(&d)
	for memory := range m.Memories() {
		d.Texts(m.model.classes[memory.Class].key)
		digest.Floats(&d, memory.Opinion[:]...)
		digest.Ints(&d, memory.Place, memory.Actor, memory.With, ID(memory.X), ID(memory.Y))
		d.Bools(memory.Own, memory.Visited, memory.Lost)
		addCause(memory.Source)
		addCause(memory.Swayed)
	}
	return d.String()
}
