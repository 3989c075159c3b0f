package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/palette"
)

// fieldColor is cool, so that it is not taken for lamplight.
var fieldColor = color.NRGBA{R: 70, G: 200, B: 255, A: 255}

// sightField is what the selected person can see.
type sightField struct {
	// scene is read only for its Visible tiles.
	scene view.Scene
	tileMask
}

// gatherField reads what the selected person sees, if the scenario gives them a sight of their own.
func (s *drawState) gatherField() {
	s.field.mask = nil
	viewer := figureOf(s.figures, s.Selected)
	if viewer == nil || !viewer.actor.OwnSight || s.Look == nil || s.afar {
		return
	}
	s.Look(view.Sight{Viewer: s.Selected}, &s.field.scene)
	var tiles image.Rectangle
	for _, tile := range s.field.scene.Visible {
		tiles = tiles.Union(image.Rect(0, 0, 1, 1).Add(tile))
	}
	tiles = tiles.Intersect(s.tilesIn(s.bounds, s.projection))
	if tiles.Empty() {
		return
	}
	// The clear rim lets the field fade out.
	s.field.mask = image.NewAlpha(tiles.Inset(-1))
	for _, tile := range s.field.scene.Visible {
		s.field.mask.SetAlpha(tile.X, tile.Y, color.Alpha{A: 255})
	}
}

func (s *drawState) drawField(canvas *ebiten.Image) {
	s.drawMask(canvas, &s.field.tileMask, palette.Fade(fieldColor, 0.45+0.15*s.sky.night))
}
