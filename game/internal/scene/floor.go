package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// floorMargin is how many device pixels the camera can move before the floor is drawn again.
const floorMargin = 96

// floorCache holds the background and the lowest backdrop as they look on the screen. Without a GPU, filtering
// them again would be most of the cost of each frame.
type floorCache struct {
	texture *ebiten.Image
	// projection is what the texture was drawn through, and lastZoom the last frame's zoom.
	projection projection
	lastZoom   float64
}

func (s *drawState) drawFloor(canvas *ebiten.Image) {
	b := s.layers.groups[0].backdrop
	s.floor.draw(canvas, s.projection, !s.afar && b.hasMoved(s.milliseconds), func(target *ebiten.Image, proj projection) {
		target.Fill(s.backgroundColor())
		if s.afar {
			s.drawDistantBlocks(target, proj)
		} else {
			s.painter.begin(target, ebiten.FilterPixelated)
			b.draw(&s.painter, proj, s.originsIn(target.Bounds(), proj), s.milliseconds)
		}
		s.painter.flush()
	})
}

// draw copies the cached floor to the canvas. It calls paint first if the cache is outdated or no longer covers
// the canvas. While the zoom is changing, it paints straight to the canvas.
func (f *floorCache) draw(canvas *ebiten.Image, proj projection, outdated bool, paint func(target *ebiten.Image, proj projection)) {
	bounds := canvas.Bounds()
	zooming := proj.zoom != f.lastZoom
	f.lastZoom = proj.zoom
	if zooming {
		f.projection = projection{}
		paint(canvas, proj)
		return
	}
	if size := bounds.Inset(-floorMargin).Size(); f.texture == nil || f.texture.Bounds().Size() != size {
		f.dispose()
		f.texture = newTexture(size.X, size.Y)
		f.lastZoom = proj.zoom
	}
	wanted := func() image.Rectangle { return bounds.Add(f.projection.origin.Sub(proj.origin)) }
	if f.projection.zoom != proj.zoom || !wanted().In(f.texture.Bounds()) || outdated {
		f.projection = projection{origin: proj.origin.Sub(bounds.Inset(-floorMargin).Min), zoom: proj.zoom}
		paint(f.texture, f.projection)
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
	canvas.DrawImage(cropped(f.texture, wanted()), &options)
}

func (f *floorCache) dispose() {
	if f.texture != nil {
		f.texture.Deallocate()
	}
	*f = floorCache{}
}
