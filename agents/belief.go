package agents

import (
	"iter"
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
)

// Version is one account of a deed or an event. A field that is zero is not known.
type Version struct {
	// Class is of EventType. For a deed, its tag is the rule's name.
	Class Class
	// Actor did it. An event has none, and a deed whose actor is not known is Anonymous.
	Actor     ID
	Anonymous bool
	// With holds a deed's participants, in the rule's order. For an event, the first is where it happened.
	With  [MaxParticipants]ID
	Place ID
	// Time is by the Clock. For a plan it is still to come.
	Time int32
}

// Contradicts reports whether two versions differ in anything that both know.
func (v *Version) Contradicts(other *Version) bool {
	differs := func(a, b ID) bool { return a != 0 && b != 0 && a != b }
	for slot := range v.With {
		if differs(v.With[slot], other.With[slot]) {
			return true
		}
	}
	// Each mind dates an event by when it first met it.
	return v.Class != other.Class || differs(v.Actor, other.Actor) || differs(v.Place, other.Place) || v.IsDeed() && differs(ID(v.Time), ID(other.Time))
}

// IsDeed reports whether somebody did it, known or not.
func (v *Version) IsDeed() bool { return v.Actor != 0 || v.Anonymous }

// Matches reports whether two versions are the same account: they agree, and both name the actor or neither does.
func (v *Version) Matches(other *Version) bool {
	return v.Actor == other.Actor && !v.Contradicts(other)
}

// Version gives what a memory of a deed or an event says of it.
func (m *Memory) Version() Version {
	v := Version{Class: m.Class, Actor: m.Actor, Anonymous: m.anonymous, Place: m.Place, Time: m.time}
	v.With[0] = m.With
	copy(v.With[1:], m.others[:])
	return v
}

func (m *Memory) setVersion(v *Version) {
	m.Class, m.Actor, m.anonymous, m.Place, m.time = v.Class, v.Actor, v.Anonymous, v.Place, v.Time
	m.With, m.others = v.With[0], [MaxParticipants - 1]ID(v.With[1:])
}

func (r *record) version() Version {
	return Version{Class: r.class, Actor: r.actor, Anonymous: r.anonymous, With: r.with, Place: r.place, Time: r.time}
}

func (r *record) setVersion(v *Version) {
	r.class, r.actor, r.anonymous, r.with, r.place, r.time = v.Class, v.Actor, v.Anonymous, v.With, v.Place, v.Time
}

func (r *record) isFirstHand() bool { return r.source.Hops == 0 }

// Belief is a version that a mind holds.
type Belief struct {
	Version
	// Certainty is 1 at first hand, and less for hearsay.
	Certainty float64
	// Source is how the mind first came by this version.
	Source Cause
	// TookPart says that the mind was a participant, whoever it now believes the actor to be.
	TookPart bool
}

// beliefs is what a mind knows about its deeds beyond their records. Most deeds have no entry in any list.
type beliefs struct {
	// supports back the versions that are believed on hearsay.
	supports []support
	rivals   []rival
	blames   []blame
	knowers  []knower
	// plans are the memories of what is still to come.
	plans []int32
}

// support is how much the word of one witness counts for a version, by the best way that it has come.
type support struct {
	deed, witness ID
	weight        float32
}

// testimony is a version, and how the mind came by it.
type testimony struct {
	version Version
	source  Cause
}

func (r *record) testimony() testimony { return testimony{r.version(), r.source} }

// rival is a version that the mind has met and does not believe.
type rival struct {
	deed ID
	testimony
	supports []support
}

func (r *rival) certainty() float64 { return certainty(r.source, r.deed, r.supports) }

// mostCertain is the most that hearsay can come to.
const mostCertain = 0.99

// certainty is the chance that at least one of a version's witnesses is right.
func certainty(source Cause, deed ID, supports []support) float64 {
	if source.Hops == 0 {
		return 1
	}
	doubt := 1.0
	for _, s := range supports {
		if s.deed == deed {
			doubt = float64(doubt * (1 - float64(s.weight)))
		}
	}
	return min(1-doubt, mostCertain)
}

