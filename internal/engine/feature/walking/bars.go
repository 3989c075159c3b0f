package walking

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// approachBars is Approach for a target behind a locked door, which may still be within reach from this side.
func approachBars(c *action.Call, target expr.Value, reach int, pace float64) behavior.Status {
	w, a := c.World, c.Actor
	if w.Near(a, target, reach) {
		return arrive(c, target)
	}
	cell, found := spotInReach(w, a, target, reach)
	if !found {
		return seek(c, target, pace, 0)
	}
	switch StandAt(c, cell) {
	case behavior.Running:
		return c.Until(w.Now + reaimEvery)
	case behavior.Success:
		return hindered(c, target, 0, LockedOut)
	}
	return behavior.Failure
}

// spotInReach finds the cell nearest to a target where an actor can stand and have it within reach.
func spotInReach(w *state.World, a *state.Actor, target expr.Value, reach int) (best grid.Cell, found bool) {
	to, _ := w.Locate(target)
	shortest := math.MaxInt
	for cell := range w.Grid.CellsIn(image.Rect(to.X-reach, to.Y-reach, to.X+reach+1, to.Y+reach+1)) {
		from := w.Grid.Tile(cell)
		if distance := grid.Distance(from, to); distance < shortest && w.NearTile(from, target, reach) && w.Crowd.CanRest(a.Index, cell) {
			best, found, shortest = cell, true, distance
		}
	}
	return best, found
}
