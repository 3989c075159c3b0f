package scene

import (
	"image"
	"image/color"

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

func (f *floor) draw(p *painter, canvas *ebiten.Image, l lens, b *backdrop, background color.NRGBA, milliseconds int) {
	paint := func(target *ebiten.Image, through lens) {
		target.Fill(background)
		p.begin(target, ebiten.FilterPixelated)
		b.draw(p, through, milliseconds)
		p.flush()
	}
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
	if f.lens.zoom != l.zoom || !wanted().In(f.texture.Bounds()) || b.hasMoved(milliseconds) {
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
