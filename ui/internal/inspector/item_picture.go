package inspector

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
)

// itemPicture has no image if the item has none, or one that is too large for a row.
type itemPicture struct{ image *ebiten.Image }

// largestItem is the most pixels of art that fit a row, each way.
const largestItem = 22

func pictureOf(c *kit.Context, setting *view.Setting, item view.Item) itemPicture {
	art := c.Art(setting, item.Look)
	if art == nil || max(art.Bounds().Dx(), art.Bounds().Dy()) > largestItem {
		return itemPicture{}
	}
	return itemPicture{art}
}

// zoom doubles a tiny picture.
func (p itemPicture) zoom() float64 {
	if size := p.image.Bounds().Size(); 2*max(size.X, size.Y) <= largestItem {
		return 2
	}
	return 1
}

// width is the room that it takes in a row, with the gap after it.
func (p itemPicture) width() float64 {
	if p.image == nil {
		return 0
	}
	return float64(p.image.Bounds().Dx())*p.zoom() + 5
}

func (p itemPicture) draw(c *kit.Context, r geom.Rect) {
	if p.image != nil {
		c.Clipped(r.Inset(-4, 0), func() { c.Sprite(p.image, p.image.Bounds(), r.Mid().Sub(geom.Pt(3, 0)), p.zoom()) })
	}
}
