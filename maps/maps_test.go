package maps

import (
	"image"
	"os"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/tiled"
)

var steps = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func TestEverythingIsInReachWithoutCrossingASeat(t *testing.T) {
	for file, start := range map[string]string{"office.tmx": "Entrance", "school.tmx": "Home", "shop.tmx": "Corner"} {
		t.Run(file, func(t *testing.T) { checkReach(t, file, start) })
	}
}

func checkReach(t *testing.T, file, start string) {
	m, problems := tiled.Load(os.DirFS(".."), "maps/"+file)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	named, seats := map[string]tiled.Object{}, map[image.Point]bool{}
	for _, o := range m.Objects {
		if o.Name != "" {
			named[o.Name] = o
		}
		if slices.Contains(o.Tags, "seat") {
			seats[o.Tile] = true
			if m.Solid[o.Tile.Y*m.Width+o.Tile.X] || o.Footprint.Size() != image.Pt(1, 1) {
				t.Errorf("%s is not one free tile", o.Name)
			}
		}
	}
	reached := map[image.Point]bool{}
	for queue := []image.Point{named[start].Tile}; len(queue) > 0; queue = queue[1:] {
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
		if o.Class == "phone" && named["Chair"+name[len("Phone"):]].Tile != o.Tile.Add(steps[0]) {
			t.Errorf("%s is not in front of its chair", name)
		}
	}
}
