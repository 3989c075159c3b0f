package scene

import (
	"maps"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestGhostsShowOnlyApartFromTheirTwinsAndTakeNoClick(t *testing.T) {
	v := testView()
	v.compose(Frame{
		Scene:  &view.Scene{Actors: []view.Actor{actorAt(7, "Same", 12.5, 3.5), actorAt(8, "Apart", 14.5, 3.5)}},
		Ghosts: []view.Actor{actorAt(8, "Same", 12.5, 3.5), actorAt(7, "Apart", 17.5, 7.5), actorAt(9, "Gone", 14.5, 3.5)},
	}, 0)
	drawn := v.Ghosts()
	if got, want := slices.Sorted(maps.Keys(drawn)), []string{"Cast/Apart", "Cast/Gone"}; !slices.Equal(got, want) {
		t.Fatalf("the ghosts are %v, want %v", got, want)
	}
	if got := v.Pick(middle(drawn["Cast/Apart"]).rounded()); got.ID != 0 {
		t.Errorf("a click on a ghost picked %+v", got)
	}
}
