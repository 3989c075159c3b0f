package fonts

import (
	"image"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

func TestEachLetterHasAGlyphOfItsOwnAtAnySize(t *testing.T) {
	for _, size := range []float64{8, 10.5, 12, 19, 26} {
		face, seen := newFallback(size), map[string]rune{}
		for _, letter := range "小明说們さくラ민준" {
			canvas := image.NewAlpha(image.Rect(0, -40, 40, 20))
			pen := font.Drawer{Dst: canvas, Src: image.Opaque, Face: face}
			pen.DrawString(string(letter))
			if other, same := seen[string(canvas.Pix)]; same || slices.Max(canvas.Pix) < 0x80 {
				t.Errorf("at %v, %c is blank or looks like %q", size, letter, other)
			}
			seen[string(canvas.Pix)] = letter
			if above := canvas.Pix[:canvas.PixOffset(0, -int(math.Round(size*0.97)))]; slices.Max(above) > 0 {
				t.Errorf("at %v, %c sticks out of the top of its line", size, letter)
			}
			if width := float64(pen.Dot.X.Round()); math.Abs(width-size) > size/5 {
				t.Errorf("at %v, %c is %v wide", size, letter, width)
			}
		}
	}
}

func TestWhatItLacksIsNotDrawnAsABlank(t *testing.T) {
	for _, letter := range "😀\u0378" {
		if _, ok := newFallback(12).GlyphAdvance(letter); ok {
			t.Errorf("it claims to have %U", letter)
		}
	}
}

func TestAnAccentGoesOnTheLetterBefore(t *testing.T) {
	bounds, advance, ok := newFallback(12).GlyphBounds('\u0308')
	if !ok || advance != 0 || bounds.Min.X != fixed.I(-6) || bounds.Max.X != 0 {
		t.Errorf("the accent covers %v and advances by %v", bounds, advance)
	}
}
