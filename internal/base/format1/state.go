package format1

import (
	"maps"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
)

// The kinds of entity that the old layout treats apart.
const (
	roomKind  = 1
	agentKind = 5
)

// migration deals the old state, which was one long list of fields, out to sections.
type migration struct {
	from     *codec.Coder
	sections map[string]*codec.Coder
	// byEntity names the sections that list IDs, and so must end with a zero.
	byEntity map[string]bool
	// living holds the kind of each entity that no edit had removed, from ID 1 up.
	living       []int32
	participants func(rule string) int
}

// State migrates the state of a simulation. The old layout does not say how many
// take part in a deed, so participants must give that number for a rule.
func State(data []byte, participants func(rule string) int) ([]byte, error) {
	fields, old := fieldsOf(data)
	if !old {
		return data, nil
	}
	m := &migration{
		from: codec.FieldReader(fields), sections: map[string]*codec.Coder{}, byEntity: map[string]bool{}, participants: participants,
	}
	m.world()
	m.trees()
	m.events()
	m.journal()
	if err := m.from.Close(); err != nil {
		return nil, err
	}
	for name := range m.byEntity {
		m.into(name).writeInts(0)
	}
	c := codec.Writer(nil)
	for _, name := range slices.Sorted(maps.Keys(m.sections)) {
		c.RawSection(name, 1, m.sections[name].Written())
	}
	return c.Written(), nil
}

func (m *migration) into(section string) copier {
	if m.sections[section] == nil {
		m.sections[section] = codec.FieldWriter()
	}
	return copier{m.from, m.sections[section]}
}

// about begins an entity's entry in a section.
func (m *migration) about(id int32, section string) copier {
	m.byEntity[section] = true
	c := m.into(section)
	c.writeInts(id)
	return c
}

func (m *migration) count(kind int32) (n int) {
	for _, own := range m.living {
		if own == kind {
			n++
		}
	}
	return n
}

func (m *migration) world() {
	m.entities()
	clock, hours := m.into("clock"), m.into("hours")
	clock.ints(2)
	hours.bits()
	hours.list(func() {
		hours.text()
		hours.flags()
	})
	m.into("world vars").vars()
	for i, kind := range m.living {
		m.entity(int32(i+1), kind)
	}
	dormant := m.into("dormant")
	dormant.list(func() {
		m.agent(dormant.int())
		dormant.vars()
	})
	clock.int()
	faults := m.into("faults")
	faults.list(func() {
		faults.texts(2)
		faults.ints(2)
		faults.flags()
	})
}

func (m *migration) entities() {
	c := m.into("entities")
	c.text()
	c.list(func() {
		kind := c.int()
		c.bytes()
		if gone := c.flags(); gone {
			c.texts(2)
			c.ints(2)
		} else {
			m.living = append(m.living, kind)
		}
	})
}

func (m *migration) entity(id, kind int32) {
	m.about(id, "vars").vars()
	m.about(id, "tags").textList()

	var room, carrier, holder, movedX, movedY int32
	var removed bool
	codec.Ints(m.from, &room, &carrier, &holder, &movedX, &movedY)
	m.from.Bools(&removed)
	if carrier != 0 || removed || movedX != 0 || movedY != 0 {
		c := m.about(id, "placements")
		c.writeInts(room, carrier, movedX, movedY)
		c.to.Bools(&removed)
	}
	reservation := m.about(id, "reservations")
	reservation.writeInts(holder)
	reservation.list(func() { reservation.ints(2) })

	if kind == agentKind {
		m.agent(id)
		m.body(id, room)
	}
}

func (m *migration) body(id, room int32) {
	c := m.about(id, "bodies")
	c.writeInts(room)
	c.ints(5) // when it next thinks, its state and three cells
	c.intList()
	c.ints(7) // heading, stride and progress
	c.flags()
	c.float32s(2)
	c.int()
}

func (m *migration) trees() {
	c := m.into("trees")
	c.int()
	c.list(func() {
		if serial := c.int(); serial != 0 {
			m.noteTaken(run(c))
		}
	})
	c.intList()
	c.times(m.count(agentKind), func() { endedRun(m.about(c.readInt(), "ended trees")) })
}

func endedRun(c copier) {
	if given := c.flags(); given {
		c.int()
		run(c)
	}
}

// run gives the members of a run if it has picked something up. That used to be a flag of the run.
func run(c copier) (takers []int32) {
	c.text()
	c.list(func() { c.ints(3) })
	c.list(c.value)
	var members []int32
	c.list(func() { members = append(members, c.int()) })
	c.ints(2)
	c.bits()
	c.text()
	var waiting, took bool
	c.from.Bools(&took, &waiting)
	c.to.Bools(&waiting)
	c.ints(4)
	if !took {
		return nil
	}
	return members
}

func (m *migration) noteTaken(takers []int32) {
	for _, id := range takers {
		m.about(id, "taken").to.Bools(new(true))
	}
}

func (m *migration) events() {
	plans := m.into("event plans")
	plans.list(func() {
		plans.text()
		plans.int()
		plans.bits()
	})
	plans.times(m.count(roomKind), func() { m.about(plans.readInt(), "boards").int() })

	c := m.into("events")
	c.list(func() {
		c.text()
		c.value()
		c.int()
		c.vars()
	})
	c.list(func() { liveEvent(c) })
}

func liveEvent(c copier) {
	c.texts(2)
	c.ints(3)
	c.value()
	c.ints(5) // its cell and four times
	c.intList()
	c.vars()
	c.vars()
	c.bits()
	c.ints(2)

	c.int() // its patch
	c.intList()
	c.bits()
	c.flags()

	c.list(func() { // its audience
		c.int()
		c.flags()
	})
	c.list(func() { // its groups
		c.flags()
		c.int()
		c.text()
		endedRun(c)
	})
}

func (m *migration) journal() {
	c := m.into("journal")
	c.list(func() {
		c.int()
		c.texts(10)
	})
}
