package state

import (
	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/codec"
)

// population lists which entities there are. That gives all later IDs their meaning.
func (ar *Archive) population() {
	if !ar.Hashing {
		ar.Section("entities", 1, ar.names)
	}
	ar.Need(!ar.Reading || ar.ids != nil, "it ends too soon")
	ar.Section("dormant", 1, ar.dormantAgents)
	ar.Section("dormant starts", 1, func() {
		for a := range ar.world.dormant() {
			ar.Vars(&ar.world.Entities[a.ID].Vars)
		}
	})
	ar.Section("made", 1, ar.made)
	ar.Section("removed", 1, ar.removed)
}

func (ar *Archive) names() {
	w := ar.world
	sites := w.SitesKey
	ar.Texts(&sites)
	ar.sitesMoved = sites != w.SitesKey

	n := ar.Count(len(w.Entities) - 1)
	if ar.Reading {
		ar.readNames(n)
		return
	}
	for id := ID(1); int(id) <= n; id++ {
		ar.entity(w.Entity(id), w.IsDeclared(id))
	}
}

// readNames matches n entities to the scenario's. The scenario may have more, which start fresh.
func (ar *Archive) readNames(n int) {
	w := ar.world
	ar.ids = make(Renaming, 1, len(w.Declared))
	var byName map[entityKey]ID
	matched := make([]bool, len(w.Declared))
	for written := ID(1); int(written) <= n; written++ {
		var e Entity
		declared := ar.entity(&e, false)
		if ar.Failed() {
			return
		}
		if !declared {
			ar.ids = append(ar.ids, w.addGone(e))
			continue
		}
		// Nearly always the number is the same, and no index of names is needed.
		id := written
		if !w.IsDeclared(id) || w.Declared[id].key() != e.key() {
			if byName == nil {
				byName = w.idsByName()
			}
			id = byName[e.key()]
		}
		if id == 0 || matched[id] {
			ar.Fail("its scenario has nothing named %q", e.Name)
			return
		}
		matched[id] = true
		ar.ids = append(ar.ids, id)
	}
}

// entity lists a kind and a name, and for what the scenario does not declare, enough to remember it by.
func (ar *Archive) entity(e *Entity, declared bool) (isDeclared bool) {
	codec.Within(ar.Coder, &e.Kind, int(Room), int(Agent)+1)
	// Each name comes once, so a number for it would be no gain.
	name := []byte(e.Name)
	ar.Bytes(&name)
	if ar.Reading {
		e.Name = norm.NFC.String(string(name))
	}
	if undeclared := ar.Given(!declared); !undeclared {
		return true
	}
	if ar.Reading {
		e.Description = &Description{}
	}
	ar.Texts(&e.Label, &e.Type)
	ar.Point(&e.Tile)
	ar.Need(e.Label != "", "something has no label")
	return false
}

// isUnused reports whether an ID is that of a record which nothing has yet brought to life or given a slot.
func (w *World) isUnused(id ID) bool {
	return w.Entity(id) != nil && !w.IsDeclared(id) && !w.Exists(id) && w.summaries[id].slot == noSlot
}

func (ar *Archive) dormantAgents() {
	w := ar.world
	var ids []ID
	for a := range w.dormant() {
		ids = append(ids, a.ID)
	}
	codec.List(ar.Coder, &ids, func(id *ID) {
		ar.IDs(id)
		if ar.Reading {
			if !ar.Need(w.isUnused(*id), "an agent that was removed is still there") {
				return
			}
			w.addDormant(*id)
		}
		ar.Vars(&w.States[*id].Vars)
	})
}

// madeEntity is how a save brings an entity back to life.
type madeEntity struct {
	id       ID
	template string
	// slot counts from the last declared agent's, so that it holds if a later release declares more.
	block, slot int32
}

func (ar *Archive) made() {
	w := ar.world
	var list []madeEntity
	for id := ID(len(w.Declared)); int(id) < len(w.Entities); id++ {
		if e := w.Entity(id); w.Exists(id) {
			list = append(list, madeEntity{id, e.Template, e.Block, max(w.summaries[id].slot-int32(len(w.Characters)), 0)})
		}
	}
	codec.List(ar.Coder, &list, func(m *madeEntity) {
		ar.IDs(&m.id)
		ar.Texts(&m.template)
		codec.Within(ar.Coder, &m.block, 0, w.Blocks.Total())
		codec.Within(ar.Coder, &m.slot, 0, len(w.Entities))
		if ar.Filling() {
			ar.revive(m)
		}
	})
}

func (ar *Archive) revive(m *madeEntity) {
	w := ar.world
	t, slot := w.TemplateNamed(m.template), m.slot+int32(len(w.Characters))
	if t == nil {
		ar.Fail("its scenario cannot make %q", m.template)
		return
	}
	fits := w.isUnused(m.id) && w.Entities[m.id].Kind == t.Entity.Kind && w.Entities[m.id].Tile.In(w.Grid.Bounds())
	slotIsFree := t.Entity.Kind != Agent || int(slot) >= len(w.slots) || w.slots[slot] == nil
	if ar.Need(fits && slotIsFree, "something that was made cannot have been") {
		w.bringToLife(m.id, t, m.block, slot)
	}
}

// removed lists the declared entities that are gone.
func (ar *Archive) removed() {
	w := ar.world
	var ids []ID
	for id := ID(1); w.IsDeclared(id); id++ {
		if !w.Exists(id) {
			ids = append(ids, id)
		}
	}
	codec.List(ar.Coder, &ids, func(id *ID) {
		ar.IDs(id)
		if ar.Filling() && ar.Need(w.Is(*id, Thing) || w.Is(*id, Agent), "something has been removed that cannot be") {
			w.Remove(*id)
		}
	})
}
