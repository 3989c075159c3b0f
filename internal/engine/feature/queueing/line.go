package queueing

import (
	"image"
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

const (
	// longestLine is the most places that are laid out. Any more people gather round the last.
	longestLine = 64
	// longEnough is the straight run past which one way to lay a line is no better than another.
	longEnough = 8
)

var sides = [...]image.Point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}

// front is where the one who is served stands, and the way that the line goes from there.
type front struct {
	tile, away image.Point
}

// placeInLine gives where someone stands who has so many ahead of them, and the cell that they face. The line
// runs straight from its front for as long as it can, then turns, and leaves gaps at doorways.
func placeInLine(w *state.World, a *state.Actor, target expr.Value, ahead int) (place, before grid.Cell) {
	f := findFront(w, a, target)
	var buffer [2 * longestLine]image.Point
	line := append(buffer[:0], f.tile)
	place = w.Grid.Cell(f.tile)
	before = place
	for places := 0; places <= min(ahead, longestLine) && len(line) < len(buffer); {
		last, turned := line[len(line)-1], image.Pt(-f.away.Y, f.away.X)
		ways := [...]image.Point{f.away, turned, turned.Mul(-1)}
		i := slices.IndexFunc(ways[:], func(way image.Point) bool { return isClear(w, last.Add(way)) && !slices.Contains(line, last.Add(way)) })
		if i < 0 {
			break
		}
		f.away = ways[i]
		line = append(line, last.Add(f.away))
		if cell := w.Grid.Cell(last.Add(f.away)); !w.Grid.Threshold(cell) {
			place, before = cell, w.Grid.Cell(last)
			places++
		}
	}
	return place, before
}

func isClear(w *state.World, tile image.Point) bool {
	if !w.Grid.Walkable(tile) {
		return false
	}
	cell := w.Grid.Cell(tile)
	return !w.Grid.IsDoor(cell) && !w.Crowd.Furnished(cell) && !w.Crowd.Dangerous(cell)
}

// findFront picks the front with the longest straight run behind it, and of those the nearest to the target's middle.
func findFront(w *state.World, a *state.Actor, target expr.Value) front {
	middle, _ := w.Locate(target)
	best, longest, nearest := front{w.Crowd.Tile(a.Index), sides[0]}, -1, 0
	for f := range fronts(w, target) {
		run := 0
		for run < longEnough && isClear(w, f.tile.Add(f.away.Mul(run+1))) {
			run++
		}
		distance := grid.Distance(f.tile, middle)
		isBetter := run > longest || run == longest && distance < nearest
		if isBetter && w.Grid.Reaches(w.Body(a).At, w.Grid.Cell(f.tile), w.Crowd.Keys(a.Index)) {
			best, longest, nearest = f, run, distance
		}
	}
	return best
}

// fronts lists where a line could start: just outside a room, or where a thing is used from.
func fronts(w *state.World, target expr.Value) iter.Seq[front] {
	if w.IsRegion(target) {
		return waysOut(w, w.Entities[target.Ref])
	}
	return func(yield func(front) bool) {
		var buffer [32]grid.Cell
		for _, cell := range w.Access(target, buffer[:0]) {
			tile := w.Grid.Tile(cell)
			for _, away := range sides {
				if leadsAway(tile, away, w.Footprint(state.ID(target.Ref))) && !yield(front{tile, away}) {
					return
				}
			}
		}
	}
}

// leadsAway reports whether a box lies straight behind someone who goes one way from a tile, or has that tile in it.
func leadsAway(tile, way image.Point, box image.Rectangle) bool {
	far := tile.Sub(way.Mul(longEnough))
	behind := image.Rectangle{tile, far}.Canon()
	behind.Max = behind.Max.Add(image.Pt(1, 1))
	return behind.Overlaps(box)
}

func waysOut(w *state.World, region *state.Entity) iter.Seq[front] {
	return func(yield func(front) bool) {
		for _, cell := range region.Floor {
			for _, away := range sides {
				tile := w.Grid.Tile(cell).Add(away)
				if !w.Grid.Threshold(cell) || !w.Grid.Walkable(tile) {
					continue
				}
				next := w.Grid.Cell(tile)
				leadsOut := w.Grid.IsDoor(next) || !slices.Contains(region.Rooms, w.Grid.Room(next))
				if leadsOut && !yield(front{tile, away}) {
					return
				}
			}
		}
	}
}
