package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

const pageSide = 1024

// atlas hands out room on a few large textures, row by row, so that most of a
// frame is drawn from one.
type atlas struct {
	pages     []*ebiten.Image
	next      image.Point
	rowHeight int
}

func (a *atlas) reserve(size image.Point) patch {
	if a.next.X+size.X > pageSide {
		a.next = image.Pt(0, a.next.Y+a.rowHeight)
		a.rowHeight = 0
	}
	if len(a.pages) == 0 || a.next.Y+size.Y > pageSide {
		a.pages = append(a.pages, newTexture(max(pageSide, size.X), max(pageSide, size.Y)))
		a.next = image.Point{}
		a.rowHeight = 0
	}
	room := patch{a.pages[len(a.pages)-1], image.Rectangle{Max: size}.Add(a.next)}
	a.next.X += size.X
	a.rowHeight = max(a.rowHeight, size.Y)
	return room
}

// paint stores a picture with a one-pixel border that repeats its edge, so that filtering never reads a neighbour
// and adjacent pictures show no seam.
func (a *atlas) paint(size image.Point, colorAt func(x, y int) color.NRGBA) patch {
	room := a.reserve(size.Add(image.Pt(2, 2)))
	pixels := make([]byte, 0, 4*room.rect.Dx()*room.rect.Dy())
	for y := -1; y <= size.Y; y++ {
		for x := -1; x <= size.X; x++ {
			r, g, b, alpha := colorAt(clamp(x, 0, size.X-1), clamp(y, 0, size.Y-1)).RGBA()
			pixels = append(pixels, byte(r>>8), byte(g>>8), byte(b>>8), byte(alpha>>8))
		}
	}
	cropped(room.texture, room.rect).WritePixels(pixels)
	return patch{room.texture, room.rect.Inset(1)}
}

func (a *atlas) dispose() {
	for _, page := range a.pages {
		page.Deallocate()
	}
	*a = atlas{}
}

func newTexture(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

func cropped(texture *ebiten.Image, r image.Rectangle) *ebiten.Image {
	return texture.SubImage(r).(*ebiten.Image)
}
