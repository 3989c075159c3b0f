package scene

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/limbic/limbic/internal/session/view"
)

func TestAScenarioOwnEffectUsesThePartsBesideIt(t *testing.T) {
	setting, files := testSetting(), fstest.MapFS{}
	for name, side := range map[string]int{"goo.png": 8, "goo.dense.png": 9, "goo.over.png": 10, "goo.under.png": 11} {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, side, side))); err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data.Bytes()}
	}
	setting.Art = files
	v := New(setting)
	v.SetBounds(testBounds, 1)
	tiles := slices.Collect(pointsOf(image.Rect(10, 4, 13, 7)))
	s := v.compose(Frame{Scene: &view.Scene{Events: []view.Marker{{ID: 5, Effect: "goo.png", Tiles: tiles}}}}, 0)
	if len(s.effects) != len(tiles) {
		t.Fatalf("got %d effects on %d tiles", len(s.effects), len(tiles))
	}
	for i, e := range s.effects {
		dense, rises := e.picture.rect.Dx() == 9, e.over.Size == 10
		if dense != (tiles[i] == image.Pt(11, 5)) || rises != (tiles[i].Y == 4) || e.under.Size != 11 {
			t.Errorf("at %v: dense %t, rising %t, %d pixels under", tiles[i], dense, rises, e.under.Size)
		}
	}
}

func TestBarsGoUnderfootOnlyToSpareAStillFace(t *testing.T) {
	for _, passing := range []bool{false, true} {
		behind, front := actorAt(1, "behind", 12.5, 4.5), actorAt(2, "front", 12.5, 5.5)
		behind.Walking = passing
		s := testView().compose(Frame{Scene: &view.Scene{Actors: []view.Actor{behind, front}}}, 0)
		s.ink.scale = 1
		s.placeBars()
		underfoot := func(i int) bool { return s.figures[i].badge.Min.Y >= s.figures[i].anchor.Y }
		if underfoot(0) || underfoot(1) == passing {
			t.Errorf("passing %t: underfoot %t behind and %t in front", passing, underfoot(0), underfoot(1))
		}
	}
}
