package kit

import (
	"image"
	"io/fs"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/paint"
	"github.com/limbic/limbic/ui/palette"
)

// portraits holds the sheets of one setting. A sheet that cannot be read has no image.
type portraits struct {
	setting *view.Setting
	sheets  map[string]sheet
}

// sheet is a person's frames, and where the head and shoulders are within one.
type sheet struct {
	image *ebiten.Image
	bust  image.Rectangle
}

// The size of a bust, and the space above its head, in pixels of the art.
const bustHeight, headroom = 22, 3

// Portrait draws someone's head and shoulders in r.
func (c *Context) Portrait(setting *view.Setting, actor view.Actor, r geom.Rect) {
	zoom := 2.0
	if r.H < 1.5*bustHeight {
		zoom = 1
	}
	sheet := c.portraits.sheet(setting, actor)
	if sheet.image == nil {
		c.Mark(paint.Person, r.Mid(), r.H/2, palette.Mood(actor.Mood))
		return
	}
	frames := []image.Rectangle{sprite.Frame(sprite.Stand, sprite.Down, 0)}
	if face, ok := sprite.Face(actor.Emotion, sprite.Down); ok {
		frames = append(frames, face)
	}
	height := float64(bustHeight*max(c.Pixels(zoom), 1)) / c.Scale
	at := geom.Pt(r.Mid().X, max(r.Bottom()-height/2, r.Mid().Y))
	if height > r.H {
		at.Y = r.Mid().Y
	}
	c.Clipped(r, func() {
		for _, frame := range frames {
			c.Sprite(sheet.image, sheet.bust.Add(frame.Min), at, zoom)
		}
	})
}

func (p *portraits) sheet(setting *view.Setting, actor view.Actor) sheet {
	if p.setting != setting {
		// Left to the garbage collector, they would fill Ebitengine's atlas, which never shrinks.
		for _, old := range p.sheets {
			if old.image != nil {
				old.image.Deallocate()
			}
		}
		p.setting = setting
		p.sheets = map[string]sheet{}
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

func loadSheet(files fs.FS, path string) sheet {
	if files == nil {
		return sheet{}
	}
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return sheet{}
	}
	person, err := sprite.DecodePerson(data)
	if err != nil {
		return sheet{}
	}
	top := min(max(sprite.FrameHeight-person.Height-headroom, 0), sprite.FrameHeight-bustHeight)
	// Only the row that faces the viewer is ever drawn.
	row := sprite.Frame(sprite.Stand, sprite.Down, 0)
	row.Min.X, row.Max.X = 0, sprite.SheetWidth
	texture := ebiten.NewImageFromImageWithOptions(person.Image.SubImage(row), &ebiten.NewImageFromImageOptions{PreserveBounds: true})
	return sheet{texture, image.Rect(0, top, sprite.FrameWidth, top+bustHeight)}
}
