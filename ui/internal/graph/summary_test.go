package graph

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestTheSummaryKeepsTheRecallAndTheMostFeltAndHoldsStill(t *testing.T) {
	thing := func(name string, anger float64) view.Vertex {
		return view.Vertex{Name: name, Kind: view.KindThing, Opinion: view.Mood{0.5, 0.5, anger, 0.5}}
	}
	memory := &view.Memory{Vertices: []view.Vertex{thing("dull", 0.5), thing("recalled", 0.5), thing("feared", 0.2), thing("hated", 0.79)}, Recalled: [][]int{{1}}}
	var g summary
	for _, step := range []struct {
		hatred float64
		want   []bool
	}{{0.79, []bool{false, true, true, false}}, {0.81, []bool{false, true, true, false}}, {0.95, []bool{false, true, false, true}}} {
		memory.Vertices[3].Opinion[2] = step.hatred
		if got := g.pick(memory, 2); !slices.Equal(got, step.want) {
			t.Errorf("at a hatred of %v it keeps %v, want %v", step.hatred, got, step.want)
		}
	}
}
