package scene

import (
	"image"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAPrefixSharesOneSignAndAStreetHasNone(t *testing.T) {
	var all []room
	for i, named := range [][2]string{
		{"Park", "Park"}, {"EastMill/Loft", "Loft"}, {"EastMill/Floor", "Floor"},
		{"EastMill/Door", "Lane"}, {"Lane1", "Lane"}, {"Lane2", "Lane"},
	} {
		all = append(all, room{Room: view.Room{Name: named[0], Label: named[1]}, extent: image.Rect(i, 0, i+1, 1)})
	}
	want := []sign{{"East Mill", image.Rect(1, 0, 3, 1)}, {"Park", image.Rect(0, 0, 1, 1)}}
	if got := signsFor(all); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
