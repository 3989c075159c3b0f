package state

import (
	"iter"

	"github.com/limbic/limbic/internal/base/codec"

	"github.com/limbic/limbic/internal/engine/expr"
)

// Renaming maps the IDs of one world to those of the next.
type Renaming []ID

// ID gives the new value of an ID.
func (r Renaming) ID(id ID) ID {
	if id <= 0 {
		return id
	}
	return r[id]
}

// Value gives a value with any reference in it renamed.
func (r Renaming) Value(v expr.Value) expr.Value {
	if v.Kind == expr.Ref {
		v.Ref = int32(r.ID(ID(v.Ref)))
	}
	return v
}

// Vars gives a copy of some vars with their references renamed.
func (r Renaming) Vars(vars []Var) []Var { return r.Resume(vars, Starts{}, Starts{}) }

// entityKey is what an entity is known by from one version of a scenario to the next.
type entityKey struct {
	kind Kind
	name string
}

func (e *Entity) key() entityKey { return entityKey{e.Kind, e.Name} }

func (d *Definitions) idsByName() map[entityKey]ID {
	ids := make(map[entityKey]ID, len(d.Declared))
	for id := range d.Declared {
		ids[d.Declared[id].key()] = ID(id)
	}
	return ids
}

// dormant lists the agents that an edit took out. They keep all that they had, in case another brings them back.
func (w *World) dormant() iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for _, a := range w.slots[len(w.Characters):] {
			if a != nil && !w.Exists(a.ID) && !yield(a) {
				return
			}
		}
	}
}

// sleepsThroughEdits reports whether an entity is an agent that lies dormant when a scenario lacks it.
func (w *World) sleepsThroughEdits(id ID) bool {
	return w.summaries[id].slot != noSlot && w.Entities[id].Template == ""
}

// Successor makes a new world for an edited scenario, with the entities of this one, matched by kind
// and name. What was made goes on if its template does. This world is left as it is.
func (w *World) Successor(edited *Definitions) (*World, Renaming, error) {
	next, err := New(edited, w.Seed)
	if err != nil {
		return nil, nil, err
	}
	declared, rename := edited.idsByName(), make(Renaming, len(w.Entities))
	var made []ID
	for id := ID(1); int(id) < len(rename); id++ {
		e := w.Entity(id)
		if own, found := declared[e.key()]; found {
			rename[id] = own
			delete(declared, e.key())
			if w.IsDeclared(id) && !w.Exists(id) {
				next.Remove(own)
			}
			continue
		}
		rename[id] = next.addGone(Entity{Description: &Description{Label: e.Label, Type: e.Type}, Kind: e.Kind, Name: e.Name, Tile: e.Tile})
		if w.sleepsThroughEdits(id) {
			next.addDormant(rename[id])
			next.Entities[rename[id]].Vars = e.Vars
		} else if w.Exists(id) && next.canMakeAgain(e) {
			made = append(made, id)
		}
	}
	// The dormant take the first slots, as they do when a save is read, and the made keep their order.
	for _, id := range made {
		e := w.Entity(id)
		next.bringToLife(rename[id], next.TemplateNamed(e.Template), e.Block, w.slotAfterEdit(id, next))
	}
	return next, rename, nil
}

func (w *World) canMakeAgain(e *Entity) bool {
	t := w.TemplateNamed(e.Template)
	return t != nil && t.Entity.Kind == e.Kind && int(e.Block) < w.Blocks.Total() && e.Tile.In(w.Grid.Bounds())
}

// slotAfterEdit keeps a made agent's slot where it can, so that an edit does not change whose turn comes first.
func (w *World) slotAfterEdit(id ID, next *World) int32 {
	slot := w.summaries[id].slot
	if int(slot) >= len(next.Characters) && (int(slot) >= len(next.slots) || next.slots[slot] == nil) && int(slot) < len(next.Entities) {
		return slot
	}
	return next.freeSlot()
}

