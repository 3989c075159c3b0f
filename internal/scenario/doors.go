package scenario

import (
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
)

// doorKey is a door's key: as it was written, in some part.
type doorKey struct {
	door *state.Door
	name *yamldoc.Node
	part *part
}

// readDoor reads a door:. It gives nil for false.
func (l *loader) readDoor(n *yamldoc.Node) *state.Door {
	if n.Kind == yamldoc.Scalar {
		if !l.Bool(n, "door", true) {
			return nil
		}
		return &state.Door{}
	}
	f := l.shaped(n, keys.Door)
	door := &state.Door{Locked: l.Bool(f["locked"], "locked", false), SeeThrough: l.Bool(f["see_through"], "see_through", false)}
	if f["key"] != nil {
		l.doorKeys = append(l.doorKeys, doorKey{door, f["key"], l.part})
	}
	return door
}

// hangDoors finds the doors' keys, and makes the grid again with the doors in it. A door is never solid, whatever the map says.
func (l *loader) hangDoors() {
	for _, key := range l.doorKeys {
		l.part = key.part
		key.door.Key, key.door.KeyType = l.thingOrType(key.name, "a key")
	}
	l.part = l.parts[0]
	objects := map[int32]bool{}
	for id := range l.world.Declared {
		e := &l.world.Declared[id]
		if e.Door == nil {
			continue
		}
		l.checkDoor(e)
		e.Parts = nil
		e.Solid, e.Furniture, e.Seat, objects[e.Index] = false, false, false, true
		l.world.Doors = append(l.world.Doors, state.ID(id))
		l.ground.Doors = append(l.ground.Doors, grid.Door{Tiles: e.Footprint, SeeThrough: e.Door.SeeThrough})
	}
	if len(objects) > 0 {
		l.buildGrid(objects)
	}
}

func (l *loader) checkDoor(e *state.Entity) {
	g := l.world.Grid
	if !slices.ContainsFunc(slices.Collect(g.CellsIn(e.Footprint)), func(c grid.Cell) bool { return !g.Opaque(c) }) {
		l.Problems.Errorf(e.Pos, "the door %s is all on wall tiles; leave a gap in the wall for it", e.Name)
	}
	if state.FindVar(e.Vars, "locked") != nil {
		l.Problems.Errorf(e.Pos, "the door %s has a var named locked, which would hide its lock; write door: {locked: true} in its place", e.Name)
	}
}
