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
	// mask has a pixel for each tile, which the filter softens. texture is its copy.
	mask    *image.Alpha
	texture *ebiten.Image
}

func (f *sightField) dispose() {
	if f.texture != nil {
		f.texture.Deallocate()
	}
	*f = sightField{}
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
	f := &s.field
	if f.mask == nil {
		return
	}
	area := image.Rectangle{Max: f.mask.Rect.Size()}
	if f.texture != nil && !area.In(f.texture.Bounds()) {
		f.texture.Deallocate()
		f.texture = nil
	}
	if f.texture == nil {
		side := 2 * max(area.Dx(), area.Dy())
		f.texture = newTexture(side, side)
	}
	pixels := make([]byte, 0, 4*len(f.mask.Pix))
	for _, alpha := range f.mask.Pix {
		pixels = append(pixels, alpha, alpha, alpha, alpha)
	}
	s.painter.begin(canvas, ebiten.FilterLinear)
	cropped(f.texture, area).WritePixels(pixels)
	// Start half a pixel in, so that the filter reads nothing beyond the edge.
	inner := func(r image.Rectangle) quad {
		return quadAt(vecOf(r.Min).plus(vec{0.5, 0.5}), vecOf(r.Size()).minus(vec{1, 1}))
	}
	tint := palette.Fade(fieldColor, 0.45+0.15*s.sky.night)
	s.painter.addShaded(f.texture, inner(area), s.quadOnScreen(inner(f.mask.Rect)), tint, tint)
}
