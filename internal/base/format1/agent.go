package format1

// agent deals out the fields of one agent, in the order that they had.
func (m *migration) agent(id int32) {
	activity, witnessed, traits, hands := m.about(id, "agents"), m.about(id, "witnessed"), m.about(id, "traits"), m.about(id, "hands")
	lessons, decision, speech := m.about(id, "lessons"), m.about(id, "decisions"), m.about(id, "speech")
	errand, show, successes := m.about(id, "errands"), m.about(id, "shows"), m.about(id, "successes")

	m.about(id, "minds").bytes()
	activity.bits()
	traits.text()
	activity.text()
	hands.text()
	traits.value()
	traits.ints(4)
	activity.ints(6)
	m.about(id, "stuck").int()

	var inGroup, newRoom, fresh, aiming bool
	m.from.Bools(&inGroup, &newRoom, &fresh, &aiming)
	activity.to.Bools(&inGroup, &newRoom, &fresh)
	show.to.Bools(&aiming)

	witnessed.list(func() { m.deed(witnessed) })
	m.about(id, "meetings").intList()
	m.about(id, "sights").intList()
	hands.int()
	lessons.list(func() { progress(lessons) })

	decision.texts(3)
	show.texts(2)
	speech.text()
	decision.int()
	lessons.int()
	speech.ints(2)
	lessons.bits()
	errand.ints(2)
	errand.value()
	errand.int()
	show.ints(4)
	successes.list(func() {
		successes.text()
		successes.int()
	})
}

func (m *migration) deed(c copier) {
	c.int()
	c.flags()
	thing(c)
	participants := m.participants(c.text())
	c.writeInts(int32(participants))
	c.times(participants, func() { thing(c) })
}

func thing(c copier) {
	c.ints(2)
	c.text()
	c.textList()
	c.ints(2)
	c.flags()
}

func progress(c copier) {
	c.text()
	for range 2 {
		c.list(func() {
			c.ints(2)
			c.bits()
		})
	}
	c.ints(8)
	c.intList()
}
