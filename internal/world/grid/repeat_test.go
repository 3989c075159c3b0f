package grid_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/limbic/limbic/internal/world/grid"
)

func TestAPathBetweenCopiesIsFoundWhenThereIsOneAndIsNearlyTheShortest(t *testing.T) {
	var finder Finder
	rapid.Check(t, func(t *rapid.T) {
		one, r := anyGrid(t)
		g := one.Repeat(3, 2)
		from := Cell(r.Below(g.Cells()))
		for to, shortest := range dijkstra(g, from, nil) {
			path, found := finder.Find(g, from, Cell(to), nil, nil)
			if found != !math.IsInf(shortest, 1) || found && pathLength(g, from, Cell(to), path, nil) > 1.5*shortest {
				t.Fatalf("from %v to %v: %v, where the shortest is %v", g.Tile(from), g.Tile(Cell(to)), path, shortest)
			}
		}
	})
}

func TestOpenGroundJoinsOnlyTheRoomsOfOneCopy(t *testing.T) {
	g := NewGrid(Plan{Width: 9, Height: 9, Rooms: [][]Cell{{20}, {60}}}).Repeat(4, 2)
	if got := g.Neighbours(7); !slices.Equal(got, []int{8}) || g.Room(g.Cell(image.Pt(11, 11))) != 7 {
		t.Errorf("the last copy's first room leads to %v", got)
	}
}

func TestAGoalThatIsShutInIsGivenUpEarlyAndAnyOtherIsReached(t *testing.T) {
	g := NewGrid(Plan{Width: 1000, Height: 1000})
	toll, ring := make([]uint8, g.Cells()), image.Rect(500, 500, 510, 510)
	for c := range Cell(g.Cells()) {
		if p := g.Tile(c); p.In(ring) && !p.In(ring.Inset(1)) {
			toll[c] = Blocked
		}
	}
	from, goal := g.Cell(image.Pt(400, 505)), g.Cell(image.Pt(505, 505))
	var finder Finder
	_, found := finder.Find(g, from, goal, toll, nil)
	if far := g.Cell(image.Pt(900, 900)); found || finder.Visited(far) {
		t.Errorf("found is %v, and the search went far: %v", found, finder.Visited(far))
	}
	// A costly way in, at the back, takes a search that is long enough to doubt.
	toll[g.Cell(image.Pt(509, 505))] = 200
	_, found = new(Finder).Find(g, from, goal, toll, nil)
	if !found {
		t.Error("the way in was not found")
	}
}
