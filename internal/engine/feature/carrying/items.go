package carrying

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Stow puts a thing among an actor's items, wherever it was.
func Stow(w *state.World, a *state.Actor, id state.ID) {
	disown(w, id)
	w.PutWith(id, a)
	own(w, a, id)
}

// own adds a thing to the items of the actor that it is with.
func own(w *state.World, a *state.Actor, id state.ID) {
	w.States[id].Stowed = true
	hands := Of(w, a)
	hands.Items = append(hands.Items, id)
	if len(w.Doors) > 0 {
		w.Crowd.Reopened++ // it may be a key
	}
}

// Take puts a thing in an actor's arms. What was there stays among its items.
func Take(w *state.World, a *state.Actor, id state.ID) {
	if w.States[id].Carrier != a.ID {
		Stow(w, a, id)
	}
	hands := Of(w, a)
	if hands.Carries != 0 {
		w.States[hands.Carries].Stowed = true
	}
	if hands.took {
		hands.tookBefore = append(hands.tookBefore, hands.Carries)
	}
	hands.Carries, hands.took = id, slices.Contains(hands.tookBefore, id)
	hands.tookBefore = without(hands.tookBefore, id)
	w.States[id].Stowed = false
}

// Drop puts what is in an actor's arms at its feet.
func Drop(w *state.World, a *state.Actor) { DropAt(w, a, w.Crowd.Tile(a.Index)) }

// DropAt puts what is in an actor's arms on a tile.
func DropAt(w *state.World, a *state.Actor, tile image.Point) {
	if id := Of(w, a).Carries; id != 0 {
		putAt(w, id, tile)
	}
}

// putDown puts an item at its carrier's feet, or off the map if the carrier is.
func putDown(w *state.World, a *state.Actor, id state.ID) {
	if w.Present(a) {
		putAt(w, id, w.Crowd.Tile(a.Index))
		return
	}
	disown(w, id)
	w.TakeOffMap(id)
}

func putAt(w *state.World, id state.ID, tile image.Point) {
	disown(w, id)
	w.PutAt(id, tile)
}

// disown takes a thing off its carrier's lists, if it has one. The caller must then put it somewhere.
func disown(w *state.World, id state.ID) {
	a := w.Actor(w.States[id].Carrier)
	if a == nil {
		return
	}
	hands := Of(w, a)
	hands.Items, hands.tookBefore = without(hands.Items, id), without(hands.tookBefore, id)
	if hands.Carries == id {
		hands.Carries, hands.took = 0, false
	}
	if len(w.Doors) > 0 {
		w.Crowd.CheckLocks(a.Index) // it may have been a key
	}
}

func without(ids []state.ID, id state.ID) []state.ID {
	return slices.DeleteFunc(ids, func(other state.ID) bool { return other == id })
}

// Make puts a new thing among an actor's items. The error is a sentence for the user.
func Make(w *state.World, a *state.Actor, t *state.Template) (state.ID, error) {
	id, err := w.MakeWith(t, a)
	if err == nil {
		own(w, a, id)
	}
	return id, err
}

// equip gives an actor some of the items that it starts with. One that is named goes only to an agent that the scenario declares.
func equip(w *state.World, a *state.Actor, items []state.StartingItem) {
	for _, item := range items {
		if item.Thing == 0 {
			if _, err := Make(w, a, &w.Templates[item.Template]); err != nil {
				w.Report(problem.Problem{Pos: w.Entities[a.ID].Pos, Message: err.Error(), Warning: true})
			}
		} else if id := w.InBlock(item.Thing, w.BlockOf(a.ID)); w.Exists(id) && w.IsDeclared(a.ID) {
			Stow(w, a, id)
		}
	}
}

// equipAfterEdit gives each actor the items that an edit has added to its list.
func (c *carriers) equipAfterEdit(old *state.World, rename state.Renaming) {
	for a, before := range c.world.Survivors(old, rename) {
		added := slices.Clone(a.Character.Items)
		for _, had := range before.Character.Items {
			if i := slices.IndexFunc(added, func(item state.StartingItem) bool { return item.Name == had.Name }); i >= 0 {
				added = slices.Delete(added, i, i+1)
			}
		}
		equip(c.world, a, added)
	}
}

// Item evaluates a parameter that names a thing, or a type of which an agent has one. For a type it prefers the one in the arms.
func Item(c *action.Call, param string, owner state.ID) (state.ID, behavior.Status) {
	w, kind := c.World, c.Arg(param).Word
	if kind == "" {
		thing, ok := c.Target(param)
		return state.ID(thing.Ref), behavior.StatusOf(ok)
	}
	if a := w.Actor(owner); a != nil {
		isOfType := func(id state.ID) bool { return id != 0 && w.Entities[id].Type == kind }
		hands := Of(w, a)
		if isOfType(hands.Carries) {
			return hands.Carries, behavior.Success
		}
		if i := slices.IndexFunc(hands.Items, isOfType); i >= 0 {
			return hands.Items[i], behavior.Success
		}
	}
	return 0, c.Fail(w.Phrases().Join("%s has no ", kind), owner)
}

func items(s lang.Scope, args []expr.Term) (expr.Term, error) {
	who, err := s.Subject(args, 0)
	kind := ""
	if err == nil && len(args) == 2 {
		kind, _, err = s.TypeAndTags(args[1:])
	}
	return lang.ListTerm(who, func(f *lang.Frame, owner expr.Value) {
		w := f.World
		a := w.Actor(state.ID(owner.Ref))
		if a == nil {
			return
		}
		f.Lists().Spend(len(Of(w, a).Items))
		for _, id := range Of(w, a).Items {
			if kind == "" || w.Entities[id].Type == kind {
				f.Add(id)
			}
		}
	}), err
}
