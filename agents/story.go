package agents

import (
	"math"
	"slices"
)

// storyLength is the most memories in a story: the topic, and its strongest associations.
const storyLength = 5

// Recount appends the memories that the mind passes on when it talks about a topic:
// the topic first, then its strongest associations other than deeds.
// It appends nothing when the mind does not remember the topic.
func (m *Mind) Recount(topic ID, story []Memory) []Memory {
	v, ok := m.vertexOf(topic)
	if !ok {
		return story
	}
	first := m.memoryAt(v)
	if m.isEvent(v) {
		first.backing = m.backingOf(topic, first.Source)
	}
	var strongest ranking
	for other, weight := range m.graph.Neighbours(v) {
		if !m.isEvent(other) && !m.isCleared(m.idAt(other), &first) {
			c := candidate{weight: weight, length: 1}
			if m.model.settings.News && m.idAt(other) == first.Actor {
				c.weight++ // who did it is never left out
			}
			c.path[0] = other
			strongest.insert(c)
		}
	}
	story = append(story, first)
	for _, c := range strongest.best[:min(strongest.found, storyLength-1)] {
		story = append(story, m.memoryAt(c.path[0]))
	}
	return story
}

// isCleared reports whether someone is in a rival version of a deed, but not in the one that is believed.
func (m *Mind) isCleared(who ID, deed *Memory) bool {
	return slices.ContainsFunc(m.beliefs.rivals, func(r rival) bool {
		believed := deed.Version()
		return r.deed == deed.ID && partOf(who, &r.version) != part{} && partOf(who, &believed) == part{}
	})
}

// Learn adds a story that the mind hears or reads: each memory is joined to the
// first one and to its own place. A story comes from [Mind.Recount] of a mind of any Model,
// or is made by hand with every Opinion set. Opinions arrive weakened by
// Settings.Hearsay: more when the mind dislikes the source, why.Who, and less when it likes it.
// What the mind already knows stays where it believes it to be.
//
// A story of a deed is weighed against any other version that the mind has, and one that is not believed
// moves no opinion. Pass the Reaction to the teller's [Mind.Told].
func (m *Mind) Learn(story []Memory, why Cause) Reaction {
	story = story[:min(len(story), maxInView)]
	m.prefetchStory(story, why.Who)
	trust := m.beliefIn(why.Who)
	isDeed := len(story) > 0 && story[0].ID != 0 && story[0].ID != m.self && catalogue.categories()[story[0].Class] == eventCategory
	if !isDeed {
		m.takeIn(story, trust, why, false)
		return Learned
	}
	topic := &story[0]
	m.dropForgotten()
	reaction := m.weighUp(topic, trust, afterHop(why, topic))
	believed, known := m.Belief(topic.ID)
	isRefused := reaction == Doubted || reaction == CaughtLying
	// A teller is worth telling in turn only by someone who knows better at first hand, or knows who did it when they do not.
	knowsMore := known && (isRefused && believed.Source.Hops == 0 || topic.anonymous && believed.Actor != 0)
	if m.model.settings.News && !knowsMore && (known || !isRefused) {
		m.addKnower(topic.ID, why.Who, true)
	}
	if isRefused {
		return reaction
	}
	m.notePlan(topic.ID, topic.time)
	m.takeIn(story, trust, why, !known || believed.Source.Hops > 0)
	return reaction
}

// startling is how a rumour from nowhere strikes someone, so that even a dull one is worth passing on.
var startling = Effect{{Surprise, 0.8, 1}}

// Overhear is Learn for a story that comes from nobody, such as a rumour that a game starts. It changes the story's topic.
func (m *Mind) Overhear(story []Memory, why Cause) Reaction {
	if len(story) > 0 {
		topic := &story[0]
		topic.Opinion, topic.Source, topic.backing = startling.apply(topic.Opinion, 1), Cause{}, backing{}
	}
	return m.Learn(story, why)
}

// afterHop gives the cause of a memory that has passed through one more teller.
func afterHop(why Cause, told *Memory) Cause {
	why.Hops = uint8(min(int(told.Source.Hops)+1, math.MaxUint8))
	return why
}

// takeIn makes and moves the memories of a story. With onHearsay, it notes what that does to those in the deed.
func (m *Mind) takeIn(story []Memory, trust float64, cause Cause, onHearsay bool) {
	var deed Version
	if onHearsay {
		deed = story[0].Version()
	}
	for _, told := range story {
		if told.ID == 0 || told.ID == m.self {
			continue
		}
		told.Own = false
		why := afterHop(cause, &told)
		v, r, isNew := m.openRecord(told.Thing, why)
		switch {
		case isNew:
			version := told.Version()
			r.setVersion(&version)
			r.lost = told.Lost
		case r.lost && !told.Lost && (told.X != r.x || told.Y != r.y):
			// The teller knows of another place to look.
			r.place, r.x, r.y = told.Place, told.X, told.Y
			r.lost = false
		case r.class == 0 && !r.visited && told.Place == 0:
			// So far it was known only as where something is.
			r.class, r.x, r.y = told.Class, told.X, told.Y
		}
		before := r.mood()
		m.setOpinion(&r, persuaded(before, told.Opinion, trust), why)
		m.store(v, &r)
		if partOf(told.ID, &deed) != (part{}) {
			m.noteBlame(story[0].ID, told.ID, before, r.mood())
		}
		if isNew && told.Place != 0 {
			place, _ := m.memorise(Thing{ID: told.Place, X: told.X, Y: told.Y}, why)
			m.associate(v, place, false)
		}
		if topic, ok := m.vertexOf(story[0].ID); ok {
			m.associate(topic, v, false)
		}
	}
	for _, told := range story {
		m.tieToHere(told.ID)
		m.applyVividness(told.ID)
	}
	m.settle()
}

// beliefIn gives the share of an opinion that the mind takes on from a teller.
func (m *Mind) beliefIn(teller ID) float64 {
	hearsay := m.model.settings.Hearsay
	credit := float64(m.currentPersonality().Trust * 2 * m.Opinion(teller).Level(Acceptance))
	// The cap makes a story weaker with each telling, even among the most trusting.
	return min(float64(hearsay*credit), float64((1+hearsay)/2))
}

// tieToHere joins a memory that a story left with no association to the current place.
// If there is no current place, the memory is forgotten.
func (m *Mind) tieToHere(id ID) {
	v, ok := m.vertexOf(id)
	if !ok || id == m.here || !m.graph.Alone(v) {
		return
	}
	if here, ok := m.vertexOf(m.here); ok {
		m.associate(v, here, false)
	}
	m.graph.DropIfAlone(v)
}

// persuaded takes the weakened opinion on each axis where it is stronger than
// the listener's own, so that repeating a story cannot make it stronger.
// Against an opposite opinion it meets halfway.
func persuaded(own, told Mood, belief float64) Mood {
	for axis := range own {
		mine, theirs := own[axis]-neutral, float64((clampUnit(told[axis])-neutral)*belief)
		switch {
		case math.Abs(theirs) <= math.Abs(mine):
		case float64(mine*theirs) < 0:
			own[axis] = neutral + float64((mine+theirs)/2)
		default:
			own[axis] = neutral + theirs
		}
	}
	return own
}
