package fonts

import (
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// nativeSize is the size in pixels that the bitmaps were drawn for.
const nativeSize = 12

// withFallback returns a face that takes from the bitmaps any letter that its own font lacks.
func withFallback(own *text.GoTextFace) text.Face {
	// The last face draws the letters that no face has. Repeating the Go font there shows them as its empty box.
	face, err := text.NewMultiFace(own, text.NewGoXFace(newFallback(own.Size)), own)
	if err != nil {
		return own
	}
	return face
}

// newFallback returns a bitmap face to go with a font of the given size in pixels. The bitmaps are unpacked when a
// glyph is first needed. The face is not safe for concurrent use.
func newFallback(size float64) font.Face {
	zoom := zoomFor(size)
	drop := int(math.Round(zoom + max(zoom*nativeSize-size, 0)/2))
	return &fallback{source: bitmapfont.Face, zoom: zoom, drop: drop, glyphs: map[rune]glyph{}}
}

// zoomFor prefers a whole number, which keeps strokes sharp, to an exact size.
func zoomFor(size float64) float64 {
	const leeway = 0.15
	zoom := size / nativeSize
	if whole := math.Round(zoom); math.Abs(zoom-whole) <= leeway*whole {
		return whole
	}
	return zoom
}

type fallback struct {
	source font.Face
	zoom   float64
	// drop lowers square letters, which would otherwise stand taller than the line.
	drop   int
	glyphs map[rune]glyph
}

// glyph is one rendered letter. Its mask is positioned relative to the dot, and is nil if the font lacks the letter.
type glyph struct {
	mask    *image.Alpha
	advance fixed.Int26_6
}

func (f *fallback) glyph(r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok {
		g = f.render(r)
		f.glyphs[r] = g
	}
	return g
}

var box = &draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}

func (f *fallback) render(r rune) glyph {
	if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return glyph{mask: &image.Alpha{}}
	}
	area, bitmap, corner, _, ok := f.source.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return glyph{}
	}
	native := image.NewAlpha(area)
	draw.Draw(native, area, bitmap, corner, draw.Src)
	// The source answers with a blank for a letter that it does not have.
	if !slices.Contains(native.Pix, 0xff) && !unicode.IsSpace(r) {
		return glyph{}
	}
	// Enlarging and then averaging gives all strokes one weight at any zoom.
	const oversize = 8
	large := image.NewAlpha(image.Rectangle{Max: area.Size().Mul(oversize)})
	draw.NearestNeighbor.Scale(large, large.Rect, native, area, draw.Src, nil)
	zoomed := func(length int) int { return int(math.Round(float64(length) * f.zoom)) }
	mask := image.NewAlpha(image.Rect(0, zoomed(area.Min.Y), zoomed(area.Dx()), zoomed(area.Max.Y)))
	box.Scale(mask, mask.Rect, large, large.Rect, draw.Src, nil)
	if area.Dx() == nativeSize {
		mask.Rect = mask.Rect.Add(image.Pt(0, f.drop))
	}
	if unicode.Is(unicode.Mn, r) {
		// An accent goes on the letter before it.
		mask.Rect = mask.Rect.Sub(image.Pt(mask.Rect.Dx(), 0))
		return glyph{mask: mask}
	}
	return glyph{mask, fixed.I(mask.Rect.Dx())}
}

// Glyph implements font.Face.
func (f *fallback) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	g := f.glyph(r)
	if g.mask == nil {
		return image.Rectangle{}, nil, image.Point{}, 0, false
	}
	return g.mask.Rect.Add(image.Pt(dot.X.Floor(), dot.Y.Floor())), g.mask, g.mask.Rect.Min, g.advance, true
}

// GlyphBounds implements font.Face.
func (f *fallback) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	area, _, _, advance, ok := f.Glyph(fixed.Point26_6{}, r)
	return fixed.R(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y), advance, ok
}

// GlyphAdvance implements font.Face.
func (f *fallback) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	g := f.glyph(r)
	return g.advance, g.mask != nil
}

// Metrics are zero, so that the font in front alone places the line.
func (*fallback) Metrics() font.Metrics { return font.Metrics{} }

// Kern implements font.Face.
func (*fallback) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// Close implements font.Face.
func (*fallback) Close() error { return nil }
