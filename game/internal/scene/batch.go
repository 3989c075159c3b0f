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

// quad is four corners: top left, top right, bottom left, bottom right.
type quad [4]vec

func quadAt(topLeft, size vec) quad {
	return quad{topLeft, topLeft.plus(vec{size.x, 0}), topLeft.plus(vec{0, size.y}), topLeft.plus(size)}
}

func quadOf(r image.Rectangle) quad { return quadAt(vecOf(r.Min), vecOf(r.Size())) }

// at finds a point of a parallelogram from its shares of the width and height.
func (q quad) at(u, v float64) vec {
	return q[0].towards(q[1], u).plus(q[2].minus(q[0]).times(v))
}

// shares is the inverse of at.
func (q quad) shares(p vec) (u, v float64) {
	a, b, d := q[1].minus(q[0]), q[2].minus(q[0]), p.minus(q[0])
	area := a.x*b.y - a.y*b.x
	return (d.x*b.y - d.y*b.x) / area, (a.x*d.y - a.y*d.x) / area
}

func (q quad) through(l lens) quad {
	for i := range q {
		q[i] = l.toScreen(q[i])
	}
	return q
}

func (q quad) moved(by vec) quad {
	for i := range q {
		q[i] = q[i].plus(by)
	}
	return q
}

func (q quad) bounds() image.Rectangle {
	low, high := q[0], q[0]
	for _, p := range q[1:] {
		low, high = vec{min(low.x, p.x), min(low.y, p.y)}, vec{max(high.x, p.x), max(high.y, p.y)}
	}
	return image.Rectangle{Min: low.rounded(), Max: high.rounded()}
}

// batch gathers quads, and draws each run from one texture in one call.
type batch struct {
	target, texture *ebiten.Image
	options         ebiten.DrawTrianglesOptions
	vertices        []ebiten.Vertex
	indices         []uint32
}

// begin draws what is waiting and turns to another target or filter.
func (b *batch) begin(target *ebiten.Image, filter ebiten.Filter) {
	b.flush()
	b.target = target
	b.options = ebiten.DrawTrianglesOptions{Filter: filter, DisableMipmaps: true}
}

func (b *batch) add(from patch, to quad, tint color.NRGBA) {
	b.addShaded(from.texture, quadOf(from.rect), to, tint, tint)
}

// addCorner draws the top left half of a patch at its own size, as one triangle: the cheapest way to draw thousands.
func (b *batch) addCorner(from patch, topLeft image.Point, tint color.NRGBA) {
	if from.texture != b.texture {
		b.flush()
		b.texture = from.texture
	}
	first, width, height := uint32(len(b.vertices)), float32(from.rect.Dx()), float32(from.rect.Dy())
	b.vertices = slices.Grow(b.vertices, 3)[:first+3]
	for i := range uint32(3) {
		v, right, down := &b.vertices[first+i], float32(i&1)*width, float32(i>>1)*height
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
