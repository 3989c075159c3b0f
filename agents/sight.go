package agents

import "slices"

// Stirred gives how far the sight of something in view, or of the current place, raised
// an emotion: less than zero if it lowered it. It counts the effect of its coming into view,
// and that of any [Mind.Feel] whose Cause has only the Way [Saw] and it as Who. Later changes
// of mood make no difference. For anything out of view it is zero.
func (m *Mind) Stirred(e Emotion, by ID) float64 {
	var moved [4]float32
	if s := m.sightOf(by); s != nil {
		moved = s.by
	}
	return e.levelChange(float64(moved[e.Axis()]))
}

// sight is how far seeing something moved each axis. A mind keeps one for each thing in view that has moved its mood.
type sight struct {
	of ID
	by [4]float32
}

func (m *Mind) sightOf(id ID) *sight {
	for i := range m.sights {
		if m.sights[i].of == id {
			return &m.sights[i]
		}
	}
	return nil
}

// reactToSight moves the mood toward the opinion of what has just come into view.
func (m *Mind) reactToSight(of ID, opinion Mood) {
	before := m.mood
	m.leanToward(opinion, everyAxis(m.model.settings.SightEffect), Cause{Way: Saw, Who: of})
	m.noteSight(of, before)
}

// noteSight adds the change of mood since before to what seeing a thing has done.
func (m *Mind) noteSight(of ID, before Mood) {
	if m.mood == before {
		return
	}
	s := m.sightOf(of)
	if s == nil {
		m.sights = append(m.sights, sight{of: of})
		s = &m.sights[len(m.sights)-1]
	}
	for axis := range s.by {
		s.by[axis] += float32(m.mood[axis] - before[axis])
	}
}

func (m *Mind) sees(id ID) bool { return id != 0 && (id == m.here || slices.Contains(m.inView, id)) }

// dropSights deletes the sights of things that are no longer in view.
func (m *Mind) dropSights() {
	m.sights = slices.DeleteFunc(m.sights, func(s sight) bool { return !m.sees(s.of) })
}