// Adopt takes over the state of the world before an edit, whose Successor this is.
// The trees that the edit ends must have been halted there first.
func (w *World) Adopt(old *World, rename Renaming) error {
	outlives := func(id ID) bool { return w.Exists(rename[id]) }
	for id := range old.All() {
		if !outlives(id) {
			old.announceRemoval(id)
		}
	}
	out := &Archive{Coder: codec.Writer(nil), Reloading: true, world: old, outlives: outlives}
	out.unedited()
	in := &Archive{Coder: codec.Reader(out.Written()), Reloading: true, Before: old, world: w, ids: rename, sitesMoved: w.SitesKey != old.SitesKey}
	w.Journal = old.Journal
	in.unedited()
	if err := in.Close(); err != nil {
		return err
	}
	w.Journal.Faults = nil
	w.adoptWorldVars(old, rename)
	for id := ID(1); int(id) < len(rename); id++ {
		w.adoptEntity(old, id, rename)
	}
	w.indexThings()
	w.adoptActors(old, rename)
	in.finish()
	for _, hook := range w.OnReload {
		hook(old, rename)
	}
	for _, a := range w.Actors {
		if was := old.Find(w.NameOf(a.ID)); old.Entity(was) == nil || old.summaries[was].slot == noSlot {
			w.ready(a)
		}
	}
	return nil
}

func (w *World) adoptEntity(old *World, was ID, rename Renaming) {
	id := rename[was]
	entity, before := &w.States[id], &old.States[was]
	e, earlier := w.Entities[id], old.Entities[was]
	switch {
	case !w.Exists(id) && w.summaries[id].slot != noSlot:
		entity.Vars = rename.Vars(before.Vars)
	case !w.Exists(id):
	case old.Exists(was):
		entity.Vars = rename.Resume(before.Vars, earlier.starts(), e.starts())
		entity.Tags = resumeTags(before.Tags, earlier.Tags, e.Tags)
		w.classify(id)
		if old.Displaced(was) {
			w.unblock(id)
		}
		entity.Carrier, entity.OffMap = rename.ID(before.Carrier), before.OffMap
		if at := earlier.Tile.Add(before.Moved); at != earlier.Tile && at.In(w.Grid.Bounds()) {
			entity.Moved = at.Sub(e.Tile)
		}
		if room := rename.ID(old.summaries[was].room); e.Kind == Thing && w.Exists(room) {
			w.summaries[id].room = room
		}
	case old.summaries[was].slot != noSlot:
		// It wakes. A save from the first release does not say what its vars started as.
		starts := e.starts()
		if len(earlier.Vars) > 0 {
			starts.Vars = earlier.Vars
		}
		entity.Vars = rename.Resume(before.Vars, starts, e.starts())
	}
}

func (w *World) adoptActors(old *World, rename Renaming) {
	placed := map[int32]bool{}
	for _, before := range old.slots {
		if before == nil || w.summaries[rename[before.ID]].slot == noSlot {
			continue
		}
		a := w.slots[w.summaries[rename[before.ID]].slot]
		a.mind = before.mind
		_ = a.mind.Rebind(w.Model, rename.ID) // Successor gives each ID one of its own
		if !w.Exists(a.ID) {
			continue
		}
		a.mind.SetPersonality(a.Character.Personality)
		a.published = a.mind.Mood()
		if old.Exists(before.ID) {
			placed[a.Index] = true
			w.adoptBody(a, old, before, rename.ID(old.summaries[before.ID].room))
		}
	}
	w.spawnAllBut(placed)
	// Only now is everyone where a mind would learn that they are.
	for a, before := range w.Survivors(old, rename) {
		w.restartMind(a, before.Character, rename)
	}
}

// Survivors pairs each agent that exists both before and after an edit with itself as it was.
func (w *World) Survivors(old *World, rename Renaming) iter.Seq2[*Actor, *Actor] {
	return func(yield func(a, before *Actor) bool) {
		for _, before := range old.Actors {
			if a := w.Actor(rename[before.ID]); a != nil && !yield(a, before) {
				return
			}
		}
	}
}

func (w *World) adoptBody(a *Actor, old *World, before *Actor, was ID) {
	w.ThinkAt[a.Index] = old.ThinkAt[before.Index]
	if !w.Crowd.Adopt(a.Index, old.Crowd, before.Index) || !w.Present(a) {
		return
	}
	cell := w.Body(a).At
	room := w.Grid.Room(cell)
	if w.Grid.Doorway(cell) && w.Exists(was) {
		room = w.Entities[was].Rooms[0]
	}
	think, newRoom := w.ThinkAt[a.Index], a.NewRoom
	w.enter(a, room)
	if w.Rooms[room] == was && w.Body(a).State == old.Body(before).State {
		w.ThinkAt[a.Index], a.NewRoom = think, newRoom
	}
}
