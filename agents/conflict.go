package agents

import (
	"cmp"
	"math"
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// Reaction is what a listener makes of a story.
type Reaction uint8

// The reactions.
const (
	// Learned is to something new, or to a story that is of no deed.
	Learned Reaction = iota
	// KnewAlready is to the version that it believed, or to less than that.
	KnewAlready
	// ChangedMind is to a version that it now believes in place of another.
	ChangedMind
	// Doubted is to a version that it does not believe.
	Doubted
	// CaughtLying is to a lie, from the liar, when it knows better. See [Mind.CatchLie].
	CaughtLying
)

// mostRivals is how many versions of one deed a mind keeps besides the one that it believes.
const mostRivals = 3

// backing is what a story says for itself. The zero backing is the teller's own word.
type backing struct {
	// witness is whom it goes back to, and doubt how much less than 1 their word counts with the teller.
	witness ID
	doubt   float32
	lie     bool
}

// backingOf gives the best witness that the mind has for what it believes.
func (m *Mind) backingOf(deed ID, source Cause) backing {
	if source.Hops == 0 {
		return backing{witness: m.self}
	}
	best := backing{witness: source.Who, doubt: 1}
	for _, s := range m.beliefs.supports {
		if s.deed == deed && 1-s.weight < best.doubt {
			best = backing{witness: s.witness, doubt: 1 - s.weight}
		}
	}
	return best
}

// weighUp settles what the mind believes once it has been told a version of a deed. If the deed is new, the caller must make the memory.
func (m *Mind) weighUp(topic *Memory, trust float64, why Cause) Reaction {
	deed, told := topic.ID, topic.Version()
	word := support{deed, cmp.Or(topic.backing.witness, why.Who), float32(trust * float64(1-topic.backing.doubt))}
	refusal := Doubted
	if topic.backing.lie {
		refusal = CaughtLying
	}
	v, known := m.vertexOf(deed)
	if !known {
		// It knows its own inventions.
		if m.wouldRemember(&told) || word.witness == m.self && m.hasShared(deed) {
			return refusal
		}
		m.beliefs.supports = withSupport(m.beliefs.supports, word)
		return Learned
	}
	r := m.records.get(v)
	believed := r.version()
	if !told.Contradicts(&believed) && (told.Actor == believed.Actor || told.Actor == 0) {
		if !r.isFirstHand() && told.Actor == believed.Actor {
			m.beliefs.supports = withSupport(m.beliefs.supports, word)
		}
		return KnewAlready
	}
	knowsBetter := word.witness == m.self || m.wouldRemember(&told) && partOf(m.self, &told) != partOf(m.self, &believed)
	if own, has := m.firstHand(deed, &r); has {
		knowsBetter = knowsBetter || told.Contradicts(&own.version)
	}
	if word.witness == why.Who {
		m.retract(word, &told, &believed)
	}
	i := m.rivalFor(topic, why)
	challenger := &m.beliefs.rivals[i]
	challenger.supports = withSupport(challenger.supports, word)
	switch {
	case knowsBetter:
		return refusal
	case !m.beats(challenger, &r):
		return Doubted
	}
	winner := *challenger
	m.beliefs.rivals = slices.Delete(m.beliefs.rivals, i, i+1)
	m.giveUp(deed, &r, &told, why)
	// It is the latest telling that has won it over, so that is where the belief is from.
	why.Time = m.Clock
	r.source, r.x, r.y, r.stale = why, topic.X, topic.Y, 0
	r.setVersion(&told)
	m.store(v, &r)
	m.beliefs.supports = append(m.beliefs.supports, winner.supports...)
	return ChangedMind
}

// wouldRemember reports whether a version gives the mind a part that it could not have had unawares.
func (m *Mind) wouldRemember(v *Version) bool {
	slot, rule := slices.Index(v.With[:], m.self), m.model.ruleByClass[v.Class]
	return v.Actor == m.self || slot >= 0 && rule != nil && slot < len(rule.With) && !rule.With[slot].Unaware
}

// retract takes a witness's word from the versions that they now contradict.
func (m *Mind) retract(word support, told, believed *Version) {
	b := &m.beliefs
	isTheirs := func(s support) bool { return s.deed == word.deed && s.witness == word.witness }
	if told.Contradicts(believed) {
		b.supports = slices.DeleteFunc(b.supports, isTheirs)
	}
	for i := range b.rivals {
		if r := &b.rivals[i]; told.Contradicts(&r.version) {
			r.supports = slices.DeleteFunc(r.supports, isTheirs)
		}
	}
}

// beats reports whether a rival is to be believed. One that names the actor beats one that does not, however sure.
func (m *Mind) beats(challenger *rival, believed *record) bool {
	if named := challenger.version.Actor != 0; named != (believed.actor != 0) {
		return named
	}
	return challenger.certainty() > certainty(believed.source, challenger.deed, m.beliefs.supports)
}

// rivalFor gives the index of the rival that a story's topic is, adding it if need be.
func (m *Mind) rivalFor(topic *Memory, why Cause) int {
	told := topic.Version()
	i := slices.IndexFunc(m.beliefs.rivals, func(r rival) bool { return r.deed == topic.ID && r.version.Matches(&told) })
	if i >= 0 {
		return i
	}
	why.Time = m.Clock
	m.addRival(rival{deed: topic.ID, testimony: testimony{told, why}})
	return len(m.beliefs.rivals) - 1
}

// addRival appends a rival. If its deed has too many, the least certain makes way.
func (m *Mind) addRival(added rival) {
	count, weakest, least := 0, 0, math.Inf(1)
	for i := range m.beliefs.rivals {
		if r := &m.beliefs.rivals[i]; r.deed == added.deed {
			count++
			if sure := r.certainty(); sure < least {
				weakest, least = i, sure
			}
		}
	}
	if count >= mostRivals {
		m.beliefs.rivals = slices.Delete(m.beliefs.rivals, weakest, weakest+1)
	}
	m.beliefs.rivals = append(m.beliefs.rivals, added)
}

// giveUp makes the believed version of a deed a rival, and takes back what it did to those whom the next version clears.
func (m *Mind) giveUp(deed ID, believed *record, next *Version, why Cause) {
	b, old := &m.beliefs, believed.version()
	loser := rival{deed: deed, testimony: believed.testimony()}
	for _, s := range b.supports {
		if s.deed == deed {
			loser.supports = append(loser.supports, s)
		}
	}
	b.supports = slices.DeleteFunc(b.supports, func(s support) bool { return s.deed == deed })
	if !old.Matches(next) {
		m.addRival(loser)
	}
	isCleared := func(b blame) bool { return b.deed == deed && partOf(b.who, &old) != partOf(b.who, next) }
	for _, blame := range b.blames {
		if isCleared(blame) {
			m.takeBack(blame, why)
		}
	}
	b.blames = slices.DeleteFunc(b.blames, isCleared)
	// Those who had the old version from it are to be put right, and so is whoever did not know the actor.
	b.knowers = slices.DeleteFunc(b.knowers, func(k knower) bool { return k.deed == deed && (!k.toldIt || old.Anonymous) })
}

// part is what someone did in a version: the deed's class, and 1 for the actor or 2 + a participant's slot. With no part it is zero.
type part struct {
	class Class
	place int
}

func partOf(who ID, v *Version) part {
	if who == v.Actor {
		return part{v.Class, 1}
	}
	if slot := slices.Index(v.With[:], who); slot >= 0 {
		return part{v.Class, 2 + slot}
	}
	return part{}
}

// blame is how far hearing of a deed has moved one axis of the opinion of someone in it.
type blame struct {
	deed, who  ID
	before, by float32
	axis       uint8
}

// leastBlame is the smallest move of an opinion that is worth being able to take back.
const leastBlame = 0.005

func (m *Mind) noteBlame(deed, who ID, before, after Mood) {
	for axis := range uint8(len(before)) {
		by := float32(after[axis] - before[axis])
		i := slices.IndexFunc(m.beliefs.blames, func(b blame) bool { return b.deed == deed && b.who == who && b.axis == axis })
		if i >= 0 {
			m.beliefs.blames[i].by += by
		} else if max(by, -by) >= leastBlame {
			m.beliefs.blames = alloc.Append(m.beliefs.blames, blame{deed, who, float32(before[axis]), by, axis})
		}
	}
}

// takeBack undoes a blame. It stops at the opinion that was held before, in case that has come back by itself meanwhile.
func (m *Mind) takeBack(b blame, why Cause) {
	v, known := m.vertexOf(b.who)
	if !known {
		return
	}
	r := m.records.get(v)
	opinion, before, by := r.mood(), float64(b.before), float64(b.by)
	if stillMoved := float64((opinion[b.axis]-before)*by) > 0; stillMoved {
		// The margin makes up for the rounding of by.
		opinion[b.axis] = moveTo(opinion[b.axis], before, math.Abs(by)+1e-6)
		m.setOpinion(&r, opinion, why)
		m.store(v, &r)
	}
}
