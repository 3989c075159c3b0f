package model

import (
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAnEnlargedTreeFollowsOnToTheNextEventOfItsKind(t *testing.T) {
	s, session := open()
	expect := func(id view.ID, live bool, events ...view.Marker) {
		t.Helper()
		session.events = events
		s.Read()
		s.ReadEvent()
		if s.Event.ID != id || s.EventLive != live || s.Enlarged != GroupCanvas {
			t.Errorf("got event %d, live: %v, on the canvas %q; want %d, %v", s.Event.ID, s.EventLive, s.Enlarged, id, live)
		}
	}
	first, other, next := view.Marker{ID: -1, Name: "deal"}, view.Marker{ID: -2, Name: "alarm", Level: 3}, view.Marker{ID: -3, Name: "deal"}
	session.events = []view.Marker{first}
	s.EnlargeGroup(first.ID, 0)
	expect(first.ID, true, first, other)
	expect(first.ID, false, other)
	expect(next.ID, true, other, next)
}
