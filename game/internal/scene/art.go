package scene

import (
	"cmp"
	"image"
	"io/fs"
	"strings"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/world/sprite"
)

// artTile is the width of the tile that people, props and effects are drawn for.
const artTile = 16

// solidAlpha is the least opacity at which a pixel counts as part of a thing rather than of its shadow.
const solidAlpha = 128

// folder decodes one kind of picture by name, and caches the result. A picture that cannot be read gives the zero
// value, since the scenario loader has already reported it.
type folder[T any] struct {
	own     fs.FS
	builtIn func(name string) string
	decode  func(data []byte) (T, error)
	decoded map[string]T
}

func newFolder[T any](own fs.FS, builtIn func(string) string, decode func([]byte) (T, error)) folder[T] {
	return folder[T]{own, builtIn, decode, map[string]T{}}
}

func (f *folder[T]) get(name string) T {
	found, ok := f.decoded[name]
	if ok {
		return found
	}
	files := fs.FS(assets.Files)
	path := f.builtIn(name)
	if strings.HasSuffix(name, ".png") && f.own != nil {
		files, path = f.own, name
	}
	if data, err := fs.ReadFile(files, path); err == nil {
		if decoded, err := f.decode(data); err == nil {
			found = decoded
		}
	}
	f.decoded[name] = found
	return found
}

// art is the pictures that are not part of the map.
type art struct {
	people  folder[sprite.Person]
	props   folder[*image.NRGBA]
	effects folder[sprite.Effect]
	emotes  *image.NRGBA
	doors   *image.NRGBA
	trims   map[picture]image.Rectangle
	// ghostSheets caches the ghostly version of each person's sheet.
	ghostSheets map[*image.NRGBA]*image.NRGBA
	sleepers    map[sleeper]*image.NRGBA
	// pool is a round light. bulbs and panes cache the parts of pictures that shine at night.
	pool  picture
	bulbs map[picture]image.Rectangle
	panes map[picture]*image.NRGBA
}

func newArt(own fs.FS) art {
	sheets := newFolder(nil, func(path string) string { return path }, sprite.DecodeImage)
	return art{
		people:      newFolder(own, sprite.PersonPath, sprite.DecodePerson),
		props:       newFolder(own, sprite.PropPath, sprite.DecodeImage),
		effects:     newFolder(own, sprite.EffectPath, sprite.DecodeEffect),
		emotes:      sheets.get(sprite.EmotesPath),
		doors:       sheets.get(sprite.DoorsPath),
		trims:       map[picture]image.Rectangle{},
		ghostSheets: map[*image.NRGBA]*image.NRGBA{},
		sleepers:    map[sleeper]*image.NRGBA{},
		pool:        newPool(),
		bulbs:       map[picture]image.Rectangle{},
		panes:       map[picture]*image.NRGBA{},
	}
}

// person falls back on a built-in look, so that nobody is ever invisible.
func (a *art) person(look, agentName string) sprite.Person {
	if person := a.people.get(look); person.Image != nil {
		return person
	}
	return a.people.get(sprite.DefaultPerson(agentName))
}

// prop falls back on a parcel, so that no thing is ever invisible.
func (a *art) prop(name string) picture {
	prop := cmp.Or(a.props.get(name), a.props.get("parcel"))
	return picture{prop, prop.Rect}
}

func (a *art) effect(name string, milliseconds int) (picture, bool) {
	if name == "" {
		return picture{}, false
	}
	effect := a.effects.get(name)
	if effect.Image == nil {
		return picture{}, false
	}
	return picture{effect.Image, effect.FrameAt(milliseconds)}, true
}

// part returns one part of an effect. Its Image is nil if the effect has no such part.
func (a *art) part(name string, part sprite.Part) sprite.Effect {
	return a.effects.get(part.Of(name))
}

// trimmed cuts off a picture's transparent margins. A wholly transparent picture is returned as it is.
func (a *art) trimmed(p picture) picture {
	used, ok := a.trims[p]
	if !ok {
		for at := range pointsOf(p.rect) {
			if p.image.NRGBAAt(at.X, at.Y).A >= solidAlpha {
				used = used.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			}
		}
		used = cmp.Or(used, p.rect)
		a.trims[p] = used
	}
	return picture{p.image, used}
}
