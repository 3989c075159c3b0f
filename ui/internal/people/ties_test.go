package people

import (
	"fmt"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

func cast(size int) (people []view.Actor) {
	for id := range view.ID(size) {
		people = append(people, view.Actor{ID: id + 1})
	}
	return people
}

func bond(kind string, from, to view.ID) view.Bond { return view.Bond{Kind: kind, From: from, To: to} }

func TestTwoBondsThatReturnEachOtherAreOneLine(t *testing.T) {
	bonds := model.Bonds{
		All: []view.Bond{bond("friend", 1, 2), bond("rival", 2, 1), bond("friend", 2, 1), bond("friend", 3, 1), bond("friend", 3, 99)},
		News: []model.BondNews{
			{Bond: bond("rival", 2, 1), Age: model.BondNewsLasts / 2},
			{Bond: bond("friend", 1, 3), Ended: true},
		},
	}
	var got []string
	for _, line := range tiesAmong(cast(3), &bonds) {
		got = append(got, fmt.Sprintf("%s %d>%d mutual:%t ended:%t glow:%g", line.bond.Kind, line.from, line.to, line.mutual(), line.ended, line.glow))
	}
	want := []string{
		"friend 0>1 mutual:true ended:false glow:0",
		"rival 1>0 mutual:false ended:false glow:0.5",
		"friend 2>0 mutual:false ended:false glow:0",
		"friend 0>2 mutual:false ended:true glow:1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestACrowdIsCutDownToThoseNearestTheSelectedPerson(t *testing.T) {
	bonds := model.Bonds{People: cast(9), All: []view.Bond{bond("kin", 2, 4), bond("kin", 8, 3), bond("kin", 7, 8), bond("kin", 7, 5), bond("kin", 9, 7)}}
	for most, want := range map[int][]view.ID{4: {5, 7, 8, 9}, 6: {2, 3, 5, 7, 8, 9}} {
		var got []view.ID
		for _, person := range nearest(&bonds, 7, most) {
			got = append(got, person.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("with room for %d it keeps %v, want %v", most, got, want)
		}
	}
}
