package inspector

import (
	"image"
	"image/png"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/palette"
	"github.com/limbic/limbic/internal/sprite"
	"github.com/limbic/limbic/internal/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/paint"
)

// portraits holds the sheets of one setting. A sheet that cannot be read is nil.
type portraits struct {
	setting *view.Setting
	sheets  map[string]*ebiten.Image
}

// bust is the head and shoulders within a frame.
var bust = image.Rect(0, 2, sprite.FrameWidth, 24)

func (p *portraits) draw(c *kit.Context, setting *view.Setting, actor view.Actor, r geom.Rect, zoom float64) {
	sheet := p.sheet(setting, actor)
	if sheet == nil {
		c.Mark(paint.Person, r.Mid(), r.H/2, palette.Mood(actor.Mood))
		return
	}
	frames := []image.Rectangle{sprite.Frame(sprite.Stand, sprite.Down, 0)}
	if face, ok := sprite.Face(actor.Emotion, sprite.Down); ok {
		frames = append(frames, face)
	}
	height := float64(bust.Dy()*max(c.Pixels(zoom), 1)) / c.Scale
	at := geom.Pt(r.Mid().X, max(r.Bottom()-height/2, r.Mid().Y))
	if height > r.H {
		at.Y = r.Mid().Y
	}
	c.Clipped(r, func() {
		for _, frame := range frames {
			c.Sprite(sheet, bust.Add(frame.Min), at, zoom)
		}
	})
}

func (p *portraits) sheet(setting *view.Setting, actor view.Actor) *ebiten.Image {
	if p.setting != setting {
		p.setting, p.sheets = setting, map[string]*ebiten.Image{}
	}
	name := actor.Sprite
	if name == "" {
		name = sprite.DefaultPerson(actor.Name)
	}
	sheet, known := p.sheets[name]
	if !known {
		if strings.HasSuffix(name, ".png") {
			sheet = loadSheet(setting.Art, name)
		} else {
			sheet = loadSheet(assets.Files, sprite.PersonPath(name))
		}
		p.sheets[name] = sheet
	}
	return sheet
}

func loadSheet(files fs.FS, path string) *ebiten.Image {
	if files == nil {
		return nil
	}
	file, err := files.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	picture, err := png.Decode(file)
	if err != nil || picture.Bounds().Size() != image.Pt(sprite.SheetWidth, sprite.SheetHeight) {
		return nil
	}
	return ebiten.NewImageFromImage(picture)
}
