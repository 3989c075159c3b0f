package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// floorMargin is how many device pixels the camera can move before the floor is drawn again.
const floorMargin = 96

// floor keeps the background and the lowest backdrop as they look on the
// screen. Filtering them anew is most of a frame's cost on a CPU.
type floor struct {
	texture *ebiten.Image
	// lens is what the texture was drawn through, and lastZoom the last frame's zoom.
	lens     lens
	lastZoom float64
}

func (s *shot) drawFloor(canvas *ebiten.Image) {
	b := s.stage.storeys[0].backdrop
	s.floor.draw(canvas, s.lens, !s.afar && b.hasMoved(s.milliseconds), func(target *ebiten.Image, through lens) {
		target.Fill(s.backgroundColor())
		if s.afar {
			s.drawPostcards(target, through)
		} else {
			s.painter.begin(target, ebiten.FilterPixelated)
			b.draw(&s.painter, through, s.originsIn(target.Bounds(), through), s.milliseconds)
		}
		s.painter.flush()
	})
}

// draw calls paint only when what it keeps is outdated, or no longer covers the canvas.
func (f *floor) draw(canvas *ebiten.Image, l lens, outdated bool, paint func(target *ebiten.Image, through lens)) {
	bounds, zooming := canvas.Bounds(), l.zoom != f.lastZoom
	f.lastZoom = l.zoom
	if zooming {
		f.lens = lens{}
		paint(canvas, l)
		return
	}
	if size := bounds.Inset(-floorMargin).Size(); f.texture == nil || f.texture.Bounds().Size() != size {
		f.dispose()
		f.texture, f.lastZoom = newTexture(size.X, size.Y), l.zoom
	}
	wanted := func() image.Rectangle { return bounds.Add(f.lens.origin.Sub(l.origin)) }
	if f.lens.zoom != l.zoom || !wanted().In(f.texture.Bounds()) || outdated {
		f.lens = lens{origin: l.origin.Sub(bounds.Inset(-floorMargin).Min), zoom: l.zoom}
		paint(f.texture, f.lens)
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
	canvas.DrawImage(cropped(f.texture, wanted()), &options)
}

func (f *floor) dispose() {
	if f.texture != nil {
		f.texture.Deallocate()
	}
	*f = floor{}
}
