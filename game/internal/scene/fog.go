package scene

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// fogColor leaves the lie of the land to be made out.
var fogColor = color.NRGBA{R: 16, G: 22, B: 60, A: 135}

// fogFade is how long a tile takes to come into sight, or to go out of it.
const fogFade = 300 * time.Millisecond

// fog covers what the player of a limited game does not see.
type fog struct {
	tileMask
	// clear says how far each tile is out of the fog, from 0 to 1.
	clear map[image.Point]float64
}

func (s *drawState) gatherFog(elapsed time.Duration) {
	f := &s.fog
	f.mask = nil
	if !s.Scene.Limited {
		return
	}
	step := elapsed.Seconds() / fogFade.Seconds()
	next := make(map[image.Point]float64, len(f.clear))
	for tile, share := range f.clear {
		if share > step {
			next[tile] = share - step
		}
	}
	for _, tile := range s.Scene.Visible {
		next[tile] = min(f.clear[tile]+step, 1)
	}
	f.clear = next
	tiles := s.tilesIn(s.bounds, s.projection).Intersect(s.blocks.Bounds())
	f.mask = image.NewAlpha(tiles.Inset(-1))
	for tile := range pointsOf(f.mask.Rect) {
		f.mask.SetAlpha(tile.X, tile.Y, color.Alpha{A: uint8(255 * (1 - f.clear[tile]))})
	}
}

func (s *drawState) drawFog(canvas *ebiten.Image) {
	s.drawMask(cropped(canvas, s.tilesOnScreen(s.blocks.Bounds()).Intersect(s.bounds)), &s.fog.tileMask, fogColor)
}
