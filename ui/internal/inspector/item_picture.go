package inspector

import (
	"image"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
)

// itemPictures holds the pictures of one setting's items.
type itemPictures struct {
	setting *view.Setting
	known   map[view.Look]itemPicture
}

// itemPicture has no image if the item has none, or one that is too large for a row.
type itemPicture struct{ image *ebiten.Image }

// largestItem is the most pixels of art that fit a row, each way.
const largestItem = 22

func (p *itemPictures) of(setting *view.Setting, item view.Item) itemPicture {
	if p.setting != setting {
		p.setting, p.known = setting, map[view.Look]itemPicture{}
	}
	picture, known := p.known[item.Look]
	if known {
		return picture
	}
	sheet, part := artOf(setting, item.Look)
	if part = inked(sheet, part); !part.Empty() && max(part.Dx(), part.Dy()) <= largestItem {
		picture.image = ebiten.NewImageFromImage(sheet.SubImage(part))
	}
	p.known[item.Look] = picture
	return picture
}

// artOf finds a thing's picture. The rectangle is empty if it has none, or if its file cannot be read,
// which the loader has already reported.
func artOf(setting *view.Setting, look view.Look) (*image.NRGBA, image.Rectangle) {
	if m := setting.Map; look.Sprite == "" {
		if look.Object < 0 || m.Objects[look.Object].Sprite.Tile == 0 {
			return nil, image.Rectangle{}
		}
		tile := &m.Tiles[m.Objects[look.Object].Sprite.Tile-1]
		return m.Images[tile.Image], tile.Rect
	}
	files, path := fs.FS(assets.Files), sprite.PropPath(look.Sprite)
	if strings.HasSuffix(look.Sprite, ".png") && setting.Art != nil {
		files, path = setting.Art, look.Sprite
	}
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, image.Rectangle{}
	}
	sheet, err := sprite.DecodeImage(data)
	if err != nil {
		return nil, image.Rectangle{}
	}
	return sheet, sheet.Rect
}

// inked cuts the transparent margins off a part of a sheet.
func inked(sheet *image.NRGBA, part image.Rectangle) (used image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if sheet.NRGBAAt(x, y).A > 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return used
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
