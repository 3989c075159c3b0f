// Package world gives the paths and the sight that Limbic's own agents go by, to
// a game that drives package agents and has a grid but neither of those.
package world

import (
	"image"
	"slices"

	ground "github.com/limbic/limbic/internal/world"
)

// Map is a grid of tiles whose walls never change. It is for one goroutine at a time.
type Map struct {
	grid   *ground.Grid
	finder ground.Finder
	cells  []ground.Cell
}

// New makes a map of so many tiles. A wall blocks both walking and sight.
func New(width, height int, wall func(tile image.Point) bool) *Map {
	plan := ground.Plan{Width: width, Height: height}
	for y := range height {
		for x := range width {
			plan.Solid = append(plan.Solid, wall(image.Pt(x, y)))
		}
	}
	plan.Opaque = plan.Solid
	return &Map{grid: ground.NewGrid(plan)}
}

// Path gives the steps of a shortest way, without from, and reports whether
// there is one. A step may be diagonal, but cuts no corner.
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
