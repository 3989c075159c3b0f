package agents

import (
	"math"

	"github.com/limbic/limbic/agents/internal/graph"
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
	var strongest ranking
	for other, weight := range m.graph.Neighbours(v) {
		if !m.isEvent(other) {
			c := candidate{weight: weight, length: 1}
			c.path[0] = other
			strongest.insert(c)
		}
	}
	story = append(story, m.memoryAt(v))
	for _, c := range strongest.best[:min(strongest.found, storyLength-1)] {
		story = append(story, m.memoryAt(c.path[0]))
	}
	return story
}

// Striking gives the deed or event that the mind feels most strongly about,
// the newest on a tie, or zero when it feels neutral about them all. It skips
// those that the listener took part in, or that it heard of from the listener.
func (m *Mind) Striking(listener ID) ID {
	var best ID
	var bestTime int32
	strength := neutral
	var batch [512]graph.Vertex
	for from := 0; from < m.graph.Slots(); from += len(batch) {
		for _, v := range m.emotionalEvents(from, batch[:]) {
			level := m.records.at(v).strength()
			if level < strength || m.idAt(v) == 0 {
				continue
			}
			r := m.records.get(v)
			if listener != 0 && (listener == r.actor || listener == r.with || listener == r.source.Who) {
				continue
			}
			if level > strength || best != 0 && r.source.Time > bestTime {
				best, bestTime, strength = m.idAt(v), r.source.Time, level
			}
		}
	}
	return best
}

// emotionalEvents looks at len(list) slots, starting at from, and lists the deeds and events among
// them whose opinion is not neutral. It can include forgotten ones, which the caller must skip.
func (m *Mind) emotionalEvents(from int, list []graph.Vertex) []graph.Vertex {
	slots, categories := m.records.slots[from:], catalogue.categories()
	n := 0
	for i, slot := range slots[:min(len(slots), len(list))] {
		// Always writing, and advancing only on a match, avoids a branch that cannot be predicted.
		list[n] = graph.Vertex(from + i)
		n += valueIf(slot.hasOpinion(), 1) & valueIf(categories[slot.class] == eventCategory, 1)
	}
	return list[:n]
}

// Learn adds a story that the mind hears or reads: each memory is joined to the
// first one and to its own place. A story comes from [Mind.Recount] of a mind of any Model,
// or is made by hand with every Opinion set. Opinions arrive weakened by
// Settings.Hearsay: more when the mind dislikes the source, why.Who, and less when it likes it.
// What the mind already knows stays where it believes it to be.
func (m *Mind) Learn(story []Memory, why Cause) {
	story = story[:min(len(story), maxInView)]
	m.prefetchStory(story, why.Who)
	belief := m.beliefIn(why.Who)
	for _, told := range story {
		if told.ID == 0 || told.ID == m.self {
			continue
		}
		told.Own = false
		why.Hops = uint8(min(int(told.Source.Hops)+1, math.MaxUint8))
		v, r, isNew := m.openRecord(told.Thing, why)
		switch {
		case isNew:
			r.actor, r.with, r.lost = told.Actor, told.With, told.Lost
		case r.lost && !told.Lost && (told.X != r.x || told.Y != r.y):
			// The teller knows of another place to look.
			r.place, r.x, r.y = told.Place, told.X, told.Y
			r.lost = false
		case r.class == 0 && !r.visited && told.Place == 0:
			// So far it was known only as where something is.
			r.class, r.x, r.y = told.Class, told.X, told.Y
		}
		m.setOpinion(&r, persuaded(r.mood(), told.Opinion, belief), why)
		m.store(v, &r)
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
	source, _ := m.Memory(teller)
	hearsay := m.model.settings.Hearsay
	credit := float64(m.currentPersonality().Trust * 2 * source.Opinion.Level(Acceptance))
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
