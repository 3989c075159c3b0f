// Package world provides the pathfinding and line of sight that Limbic's own agents use.
// It is for a game that uses package agents, and has a grid of tiles but neither of those.
package world

import (
	"fmt"
	"image"
	"slices"

	"github.com/limbic/limbic/internal/world/grid"
)

// Map is a grid of tiles whose walls never change. It is for one goroutine at a time.
type Map struct {
	grid   *grid.Grid
	finder grid.Finder
	cells  []grid.Cell
}

// Within these, the length of any path fits in 32 bits.
const (
	longestSide = 1<<15 - 1
	mostTiles   = 16 << 20
)

// New makes a map of so many tiles, up to 32,767 a side and 4096×4096 in all. A wall
// blocks both walking and sight. wall is asked once for each tile; nil means none.
func New(width, height int, wall func(tile image.Point) bool) (*Map, error) {
	if min(width, height) < 1 || max(width, height) > longestSide || width*height > mostTiles {
		return nil, fmt.Errorf("a map cannot be %d×%d tiles: it has from 1 to %d a side, and at most %d in all", width, height, longestSide, mostTiles)
	}
	plan := grid.Plan{Width: width, Height: height}
	for y := range height {
		for x := range width {
			plan.Solid = append(plan.Solid, wall != nil && wall(image.Pt(x, y)))
		}
	}
	plan.Opaque = plan.Solid
	return &Map{grid: grid.NewGrid(plan)}, nil
}

// Path gives the steps of a shortest way, without from, and reports whether
// there is one. A step may be diagonal, but cuts no corner. There is none from or to a wall.
func (m *Map) Path(from, to image.Point) (steps []image.Point, ok bool) {
	if !m.grid.Walkable(from) || !m.grid.Walkable(to) {
		return nil, false
	}
	m.cells, ok = m.finder.Find(m.grid, m.grid.Cell(from), m.grid.Cell(to), nil, m.cells[:0])
	for _, cell := range slices.Backward(m.cells) {
		steps = append(steps, m.grid.Tile(cell))
	}
	return steps, ok
}

// Sees reports whether two tiles are on the map with no wall between them. It is the same both ways.
func (m *Map) Sees(a, b image.Point) bool {
	return a.In(m.grid.Bounds()) && b.In(m.grid.Bounds()) && m.grid.Sees(a, b)
}
