// Package fonts has the window's letters: the Go fonts, and bitmaps for what they lack, such as
// Chinese, Japanese and Korean. So the window needs no font from the system.
package fonts

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// Family is a typeface.
type Family uint8

// The typefaces.
const (
	Regular Family = iota
	Medium
	Mono
)

var files = [...][]byte{Regular: goregular.TTF, Medium: gomedium.TTF, Mono: gomono.TTF}

// Set is the fonts at one scale. Ebitengine keeps every letter that it has drawn for as long
// as the font lives, so take a new Set when the scale changes, and those of the old one are freed.
type Set struct {
	scale   float64
	sources [len(files)]*text.GoTextFaceSource
}

// NewSet makes the fonts for a scale, in device pixels per unit.
func NewSet(scale float64) *Set { return &Set{scale: scale} }

// Pixels converts a font's size to device pixels. Shrunken letters get a whole size, at which they are sharper.
func (s *Set) Pixels(size float64) float64 {
	if s.scale >= 1 {
		return size * s.scale
	}
	return max(math.Floor(size*s.scale+0.25), 1)
}

// Face gives a family at a size in units.
func (s *Set) Face(family Family, size float64) text.Face {
	return withFallback(&text.GoTextFace{Source: s.source(family), Size: s.Pixels(size)})
}

func (s *Set) source(family Family) *text.GoTextFaceSource {
	if s.sources[family] == nil {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(files[family]))
		if err != nil {
			panic(err) // the font is compiled in
		}
		s.sources[family] = source
	}
	return s.sources[family]
}
