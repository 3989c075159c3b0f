package kit

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/internal/geom"
)

func loadEmotes() (*ebiten.Image, error) {
	data, err := fs.ReadFile(assets.Files, sprite.EmotesPath)
	if err != nil {
		return nil, err
	}
	sheet, err := sprite.DecodeImage(data)
	if err != nil {
		return nil, err
	}
	return ebiten.NewImageFromImage(sheet), nil
}

// Emote draws the icon that an emotion has on the map.
func (c *Context) Emote(emotion string, at geom.Point) {
	if icon, ok := sprite.Emote(emotion); ok {
		c.Sprite(c.emotes, icon, at, 1)
	}
}
