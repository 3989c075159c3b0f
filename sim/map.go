package sim

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/world/tiled"
)

// Map is what changes only with the files. Of a repeated scenario it is the first block.
type Map struct {
	// Width and Height are in tiles, and the size of a tile in pixels.
	Width      int `json:"width"`
	Height     int `json:"height"`
	TileWidth  int `json:"tile_width"`
	TileHeight int `json:"tile_height"`
	// Walls and Rooms go by cell, which is y*Width + x. A cell outside every room has "".
	Walls []bool   `json:"walls"`
	Rooms []string `json:"rooms"`
	// Layers are bottom to top. They leave out the [Simulation.Things], which can move.
	Layers []Layer `json:"layers"`
	Tiles  []Tile  `json:"tiles"`
	// Pictures are shared, and must not be changed.
	Pictures []image.Image `json:"-"`
	// Blocks gives the top left tile of each block, if the scenario is repeated.
	Blocks [][2]int `json:"blocks,omitempty"`
}

// Layer is a layer of tiles, of objects or of one image.
type Layer struct {
	Name    string  `json:"name"`
	Visible bool    `json:"visible"`
	Opacity float64 `json:"opacity"`
	// Sprites are in the order of drawing.
	Sprites []Sprite `json:"sprites"`
}

// Tile is a piece of a picture.
type Tile struct {
	// Picture is an index into [Map.Pictures], and Rect the piece's x, y, width and height in it.
	Picture int    `json:"picture"`
	Rect    [4]int `json:"rect"`
	// Image is that piece.
	Image image.Image `json:"-"`
}

// Sprite is a tile that is drawn somewhere.
type Sprite struct {
	// Tile is an index into [Map.Tiles].
	Tile int `json:"tile"`
	// X, Y, Width and Height are the box that it fills, in pixels. A tall one can reach above the map's top.
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// The flips are as in Tiled. Rotation is in degrees, about the box's bottom left.
	FlipX        bool    `json:"flip_x,omitempty"`
	FlipY        bool    `json:"flip_y,omitempty"`
	FlipDiagonal bool    `json:"flip_diagonal,omitempty"`
	Rotation     float64 `json:"rotation,omitempty"`
}

// Map builds the map. Keep it, and ask again after a reload.
func (s *Simulation) Map() Map {
	w, from := s.session.World, s.session.Scenario.Map
	m := Map{
		Width: from.Width, Height: from.Height, TileWidth: from.TileWidth, TileHeight: from.TileHeight,
		Walls: slices.Clone(from.Walls), Rooms: make([]string, from.Width*from.Height), Layers: []Layer{}, Tiles: []Tile{},
	}
	for _, room := range s.session.Setting().Rooms {
		for _, cell := range room.Cells {
			m.Rooms[cell] = room.Name
		}
	}
	for _, picture := range from.Images {
		m.Pictures = append(m.Pictures, picture)
	}
	for _, t := range from.Tiles {
		rect := [4]int{t.Rect.Min.X, t.Rect.Min.Y, t.Rect.Dx(), t.Rect.Dy()}
		m.Tiles = append(m.Tiles, Tile{Picture: t.Image, Rect: rect, Image: from.Images[t.Image].SubImage(t.Rect)})
	}
	isThing := map[int]bool{}
	for _, e := range w.Declared {
		if e.Kind == state.Thing {
			isThing[int(e.Index)] = true
		}
	}
	for i := range from.Layers {
		m.Layers = append(m.Layers, layerOf(from, &from.Layers[i], isThing))
	}
	for block := range w.Blocks.Count {
		origin := w.Blocks.Origin(block)
		m.Blocks = append(m.Blocks, [2]int{origin.X, origin.Y})
	}
	return m
}

func layerOf(m *tiled.Map, from *tiled.Layer, isThing map[int]bool) Layer {
	layer := Layer{Name: from.Name, Visible: from.Visible, Opacity: from.Opacity, Sprites: []Sprite{}}
	for cell, drawn := range from.Cells {
		if drawn.Tile == 0 {
			continue
		}
		// A tile stands on the bottom left corner of its cell.
		tile := &m.Tiles[drawn.Tile-1]
		size := tile.Rect.Size()
		if drawn.FlipDiagonal {
			size.X, size.Y = size.Y, size.X
		}
		corner := image.Pt(cell%m.Width*m.TileWidth, (cell/m.Width+1)*m.TileHeight-size.Y).Add(tile.Offset)
		layer.Sprites = append(layer.Sprites, spriteIn(drawn, boxAt(float64(corner.X)+from.OffsetX, float64(corner.Y)+from.OffsetY, size), 0))
	}
	for _, index := range from.Objects {
		if object := &m.Objects[index]; object.Sprite.Tile != 0 && !isThing[index] {
			layer.Sprites = append(layer.Sprites, spriteIn(object.Sprite, object.Box, object.Rotation))
		}
	}
	if picture := from.Picture; picture.Tile != 0 {
		layer.Sprites = append(layer.Sprites, spriteIn(picture, boxAt(from.OffsetX, from.OffsetY, m.Tiles[picture.Tile-1].Rect.Size()), 0))
	}
	return layer
}

func boxAt(x, y float64, size image.Point) tiled.Box {
	return tiled.Box{X: x, Y: y, Width: float64(size.X), Height: float64(size.Y)}
}

func spriteIn(drawn tiled.Sprite, box tiled.Box, rotation float64) Sprite {
	return Sprite{
		Tile: int(drawn.Tile - 1), X: box.X, Y: box.Y, Width: box.Width, Height: box.Height,
		FlipX: drawn.FlipX, FlipY: drawn.FlipY, FlipDiagonal: drawn.FlipDiagonal, Rotation: rotation,
	}
}
