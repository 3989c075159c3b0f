package model

import (
	"slices"

	"github.com/limbic/limbic/internal/session/view"
)

// smallCast is the most people among whom anyone's lesson is the story.
const smallCast = 12

// ReadLessons refreshes the lessons on show: all of them in a small cast, and
// otherwise the selected agent's, with the values of someone who knows that way.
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

func (s *State) lacksValues(name string) bool {
	return slices.ContainsFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == name }) &&
		!slices.ContainsFunc(s.Lessons, func(l view.Lesson) bool { return l.Name == name && len(l.Values) > 0 })
}
