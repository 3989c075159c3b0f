package grid_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/limbic/limbic/internal/world/grid"
)

// stepLength is 1 or √2 with the toll on top, and infinite for what is not allowed.
func stepLength(g *Grid, from, to Cell, toll []uint8) float64 {
	a, b := g.Tile(from), g.Tile(to)
	length := math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
	switch {
	case length == 0 || length > 1.5:
	case !g.Walkable(a) || !g.Walkable(b) || !g.Walkable(image.Pt(a.X, b.Y)) || !g.Walkable(image.Pt(b.X, a.Y)):
	case toll == nil:
		return length
	case toll[to] != Blocked || toll[from] == Blocked:
		return length + float64(toll[to])
	}
	return math.Inf(1)
}

func pathLength(g *Grid, from, to Cell, path []Cell, toll []uint8) (length float64) {
	for _, next := range slices.Backward(path) {
		length, from = length+stepLength(g, from, next, toll), next
	}
	if from != to {
		return math.Inf(1)
	}
	return length
}

func dijkstra(g *Grid, from Cell, toll []uint8) []float64 {
	best, done := slices.Repeat([]float64{math.Inf(1)}, g.Cells()), make([]bool, g.Cells())
	if g.Walkable(g.Tile(from)) {
		best[from] = 0
	}
	for range best {
		at := slices.Index(done, false)
		for c := range best {
			if !done[c] && best[c] < best[at] {
				at = c
			}
		}
		done[at] = true
		for c := range best {
			best[c] = min(best[c], best[at]+stepLength(g, Cell(at), Cell(c), toll))
		}
	}
	return best
}

func TestPathsAreAsShortAsDijkstras(t *testing.T) {
	var finder Finder // one for all, as nothing may carry over
	rapid.Check(t, func(t *rapid.T) {
		g, r := anyGrid(t)
		var toll []uint8
		if rapid.Bool().Draw(t, "tolls") {
			for range g.Cells() {
				toll = append(toll, []uint8{0, 0, 0, 0, 1, 12, Blocked}[r.Below(7)])
			}
		}
		from := Cell(r.Below(g.Cells()))
		for to, want := range dijkstra(g, from, toll) {
			path, found := finder.Find(g, from, Cell(to), toll, nil)
			got := pathLength(g, from, Cell(to), path, toll)
			if found == math.IsInf(want, 1) || found && math.Abs(got-want) > 1e-6 {
				t.Fatalf("%v to %v: found %v with length %v, want %v", g.Tile(from), g.Tile(Cell(to)), found, got, want)
			}
		}
	})
}

func TestNoCornerIsCut(t *testing.T) {
	var finder Finder
	if path, _ := finder.Find(sketch(".#", ".."), 0, 3, nil, []Cell{99}); !slices.Equal(path, []Cell{99, 3, 2}) {
		t.Errorf("the path round a corner, after 99, is %v", path)
	}
	if path, found := finder.Find(sketch(".#", "#."), 0, 3, nil, nil); found {
		t.Errorf("it slips between two walls by %v", path)
	}
	if steps := sketch("...", "..#", "...").Steps(4, nil); !slices.Equal(steps, []Cell{7, 3, 1, 6, 0}) {
		t.Errorf("the steps beside a wall are %v", steps)
	}
}

func readLines(t *testing.T, name string) []string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

// The Moving AI Lab's benchmarks (Sturtevant 2012) are not ours to keep here.
func TestMovingAIOptimalLengths(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches thousands of long paths")
	}
	const folder = "../../../../shared/data/public/movingai"
	names, _ := filepath.Glob(folder + "/*.scen")
	if len(names) == 0 {
		t.Skip("there are no Moving AI .scen and .map files in", folder)
	}
	for _, name := range names {
		rows := readLines(t, strings.TrimSuffix(name, ".scen"))[4:]
		plan := Plan{Width: len(strings.TrimSpace(rows[0])), Height: len(rows)}
		for _, row := range rows {
			for _, c := range strings.TrimSpace(row) {
				plan.Solid = append(plan.Solid, c != '.' && c != 'G')
			}
		}
		g, cases := NewGrid(plan), readLines(t, name)[1:]
		for part := range slices.Chunk(cases, len(cases)/8+1) {
			t.Run(fmt.Sprintf("%s/%d rows", filepath.Base(name), len(part)), func(t *testing.T) {
				t.Parallel()
				checkOptimal(t, g, part)
			})
		}
	}
}

func checkOptimal(t *testing.T, g *Grid, rows []string) {
	var finder Finder
	for _, row := range rows {
		var skipped string
		var a, b image.Point
		var want float64
		if _, err := fmt.Sscan(row, &skipped, &skipped, &skipped, &skipped, &a.X, &a.Y, &b.X, &b.Y, &want); err != nil {
			t.Fatalf("%q: %v", row, err)
		}
		path, _ := finder.Find(g, g.Cell(a), g.Cell(b), nil, nil)
		// The file gives six figures.
		if got := pathLength(g, g.Cell(a), g.Cell(b), path, nil); math.Abs(got-want) > want*1e-5 {
			t.Errorf("%v to %v has length %v, want %v", a, b, got, want)
		}
	}
}
