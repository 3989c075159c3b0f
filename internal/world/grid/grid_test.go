package grid_test

import (
	"flag"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/limbic/limbic/internal/base/random"
	. "github.com/limbic/limbic/internal/world/grid"
)

// The command line can still override these.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
}

// sketch reads # as a wall, = as glass, ~ as smoke and a digit as a room.
func sketch(rows ...string) *Grid {
	p := Plan{Width: len(rows[0]), Height: len(rows)}
	for _, row := range rows {
		for _, c := range row {
			if room := int(c - '0'); room >= 1 && room <= 9 {
				p.Rooms = append(p.Rooms, make([][]Cell, max(room-len(p.Rooms), 0))...)
				p.Rooms[room-1] = append(p.Rooms[room-1], Cell(len(p.Solid)))
			}
			p.Solid, p.Opaque = append(p.Solid, c == '#' || c == '='), append(p.Opaque, c == '#' || c == '~')
		}
	}
	return NewGrid(p)
}

func anyGrid(t *rapid.T) (*Grid, *random.Stream) {
	r, walls := random.Stream(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(0, 40).Draw(t, "percent of walls")
	p := Plan{Width: r.Between(1, 16), Height: r.Between(1, 16)}
	for range p.Width * p.Height {
		p.Solid = append(p.Solid, r.Below(100) < walls)
	}
	p.Opaque = p.Solid
	return NewGrid(p), &r
}

func TestRoomsNeighboursAndDoorways(t *testing.T) {
	g := sketch(
		"111#222#44",
		"111.222#44",
		"111#222###",
		"####333#5#",
		"####333##6",
	)
	at := func(x, y int) Cell { return g.Cell(image.Pt(x, y)) }
	for room, want := range [][]int{Outside: nil, 1: {2}, 2: {1, 3}, 3: {2}, 4: nil, 5: nil, 6: nil} {
		if got := g.Neighbours(room); !slices.Equal(got, want) {
			t.Errorf("room %d has the neighbours %v, want %v", room, got, want)
		}
	}
	for c := range Cell(g.Cells()) {
		if g.Doorway(c) != (c == at(3, 1)) {
			t.Errorf("%v is a doorway: %v", g.Tile(c), g.Doorway(c))
		}
	}
	for c, want := range map[Cell]bool{at(3, 1): true, at(2, 1): true, at(5, 2): true, at(5, 3): true, at(2, 0): false, at(5, 4): false} {
		if g.Threshold(c) != want {
			t.Errorf("%v is a threshold: %v", g.Tile(c), !want)
		}
	}
	if g.Room(at(3, 1)) != Outside || g.Room(at(8, 0)) != 4 || len(g.Floor(1)) != 9 || len(g.Floor(Outside)) != 0 {
		t.Errorf("room 1 has the floor %v, and the outside %v", g.Floor(1), g.Floor(Outside))
	}
	if !g.Connected(at(0, 0), at(6, 4)) || g.Connected(at(0, 0), at(8, 0)) || g.Connected(at(3, 0), at(3, 0)) {
		t.Error("connected is not the same as reachable on foot")
	}
}

func TestALargeGapIsTheOutsideAndStillJoinsRooms(t *testing.T) {
	g := sketch("1.................2")
	if g.Doorway(5) || len(g.Floor(Outside)) != 17 || !slices.Equal(g.Neighbours(1), []int{2}) {
		t.Errorf("the outside is %v, and room 1 leads to %v", g.Floor(Outside), g.Neighbours(1))
	}
}

func TestTheSmallerRoomWinsAndStrayCellsAreIgnored(t *testing.T) {
	g := NewGrid(Plan{Width: 4, Height: 1, Solid: []bool{true}, Rooms: [][]Cell{{1}, {0, 1, 2, 3, -1, 99}, {3}, nil}})
	if got := []int{g.Room(1), g.Room(2), g.Room(3)}; !slices.Equal(got, []int{1, 2, 3}) || !slices.Equal(g.Floor(2), []Cell{2}) {
		t.Errorf("the rooms are %v, and the floor of the second is %v", got, g.Floor(2))
	}
	if empty := NewGrid(Plan{Width: -1, Height: 3}); empty.Cells() != 0 || empty.Walkable(image.Pt(0, 0)) {
		t.Error("a grid of negative width is not empty")
	}
}
