package stage

import (
	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/codec"
)

// names keeps the kind and name of every entity, which give all later IDs their meaning.
func (k *Keeper) names() {
	s := k.stage
	sites := s.SitesKey
	k.Texts(&sites)
	k.sitesMoved = sites != s.SitesKey

	n := k.Count(len(s.Entities) + len(s.ghosts) - 1)
	if k.Reading {
		k.readNames(n)
		return
	}
	for id := ID(1); int(id) <= n; id++ {
		k.entity(s.Entity(id))
	}
}

// readNames matches n entities to the scenario's. The scenario may have more, which start fresh.
func (k *Keeper) readNames(n int) {
	s := k.stage
	k.own = make(Renaming, 1, len(s.Entities))
	var byName map[entityKey]ID
	matched := make([]bool, len(s.Entities))
	for written := ID(1); int(written) <= n; written++ {
		var e Entity
		k.entity(&e)
		if k.Failed() {
			return
		}
		if e.Gone {
			k.own = append(k.own, ID(len(s.Entities)+len(s.ghosts)))
			s.ghosts = append(s.ghosts, e)
			continue
		}
		// Nearly always the number is the same, and no index of names is needed.
		id := written
		if !s.Is(id, e.Kind) || s.Entities[id].Name != e.Name {
			if byName == nil {
				byName = s.idsByName()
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

func (k *Keeper) entity(e *Entity) {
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
			e.Nature = &Nature{}
		}
		k.Texts(&e.Label, &e.Type)
		k.Point(&e.Tile)
		k.Need(e.Label != "", "something has no label")
	}
}
