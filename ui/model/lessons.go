package model

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// smallCast is the most people for whom everyone's lessons are shown.
const smallCast = 12

// ReadLessons refreshes Lessons. A small cast shows everyone's. A larger one shows the selected agent's, and if
// those have no Q-values, the values of someone else with the same lesson.
func (s *State) ReadLessons() {
	s.Lessons = s.Lessons[:0]
	small := s.People() <= smallCast
	if !small && s.Agent() == 0 {
		return
	}
	if s.Repeated() {
		s.allLessons = s.Session.LessonsOf(s.Block(), s.allLessons[:0])
	} else {
		s.allLessons = s.Session.Lessons(s.allLessons[:0])
	}
	for _, lesson := range s.allLessons {
		if lesson.Agent == s.Agent() {
			s.Lessons = append(s.Lessons, lesson)
		}
	}
	for _, lesson := range s.allLessons {
		if lesson.Agent != s.Agent() && (small || len(lesson.Values) > 0 && s.lacksValues(lesson.Name)) {
			s.Lessons = append(s.Lessons, lesson)
		}
	}
}

// lacksValues reports whether a lesson of that name is on show, but not yet with Q-values.
func (s *State) lacksValues(name string) bool {
	return slices.ContainsFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == name }) &&
		!slices.ContainsFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == name && len(l.Values) > 0 })
}
