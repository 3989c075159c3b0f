// Package route measures how far agents have to walk, and finds what is nearest by that measure.
package route

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/grid"
)

// finders are shared because minds measure walks in parallel, and each finder is as large as the map.
var finders = sync.Pool{New: func() any { return &grid.Finder{} }}

// approaches gives the cells where a walk to a target can end. It may use the buffer.
func approaches(w *state.World, target expr.Value, buffer []grid.Cell) []grid.Cell {
	if w.IsRegion(target) {
		return w.Entities[target.Ref].Floor
	}
	return w.Access(target, buffer)
}

// Reachable reports whether no wall or locked door parts an actor from a target.
func Reachable(w *state.World, a *state.Actor, target expr.Value) bool {
	var buffer [32]grid.Cell
	return connected(w, a, approaches(w, target, buffer[:0]))
}

func connected(w *state.World, a *state.Actor, to []grid.Cell) bool {
	return w.Grid.ReachesAny(w.Body(a).At, to, w.Crowd.Keys(a.Index))
}

// LockedOut reports whether it is only for want of a key that an actor cannot walk to a target.
func LockedOut(w *state.World, a *state.Actor, target expr.Value) bool {
	if len(w.Doors) == 0 || !w.Present(a) {
		return false
	}
	var buffer [32]grid.Cell
	to := approaches(w, target, buffer[:0])
	return !connected(w, a, to) && w.Grid.ReachesAny(w.Body(a).At, to, grid.MasterKey)
}

// These are added to the straight line to a place that cannot be walked to, so that it ranks after all that can.
const (
	cutOffLength = 1 << 29
	// WalledLength is the least WalkLength of a place that walls shut off.
	WalledLength = 1 << 30
)

// WalkLength gives how far an actor has to walk to the nearest of some cells, round walls and danger.
func WalkLength(w *state.World, a *state.Actor, to []grid.Cell) int {
	if !connected(w, a, to) {
		return WalledLength + LeastLength(w, a, to)
	}
	finder := finders.Get().(*grid.Finder)
	defer finders.Put(finder)
	if length, ok := w.Crowd.WalkLength(a.Index, to, finder); ok {
		return length
	}
	return cutOffLength + LeastLength(w, a, to)
}

// LeastLength is what WalkLength would be on open ground. It takes no search.
func LeastLength(w *state.World, a *state.Actor, to []grid.Cell) int {
	from, least := w.Crowd.Tile(a.Index), math.MaxInt
	for _, cell := range to {
		least = min(least, grid.Distance(from, w.Grid.Tile(cell)))
	}
	return least
}

// Closest gives the entity to which an actor has the shortest walk, or zero when
// walls part it from all. Of equals it gives the first.
func Closest(w *state.World, a *state.Actor, among []state.ID) state.ID {
	type option struct{ index, least int }
	var buffer [32]grid.Cell
	options := make([]option, 0, 64)
	for i, id := range among {
		if to := approaches(w, expr.RefOf(id), buffer[:0]); connected(w, a, to) {
			options = append(options, option{i, LeastLength(w, a, to)})
		}
	}
	if len(options) == 1 {
		return among[options[0].index]
	}
	slices.SortFunc(options, func(x, y option) int { return cmp.Compare(x.least, y.least) })
	best, shortest := -1, math.MaxInt
	for _, o := range options {
		if o.least > shortest {
			break
		}
		length := WalkLength(w, a, approaches(w, expr.RefOf(among[o.index]), buffer[:0]))
		if length < shortest || length == shortest && o.index < best {
			best, shortest = o.index, length
		}
	}
	if best < 0 {
		return 0
	}
	return among[best]
}

// Nearest gives the thing or agent of a type in a block that an actor has the
// shortest walk to, of those that accept agrees to.
func Nearest(w *state.World, a *state.Actor, names *state.Namespace, block int32, kind string, accept func(state.ID) bool) state.ID {
	accepted := make([]state.ID, 0, 64)
	for ; names != nil; names = names.Parent {
		accepted = accepted[:0]
		for id := range w.OfType(names, block, kind) {
			if _, onMap := w.Locate(expr.RefOf(id)); onMap && id != a.ID && accept(id) {
				accepted = append(accepted, id)
			}
		}
		if best := Closest(w, a, accepted); best != 0 {
			return best
		}
	}
	return 0
}
