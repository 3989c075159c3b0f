package scene

import (
	"image"
	"slices"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/tiled"
)

func TestPeopleAndFurnitureGoFromBackToFront(t *testing.T) {
	sitter := actorAt(3, "sitter", 2.5, 3.4)
	sitter.Sitting = true
	scene := &view.Scene{Actors: []view.Actor{actorAt(1, "in front", 5.5, 5.5), actorAt(2, "behind", 2.5, 2.5), sitter}}
	s := testView().compose(Frame{Scene: scene}, 0)
	var order []string
	for _, next := range s.drawOrder {
		if next.kind == spritePerson {
			order = append(order, s.figures[next.index].actor.Label)
		} else {
			order = append(order, []string{"chair", "table", "cup"}[next.index])
		}
	}
	if want := []string{"behind", "chair", "sitter", "table", "cup", "in front"}; !slices.Equal(order, want) {
		t.Errorf("got %q, want %q", order, want)
	}
}

func TestOnlyLayersAboveTheFurnitureCoverPeople(t *testing.T) {
	m := testSetting().Map
	tiles := tiled.Layer{Visible: true, Opacity: 1, Cells: make([]tiled.Sprite, 200)}
	roomsOnly := tiled.Layer{Visible: true, Opacity: 1, Objects: []int{bare}}
	m.Layers = []tiled.Layer{tiles, roomsOnly, tiles, m.Layers[0], tiles, {Cells: tiles.Cells}}
	s := newMapLayers(m)
	if len(s.groups) != 2 || s.actorGroup != 0 || len(s.groups[0].backdrop.layers) != 2 || len(s.groups[1].backdrop.layers) != 1 {
		t.Errorf("got %d groups, with people on number %d", len(s.groups), s.actorGroup)
	}
}

func TestTilesTurnAsInTiled(t *testing.T) {
	m := testSetting().Map
	m.Tiles[0].Offset = image.Pt(1, 2)
	layer := &tiled.Layer{OffsetX: 100}
	// Tiled saves a quarter turn clockwise as these two flips.
	got := cellQuad(m, layer, image.Pt(1, 1), tiled.Sprite{Tile: 1, FlipX: true, FlipDiagonal: true})
	if want := (quad{{149, 18}, {149, 34}, {117, 18}, {117, 34}}); got != want {
		t.Errorf("a turned cell is at %v, want %v", got, want)
	}
	turned := objectQuad(&tiled.Object{Box: tiled.Box{X: 10, Y: 10, Width: 16, Height: 32}, Rotation: 90})
	if want := image.Rect(10, 42, 42, 58); turned.bounds() != want {
		t.Errorf("a turned object is at %v, want %v", turned.bounds(), want)
	}
}

func TestAnimatedTilesLoop(t *testing.T) {
	m := &tiled.Map{Tiles: []tiled.Tile{{Frames: []tiled.Frame{{Tile: 2, Milliseconds: 100}, {Tile: 3, Milliseconds: 50}}}}}
	for milliseconds, want := range map[int]int32{0: 2, 99: 2, 100: 3, 149: 3, 150: 2} {
		if got := frameOf(m, 1, milliseconds); got != want {
			t.Errorf("at %d ms: tile %d, want %d", milliseconds, got, want)
		}
	}
}

func BenchmarkComposeACrowd(b *testing.B) {
	v, scene := testView(), &view.Scene{}
	for i := range 5000 {
		scene.Actors = append(scene.Actors, actorAt(view.ID(i+1), "A", float64(i%100)/5, float64(i/100)/5))
	}
	for b.Loop() {
		v.compose(Frame{Scene: scene}, 0)
	}
}
