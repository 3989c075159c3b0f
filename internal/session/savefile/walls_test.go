package savefile_test

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
)

// The first release made these saves. In one a column of tiles collides, and in the other a solid line goes round a corner.
func TestASaveOfTheFirstReleaseKeepsItsWalls(t *testing.T) {
	for name, c := range map[string]struct {
		tile    image.Point
		wasFree bool
	}{"collides": {image.Pt(3, 1), true}, "fence": {image.Pt(3, 1), false}} {
		old, err := savefile.Open("testdata/first-"+name+".limbic", roomy)
		must(t, err)
		must(t, old.GoOnUnder("", []string{"name=Edited"}))
		old.RunTo(400)
		again, err := open(saved(t, old))
		must(t, err)
		for _, p := range []*history.Player{old, again} {
			for _, tick := range []int32{400, 10} {
				must(t, p.Seek(tick))
				if p.Engine.World.Grid.Walkable(c.tile) != c.wasFree {
					t.Errorf("%s has other walls at tick %d", name, tick)
				}
			}
		}
		afresh := scenario.Load(scenario.Source{FS: old.Edition().Files, Path: old.Edition().Source.Path})
		today, err := history.Start(afresh, 1, roomy)
		must(t, err)
		today, err = open(saved(t, today))
		must(t, err)
		if today.Engine.World.Grid.Walkable(c.tile) == c.wasFree {
			t.Errorf("a new save of %s has the old walls", name)
		}
	}
}

func TestASaveHoldsTheProjectOfItsMap(t *testing.T) {
	files := fixture.Files("")
	files["game.tiled-project"] = &fstest.MapFile{Data: []byte(`{"propertyTypes": [{"name": "stool", "members": [{"name": "solid", "value": true}]}]}`)}
	p, err := history.Start(fixture.LoadFiles(files), 1, roomy)
	must(t, err)
	p, err = open(saved(t, p))
	must(t, err)
	if p.Engine.World.Grid.Walkable(image.Pt(4, 4)) {
		t.Error("the stool is not solid")
	}
}
