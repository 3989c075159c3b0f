package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
)

// maxSide keeps a wrong file from taking all memory, and fits any GPU.
const maxSide = 4096

// effectMilliseconds is how long each frame of an effect shows.
const effectMilliseconds = 120

// Person is a decoded sheet.
type Person struct {
	Image *image.NRGBA
	// Height is how far above Feet the standing figure ends, hat included:
	// what floats over the head starts here.
	Height int
}

// DecodePerson reads a person's sheet from PNG data.
func DecodePerson(data []byte) (Person, error) {
	sheet, err := DecodeImage(data)
	if err != nil {
		return Person{}, err
	}
	if size := sheet.Rect.Size(); size != image.Pt(SheetWidth, SheetHeight) {
		return Person{}, fmt.Errorf("the picture is %dx%d pixels, but a person's sheet is %dx%d: 4 rows of %d frames of %dx%d",
			size.X, size.Y, SheetWidth, SheetHeight, SheetWidth/FrameWidth, FrameWidth, FrameHeight)
	}
	for y := range FrameHeight {
		for x := range FrameWidth {
			if sheet.NRGBAAt(x, y).A > 0 {
				return Person{Image: sheet, Height: Feet.Y - y}, nil
			}
		}
	}
	return Person{}, fmt.Errorf("the sheet's first frame (the top left %dx%d pixels) is empty", FrameWidth, FrameHeight)
}

// Effect is a strip of square frames, looped and centred on a tile.
type Effect struct {
	Image        *image.NRGBA
	Size, Frames int
}

// DecodeEffect reads an effect's strip from PNG data.
func DecodeEffect(data []byte) (Effect, error) {
	strip, err := DecodeImage(data)
	if err != nil {
		return Effect{}, err
	}
	size := strip.Rect.Size()
	if size.X%size.Y != 0 {
		return Effect{}, fmt.Errorf("the picture is %dx%d pixels, but an effect is a row of square frames: its width must be a multiple of its height",
			size.X, size.Y)
	}
	return Effect{Image: strip, Size: size.Y, Frames: size.X / size.Y}, nil
}

// FrameAt is the part of the strip to show at a time in milliseconds.
func (e Effect) FrameAt(milliseconds int) image.Rectangle {
	return e.frame(wrap(milliseconds/effectMilliseconds, e.Frames))
}

// FrameAlong is the part of a strip that plays once, at a share from 0 to 1 of the way.
func (e Effect) FrameAlong(share float64) image.Rectangle {
	return e.frame(max(min(int(share*float64(e.Frames)), e.Frames-1), 0))
}

func (e Effect) frame(i int) image.Rectangle { return image.Rect(i*e.Size, 0, (i+1)*e.Size, e.Size) }

// DecodeImage reads PNG data with no set layout, such as a prop or the emotes.
func DecodeImage(data []byte) (*image.NRGBA, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("not a PNG picture: %w", err)
	}
	if config.Width > maxSide || config.Height > maxSide {
		return nil, fmt.Errorf("the picture is %dx%d pixels, but a side can be at most %d", config.Width, config.Height, maxSide)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("damaged PNG picture: %w", err)
	}
	if picture, ok := decoded.(*image.NRGBA); ok {
		return picture, nil
	}
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}
