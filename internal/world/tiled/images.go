package tiled

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // the formats that a map's images may have
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"github.com/limbic/limbic/internal/base/problem"
)

// imageKey tells images apart: one file gives two if its colour keys differ.
type imageKey struct {
	file        string
	keyed       bool
	transparent color.NRGBA
}

// loadImage gives the index in Map.Images of the picture that e names.
func (l *loader) loadImage(e *element) (int, bool) {
	if e.attr("source") == "" && e.child("data") != nil {
		l.errorf(e.pos, "the image is stored inside this file: save it as a PNG file and name that instead")
		return 0, false
	}
	file, ok := l.resolveAttr(e, "source")
	if !ok {
		return 0, false
	}
	key := imageKey{file: file}
	key.transparent, key.keyed = e.color("trans")
	index, seen := l.images[key]
	if !seen {
		index = -1
		picture := l.decodeImage(e.pos, file)
		if picture != nil {
			if key.keyed {
				clearColor(picture, key.transparent)
			}
			index = len(l.result.Images)
			l.result.Images = append(l.result.Images, picture)
		}
		l.images[key] = index
	}
	return index, index >= 0
}

func (l *loader) decodeImage(at problem.Pos, file string) *image.NRGBA {
	data, ok := l.readFile(at, file, "image")
	if !ok {
		return nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	var decoded image.Image
	switch {
	case errors.Is(err, image.ErrFormat):
		err = errors.New("it is not a PNG, JPEG, GIF, BMP or WebP file")
	case err != nil:
	case min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > maxImageSide:
		l.errorf(at, "the image %s is %d×%d pixels, but must be from 1 to %d a side", file, size.Width, size.Height, maxImageSide)
		return nil
	default:
		if err := l.spend(at, &l.pixels, int64(size.Width)*int64(size.Height)); err != nil {
			return nil
		}
		decoded, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		l.errorf(at, "cannot read the image %s: %v", file, err)
		return nil
	}
	bounds := image.Rect(0, 0, size.Width, size.Height)
	if picture, ok := decoded.(*image.NRGBA); ok && picture.Rect == bounds {
		return picture
	}
	picture := image.NewNRGBA(bounds)
	draw.Draw(picture, bounds, decoded, image.Point{}, draw.Src)
	return picture
}

func clearColor(picture *image.NRGBA, key color.NRGBA) {
	for pixel := picture.Pix; len(pixel) >= 4; pixel = pixel[4:] {
		if pixel[0] == key.R && pixel[1] == key.G && pixel[2] == key.B {
			clear(pixel[:4])
		}
	}
}
