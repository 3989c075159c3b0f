package crowd

import (
	"image"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/base/random"
	"github.com/limbic/limbic/internal/world/grid"
)

func TestSpotNearIsFreeInTheSameRoomAndOnTheWalkersSide(t *testing.T) {
	s := newScene(t, twoRooms(1), 2)
	s.Place(0, s.cell(0, 0))
	s.Place(1, s.cell(10, 0))
	for keepAway, want := range []image.Point{{9, 0}, {9, 0}, {8, 0}} {
		if spot, _ := s.SpotNear(0, []grid.Cell{s.cell(10, 0)}, int32(keepAway)); s.Grid.Tile(spot) != want {
			t.Errorf("keeping %d away gives %v, want %v", keepAway, s.Grid.Tile(spot), want)
		}
	}
}

func TestSpotAmongFindsTheOnlyGoodCell(t *testing.T) {
	s, r := newScene(t, sketch("....#."), 2, 0), random.Stream(1)
	s.Place(0, 0)
	s.Place(1, 1)
	s.Endanger(2)
	for range 50 {
		if spot, ok := s.SpotAmong(0, s.Bodies[0].At, []grid.Cell{0, 1, 2, 3, 5}, &r); !ok || spot != 3 {
			t.Fatalf("it drew %d, %v", spot, ok)
		}
	}
	if spot, ok := s.SpotAmong(0, s.Bodies[0].At, []grid.Cell{1, 2, 5}, &r); ok {
		t.Errorf("it drew %d from cells that are taken, dangerous or cut off", spot)
	}
}

func TestCanSpareNeverCutsTheFloorInTwo(t *testing.T) {
	s := newScene(t, sketch("....", ".##.", "...."), 1)
	if !s.CanSpare(1) {
		t.Error("a ring can spare a cell")
	}
	s.Endanger(1)
	if s.CanSpare(9) || !s.CanSpare(2) {
		t.Error("a broken ring can spare only its ends")
	}
}

func TestIndexEqualsLookingAtEverything(t *testing.T) {
	r := random.Stream(1)
	anywhere := func() image.Point { return image.Pt(r.Below(40), r.Below(24)) }
	index, tiles := NewIndex(image.Rect(0, 0, 40, 24)), make([]image.Point, 60)
	for i := range tiles {
		tiles[i] = anywhere()
		index.Add(int32(i), tiles[i])
	}
	for range 500 {
		i, to, centre, radius := r.Below(len(tiles)), anywhere(), anywhere(), r.Below(30)
		index.Move(int32(i), tiles[i], to)
		tiles[i] = to
		var want []Nearby
		for i, tile := range tiles {
			if d := tile.Sub(centre); d.X*d.X+d.Y*d.Y <= radius*radius {
				want = append(want, nearby(int32(i), d.X, d.Y))
			}
		}
		slices.Sort(want)
		if got := index.Within(centre, radius, nil); !slices.Equal(got, want) {
			t.Fatalf("within %d of %v: %v, want %v", radius, centre, got, want)
		}
	}
}
