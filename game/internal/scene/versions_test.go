package scene

import (
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestTagsOfOriginsFindRoomInACrowd(t *testing.T) {
	scene := &view.Scene{}
	for i := range 9 {
		scene.Actors = append(scene.Actors, actorAt(view.ID(20+i), "A", 9.5+float64(i%3), 5.5+float64(i/3)))
	}
	s := testView().compose(Frame{Scene: scene, Blend: 1}, 0)
	s.ink.scale = 1
	for _, f := range s.figures {
		s.occupied.add(f.body)
	}
	teller, _ := s.knowerSpot(24, view.Point{})
	for tag := range 4 {
		box, free := s.roomNear(teller, vec{70, 17}.rounded())
		if !free || !s.occupied.free(box) || !box.In(s.bounds) {
			t.Fatalf("tag %d is at %v", tag, box)
		}
		s.occupied.add(box)
	}
}

func TestARoomsLabelSlidesPastThoseWhoStandStill(t *testing.T) {
	for _, walking := range []bool{false, true} {
		person := actorAt(7, "A", 5.5, 5.5)
		person.Walking = walking
		s := testView().compose(Frame{Scene: &view.Scene{Actors: []view.Actor{person}}, Blend: 1}, 0)
		s.ink.scale = 1
		label := s.headOf(&s.figures[0])
		placed := s.clearOfPeople(label, s.bounds.Max.X)
		if covers := placed.Overlaps(s.figures[0].body); covers != walking {
			t.Errorf("walking %t: the label went from %v to %v", walking, label, placed)
		}
	}
}
