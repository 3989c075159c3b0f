package maps

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/world/tiled"
)

const prison = "../examples/prison/prison.tmx"

func objectNamed(t *testing.T, m *tiled.Map, name string) tiled.Object {
	t.Helper()
	i := slices.IndexFunc(m.Objects, func(o tiled.Object) bool { return o.Name == name })
	if i < 0 {
		t.Fatalf("the map has no %s", name)
	}
	return m.Objects[i]
}

// behind lists the rooms that can be reached from a thing without passing a door.
func behind(t *testing.T, m *tiled.Map, thing, door string) []string {
	t.Helper()
	g, names := gridOf(m)
	shut, reached := objectNamed(t, m, door).Footprint, map[image.Point]bool{}
	var rooms []string
	for queue := []image.Point{objectNamed(t, m, thing).Tile}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; g.Walkable(at) && !at.In(shut) && !reached[at] {
			reached[at] = true
			rooms = append(rooms, names[g.Room(g.Cell(at))])
			for _, step := range steps {
				queue = append(queue, at.Add(step))
			}
		}
	}
	slices.Sort(rooms)
	return slices.Compact(rooms)
}

func TestEachDoorShutsOffItsOwnRoom(t *testing.T) {
	check := func(m *tiled.Map, thing, door, room string) {
		if got := behind(t, m, thing, door); !slices.Equal(got, []string{room}) {
			t.Errorf("behind %s are %q, want only %s", door, got, room)
		}
	}
	town, jail := load(t, "town.tmx"), load(t, prison)
	for n := 1; n <= 16; n++ {
		check(town, fmt.Sprint("Armchair", n), fmt.Sprint("Door", n), fmt.Sprint("Home", n))
	}
	for n := 1; n <= 4; n++ {
		check(jail, fmt.Sprint("Bunk", n), fmt.Sprint("CellDoor", n), fmt.Sprint("Cell", n))
	}
	check(jail, "Freedom", "Gate", "Road")
}
