package grid_test

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/limbic/limbic/internal/world/grid"
)

// byFlood is what Reaches should give, found the slow way.
func byFlood(g *Grid, from Cell, keys Keys) map[Cell]bool {
	reached := map[Cell]bool{from: g.Walkable(g.Tile(from))}
	for cells := []Cell{from}; len(cells) > 0; cells = cells[1:] {
		for _, next := range g.Steps(cells[0], nil) {
			if !reached[next] && !g.BarsStep(cells[0], next, keys) {
				reached[next], cells = true, append(cells, next)
			}
		}
	}
	return reached
}

func TestAForkKnowsWhatCanBeReachedAsDoorsAndObstaclesChange(t *testing.T) {
	const width, height = 7, 6
	rapid.Check(t, func(t *rapid.T) {
		anyCell := rapid.Map(rapid.IntRange(0, width*height-1), func(i int) Cell { return Cell(i) })
		tileAt := func(c Cell) image.Rectangle {
			return image.Rect(int(c)%width, int(c)/width, int(c)%width+1, int(c)/width+1)
		}
		plan := Plan{Width: width, Height: height, Solid: make([]bool, width*height)}
		for _, c := range rapid.SliceOfN(anyCell, 8, 18).Draw(t, "walls") {
			plan.Solid[c] = true
		}
		plan.Opaque = plan.Solid
		for _, c := range rapid.SliceOfN(anyCell, 1, 6).Draw(t, "doors") {
			plan.Doors = append(plan.Doors, Door{Tiles: tileAt(c).Union(tileAt(c).Add(image.Pt(int(c)%2, 0)))})
		}
		blocked := rapid.SliceOfN(anyCell, 0, 4).Draw(t, "obstacles")
		for _, c := range blocked {
			plan.Obstacles = append(plan.Obstacles, tileAt(c))
		}
		original := NewGrid(plan)
		g, finder := original.Fork(), Finder{Keys: Keys{Fit: func(_, door int32) bool { return door == 0 }}}
		for range 20 {
			switch change := rapid.IntRange(0, 2).Draw(t, "change"); {
			case change == 0:
				door := rapid.Int32Range(0, int32(len(plan.Doors)-1)).Draw(t, "door")
				g.SetLocked(door, !g.Locked(door))
			case change == 1 && len(blocked) > 0:
				g.Unblock(blocked[0])
				blocked = blocked[1:]
			default:
				blocked = append(blocked, anyCell.Draw(t, "block"))
				g.Block(blocked[len(blocked)-1])
			}
			from := anyCell.Draw(t, "from")
			want := byFlood(g, from, finder.Keys)
			for to := range Cell(g.Cells()) {
				_, found := finder.Find(g, from, to, nil, nil)
				if reaches := g.Reaches(from, to, finder.Keys); reaches != want[to] || found != reaches {
					t.Fatalf("from %d to %d: Reaches gives %v and Find %v, want %v", from, to, reaches, found, want[to])
				}
				if g.Walkable(g.Tile(to)) == (plan.Solid[to] || slices.Contains(blocked, to)) {
					t.Fatalf("cell %d is wrongly solid or free", to)
				}
			}
		}
		if !reflect.DeepEqual(original, NewGrid(plan)) {
			t.Fatalf("changing a fork has changed the original")
		}
	})
}
