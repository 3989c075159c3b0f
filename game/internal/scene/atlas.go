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
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
	}
	if len(a.pages) == 0 || a.next.Y+size.Y > pageSide {
		a.pages = append(a.pages, newTexture(max(pageSide, size.X), max(pageSide, size.Y)))
		a.next, a.rowHeight = image.Point{}, 0
	}
	room := patch{a.pages[len(a.pages)-1], image.Rectangle{Max: size}.Add(a.next)}
	a.next.X += size.X
	a.rowHeight = max(a.rowHeight, size.Y)
	return room
}

// paint stores a picture with a rim that repeats its edge, so that filtering
// never reads a neighbour and abutting pictures show no seam.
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

// picture is a rectangle of a decoded image.
type picture struct {
	image *image.NRGBA
	rect  image.Rectangle
}

// painter draws pictures, and uploads each the first time that it is needed.
type painter struct {
	*batch
	atlas    atlas
	uploaded map[picture]patch
}

// draw cuts a large picture into pieces, as it may not fit on any texture.
func (p *painter) draw(pic picture, to quad, tint color.NRGBA) {
	const side = pageSide/2 - 2
	size := pic.rect.Size()
	for y := 0; y < size.Y; y += side {
		for x := 0; x < size.X; x += side {
			piece := image.Rect(x, y, min(x+side, size.X), min(y+side, size.Y))
			corners := to
			if piece.Size() != size {
				for i, corner := range quadOf(piece) {
					corners[i] = to.at(corner.x/float64(size.X), corner.y/float64(size.Y))
				}
				if !corners.bounds().Overlaps(p.target.Bounds()) {
					continue
				}
			}
			p.add(p.upload(picture{pic.image, piece.Add(pic.rect.Min)}), corners, tint)
		}
	}
}

func (p *painter) upload(pic picture) patch {
	found, ok := p.uploaded[pic]
	if !ok {
		found = p.atlas.paint(pic.rect.Size(), func(x, y int) color.NRGBA {
			return pic.image.NRGBAAt(pic.rect.Min.X+x, pic.rect.Min.Y+y)
		})
		p.uploaded[pic] = found
	}
	return found
}

func (p *painter) dispose() {
	p.atlas.dispose()
	clear(p.uploaded)
}
