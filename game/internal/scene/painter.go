package scene

import (
	"image"
	"image/color"
)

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
