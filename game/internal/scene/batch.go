package scene

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// patch is a rectangle of a texture.
type patch struct {
	texture *ebiten.Image
	rect    image.Rectangle
}

// batch gathers quads, and draws each run from one texture in one call.
type batch struct {
	target, texture *ebiten.Image
	options         ebiten.DrawTrianglesOptions
	vertices        []ebiten.Vertex
	indices         []uint32
}

// begin draws the quads gathered so far, and switches to another target or filter.
func (b *batch) begin(target *ebiten.Image, filter ebiten.Filter) {
	b.flush()
	b.target = target
	b.options = ebiten.DrawTrianglesOptions{Filter: filter, DisableMipmaps: true}
}

func (b *batch) add(from patch, to quad, tint color.NRGBA) {
	b.addShaded(from.texture, quadOf(from.rect), to, tint, tint)
}

// addCorner draws the top left half of a patch at its own size, as a single triangle. That is the cheapest way to
// draw thousands of small pictures.
func (b *batch) addCorner(from patch, topLeft image.Point, tint color.NRGBA) {
	if from.texture != b.texture {
		b.flush()
		b.texture = from.texture
	}
	first := uint32(len(b.vertices))
	width := float32(from.rect.Dx())
	height := float32(from.rect.Dy())
	b.vertices = slices.Grow(b.vertices, 3)[:first+3]
	for i, corner := range [3][2]float32{{0, 0}, {width, 0}, {0, height}} {
		v := &b.vertices[int(first)+i]
		right, down := corner[0], corner[1]
		v.DstX, v.DstY = float32(topLeft.X)+right, float32(topLeft.Y)+down
		v.SrcX, v.SrcY = float32(from.rect.Min.X)+right, float32(from.rect.Min.Y)+down
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = float32(tint.R)*(1.0/255), float32(tint.G)*(1.0/255), float32(tint.B)*(1.0/255), float32(tint.A)*(1.0/255)
	}
	b.indices = append(b.indices, first, first+1, first+2)
}

// addShaded blends from one tint along the top edge to another along the bottom.
func (b *batch) addShaded(texture *ebiten.Image, from, to quad, top, bottom color.NRGBA) {
	if texture != b.texture {
		b.flush()
		b.texture = texture
	}
	first := uint32(len(b.vertices))
	for i, tint := range [4]color.NRGBA{top, top, bottom, bottom} {
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(to[i].x), DstY: float32(to[i].y), SrcX: float32(from[i].x), SrcY: float32(from[i].y),
			ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
		})
	}
	b.indices = append(b.indices, first, first+1, first+2, first+1, first+3, first+2)
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.target.DrawTriangles32(b.vertices, b.indices, b.texture, &b.options)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
