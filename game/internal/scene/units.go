package scene

import (
	"image"
	"math"

	"github.com/limbic/limbic/internal/session/view"
)

func (s *drawState) toScreen(p view.Point) vec { return s.projection.toScreen(s.inPixels(p)) }

// tilesToPixels turns tiles into map pixels.
func (v *View) tilesToPixels(tiles image.Rectangle) image.Rectangle {
	w, h := v.m.TileWidth, v.m.TileHeight
	return image.Rect(tiles.Min.X*w, tiles.Min.Y*h, tiles.Max.X*w, tiles.Max.Y*h)
}

func (s *drawState) tilesOnScreen(tiles image.Rectangle) image.Rectangle {
	return quadOf(s.tilesToPixels(tiles)).project(s.projection).bounds()
}

// quadOnScreen turns a quad in tiles into device pixels.
func (s *drawState) quadOnScreen(tiles quad) quad {
	for i, corner := range tiles {
		tiles[i] = s.toScreen(view.Point{X: corner.x, Y: corner.y})
	}
	return tiles
}

// near reports whether a point is within so many tiles of the view.
func (s *drawState) near(p vec, tiles float64) bool {
	return p.rounded().In(s.bounds.Inset(-round(tiles*s.tile) - 1))
}

// sized returns a share of a tile in device pixels, clamped between two sizes in interface pixels.
func (s *drawState) sized(share, least, most float64) int {
	return max(round(clamp(share*s.tile, least*s.camera.uiScale, most*s.camera.uiScale)), 1)
}

// cycle runs from 0 to 1 over and over.
func (s *drawState) cycle(milliseconds int) float64 {
	return float64(s.milliseconds%milliseconds) / float64(milliseconds)
}

// wave swings between -1 and 1.
func (s *drawState) wave(milliseconds int) float64 {
	return math.Sin(2 * math.Pi * s.cycle(milliseconds))
}

// stagger hashes a seed to a fixed offset in milliseconds, so that neighbours do not animate in step.
func stagger(seed int) int { return int(uint32(seed) * 2654435761 >> 20) }

func (v *View) inPixels(p view.Point) vec { return vec{p.X * v.camera.tile.x, p.Y * v.camera.tile.y} }
