package state

import (
	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/base/codec"
)

// names keeps the kind and name of every entity, which give all later IDs their meaning.
func (k *Archive) names() {
	w := k.world
	sites := w.SitesKey
	k.Texts(&sites)
	k.sitesMoved = sites != w.SitesKey

	n := k.Count(len(w.Declared) + len(w.ghosts) - 1)
	if k.Reading {
		k.readNames(n)
		return
	}
	for id := ID(1); int(id) <= n; id++ {
		k.entity(w.Entity(id))
	}
}

// readNames matches n entities to the scenario's. The scenario may have more, which start fresh.
func (k *Archive) readNames(n int) {
	w := k.world
	k.own = make(Renaming, 1, len(w.Declared))
	var byName map[entityKey]ID
	matched := make([]bool, len(w.Declared))
	for written := ID(1); int(written) <= n; written++ {
		var e Entity
		k.entity(&e)
		if k.Failed() {
			return
		}
		if e.Gone {
			k.own = append(k.own, ID(len(w.Declared)+len(w.ghosts)))
			w.ghosts = append(w.ghosts, e)
			continue
		}
		// Nearly always the number is the same, and no index of names is needed.
		id := written
		if !w.Is(id, e.Kind) || w.Declared[id].Name != e.Name {
			if byName == nil {
				byName = w.idsByName()
			}
			id = byName[entityKey{e.Kind, e.Name}]
		}
		if id == 0 || matched[id] {
			k.Fail("its scenario has nothing named %q", e.Name)
			return
		}
		matched[id] = true
		k.own = append(k.own, id)
	}
}

func (k *Archive) entity(e *Entity) {
	codec.Within(k.Coder, &e.Kind, int(Room), int(Agent)+1)
	// Each name comes once, so a number for it would be no gain.
	name := []byte(e.Name)
	k.Bytes(&name)
	if k.Reading {
		e.Name = norm.NFC.String(string(name))
	}
	k.Bools(&e.Gone)
	if e.Gone {
		if k.Reading {
			e.Description = &Description{}
		}
		k.Texts(&e.Label, &e.Type)
		k.Point(&e.Tile)
		k.Need(e.Label != "", "something has no label")
	}
}
