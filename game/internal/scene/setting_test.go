package scene

import (
	"image"
	"image/draw"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/tiled"
)

// testBounds fits testSetting at a zoom of 2.
var testBounds = image.Rect(0, 0, 640+2*fitMargin+view.RailWidth, 320+2*fitMargin)

// The objects of testSetting. As things, their IDs are 10 more.
const (
	chair = iota
	table
	cup
	bare
)

// testSetting has a room over its left half. The cup is on a layer above its table.
func testSetting() *view.Setting {
	// The picture's top half is clear.
	sheet := image.NewNRGBA(image.Rect(0, 0, 16, 32))
	draw.Draw(sheet, image.Rect(0, 16, 16, 32), image.White, image.Point{}, draw.Src)
	object := func(x, y int, box tiled.Box) tiled.Object {
		return tiled.Object{Footprint: image.Rect(x, y, x+1, y+1), Sprite: tiled.Sprite{Tile: 1}, Box: box}
	}
	m := &tiled.Map{
		Width: 20, Height: 10, TileWidth: 16, TileHeight: 16, Solid: make([]bool, 200), Walls: make([]bool, 200),
		Images: []*image.NRGBA{sheet}, Tiles: []tiled.Tile{{Rect: sheet.Rect}},
		Objects: []tiled.Object{
			chair: object(2, 3, tiled.Box{X: 32, Y: 32, Width: 16, Height: 32}),
			table: object(5, 4, tiled.Box{X: 80, Y: 16, Width: 32, Height: 64}),
			cup:   object(5, 3, tiled.Box{X: 80, Y: 48, Width: 8, Height: 8}),
			bare:  {Footprint: image.Rect(8, 8, 9, 9)},
		},
		Layers: []tiled.Layer{
			{Visible: true, Opacity: 1, Tint: white, Objects: []int{chair, table, bare}},
			{Visible: true, Opacity: 1, Tint: white, Objects: []int{cup}},
		},
	}
	left := view.Room{ID: 1, Name: "Left"}
	for cell := range pointsOf(image.Rect(0, 0, 10, 10)) {
		left.Cells = append(left.Cells, int32(cell.Y*m.Width+cell.X))
	}
	return &view.Setting{Clock: 12 * time.Hour, Map: m, Rooms: []view.Room{left}}
}

func testView() *View {
	v := New(testSetting())
	v.SetBounds(testBounds, 1)
	return v
}

func testThings() (things []view.Thing) {
	for i, o := range testSetting().Map.Objects {
		things = append(things, view.Thing{ID: view.ID(10 + i), Object: i, Footprint: o.Footprint})
	}
	return things
}

func actorAt(id view.ID, name string, x, y float64) view.Actor {
	return view.Actor{ID: id, Name: "Cast/" + name, Label: name, At: view.Point{X: x, Y: y}, Was: view.Point{X: x, Y: y}}
}
