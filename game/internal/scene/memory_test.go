package scene

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestOnlyTheMemoriesThatMatterStandOut(t *testing.T) {
	memory := &view.Memory{Recalled: [][]int{{1, 0}}, Edges: []view.Edge{{A: 0, B: 2, Weight: 0.02}, {A: 0, B: 3, Weight: 0.04, Pinned: true}}}
	for i, v := range []struct {
		label string
		kind  view.Kind
		fear  float64
	}{
		{"found", view.KindThing, 0.5}, {"hook", view.KindRoom, 0.5}, {"linked", view.KindThing, 0.5}, {"dull", view.KindThing, 0.5},
		{"argue", view.KindEvent, 0.3}, {"argue", view.KindEvent, 0.1}, {"stroll", view.KindEvent, 0.5},
	} {
		memory.Vertices = append(memory.Vertices, view.Vertex{
			ID: view.ID(i + 1), Label: v.label, Kind: v.kind, Opinion: view.Mood{0.5, 0.5, v.fear, 0.5}, At: view.Point{X: float64(2*i + 1), Y: 5},
		})
	}
	s := testView().compose(Frame{Memory: memory}, 0)
	var matter, minor []int
	for i, marker := range s.markers {
		switch {
		case marker.shown && marker.matters:
			matter = append(matter, i)
		case marker.shown:
			minor = append(minor, i)
		}
	}
	if !slices.Equal(matter, []int{0, 1, 2, 5}) || !slices.Equal(minor, []int{3}) {
		t.Errorf("memories %v stand out, and %v are small marks", matter, minor)
	}
	if s.markers[1].step != 1 || s.markers[0].step != 2 {
		t.Errorf("the walk is numbered %d, %d", s.markers[1].step, s.markers[0].step)
	}
}
