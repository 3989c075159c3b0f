package scene

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/world/tiled"
	"github.com/limbic/limbic/ui/palette"
)

// frameOf returns the frame that an animated tile shows at a time, or the tile itself if it is not animated.
func frameOf(m *tiled.Map, tile int32, milliseconds int) int32 {
	frames := m.Tiles[tile-1].Frames
	loop := 0
	for _, frame := range frames {
		loop += frame.Milliseconds
	}
	if loop <= 0 {
		return tile
	}
	left := milliseconds % loop
	for _, frame := range frames {
		left -= frame.Milliseconds
		if left < 0 {
			return frame.Tile
		}
	}
	return tile
}

func pictureOf(m *tiled.Map, tile int32) picture {
	t := &m.Tiles[tile-1]
	return picture{m.Images[t.Image], t.Rect}
}

// flipped reorders a quad's corners so that a picture drawn to it is flipped as s says. As in Tiled, the diagonal
// flip applies first.
func flipped(q quad, s tiled.Sprite) quad {
	if s.FlipY {
		q = quad{q[2], q[3], q[0], q[1]}
	}
	if s.FlipX {
		q = quad{q[1], q[0], q[3], q[2]}
	}
	if s.FlipDiagonal {
		q[1], q[2] = q[2], q[1]
	}
	return q
}

// cellQuad is where a tile of a layer goes, in map pixels.
func cellQuad(m *tiled.Map, layer *tiled.Layer, cell image.Point, s tiled.Sprite) quad {
	box := m.CellBox(s)
	corner := vecOf(image.Pt(cell.X*m.TileWidth, cell.Y*m.TileHeight)).plus(vec{layer.OffsetX + box.X, layer.OffsetY + box.Y})
	return flipped(quadAt(corner, vec{box.Width, box.Height}), s)
}

// objectQuad is where a tile object goes, in map pixels.
func objectQuad(o *tiled.Object) quad {
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	foot := vec{o.Box.X, o.Box.Y + o.Box.Height}
	right, up := vec{cos, sin}.times(o.Box.Width), vec{sin, -cos}.times(o.Box.Height)
	return flipped(quad{foot.plus(up), foot.plus(up).plus(right), foot, foot.plus(right)}, o.Sprite)
}

func tintOf(layer *tiled.Layer) color.NRGBA { return palette.Fade(layer.Tint, layer.Opacity) }

// tileReach is how many map pixels a tile can stick out of its cell.
func tileReach(m *tiled.Map) int {
	reach := 0
	for _, t := range m.Tiles {
		reach = max(reach, max(t.Rect.Dx(), t.Rect.Dy())+max(t.Offset.X, -t.Offset.X, t.Offset.Y, -t.Offset.Y))
	}
	return reach
}

// cellsUnder is the cells of the map that a rectangle of map pixels touches.
func cellsUnder(m *tiled.Map, r image.Rectangle) image.Rectangle {
	return image.Rect(
		floorDiv(r.Min.X, m.TileWidth), floorDiv(r.Min.Y, m.TileHeight),
		floorDiv(r.Max.X-1, m.TileWidth)+1, floorDiv(r.Max.Y-1, m.TileHeight)+1,
	).Intersect(image.Rect(0, 0, m.Width, m.Height))
}

// withFloor gives a map that has no visible tiles a plain floor and walls.
func withFloor(m *tiled.Map) *tiled.Map {
	for _, layer := range m.Layers {
		if layer.Visible && (layer.Picture.Tile != 0 || slices.ContainsFunc(layer.Cells, func(s tiled.Sprite) bool { return s.Tile != 0 })) {
			return m
		}
	}
	floored := *m
	floored.Images, floored.Tiles = slices.Clone(m.Images), slices.Clone(m.Tiles)
	for _, shade := range []color.NRGBA{palette.Line, palette.Mix(palette.Line, palette.Dim, 0.08), palette.Dim} {
		plain := image.NewNRGBA(image.Rect(0, 0, m.TileWidth, m.TileHeight))
		draw.Draw(plain, plain.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		floored.Tiles = append(floored.Tiles, tiled.Tile{Image: len(floored.Images), Rect: plain.Rect})
		floored.Images = append(floored.Images, plain)
	}
	floor := tiled.Layer{Visible: true, Opacity: 1, Tint: white, Cells: make([]tiled.Sprite, m.Width*m.Height)}
	for cell := range floor.Cells {
		shade := (cell%m.Width + cell/m.Width) % 2
		if m.Solid[cell] {
			shade = 2
		}
		floor.Cells[cell].Tile = int32(len(m.Tiles) + 1 + shade)
	}
	floored.Layers = append([]tiled.Layer{floor}, m.Layers...)
	return &floored
}
