package timeline

import (
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/view"
)

func TestALatecomerCountsOnlyFromWhenItJoins(t *testing.T) {
	var m mean
	m.add([]view.Sample{{Time: 2, Mood: view.Mood{1}}})
	m.add([]view.Sample{{Time: 1, Mood: view.Mood{0.25}}, {Time: 2, Mood: view.Mood{0.5}}})
	want := []view.Sample{{Time: 1, Mood: view.Mood{0.25}}, {Time: 2, Mood: view.Mood{0.75}}}
	if got := m.samples(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
