package maps

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/world/grid"
	"github.com/limbic/limbic/internal/world/tiled"
)

// gridOf also gives the name of each room, by its number.
func gridOf(m *tiled.Map) (*grid.Grid, []string) {
	plan, names := grid.Plan{Width: m.Width, Height: m.Height, Solid: m.Solid}, []string{grid.Outside: ""}
	for _, r := range m.Regions {
		if r.Area {
			continue
		}
		var cells []grid.Cell
		for _, c := range r.Cells {
			cells = append(cells, grid.Cell(c))
		}
		plan.Rooms, names = append(plan.Rooms, cells), append(names, r.Name)
	}
	return grid.NewGrid(plan), names
}

func TestTheHouseHasItsSixDoorsAndNoOthers(t *testing.T) {
	for file, prefix := range map[string]string{"evacuation.tmx": "", "town.tmx": "Hostel/"} {
		g, names := gridOf(load(t, file))
		var doors []string
		for room, name := range names {
			for _, next := range g.Neighbours(room) {
				if strings.HasPrefix(name, prefix) && strings.HasPrefix(names[next], prefix) && name < names[next] {
					doors = append(doors, name[len(prefix):]+names[next][len(prefix):])
				}
			}
		}
		slices.Sort(doors)
		if got := strings.Join(doors, " "); got != "AE BD BF CD DE EF" {
			t.Errorf("%s has the doors %s", file, got)
		}
	}
}

func TestTownFloorIsInRoomsAndItsEdgesMatch(t *testing.T) {
	m := load(t, "town.tmx")
	g, _ := gridOf(m)
	for c := range grid.Cell(g.Cells()) {
		if g.Walkable(g.Tile(c)) && g.Room(c) == grid.Outside && !g.Doorway(c) {
			t.Errorf("%v is in no room", g.Tile(c))
		}
	}
	for _, way := range []struct{ along, across image.Point }{{image.Pt(1, 0), image.Pt(0, m.Height-1)}, {image.Pt(0, 1), image.Pt(m.Width-1, 0)}} {
		run, widest := 0, 0
		for at := (image.Point{}); at.In(g.Bounds()); at = at.Add(way.along) {
			run++
			if !g.Walkable(at) || !g.Walkable(at.Add(way.across)) {
				run = 0
			}
			widest = max(widest, run)
		}
		if widest < 4 {
			t.Errorf("the widest street that meets itself %v away is %d tiles", way.across, widest)
		}
	}
}

// classes gives the class of everything named, and fails if a name is used twice.
func classes(t *testing.T, m *tiled.Map) map[string]string {
	all := map[string]string{}
	add := func(name, class string) {
		if _, taken := all[name]; taken && name != "" {
			t.Errorf("two things are named %s", name)
		}
		all[name] = class
	}
	for _, r := range m.Regions {
		add(r.Name, fmt.Sprint("region, area ", r.Area))
	}
	for _, o := range m.Objects {
		add(o.Name, o.Class)
	}
	delete(all, "")
	return all
}

func TestTownHoldsTheOtherMapsUnderPrefixes(t *testing.T) {
	town := classes(t, load(t, "town.tmx"))
	for prefix, file := range map[string]string{
		"Office/": "office.tmx", "School/": "school.tmx", "EastShop/": "shop.tmx", "WestShop/": "shop.tmx", "Hostel/": "evacuation.tmx",
	} {
		for name, class := range classes(t, load(t, file)) {
			if got := town[prefix+name]; got != class {
				t.Errorf("%s%s is %q, want %q", prefix, name, got, class)
			}
		}
	}
}

func TestTownsOwnThingsAreInTheirRooms(t *testing.T) {
	want := map[string]int{
		"Square fountain": 1, "Square notice_board": 1, "Square stall": 6, "Square pitch": 6, "Square bench": 6,
		"Park bench": 8, "Park flowerbed": 3, "Cafe coffee_machine": 1, "Cafe chair": 12,
		"Workshop workstation": 18, "Library bookcase": 4, "Library workstation": 8,
	}
	for n := 1; n <= 16; n++ {
		want[fmt.Sprintf("Home%d bed", n)], want[fmt.Sprintf("Home%d armchair", n)] = 4, 1
		want[fmt.Sprintf("Home%d stove", n)] = 1
	}
	want[" door"] = 16 // in no room
	m, got := load(t, "town.tmx"), map[string]int{}
	g, names := gridOf(m)
	for _, o := range m.Objects {
		if o.Name != "" && !strings.Contains(o.Name, "/") {
			got[names[g.Room(g.Cell(o.Tile))]+" "+o.Class]++
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
