package agents

import (
	"cmp"
	"slices"

	"github.com/limbic/limbic/agents/internal/alloc"
	"github.com/limbic/limbic/agents/internal/graph"
)

// staleAfter is how many listeners must have known of a deed already for it to be news no longer.
const staleAfter = 3

// mostKnowers is how many tellings, by the mind or to it, it remembers.
const mostKnowers = 160

// knower is someone who is known to have heard of a deed.
type knower struct {
	deed, who ID
	since     int32
	// toldIt says that they told the mind, and not the mind them.
	toldIt bool
}

// Striking gives the deed or event that is most worth telling a listener, the newest on a tie, or zero.
// That is the one that the mind feels most strongly about, other than its own secrets, those that the
// listener did or knowingly took part in, and those that it heard of from the listener.
//
// With Settings.News it also skips what it has told them, and its interest in a deed fades: evenly over
// Settings.NewsLasts, and by a third for each listener who knew already. A plan is news until its time.
func (m *Mind) Striking(listener ID) ID { return m.StrikingAt(listener, m.Clock) }

// StrikingAt is Striking at a time other than the Clock's.
func (m *Mind) StrikingAt(listener ID, now int32) ID {
	var best ID
	var bestTime int32
	most := 0.0
	if settings := &m.model.settings; settings.News {
		most = settings.NewsThreshold
	}
	var batch [512]graph.Vertex
	for from := 0; from < m.graph.Slots(); from += len(batch) {
		for _, v := range m.emotionalEvents(from, batch[:]) {
			strength, id := m.records.at(v).strength()-neutral, m.idAt(v)
			if strength < most || id == 0 {
				continue
			}
			r := m.records.get(v)
			interest := float64(strength * m.freshness(&r, now))
			isBetter := interest > most || best != 0 && interest == most && r.source.Time > bestTime
			if isBetter && !m.isOwnSecret(&r) && !m.believesKnown(id, &r, listener) {
				best, bestTime, most = id, r.source.Time, interest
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

// freshness is the share of its interest that a deed still has.
func (m *Mind) freshness(r *record, now int32) float64 {
	settings := &m.model.settings
	if isPlan(r.class) && r.time <= now {
		return 0
	}
	if !settings.News {
		return 1
	}
	fresh := float64(max(staleAfter-int(r.stale), 0)) / staleAfter
	if settings.NewsLasts == 0 {
		return fresh
	}
	age := max(float64(now)-float64(cmp.Or(r.time, r.source.Time)), 0)
	return float64(fresh * max(1-age/float64(settings.NewsLasts), 0))
}

// IsSecret reports whether a memory is of one of the mind's own deeds under a Secret rule.
func (m *Mind) IsSecret(deed ID) bool {
	v, known := m.vertexOf(deed)
	if !known {
		return false
	}
	r := m.records.get(v)
	return m.isOwnSecret(&r)
}

func (m *Mind) isOwnSecret(r *record) bool {
	if r.actor != m.self {
		return false
	}
	rule := m.model.ruleByClass[r.class]
	return rule != nil && rule.Secret
}

// believesKnown reports whether the mind has reason to think that someone knows a deed as it does.
func (m *Mind) believesKnown(deed ID, r *record, who ID) bool {
	if who == 0 {
		return false
	}
	if who == r.actor || who == r.source.Who {
		return true
	}
	// The paper's mind keeps only a deed's first participant.
	participants := r.with[:1]
	if m.model.settings.News {
		participants = r.with[:]
	}
	// Whoever a lie blamed, or an event is planned at, may know nothing of it.
	if slot := slices.Index(participants, who); slot >= 0 && !isLie(r.class) && !isPlan(r.class) {
		rule := m.model.ruleByClass[r.class]
		wasUnaware := rule != nil && slot < len(rule.With) && rule.With[slot].Unaware
		if !wasUnaware || r.actor == 0 {
			return true
		}
	}
	return m.model.settings.News && m.hasSharedWith(deed, who)
}

func (m *Mind) hasSharedWith(deed, who ID) bool {
	return slices.ContainsFunc(m.beliefs.knowers, func(k knower) bool { return k.deed == deed && k.who == who })
}

func (m *Mind) hasShared(deed ID) bool {
	return slices.ContainsFunc(m.beliefs.knowers, func(k knower) bool { return k.deed == deed })
}

// Told tells the mind that it has told a listener a story, and how they took it.
func (m *Mind) Told(story []Memory, listener ID, reaction Reaction) {
	if len(story) == 0 || catalogue.categories()[story[0].Class] != eventCategory {
		return
	}
	deed := story[0].ID
	if v, known := m.vertexOf(deed); known && reaction == KnewAlready && !m.hasSharedWith(deed, listener) && !m.isOwnPlan(v) {
		r := m.records.get(v)
		r.stale = min(r.stale+1, staleAfter)
		m.store(v, &r)
	}
	// A liar must know its own invention when it comes back.
	if m.model.settings.News || story[0].backing.lie {
		m.addKnower(deed, listener, false)
	}
}

func (m *Mind) isOwnPlan(v graph.Vertex) bool {
	return isPlan(m.records.class(v)) && m.records.get(v).actor == m.self
}

// addKnower first drops the tellings of what is no longer news, and then the oldest if there are still too many.
func (m *Mind) addKnower(deed, who ID, toldIt bool) {
	b, lasts := &m.beliefs, m.model.settings.NewsLasts
	toldIt = toldIt || slices.ContainsFunc(b.knowers, func(k knower) bool { return k.deed == deed && k.who == who && k.toldIt })
	b.knowers = slices.DeleteFunc(b.knowers, func(k knower) bool {
		isOld := lasts > 0 && m.Clock-k.since > lasts && !slices.Contains(b.plans, int32(k.deed))
		return isOld || k.deed == deed && k.who == who
	})
	if len(b.knowers) >= mostKnowers {
		b.knowers = slices.Delete(b.knowers, 0, 1)
	}
	b.knowers = alloc.Append(b.knowers, knower{deed, who, m.Clock, toldIt})
}

// Answer gives the deed or event with a tag, such as a rule's name, that the mind would tell of when asked, or zero.
// That is the latest that it has not shared with the asker, or else the latest. It skips its own secrets, and what failed.
func (m *Mind) Answer(tag string, asker ID) ID {
	var best ID
	var bestTime int32
	bestIsNew := false
	for id := range m.Remembered(EventType) {
		v, _ := m.vertexOf(id)
		tags := catalogue.all()[m.records.class(v)].tags
		if !slices.Contains(tags, tag) || slices.Contains(tags, FailedTag) {
			continue
		}
		r := m.records.get(v)
		time, isNew := cmp.Or(r.time, r.source.Time), !m.believesKnown(id, &r, asker)
		isBetter := best == 0 || isNew && !bestIsNew || isNew == bestIsNew && time > bestTime
		if isBetter && !m.isOwnSecret(&r) {
			best, bestTime, bestIsNew = id, time, isNew
		}
	}
	return best
}
