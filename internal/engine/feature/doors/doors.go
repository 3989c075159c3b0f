// Package doors is locks and keys. The grid sees to what a locked door stops.
package doors

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/walking"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps: []*action.Step{turnKey("lock", "Walks to a door and locks it.", true), turnKey("unlock", "Walks to a door and unlocks it.", false)},
	Fields: map[string]lang.Field{"locked": func(w *state.World, id state.ID) expr.Value {
		if !w.IsDoor(id) {
			return expr.Value{}
		}
		return expr.BoolOf(w.Locked(id))
	}},
	Setters: map[string]lang.Setter{"locked": setLocked},
	New:     newLocks,
}

// locks has no state of its own: it lists that of the world's grid.
type locks struct {
	world *state.World `state:"wiring"`
}

func newLocks(s *action.Scheduler) state.Component {
	w := s.World
	l := &locks{w}
	for door, id := range w.Doors {
		w.Grid.SetLocked(int32(door), w.Exists(id) && w.Entities[id].Door.Locked)
	}
	w.Crowd.HasKey = func(slot, door int32) bool { return hasKey(w, w.ActorAt(slot), w.Doors[door]) }
	w.OnRemove = append(w.OnRemove, func(id state.ID) { w.SetLocked(id, false) })
	w.Facts = append(w.Facts, l.facts)
	return l
}

// hasKey reports whether one of an actor's items is the key of a door.
func hasKey(w *state.World, a *state.Actor, id state.ID) bool {
	door, key := w.Entities[id].Door, keyOf(w, id)
	return slices.ContainsFunc(carrying.Of(w, a).Items, func(item state.ID) bool {
		return item == key || door.KeyType != "" && w.Entities[item].Type == door.KeyType
	})
}

// keyOf gives the one thing that is a door's key, or zero.
func keyOf(w *state.World, id state.ID) state.ID {
	return w.InBlock(w.Entities[id].Door.Key, w.BlockOf(id))
}

func setLocked(w *state.World, id state.ID, v expr.Value) (expr.Value, bool) {
	if !w.IsDoor(id) {
		return expr.Value{}, false
	}
	if v.Kind != expr.Bool {
		return expr.Fail("locked is true or false, and cannot be set to %s", v.Kind), true
	}
	turn(w, id, v.True(), 0)
	return expr.Value{}, true
}

// Turn locks or unlocks a door from outside the world.
func Turn(w *state.World, id state.ID, locked bool) { turn(w, id, locked, 0) }

func turn(w *state.World, id state.ID, locked bool, by state.ID) {
	if w.Locked(id) == locked {
		return
	}
	w.SetLocked(id, locked)
	entry := state.Entry{Kind: "unlock", Agent: w.NameOf(by), About: w.NameOf(id)}
	if locked {
		entry.Kind = "lock"
	}
	w.Log(entry)
}

func turnKey(name, about string, locked bool) *action.Step {
	goOn := func(c *action.Call, id state.ID) behavior.Status {
		w := c.World
		switch {
		case id > 0 && !w.Exists(id):
			return c.Fail("%s is gone", id)
		case !w.IsDoor(id):
			return c.Fault("%s is no door; make it one with door: under things:", w.KeyOf(id))
		case w.Entities[id].Door.HasKey() && !hasKey(w, c.Actor, id):
			return c.Fail("it takes the key of %s", id)
		}
		if status := walking.Walk(c, expr.RefOf(id), 1, 0); status != behavior.Success {
			return status
		}
		if locked && isInUse(w, id) {
			return c.Until(w.Now + 1)
		}
		turn(w, id, locked, c.Self)
		return behavior.Success
	}
	return &action.Step{
		About:   about,
		Params:  []action.Param{{Name: name, Kind: action.Target}},
		Walks:   true,
		Unlocks: !locked,
		Start: func(c *action.Call) behavior.Status {
			door, ok := c.Target(name)
			if !ok {
				return behavior.Failure
			}
			return goOn(c, state.ID(door.Ref))
		},
		Tick: func(c *action.Call) behavior.Status {
			if !walking.IsOwn(c) {
				return behavior.Failure
			}
			return goOn(c, state.ID(walking.Target(c).Ref))
		},
		Stop: walking.Stop,
	}
}

// isInUse reports whether someone is passing through a door.
func isInUse(w *state.World, id state.ID) bool {
	for cell := range w.Grid.CellsIn(w.Footprint(id)) {
		if w.Crowd.IsOccupied(cell) {
			return true
		}
	}
	return false
}

func (l *locks) facts(id state.ID) []state.Fact {
	w := l.world
	if !w.IsDoor(id) {
		return nil
	}
	facts := []state.Fact{{Name: "door", Value: "unlocked"}}
	if w.Locked(id) {
		facts[0].Value = "locked"
	}
	if key := keyOf(w, id); key != 0 {
		facts = append(facts, state.Fact{Name: "key", Value: w.Entities[key].Label})
	} else if kind := w.Entities[id].Door.KeyType; kind != "" {
		facts = append(facts, state.Fact{Name: "key", Value: "any " + kind})
	}
	return facts
}

// Serialize lists the doors that are not as they start. So an edit that changes how a door starts takes effect at once.
func (l *locks) Serialize(ar *state.Archive) {
	w := l.world
	ar.Section("locks", 1, func() {
		isTurned := func(id state.ID) bool { return w.IsDoor(id) && w.Locked(id) != w.Entities[id].Door.Locked }
		ar.EachEntity(isTurned, func(id state.ID) {
			locked := w.Locked(id)
			ar.Bools(&locked)
			if door, isDoor := slices.BinarySearch(w.Doors, id); isDoor && ar.Filling() {
				w.Grid.SetLocked(int32(door), locked)
			}
		})
	})
}
