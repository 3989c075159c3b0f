package scene

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

// withBars lays out a frame as far as its bars.
func withBars(v *View, f Frame) *drawState {
	s := v.compose(f, 0)
	s.ink.scale = 1
	s.occupied.reset()
	s.placeBars()
	return s
}

func TestBarsGoToTheStrongestEmotions(t *testing.T) {
	for mood, want := range map[view.Mood][]string{
		{0.5, 0.5, 0.51, 0.5}:  nil,
		{0.47, 0.5, 0.55, 0.5}: {"anger"},
		{0.7, 0.55, 0.1, 0.4}:  {"fear", "happiness", "surprise"},
	} {
		feelings, felt := feelingsOf(mood)
		var got []string
		for _, f := range feelings[:felt] {
			got = append(got, f.emotion)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v has bars for %q, want %q", mood, got, want)
		}
	}
}

func TestBarsShrinkInACrowdAndHideNoFaceOrEachOther(t *testing.T) {
	scene := &view.Scene{Actors: []view.Actor{actorAt(1, "alone", 16.5, 5.5)}}
	for i := range 9 {
		scene.Actors = append(scene.Actors, actorAt(view.ID(i+2), "crowded", 3.5+float64(i%3), 3.5+2*float64(i/3)))
	}
	for i := range scene.Actors {
		scene.Actors[i].Mood = view.Mood{0.9, 0.2, 0.5, 0.5}
	}
	s := withBars(testView(), Frame{Scene: scene})
	if got := s.figures[0].bars; got != (barForm{rows: 2}) {
		t.Errorf("someone alone has the bars %+v", got)
	}
	for i, f := range s.figures {
		if f.badge.Empty() {
			t.Errorf("person %d has no bars", i)
		}
		if cover := s.heads.worstCover(f.badge); cover > slightCover {
			t.Errorf("the bars of person %d hide %.2f of a face", i, cover)
		}
		for j, other := range s.figures[:i] {
			if f.badge.Overlaps(other.badge) {
				t.Errorf("the bars of persons %d and %d overlap", i, j)
			}
		}
	}
}

func TestFromAfarNoMoodHidesASleeper(t *testing.T) {
	sleeper := actorAt(1, "asleep", 5.5, 5.5)
	sleeper.Lying, sleeper.InBed, sleeper.Emotion = true, true, "anger"
	s := testView().compose(Frame{Scene: &view.Scene{Actors: []view.Actor{sleeper}}}, 0)
	s.ink.scale, s.detail = 1, detailFigures
	s.drawMoods()
	if badge := s.figures[0].badge; !badge.Empty() {
		t.Errorf("a mood is drawn at %v", badge)
	}
}
