package inspect

import "github.com/limbic/limbic/internal/view"

// Lessons implements view.Session.
func (v Inspector) Lessons(into []view.Lesson) []view.Lesson { return into }

// Decision implements view.Session.
func (v Inspector) Decision(view.ID, *view.Decision) bool { return false }
