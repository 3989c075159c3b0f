package grid_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	. "github.com/limbic/limbic/internal/world/grid"
)

func TestSightFromCornerToCorner(t *testing.T) {
	for name, c := range map[string]struct {
		rows []string
		want bool
	}{
		"open floor":              {[]string{"....", "...."}, true},
		"a wall":                  {[]string{".#..", ".#.."}, false},
		"glass":                   {[]string{".=.."}, true},
		"smoke":                   {[]string{".~.."}, false},
		"the wall itself":         {[]string{"...#"}, true},
		"a door":                  {[]string{"..#..", ".....", "..#.."}, true},
		"past one corner":         {[]string{".#", ".."}, true},
		"walls that only touch":   {[]string{".#", "#."}, false},
		"a slanting wall, afar":   {[]string{"...#", "..#.", ".#..", "#..."}, false},
		"a wall across a passage": {[]string{".", "#", "."}, false},
	} {
		g := sketch(c.rows...)
		if got := g.Sees(image.Pt(0, 0), g.Bounds().Max.Sub(image.Pt(1, 1))); got != c.want {
			t.Errorf("%s: sees is %v", name, got)
		}
	}
}

func TestSightIsSymmetricAndStopsAtWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := anyGrid(t)
		for range 200 {
			from, to := Cell(r.Below(g.Cells())), Cell(r.Below(g.Cells()))
			a, b := g.Tile(from), g.Tile(to)
			sees := g.Sees(a, b)
			if sees != g.Sees(b, a) {
				t.Fatalf("%v and %v see each other one way only", a, b)
			}
			if sees && g.Walkable(a) && g.Walkable(b) && !g.Connected(from, to) {
				t.Fatalf("%v sees %v, which is walled off", a, b)
			}
			box, open := image.Rectangle{a, b}.Canon(), true
			for c := range Cell(g.Cells()) {
				p := g.Tile(c)
				if g.Opaque(c) && p.In(image.Rectangle{box.Min, box.Max.Add(image.Pt(1, 1))}) {
					open = false
					if onLine := (p.X-a.X)*(b.Y-a.Y) == (p.Y-a.Y)*(b.X-a.X); sees && onLine && p != a && p != b {
						t.Fatalf("%v sees %v through %v", a, b, p)
					}
				}
			}
			if open && !sees {
				t.Fatalf("%v does not see %v over open floor", a, b)
			}
		}
	})
}
