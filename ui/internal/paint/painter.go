// Package paint draws shapes and text at any scale. Smooth edges come from
// prerendered masks and feathered quads, which stay fast without a GPU.
package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/internal/geom"
)

// Painter draws on an image in the window's units.
type Painter struct {
	// Scale is device pixels per unit.
	Scale float64

	whole, dst *ebiten.Image
	clip       geom.Rect
	white      *ebiten.Image
	masks      map[maskKey]*ebiten.Image
	fonts      fonts
	vertices   []ebiten.Vertex
	indices    []uint32
}

// New makes a Painter. Call Begin before drawing.
func New() (*Painter, error) {
	fonts, err := loadFonts()
	if err != nil {
		return nil, err
	}
	// Filling an image would move it off the atlas that the glyphs share, and break batches.
	white := image.NewAlpha(image.Rect(0, 0, 3, 3))
	for i := range white.Pix {
		white.Pix[i] = 0xff
	}
	return &Painter{Scale: 1, white: ebiten.NewImageFromImage(white), masks: map[maskKey]*ebiten.Image{}, fonts: fonts}, nil
}

// Begin aims the painter at all of dst.
func (p *Painter) Begin(dst *ebiten.Image, scale float64) {
	if scale != p.Scale {
		clear(p.masks)
		p.fonts.forget()
	}
	size := dst.Bounds().Size()
	p.whole, p.dst, p.Scale = dst, dst, scale
	p.clip = geom.R(0, 0, float64(size.X)/scale, float64(size.Y)/scale)
}

// Target is the image being drawn on, cut to the current clip.
func (p *Painter) Target() *ebiten.Image { return p.dst }

// Clip is the area that can be drawn on now.
func (p *Painter) Clip() geom.Rect { return p.clip }

// Clipped confines what draw does to r.
func (p *Painter) Clipped(r geom.Rect, draw func()) {
	dst, clip := p.dst, p.clip
	p.clip = clip.Intersect(r)
	if device := p.Device(p.clip); !device.Empty() {
		p.dst = p.whole.SubImage(device).(*ebiten.Image)
		draw()
	}
	p.dst, p.clip = dst, clip
}

// Pixels is a length in whole device pixels.
func (p *Painter) Pixels(length float64) int { return int(math.Round(length * p.Scale)) }

// Device is r in whole device pixels.
func (p *Painter) Device(r geom.Rect) image.Rectangle {
	return image.Rect(p.Pixels(r.X), p.Pixels(r.Y), p.Pixels(r.Right()), p.Pixels(r.Bottom()))
}

// Units is the inverse of Device.
func (p *Painter) Units(r image.Rectangle) geom.Rect {
	return geom.R(float64(r.Min.X)/p.Scale, float64(r.Min.Y)/p.Scale, float64(r.Dx())/p.Scale, float64(r.Dy())/p.Scale)
}

// Fill paints a rectangle, at least a pixel each way.
func (p *Painter) Fill(r geom.Rect, c color.NRGBA) {
	if r.Empty() {
		return
	}
	device := p.Device(r)
	device.Max = image.Pt(max(device.Max.X, device.Min.X+1), max(device.Max.Y, device.Min.Y+1))
	p.quad(device, image.Rect(1, 1, 2, 2), c)
	p.flush(p.white)
}

// Round paints a rectangle with round corners.
func (p *Painter) Round(r geom.Rect, radius float64, c color.NRGBA) { p.rounded(r, radius, 0, c) }

// Outline paints the border of a rectangle with round corners.
func (p *Painter) Outline(r geom.Rect, radius, width float64, c color.NRGBA) {
	p.rounded(r, radius, max(p.Pixels(width), 1), c)
}

// rounded stretches a disc or a ring as a nine-slice.
func (p *Painter) rounded(r geom.Rect, radius float64, stroke int, c color.NRGBA) {
	d := p.Device(r)
	if d.Empty() || !r.Overlaps(p.clip) {
		return
	}
	corner := min(p.Pixels(radius), d.Dx()/2, d.Dy()/2)
	xs := [4]int{d.Min.X, d.Min.X + corner, d.Max.X - corner, d.Max.X}
	ys := [4]int{d.Min.Y, d.Min.Y + corner, d.Max.Y - corner, d.Max.Y}
	cuts := [4]int{0, corner, corner + 1, 2*corner + 1}
	for row := range 3 {
		for column := range 3 {
			if stroke == 0 || row != 1 || column != 1 {
				p.quad(image.Rect(xs[column], ys[row], xs[column+1], ys[row+1]),
					image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1]), c)
			}
		}
	}
	p.flush(p.mask(maskKey{Disc, 2*corner + 1, stroke}))
}

