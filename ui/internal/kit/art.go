package kit

import (
	"image"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
)

// thingArt holds the pictures of one setting's things.
type thingArt struct {
	setting *view.Setting
	known   map[view.Look]*ebiten.Image
}

// Art gives a thing's picture without its margins, or nil if it has none.
func (c *Context) Art(setting *view.Setting, look view.Look) *ebiten.Image {
	if c.art.setting != setting {
		for _, old := range c.art.known {
			if old != nil {
				old.Deallocate()
			}
		}
		c.art = thingArt{setting, map[view.Look]*ebiten.Image{}}
	}
	picture, known := c.art.known[look]
	if !known {
		sheet, part := artOf(setting, look)
		if part = inked(sheet, part); !part.Empty() {
			picture = ebiten.NewImageFromImage(sheet.SubImage(part))
		}
		c.art.known[look] = picture
	}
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
