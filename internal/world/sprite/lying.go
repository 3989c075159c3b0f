package sprite

import (
	"image"
	"image/color"
	"image/draw"
)

const (
	// restingFace is the face in which the built-in people have their eyes shut.
	restingFace = "acceptance"
	// mouthRow is the lowest row of a grown-up's face, and quiltRow the first that a quilt covers.
	mouthRow, quiltRow = 17, 20
	// opaque is the least opacity of a pixel that is part of a person, and not of their shadow.
	opaque = 128
)

var (
	quiltRim   = color.NRGBA{R: 0x2a, G: 0x22, B: 0x38, A: 255}
	quiltSheet = color.NRGBA{R: 0xff, G: 0xfd, B: 0xf5, A: 255}
	quiltFold  = color.NRGBA{R: 0x3c, G: 0x5e, B: 0xa8, A: 255}
	quiltWool  = color.NRGBA{R: 0x54, G: 0x88, B: 0xd8, A: 255}
	softShadow = color.NRGBA{R: 0x26, G: 0x1c, B: 0x48, A: 64}
)

// InBed makes a frame of the person's head above a quilt. A child is moved up to the pillow.
func (p Person) InBed(eyesShut bool) *image.NRGBA {
	frame := image.NewNRGBA(image.Rect(0, 0, FrameWidth, FrameHeight))
	head := image.Rect(0, 0, FrameWidth, quiltRow)
	draw.Draw(frame, head, p.resting(eyesShut), image.Pt(0, p.shortBy()), draw.Src)
	fill(frame, image.Rect(4, quiltRow, 20, FrameHeight), quiltRim)
	fill(frame, image.Rect(5, quiltRow, 19, FrameHeight-1), quiltWool)
	fill(frame, image.Rect(5, quiltRow, 19, quiltRow+3), quiltFold)
	fill(frame, image.Rect(5, quiltRow, 19, quiltRow+2), quiltSheet)
	return frame
}

// OnSide makes a picture of the person lying with their head to the left: a frame, turned by a quarter.
func (p Person) OnSide(eyesShut bool) *image.NRGBA {
	upright := p.resting(eyesShut)
	turned := image.NewNRGBA(image.Rect(0, 0, FrameHeight, FrameWidth))
	for y := range FrameHeight {
		// Go down the turned picture, so that each pixel covers the shadow of those above it.
		for x := FrameWidth - 1; x >= 0; x-- {
			if c := upright.NRGBAAt(x, y); c.A > 0 {
				turned.SetNRGBA(y, FrameWidth-1-x, c)
				turned.SetNRGBA(y, FrameWidth-x, softShadow)
				turned.SetNRGBA(y, FrameWidth+1-x, softShadow)
			}
		}
	}
	return turned
}

// resting is the first frame without its shadow.
func (p Person) resting(eyesShut bool) *image.NRGBA {
	frame := image.NewNRGBA(Frame(Stand, Down, 0))
	for y := range FrameHeight {
		for x := range FrameWidth {
			if c := p.Image.NRGBAAt(x, y); c.A >= opaque {
				frame.SetNRGBA(x, y, c)
			}
		}
	}
	if eyesShut {
		face, _ := Face(restingFace, Down)
		draw.Draw(frame, frame.Rect, p.Image, face.Min, draw.Over)
	}
	return frame
}

// shortBy is how many pixels lower than a grown-up's the person's face is. It is 0 for a sheet with no faces.
func (p Person) shortBy() int {
	face, _ := Face(restingFace, Down)
	for y := FrameHeight - 1; y > mouthRow; y-- {
		for x := face.Min.X; x < face.Max.X; x++ {
			if p.Image.NRGBAAt(x, y).A > 0 {
				return y - mouthRow
			}
		}
	}
	return 0
}

func fill(picture *image.NRGBA, r image.Rectangle, c color.NRGBA) {
	draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
}