// withSupport adds a witness's word. A witness who is there already counts once, with the greater weight.
func withSupport(supports []support, added support) []support {
	i := slices.IndexFunc(supports, func(s support) bool { return s.deed == added.deed && s.witness == added.witness })
	if i < 0 {
		return alloc.Append(supports, added)
	}
	supports[i].weight = max(supports[i].weight, added.weight)
	return supports
}

// Belief gives the version of a deed or an event that the mind believes, and whether it remembers one.
func (m *Mind) Belief(deed ID) (Belief, bool) {
	v, known := m.vertexOf(deed)
	if !known || !m.isEvent(v) {
		return Belief{}, false
	}
	r := m.records.get(v)
	belief := Belief{Version: r.version(), Certainty: certainty(r.source, deed, m.beliefs.supports), Source: r.source}
	if own, has := m.firstHand(deed, &r); has {
		belief.TookPart = own.source.Way == Befell || own.source.Way == Did && own.version.Actor != m.self
	}
	return belief, true
}

// Rivals lists the other versions of a deed that the mind has met.
func (m *Mind) Rivals(deed ID) iter.Seq[Belief] {
	return func(yield func(Belief) bool) {
		_, known := m.vertexOf(deed)
		for i := 0; known && i < len(m.beliefs.rivals); i++ {
			r := &m.beliefs.rivals[i]
			if r.deed == deed && !yield(Belief{Version: r.version, Certainty: r.certainty(), Source: r.source}) {
				return
			}
		}
	}
}

// firstHand gives what the mind knows of a deed for itself. That is a rival when it lacks the actor and hearsay has supplied one.
func (m *Mind) firstHand(deed ID, believed *record) (own testimony, has bool) {
	if believed.isFirstHand() {
		return believed.testimony(), true
	}
	for i := range m.beliefs.rivals {
		if r := &m.beliefs.rivals[i]; r.deed == deed && r.source.Hops == 0 {
			return r.testimony, true
		}
	}
	return testimony{}, false
}

// dropForgotten clears out what is about deeds that the mind no longer remembers.
func (m *Mind) dropForgotten() {
	isForgotten := func(deed ID) bool {
		_, known := m.vertexOf(deed)
		return !known
	}
	b := &m.beliefs
	b.supports = slices.DeleteFunc(b.supports, func(s support) bool { return isForgotten(s.deed) })
	b.rivals = slices.DeleteFunc(b.rivals, func(r rival) bool { return isForgotten(r.deed) })
	b.blames = slices.DeleteFunc(b.blames, func(b blame) bool { return isForgotten(b.deed) })
}

// backHearsay is for old saves, which have no supports. It takes each teller for a witness, and each telling for a stranger's.
func (m *Mind) backHearsay() {
	for memory := range m.Memories() {
		if catalogue.categories()[memory.Class] != eventCategory || memory.Source.Hops == 0 {
			continue
		}
		weight := 1.0
		for range memory.Source.Hops {
			weight = float64(weight * m.model.settings.Hearsay)
		}
		m.beliefs.supports = append(m.beliefs.supports, support{memory.ID, memory.Source.Who, float32(weight)})
	}
}

// rename covers every ID but those in the rivals' sources.
func (b *beliefs) rename(renameAll func(...*ID)) {
	renameSupports := func(supports []support) {
		for i := range supports {
			renameAll(&supports[i].deed, &supports[i].witness)
		}
	}
	renameSupports(b.supports)
	for i := range b.rivals {
		version := &b.rivals[i].version
		renameAll(&b.rivals[i].deed, &version.Actor, &version.Place)
		for slot := range version.With {
			renameAll(&version.With[slot])
		}
		renameSupports(b.rivals[i].supports)
	}
	for i := range b.blames {
		renameAll(&b.blames[i].deed, &b.blames[i].who)
	}
	for i := range b.knowers {
		renameAll(&b.knowers[i].deed, &b.knowers[i].who)
	}
	for i := range b.plans {
		renameAll((*ID)(&b.plans[i]))
	}
}
