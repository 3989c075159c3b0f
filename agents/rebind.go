package agents

import (
	"errors"
	"fmt"
	"slices"

	"github.com/limbic/limbic/agents/internal/graph"
)

// Rebind moves a mind to a new model, keeping its mood and memories. Rules are
// matched by name; a running rule that is gone, or now has another number of
// participants, is abandoned. rename, unless nil, gives each ID its new value,
// those of deeds too. Unless they stay distinct and non-zero, it is an error and
// the mind is left as it was. Every Cause loses its Site.
func (m *Mind) Rebind(model *Model, rename func(ID) ID) error {
	if model == nil {
		return errors.New("cannot rebind the mind to a nil Model")
	}
	if err := m.checkRenaming(rename); err != nil {
		return fmt.Errorf("cannot rebind the mind: %w", err)
	}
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
		if rule >= len(old.rules) {
			return -1
		}
		return model.ruleNamed(old.rules[rule].Name, rule)
	}
	rebindCause := func(c *Cause) {
		renameAll(&c.Who)
		c.Site = 0
		if c.Rule > 0 {
			c.Rule = int32(newRule(int(c.Rule-1)) + 1)
		}
	}
	rebindRecord := func(r *record) {
		renameAll(&r.place, &r.actor)
		renameList(r.with[:])
		r.with = model.Reseat(old, r.class, r.with)
		rebindCause(&r.swayed)
		rebindCause(&r.source)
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
	for i := range m.kept {
		renameAll((*ID)(&m.kept[i]))
	}
	stillPossible := rebindChoice(&m.doing)
	m.busy = m.busy && stillPossible
	rebindChoice(&m.recalled)
	for axis := range m.moved {
		rebindCause(&m.moved[axis].why)
		for i := range m.accounts[axis] {
			rebindCause(&m.accounts[axis][i].why)
		}
	}
	for i := range m.sights {
		renameAll(&m.sights[i].of)
	}
	for v := range graph.Vertex(m.graph.Slots()) {
		if m.graph.Key(v) != 0 {
			r := m.records.get(v)
			rebindRecord(&r)
			m.store(v, &r)
		}
	}
	m.beliefs.rename(renameAll)
	for i := range m.beliefs.rivals {
		r := &m.beliefs.rivals[i]
		rebindCause(&r.source)
		r.version.With = model.Reseat(old, r.version.Class, r.version.With)
	}
	if rename != nil {
		m.graph.Rekey(func(key int32) int32 { return int32(rename(ID(key))) })
	}
	m.retune(&old.settings)
	return nil
}

// Reseat gives the participants of a deed, which are in the order of an old model's rule, in that of this one's.
// They go by name. One whose name is gone keeps its place if the name there is new, and is otherwise dropped.
func (m *Model) Reseat(old *Model, deed Class, with [MaxParticipants]ID) (seated [MaxParticipants]ID) {
	before, now := old.ruleByClass[deed], m.ruleByClass[deed]
	if before == nil || now == nil {
		return with
	}
	slotOf := func(name string, rule *modelRule) int {
		return slices.IndexFunc(rule.With, func(p Participant) bool { return name != "" && p.Name == name })
	}
	for slot, p := range now.With {
		if from := slotOf(p.Name, before); from >= 0 {
			seated[slot] = with[from]
		} else if slot < len(before.With) && slotOf(before.With[slot].Name, now) < 0 {
			seated[slot] = with[slot]
		}
	}
	return seated
}

// checkRenaming makes sure that each memory would still have an ID of its own.
func (m *Mind) checkRenaming(rename func(ID) ID) error {
	if rename == nil {
		return nil
	}
	renamed := make([]ID, 0, m.graph.Slots())
	for v := range graph.Vertex(m.graph.Slots()) {
		if id := m.idAt(v); id != 0 {
			renamed = append(renamed, rename(id))
			if renamed[len(renamed)-1] == 0 {
				return fmt.Errorf("rename gives zero for ID %d", id)
			}
		}
	}
	slices.Sort(renamed)
	for i := 1; i < len(renamed); i++ {
		if renamed[i] == renamed[i-1] {
			return fmt.Errorf("rename gives %d for two IDs", renamed[i])
		}
	}
	return nil
}

// ruleNamed finds a rule, or gives -1. Two rules can have the same name, so it tries the rule's old index first.
func (m *Model) ruleNamed(name string, index int) int {
	if index < len(m.rules) && m.rules[index].Name == name {
		return index
	}
	return slices.IndexFunc(m.rules, func(r modelRule) bool { return r.Name == name })
}

// retune applies the model's settings to a graph that was built under old ones.
func (m *Mind) retune(old *Settings) {
	settings := &m.model.settings
	if settings.Pin && !old.Pin {
		m.pinPlacesAndBelongings()
	}
	held := m.heldKeys()
	m.graph.Retune(settings.W0, settings.Pin, settings.Wmin, held[:], m.keptKeys(), m.planKeys())
}

func (m *Mind) pinPlacesAndBelongings() {
	keptIn := func(thing, place graph.Vertex) bool {
		t := m.thingAt(thing)
		return t.Own && t.Place == m.idAt(place)
	}
	for _, e := range slices.Collect(m.graph.Edges()) {
		if m.isPlace(e.A) && m.isPlace(e.B) || keptIn(e.A, e.B) || keptIn(e.B, e.A) {
			m.graph.Pin(e.A, e.B)
		}
	}
}
