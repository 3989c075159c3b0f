package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// tileMask tints some tiles.
type tileMask struct {
	// mask has a pixel for each tile, which the filter softens. texture is its copy.
	mask    *image.Alpha
	texture *ebiten.Image
}

func (m *tileMask) dispose() {
	if m.texture != nil {
		m.texture.Deallocate()
	}
	*m = tileMask{}
}

func (s *drawState) drawMask(canvas *ebiten.Image, m *tileMask, tint color.NRGBA) {
	if m.mask == nil {
		return
	}
	area := image.Rectangle{Max: m.mask.Rect.Size()}
	if m.texture != nil && !area.In(m.texture.Bounds()) {
		m.texture.Deallocate()
		m.texture = nil
	}
	if m.texture == nil {
		side := 2 * max(area.Dx(), area.Dy())
		m.texture = newTexture(side, side)
	}
	pixels := make([]byte, 0, 4*len(m.mask.Pix))
	for _, alpha := range m.mask.Pix {
		pixels = append(pixels, alpha, alpha, alpha, alpha)
	}
	s.painter.begin(canvas, ebiten.FilterLinear)
	cropped(m.texture, area).WritePixels(pixels)
	// Start half a pixel in, so that the filter reads nothing beyond the edge.
	inner := func(r image.Rectangle) quad {
		return quadAt(vecOf(r.Min).plus(vec{0.5, 0.5}), vecOf(r.Size()).minus(vec{1, 1}))
	}
	s.painter.addShaded(m.texture, inner(area), s.quadOnScreen(inner(m.mask.Rect)), tint, tint)
}
