package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/limbic/limbic/ui/fonts"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/words"
)

// Style is how text looks.
type Style struct {
	Family fonts.Family
	Size   float64
	Color  color.NRGBA
}

// In is the style in another colour.
func (s Style) In(c color.NRGBA) Style { s.Color = c; return s }

// Strong is the style in a heavier face.
func (s Style) Strong() Style { s.Family = fonts.Medium; return s }

// Leading is the height of a line.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.35) }

// cacheLimit is the most entries in each cache of measured text.
const cacheLimit = 2048

type phrase struct {
	face text.Face
	text string
}

type paragraph struct {
	phrase
	width float64
}

type typefaces struct {
	set       *fonts.Set
	faces     map[Style]text.Face
	widths    map[phrase]float64
	wrapped   map[paragraph][]string
	shortened map[paragraph]string
}

func newTypefaces(scale float64) typefaces {
	return typefaces{
		set: fonts.NewSet(scale), faces: map[Style]text.Face{},
		widths: map[phrase]float64{}, wrapped: map[paragraph][]string{}, shortened: map[paragraph]string{},
	}
}

// cached returns the value for a key, and works it out if it is missing. A cache that is full is emptied.
func cached[K comparable, V any](cache map[K]V, key K, work func() V) V {
	value, ok := cache[key]
	if !ok {
		if len(cache) >= cacheLimit {
			clear(cache)
		}
		value = work()
		cache[key] = value
	}
	return value
}

// Face is a style's font at the current scale.
func (p *Painter) Face(s Style) text.Face {
	return cached(p.fonts.faces, s.In(color.NRGBA{}), func() text.Face { return p.fonts.set.Face(s.Family, s.Size) })
}

// Width measures a line of text.
func (p *Painter) Width(line string, s Style) float64 {
	face := p.Face(s)
	return cached(p.fonts.widths, phrase{face, line}, func() float64 {
		return math.Ceil(text.AdvanceAt(line, len(line), face) / p.Scale)
	})
}

// Wrap breaks text into lines no wider than width. The result is shared.
func (p *Painter) Wrap(prose string, s Style, width float64) []string {
	return cached(p.fonts.wrapped, paragraph{phrase{p.Face(s), prose}, width}, func() []string {
		return words.Wrap(prose, width, func(line string) float64 { return p.Width(line, s) })
	})
}

// Shorten ends a line with an ellipsis when it is wider than width.
func (p *Painter) Shorten(line string, s Style, width float64) string {
	return cached(p.fonts.shortened, paragraph{phrase{p.Face(s), line}, width}, func() string {
		return words.Shorten(line, width, func(line string) float64 { return p.Width(line, s) })
	})
}

// Text paints one line that starts at x and is centred on y.
func (p *Painter) Text(line string, s Style, at geom.Point) {
	if line == "" || at.Y+s.Size < p.clip.Y || at.Y-s.Size > p.clip.Bottom() {
		return
	}
	const baselineBelowMiddle = 0.36
	type inked struct {
		phrase
		colour color.NRGBA
	}
	face := p.Face(s)
	x := p.Pixels(at.X)
	baseline := p.Pixels(at.Y + s.Size*baselineBelowMiddle)
	bounds := image.Rect(x-2, baseline-p.Pixels(s.Size*1.1), x+p.Pixels(p.Width(line, s))+3, baseline+p.Pixels(s.Size*0.4))
	p.Texts = append(p.Texts, line)
	Record(p, inked{phrase{face, line}, s.Color}, bounds, func(dst *ebiten.Image) {
		var op text.DrawOptions
		op.GeoM.Translate(float64(x), float64(baseline)-face.Metrics().HAscent+0.01)
		op.ColorScale.ScaleWithColor(s.Color)
		text.Draw(dst, line, face, &op)
	})
}
