package scene

import (
	"image"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestPick(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(*view.Scene)
		x, y   float64
		want   view.ID
	}{
		{"a thing", nil, 2.5, 3.5, 10 + chair},
		{"the room through a clear part", nil, 2.5, 2.5, 1},
		{"the thing on top", nil, 5.2, 3.4, 10 + cup},
		{"a thing with no picture", nil, 8.5, 8.5, 10 + bare},
		{"nothing outside rooms", nil, 15, 5, 0},
		{"nothing outside the view", nil, -3, 5, 0},
		{"no hidden thing", func(s *view.Scene) { s.Things[chair].Hidden = true }, 2.5, 3.5, 1},
		{"a thing where it was moved", func(s *view.Scene) { s.Things[chair].Moved = image.Pt(12, 2) }, 14.5, 5.5, 10 + chair},
		{"an event before a thing", func(s *view.Scene) {
			s.Events = []view.Marker{{ID: -1, At: view.Point{X: 2.5, Y: 3.5}}}
		}, 2.5, 3.5, -1},
		{"an agent before an event", func(s *view.Scene) {
			s.Events = []view.Marker{{ID: -1, At: view.Point{X: 2.5, Y: 3.5}, Effect: "steam", Tiles: []image.Point{{2, 3}}}}
			s.Actors = []view.Actor{actorAt(7, "A", 2.5, 3.5)}
		}, 2.5, 3.5, 7},
		{"the agent in front", func(s *view.Scene) {
			s.Actors = []view.Actor{actorAt(7, "A", 2.5, 3.9), actorAt(8, "B", 2.5, 3.5)}
		}, 2.5, 3.5, 7},
		{"an agent between ticks", func(s *view.Scene) {
			s.Actors = []view.Actor{{ID: 7, Was: view.Point{X: 12, Y: 5}, At: view.Point{X: 18, Y: 5}}}
		}, 15, 5, 7},
	} {
		t.Run(test.name, func(t *testing.T) {
			v, scene := testView(), &view.Scene{Things: testThings()}
			if test.change != nil {
				test.change(scene)
			}
			s := v.compose(Frame{Scene: scene, Blend: 0.5}, 0)
			if got := v.Pick(s.toScreen(view.Point{X: test.x, Y: test.y}).rounded()); got.ID != test.want {
				t.Errorf("picked %+v, want %d", got, test.want)
			}
		})
	}
}
