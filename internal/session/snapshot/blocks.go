package snapshot

import (
	"image"
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/crowd"
)

// Blocks says how the scenario is repeated.
func (v Reader) Blocks() view.Blocks {
	b := &v.World.Blocks
	if b.Count == 0 {
		return view.Blocks{}
	}
	return view.Blocks{
		Count: int(b.Count), Columns: int(b.Columns), Size: b.Size, People: len(v.World.Actors), Each: int(b.Actors),
	}
}

// Actor implements view.Session.
func (v Reader) Actor(id view.ID) (view.Actor, bool) {
	if a := v.World.Actor(state.ID(id)); a != nil {
		return v.actor(a), true
	}
	return view.Actor{}, false
}

// Label implements view.Session.
func (v Reader) Label(id view.ID) string {
	if e := v.World.Entity(state.ID(id)); e != nil {
		return e.Label
	}
	return ""
}

// BlockOf implements view.Session.
func (v Reader) BlockOf(id view.ID) int { return int(v.World.BlockOf(state.ID(id))) }

// CastOf implements view.Session.
func (v Reader) CastOf(block int, into []view.Actor) []view.Actor {
	for _, a := range v.actorsOf(block) {
		into = append(into, v.actor(a))
	}
	return into
}

// actorsOf gives a block's actors. The window may still ask for a block that an edit has taken away, which has none.
func (v Reader) actorsOf(block int) []*state.Actor {
	if block < 0 || block >= v.World.Blocks.Total() {
		return nil
	}
	return v.World.ActorsOf(int32(block))
}

// neighbourhood lists a block and then those around it.
func (v Reader) neighbourhood(block int) []int {
	blocks := v.Blocks()
	around := slices.Collect(blocks.Under(blocks.Around(blocks.Tiles(block))))
	return append([]int{block}, slices.DeleteFunc(around, func(other int) bool { return other == block })...)
}

// whereIs gives the position of an agent or a thing, or zero when it is not on the map.
func (v Reader) whereIs(id state.ID) (at view.Point) {
	w := v.World
	if a := w.Actor(id); a != nil && w.Present(a) {
		at.X, at.Y, _, _ = w.Crowd.Position(a.Index)
	} else if a == nil && w.Exists(id) {
		at = middle(w.Entities[id].Tile.Add(w.States[id].Moved))
	}
	return at
}

func tileOf(p view.Point) image.Point { return image.Pt(int(p.X), int(p.Y)) }

// sighted fills a scene with the agents and things that a sight asks for.
func (v Reader) sighted(sight view.Sight, into *view.Scene) {
	w, closeUp := v.World, !sight.Afar && !sight.Tiles.Empty()
	if !sight.Tiles.Empty() {
		v.actorsOn(sight.Tiles, closeUp, into)
	}
	if closeUp {
		v.thingsOn(sight.Tiles, into)
	}
	for _, wanted := range sight.Also {
		id := state.ID(wanted)
		a := w.Actor(id)
		if a == nil {
			v.addThing(id, into)
			continue
		}
		listed := closeUp && tileOf(v.whereIs(id)).In(sight.Tiles)
		if w.Present(a) && !listed {
			into.Actors = append(into.Actors, v.actor(a))
		}
	}
	if closeUp {
		for i := range into.Actors {
			v.addThing(state.ID(into.Actors[i].Carries), into)
		}
	}
}

// actorsOn adds the agents on some tiles, in full or as dots.
func (v Reader) actorsOn(tiles image.Rectangle, inFull bool, into *view.Scene) {
	w := v.World
	// Scan the bodies, which are contiguous in memory, and read an actor only once it is known to be in sight.
	for slot := range int32(len(w.Crowd.Bodies)) {
		if w.Crowd.Bodies[slot].State == crowd.Absent {
			continue
		}
		x, y, _, _ := w.Crowd.Position(slot)
		at := view.Point{X: x, Y: y}
		if !tileOf(at).In(tiles) {
			continue
		}
		a := w.ActorAt(slot)
		if inFull {
			into.Actors = append(into.Actors, v.actor(a))
		} else {
			into.Dots = append(into.Dots, view.Dot{ID: view.ID(a.ID), At: at, Mood: w.Peek(a).Mood()})
		}
	}
}

// thingsOn adds all the things of the blocks under some tiles, and what has been moved there from the blocks around.
func (v Reader) thingsOn(tiles image.Rectangle, into *view.Scene) {
	blocks := v.Blocks()
	for block := range blocks.Under(blocks.Around(tiles)) {
		whole := blocks.Tiles(block).Overlaps(tiles)
		for id := range v.thingsOf(int32(block)) {
			if whole || v.movedOnto(id, tiles) {
				into.Things = append(into.Things, v.Thing(id))
			}
		}
	}
}

func (v Reader) movedOnto(thing state.ID, tiles image.Rectangle) bool {
	w := v.World
	return w.Displaced(thing) && w.Entities[thing].Tile.Add(w.States[thing].Moved).In(tiles)
}

// thingsOf lists a block's things. Those of the map are listed even when removed, so that their pictures are hidden.
func (v Reader) thingsOf(block int32) iter.Seq[state.ID] {
	w := v.World
	return func(yield func(state.ID) bool) {
		first, end := w.DeclaredIn(block)
		for id := first; id < end; id++ {
			if w.Entities[id].Kind == state.Thing && !yield(id) {
				return
			}
		}
		for _, id := range w.MadeIn(block) {
			if w.Is(id, state.Thing) && !yield(id) {
				return
			}
		}
	}
}

func (v Reader) addThing(id state.ID, into *view.Scene) {
	if v.World.Is(id, state.Thing) && !slices.ContainsFunc(into.Things, func(t view.Thing) bool { return t.ID == view.ID(id) }) {
		into.Things = append(into.Things, v.Thing(id))
	}
}
