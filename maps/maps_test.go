package maps

import (
	"image"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/world/tiled"
)

var steps = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func load(t *testing.T, file string) *tiled.Map {
	t.Helper()
	m, problems := tiled.Load(os.DirFS(".."), path.Join("maps", file))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return m
}

func TestEverythingIsInReachWithoutCrossingASeat(t *testing.T) {
	for file, start := range map[string]image.Point{
		"office.tmx": {22, 3}, "school.tmx": {16, 23}, "shop.tmx": {0, 14}, "evacuation.tmx": {14, 5}, "town.tmx": {0, 40},
		"market.tmx": {15, 12}, prison: {1, 8},
	} {
		t.Run(file, func(t *testing.T) { checkReach(t, load(t, file), start) })
	}
}

func checkReach(t *testing.T, m *tiled.Map, start image.Point) {
	named, seats := map[string]tiled.Object{}, map[image.Point]bool{}
	for _, o := range m.Objects {
		if o.Name != "" {
			named[o.Name] = o
		}
		if slices.Contains(o.Tags, "seat") || o.Class == "bed" || o.Class == "bunk" {
			seats[o.Tile] = true
			if m.Solid[o.Tile.Y*m.Width+o.Tile.X] || o.Footprint.Size() != image.Pt(1, 1) {
				t.Errorf("%s is not one free tile", o.Name)
			}
		}
	}
	reached := map[image.Point]bool{}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; at.In(image.Rect(0, 0, m.Width, m.Height)) && !reached[at] && !seats[at] && !m.Solid[at.Y*m.Width+at.X] {
			reached[at] = true
			for _, step := range steps {
				queue = append(queue, at.Add(step))
			}
		}
	}
	for cell, solid := range m.Solid {
		if at := image.Pt(cell%m.Width, cell/m.Width); !solid && !seats[at] && !reached[at] {
			t.Errorf("the floor at %v is cut off", at)
		}
	}
	for name, o := range named {
		near := false
		for at := range reached {
			near = near || slices.ContainsFunc(steps, func(step image.Point) bool { return at.Add(step).In(o.Footprint) })
		}
		if !near {
			t.Errorf("%s has no free tile beside it", name)
		}
		if o.Class == "phone" && named[strings.Replace(name, "Phone", "Chair", 1)].Tile != o.Tile.Add(steps[0]) {
			t.Errorf("%s is not in front of its chair", name)
		}
	}
}