// Mark paints a shape of a size around a point.
func (p *Painter) Mark(shape Shape, at geom.Point, size float64, c color.NRGBA) {
	p.stamp(maskKey{shape, max(p.Pixels(size), 2), 0}, at, c)
}

// Hollow paints only the border of a shape.
func (p *Painter) Hollow(shape Shape, at geom.Point, size, width float64, c color.NRGBA) {
	p.stamp(maskKey{shape, max(p.Pixels(size), 2), max(p.Pixels(width), 1)}, at, c)
}

func (p *Painter) stamp(key maskKey, at geom.Point, c color.NRGBA) {
	src := image.Rect(0, 0, key.size, key.size)
	half := float64(key.size) / 2 / p.Scale
	p.quad(src.Add(image.Pt(p.Pixels(at.X-half), p.Pixels(at.Y-half))), src, c)
	p.flush(p.mask(key))
}

// Line paints a smooth line.
func (p *Painter) Line(from, to geom.Point, width float64, c color.NRGBA) {
	from, to, width = from.Mul(p.Scale), to.Mul(p.Scale), width*p.Scale
	along := to.Sub(from)
	if along.Len() == 0 {
		return
	}
	across := geom.Pt(-along.Y, along.X).Mul(1 / along.Len())
	c.A = uint8(float64(c.A) * min(width, 1))
	feather, core := c, max(width-1, 0)/2
	feather.A = 0
	rail := func(offset float64, c color.NRGBA) {
		p.vertex(from.Add(across.Mul(offset)), c)
		p.vertex(to.Add(across.Mul(offset)), c)
	}
	rail(-core-1, feather)
	rail(-core, c)
	if core > 0 {
		rail(core, c)
	}
	rail(core+1, feather)
	p.strip()
}

// Area fills between a curve and a level line.
func (p *Painter) Area(curve []geom.Point, level float64, c color.NRGBA) {
	for _, at := range curve {
		p.vertex(at.Mul(p.Scale), c)
		p.vertex(geom.Pt(at.X, level).Mul(p.Scale), c)
	}
	p.strip()
}

// Sprite paints pixel art around a point, at the whole multiple nearest to zoom.
func (p *Painter) Sprite(art *ebiten.Image, at geom.Point, zoom float64) {
	times := max(p.Pixels(zoom), 1)
	size := art.Bounds().Size().Mul(times)
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(times), float64(times))
	op.GeoM.Translate(float64(p.Pixels(at.X)-size.X/2), float64(p.Pixels(at.Y)-size.Y/2))
	p.dst.DrawImage(art, &op)
}

func (p *Painter) vertex(at geom.Point, c color.NRGBA) {
	p.vertices = append(p.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
	})
}

func (p *Painter) quad(dst, src image.Rectangle, c color.NRGBA) {
	first := uint32(len(p.vertices))
	corners := func(r image.Rectangle) [4]image.Point {
		return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
	}
	from := corners(src)
	for i, at := range corners(dst) {
		p.vertex(geom.Pt(float64(at.X), float64(at.Y)), c)
		v := &p.vertices[len(p.vertices)-1]
		v.SrcX, v.SrcY = float32(from[i].X), float32(from[i].Y)
	}
	p.indices = append(p.indices, first, first+1, first+2, first+1, first+2, first+3)
}

// strip draws the pending vertices as a triangle strip.
func (p *Painter) strip() {
	for i := uint32(2); int(i) < len(p.vertices); i++ {
		p.indices = append(p.indices, i-2, i-1, i)
	}
	p.flush(p.white)
}

func (p *Painter) flush(src *ebiten.Image) {
	p.dst.DrawTriangles32(p.vertices, p.indices, src, nil)
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}
