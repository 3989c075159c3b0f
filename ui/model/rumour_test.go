package model

import (
	"fmt"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

// fakeMinds is a fakeSession with memories and lessons.
type fakeMinds struct {
	*fakeSession
	knowers  map[string][]view.Knower
	memories []view.Vertex
	lessons  []view.Lesson
}

func (g *fakeMinds) Knowers(name string, into []view.Knower) []view.Knower {
	return append(into, g.knowers[name]...)
}
func (*fakeMinds) Versions(string) []view.Version             { return nil }
func (g *fakeMinds) Memory(_ view.ID, into *view.Memory)      { into.Vertices = g.memories }
func (g *fakeMinds) Lessons(into []view.Lesson) []view.Lesson { return append(into, g.lessons...) }

func openMinds(people int, g *fakeMinds) *State {
	g.fakeSession = &fakeSession{}
	for i := range people {
		g.names = append(g.names, fmt.Sprint("Person", i+1))
	}
	s := &State{}
	s.Open(g, "")
	return s
}

func TestChainFollowsTheSelectionAndSurvivesLoops(t *testing.T) {
	// 1 saw it. 5 and 6 told each other, and 7 has forgotten telling 8. 1 told 9, and only later saw it.
	g := &fakeMinds{knowers: map[string][]view.Knower{"news": {
		{Agent: 1, Since: 2}, {Agent: 2, From: 1, Since: 3}, {Agent: 3, From: 1, Since: 3}, {Agent: 4, From: 2, Since: 4},
		{Agent: 5, From: 6}, {Agent: 6, From: 5}, {Agent: 8, From: 7}, {Agent: 9, From: 1, Since: 1},
	}}}
	s := openMinds(9, g)
	s.Remembered = "news"
	for selected, want := range map[view.ID][]view.ID{0: nil, 1: {1}, 4: {1, 2, 4}, 5: {6, 5}, 7: nil, 8: {8}, 9: {9}} {
		s.Select(selected)
		s.ReadRumour()
		var chain []view.ID
		for _, k := range s.Rumour.Chain {
			chain = append(chain, k.Agent)
		}
		if !slices.Equal(chain, want) {
			t.Errorf("the chain to %d is %v, want %v", selected, chain, want)
		}
	}
	var tree [][2]int
	for _, branch := range s.Rumour.Tree() {
		tree = append(tree, [2]int{int(branch.Agent), branch.Depth})
	}
	if want := [][2]int{{1, 0}, {2, 1}, {4, 2}, {3, 1}, {9, 1}, {8, 0}, {5, 0}, {6, 1}}; !slices.Equal(tree, want) {
		t.Errorf("the agents and their depths are %v, want %v", tree, want)
	}
	clear(g.knowers)
	s.ReadRumour()
	if s.Remembered != "" {
		t.Error("a memory that everyone forgot is still chosen")
	}
}

func TestWhatIsFeltAndToldIsMostStriking(t *testing.T) {
	event := func(name, detail string, joy float64) view.Vertex {
		return view.Vertex{Kind: view.KindEvent, Name: name, Detail: detail, Opinion: view.Mood{joy, 0.5, 0.5, 0.5}}
	}
	s := openMinds(2, &fakeMinds{
		memories: []view.Vertex{event("dull", "a", 0.5), event("felt", "b", 0.3), event("again", "b", 0.35), event("told", "c", 0.7)},
		knowers:  map[string][]view.Knower{"dull": {{Agent: 1}}, "felt": {{Agent: 1}}, "again": {{Agent: 1}}, "told": {{Agent: 1}, {Agent: 2, From: 1}}},
	})
	s.Select(1)
	var names []string
	for _, memory := range s.MostStriking(3) {
		names = append(names, memory.Name)
	}
	if want := []string{"told", "felt", "dull"}; !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestACrowdShowsOnlyTheLessonsOfTheSelection(t *testing.T) {
	values := []view.Move{{Value: 100}}
	lessons := []view.Lesson{
		{Agent: 1, Name: "Out", Values: values}, {Agent: 2, Name: "Out", Values: values},
		{Agent: 3, Name: "Out"}, {Agent: 4, Name: "Home", Values: values},
	}
	for _, c := range []struct {
		people   int
		selected view.ID
		want     []view.ID
	}{
		{5, 0, []view.ID{1, 2, 3, 4}}, {5, 3, []view.ID{3, 1, 2, 4}},
		{60, 0, nil}, {60, 5, nil}, {60, 2, []view.ID{2}}, {60, 3, []view.ID{3, 1}},
	} {
		s := openMinds(c.people, &fakeMinds{lessons: lessons})
		s.Select(c.selected)
		s.ReadLessons()
		var shown []view.ID
		for _, lesson := range s.Lessons {
			shown = append(shown, lesson.Agent)
		}
		if !slices.Equal(shown, c.want) {
			t.Errorf("with %d of %d selected, the lessons of %v show, want %v", c.selected, c.people, shown, c.want)
		}
	}
}
