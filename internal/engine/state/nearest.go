package state

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/world/grid"
)

// finders are shared because minds measure walks in parallel, and each finder is as large as the map.
var finders = sync.Pool{New: func() any { return &grid.Finder{} }}

// approaches gives the cells where a walk to a target can end. It may use the buffer.
func (w *World) approaches(target expr.Value, buffer []grid.Cell) []grid.Cell {
	if w.IsRegion(target) {
		return w.Declared[target.Ref].Floor
	}
	return w.Access(target, buffer)
}

// Reachable reports whether no wall parts an actor from a target.
func (w *World) Reachable(a *Actor, target expr.Value) bool {
	var buffer [32]grid.Cell
	return w.connected(a, w.approaches(target, buffer[:0]))
}

func (w *World) connected(a *Actor, to []grid.Cell) bool {
	at := w.Body(a).At
	return slices.ContainsFunc(to, func(c grid.Cell) bool { return w.Grid.Connected(at, c) })
}

// These are added to the straight line to a place that cannot be walked to, so that it ranks after all that can.
const (
	cutOffLength = 1 << 29
	// WalledLength is the least WalkLength of a place that walls shut off.
	WalledLength = 1 << 30
)

// WalkLength gives how far an actor has to walk to the nearest of some cells, round walls and danger.
func (w *World) WalkLength(a *Actor, to []grid.Cell) int {
	if !w.connected(a, to) {
		return WalledLength + w.LeastLength(a, to)
	}
	finder := finders.Get().(*grid.Finder)
	defer finders.Put(finder)
	if length, ok := w.Crowd.WalkLength(a.Index, to, finder); ok {
		return length
	}
	return cutOffLength + w.LeastLength(a, to)
}

// LeastLength is what WalkLength would be on open ground. It takes no search.
func (w *World) LeastLength(a *Actor, to []grid.Cell) int {
	from, least := w.Crowd.Tile(a.Index), math.MaxInt
	for _, cell := range to {
		least = min(least, grid.Distance(from, w.Grid.Tile(cell)))
	}
	return least
}

// Closest gives the entity to which an actor has the shortest walk, or zero when
// walls part it from all. Of equals it gives the first.
func (w *World) Closest(a *Actor, among []ID) ID {
	type option struct{ index, least int }
	var buffer [32]grid.Cell
	options := make([]option, 0, 64)
	for i, id := range among {
		if to := w.approaches(expr.RefOf(id), buffer[:0]); w.connected(a, to) {
			options = append(options, option{i, w.LeastLength(a, to)})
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
		length := w.WalkLength(a, w.approaches(expr.RefOf(among[o.index]), buffer[:0]))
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
func (w *World) Nearest(a *Actor, names *Namespace, block int32, kind string, accept func(ID) bool) ID {
	accepted := make([]ID, 0, 64)
	for ; names != nil; names = names.Parent {
		accepted = accepted[:0]
		for _, id := range names.ByType[kind] {
			id = w.InBlock(id, block)
			if _, onMap := w.Locate(expr.RefOf(id)); onMap && id != a.ID && accept(id) {
				accepted = append(accepted, id)
			}
		}
		if best := w.Closest(a, accepted); best != 0 {
			return best
		}
	}
	return 0
}

// nearestFree is Nearest among what has some tags and could be reserved. When
// there is none, those that were only taken are added to the frame's Missed.
func (f *Frame) nearestFree(a *Actor, names *Namespace, kind string, tags []string) ID {
	w, before := f.World, len(f.Missed)
	best := w.Nearest(a, names, f.Block(), kind, func(id ID) bool {
		if !HasTags(w.States[id].Tags, tags) {
			return false
		}
		free := w.Reservable(id, a.ID)
		if !free && f.Reserving {
			f.Missed = append(f.Missed, id)
		}
		return free
	})
	if best != 0 {
		f.Missed = f.Missed[:before]
	}
	return best
}
