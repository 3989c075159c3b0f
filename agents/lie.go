package agents

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents/internal/graph"
)

// What catching someone in a lie does to the mood, to the opinion of the lie, and to that of the liar.
var (
	lieSeen       = Effect{{Disgust, 0.9, 0.3}, {Anger, 0.7, 0.1}}
	lieReputation = Effect{{Disgust, 1, 0.3}}
)

// Lie appends the story of a deed as the mind wants it believed: an altered version of one that it
// remembers, or under a new ID an invented one. It tells it as a witness would, with the opinion of the
// actor that the deed's rule gives. The mind should know of everyone in the version, and it stays as it is.
func (m *Mind) Lie(deed ID, version Version, story []Memory) []Memory {
	topic, _ := m.Memory(deed)
	topic.ID, topic.Source, topic.backing = deed, Cause{}, backing{witness: m.self, lie: true}
	if rule := m.model.ruleByClass[version.Class]; rule != nil {
		// A rule that moves no witness's mood may still be shocking to hear of.
		for _, effect := range [...]Effect{rule.Result, rule.Reputation, rule.Seen} {
			if len(effect) > 0 {
				topic.Opinion = effect.apply(Neutral(), 1)
			}
		}
	}
	return m.retell(topic, &version, 1, story)
}

// retell appends a story that follows a version, and not the mind's associations, which would give away another.
// share is how much of what the deed does to a witness's opinion of the actor the story carries.
func (m *Mind) retell(topic Memory, version *Version, share float64, story []Memory) []Memory {
	was := topic.Version()
	if place, known := m.Memory(version.Place); known && version.Place != was.Place {
		topic.X, topic.Y = place.X, place.Y
	}
	topic.setVersion(version)
	story = append(story, topic)
	start := len(story)
	for _, id := range append([]ID{version.Actor, version.Place}, version.With[:]...) {
		memory, known := m.Memory(id)
		if !known || catalogue.categories()[memory.Class] == eventCategory || len(story)-start == storyLength-1 {
			continue
		}
		if id == version.Actor && partOf(id, &was) != partOf(id, version) {
			memory.Opinion, memory.Source, memory.Swayed = m.blameFor(version.Class, topic.Opinion, share), topic.Source, Cause{}
		}
		story = append(story, memory)
	}
	return story
}

// blameFor gives what a stranger who saw a deed would think of its actor.
func (m *Mind) blameFor(deed Class, opinionOfDeed Mood, share float64) Mood {
	rule := m.model.ruleByClass[deed]
	switch {
	case rule == nil:
		return opinionOfDeed
	case rule.Reputation != nil:
		return rule.Reputation.apply(Neutral(), share)
	}
	return rule.Seen.apply(Neutral(), float64(opinionShare*share))
}

// Misremember gives a story of a deed as the mind comes to tell it to a listener. With the chance of
// Settings.Distortion it slips: someone in it is swapped for another whom its associations lead to from them.
// What the mind believes stays as it is. The result may take the place of story.
func (m *Mind) Misremember(story []Memory, listener ID) (told []Memory, slipped bool) {
	chance := m.model.settings.Distortion
	if chance == 0 || len(story) == 0 {
		return story, false
	}
	topic := story[0]
	belief, isDeed := m.Belief(topic.ID)
	if !isDeed || topic.backing.lie || m.random.Float() >= chance {
		return story, false
	}
	version := topic.Version()
	people := m.peopleIn(&version, listener)
	if len(people) == 0 {
		return story, false
	}
	swapped := people[m.random.Below(len(people))]
	other := m.confusedWith(*swapped, &version, listener)
	if other == 0 {
		return story, false
	}
	*swapped = other
	return m.retell(topic, &version, belief.Certainty, story[:0]), true
}

// peopleIn points to those in a version whom the mind remembers as being of the listener's type, or else of the actor's.
func (m *Mind) peopleIn(version *Version, listener ID) (people []*ID) {
	kind := cmp.Or(m.kindOf(listener), m.kindOf(version.Actor))
	add := func(id *ID) {
		if kind != "" && m.kindOf(*id) == kind && *id != listener {
			people = append(people, id)
		}
	}
	add(&version.Actor)
	for slot := range version.With {
		add(&version.With[slot])
	}
	return people
}

// kindOf gives the type of a memory, or "" for what is not remembered.
func (m *Mind) kindOf(id ID) string {
	if v, known := m.vertexOf(id); known {
		return catalogue.all()[m.records.class(v)].kind
	}
	return ""
}

// So many walks look for someone to confuse a person with. The first nearWalks start from that person, and the rest each go on from the last.
const slipWalks, nearWalks = 400, 40

// confusedWith walks from someone's memory until it comes to another of their type, who has no part in the deed. It gives zero if none does.
func (m *Mind) confusedWith(who ID, version *Version, listener ID) ID {
	start, _ := m.vertexOf(who)
	path := [longestWalk + 1]graph.Vertex{start}
	for walk := range slipWalks {
		length := 1
		for ; length <= longestWalk; length++ {
			next, ok := m.graph.Step(path[:length], &m.random)
			if !ok {
				break
			}
			path[length] = next
			if id := m.idAt(next); m.kindOf(id) == m.kindOf(who) && id != listener && partOf(id, version) == (part{}) {
				return id
			}
		}
		if walk >= nearWalks {
			path[0] = path[length-1]
		}
	}
	return 0
}

// CatchLie makes the mind remember, under a new ID, that it has caught a teller lying. Call it when Learn
// gives CaughtLying. The memory is a deed with LieTag. Its actor is the liar, and its participant whom the lie blamed.
func (m *Mind) CatchLie(id, liar ID, story []Memory) {
	why := Cause{Way: Caught, Who: liar}
	lie := Thing{ID: id, Class: m.model.Class(EventType, LieTag)}
	if here, known := m.vertexOf(m.here); known {
		lie.X, lie.Y = m.records.at(here).position()
	}
	m.Feel(lieSeen, why)
	m.judge(liar, lieReputation, 1, why)
	v, _, ok := m.perceive(lie, why)
	if !ok || len(story) == 0 {
		return
	}
	r := m.records.get(v)
	r.actor, r.with[0], r.time = liar, story[0].Actor, m.Clock
	m.setOpinion(&r, lieSeen.apply(Neutral(), 1), why)
	m.store(v, &r)
	if other, known := m.vertexOf(liar); known {
		m.associate(v, other, false)
	}
	m.applyVividness(id)
	m.settle()
}

func isLie(c Class) bool { return slices.Contains(catalogue.all()[c].tags, LieTag) }
