package state

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/message"

	"golang.org/x/text/unicode/norm"

	"github.com/limbic/limbic/internal/world/grid"
)

// NameOf gives the lasting name of anything.
func (w *World) NameOf(id ID) string {
	if e := w.Entity(id); e != nil {
		return e.Name
	}
	if id < 0 {
		var digits [12]byte
		return w.Phrases().Join("#", string(strconv.AppendInt(digits[:0], -int64(id), 10)))
	}
	return ""
}

// KeyOf is NameOf for where a name cannot be empty.
func (w *World) KeyOf(id ID) string {
	if id == w.Rooms[grid.Outside] {
		return OutsideKey
	}
	return w.NameOf(id)
}

// The gives an entity's label for a sentence: "the printer", but "Ada" and "Room 2".
func (w *World) The(id ID) string {
	e := w.Entity(id)
	if last := e.Label[len(e.Label)-1]; e.Label == Short(e.Name) || e.Kind == Agent || e.Name == OutsideName || last >= '0' && last <= '9' {
		return e.Label
	}
	return "the " + e.Label
}

// PlaceWords words a room for a sentence, such as "the kitchen".
func (w *World) PlaceWords(room *Entity) string {
	if room.Name == OutsideName {
		return "the open"
	}
	if room.Label == Short(room.Name) {
		return room.Label
	}
	return w.Phrases().Join("the ", room.Label)
}

// Find looks a name up from the top. A name with no block's prefix means the first block's.
func (w *World) Find(name string) ID { return w.FindFrom(w.Names, 0, name) }

// FindFrom looks a name up in a namespace of a block, unless it has another block's prefix.
// What it finds may be gone.
func (w *World) FindFrom(names *Namespace, block int32, name string) ID {
	if other, rest, prefixed := w.Blocks.Split(name); prefixed {
		names, block, name = w.Names, other, rest
	}
	if id := w.InBlock(names.Find(name), block); id != 0 || len(w.undeclared) == 0 {
		return id
	}
	name = norm.NFC.String(name)
	for ; names != nil; names = names.Parent {
		if id := w.undeclared[w.Blocks.Prefix(block)+names.Prefix+name]; id != 0 {
			return id
		}
	}
	return 0
}

// Resolve is Find for the names that views show, which include the outside's and those of deeds and events.
// A name with no block's prefix is taken to be of the given block.
func (w *World) Resolve(block int32, name string) ID {
	if id := w.FindFrom(w.Names, block, name); id != 0 {
		return id
	}
	if deed := DeedNamed(name); deed != 0 {
		return deed
	}
	if name == OutsideKey {
		return w.Rooms[grid.Outside]
	}
	return 0
}

// DeedNamed gives the deed or event with a name such as "#12", or zero.
func DeedNamed(name string) ID {
	digits, isDeed := strings.CutPrefix(name, "#")
	n, err := strconv.ParseInt(digits, 10, 32)
	if !isDeed || err != nil {
		return 0
	}
	return ID(-max(n, 0))
}

// ActorNamed finds an agent. The error is for the user.
func (w *World) ActorNamed(name string) (*Actor, error) {
	id := w.Find(name)
	if a := w.Actor(id); a != nil {
		return a, nil
	}
	if id != 0 && w.Entities[id].Kind == Agent {
		return nil, message.Unknown("there is no agent %q any more", name)
	}
	names := make([]string, len(w.Actors))
	for i, a := range w.Actors {
		names[i] = w.NameOf(a.ID)
	}
	return nil, message.Unknown("there is no agent %q%s", name, message.Hint(name, names))
}

// Existing finds a room, a thing or an agent that exists.
func (w *World) Existing(name string) (ID, error) {
	id := w.Find(name)
	switch {
	case w.Exists(id):
		return id, nil
	case id != 0:
		return 0, message.Unknown("%s is gone", name)
	}
	return 0, message.Unknown("nothing is named %q%s", name, message.Hint(name, w.Names.All()))
}

// VarNamed gives the place of one of the scenario's vars among the Values.
func (w *World) VarNamed(name string) (int, error) {
	i := slices.IndexFunc(w.Vars, func(v Var) bool { return v.Name == name })
	if i < 0 {
		return i, message.Unknown("the scenario has no var %q%s", name, message.Hint(name, slices.Collect(maps.Keys(w.Names.Vars))))
	}
	return i, nil
}
