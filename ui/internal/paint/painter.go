// Package paint draws shapes and text at any scale. Smooth edges come from
// prerendered masks and feathered quads, which stay fast without a GPU.
package paint

import (
	"hash/maphash"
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
	// Texts lists the lines of text that the current pass has put in sight, in the order of drawing.
	Texts []string

	canvas     *ebiten.Image
	clip       geom.Rect
	deviceClip image.Rectangle
	ops        []drawOp
	damage     damage
	seed       maphash.Seed

	masks      map[maskKey]*ebiten.Image
	maskPixels int
	fonts      typefaces
	mesh       mesh
}

// New makes a Painter. Call Begin before drawing.
func New() *Painter {
	return &Painter{Scale: 1, seed: maphash.MakeSeed(), masks: map[maskKey]*ebiten.Image{}, fonts: newTypefaces(1), mesh: newMesh()}
}

// Begin starts a pass over canvas, which keeps its pixels from the last one.
func (p *Painter) Begin(canvas *ebiten.Image, scale float64) {
	if scale != p.Scale || float64(p.maskPixels) > mostMaskArea*scale*scale {
		p.dropMasks()
	}
	if scale != p.Scale {
		p.fonts = newTypefaces(scale)
	}
	if canvas != p.canvas || scale != p.Scale {
		p.damage = newDamage(canvas.Bounds().Size())
	}
	p.canvas = canvas
	p.Scale = scale
	p.deviceClip = canvas.Bounds()
	p.clip = p.Units(p.deviceClip)
	p.Texts = p.Texts[:0]
}

// Clip is the area that can be drawn on now.
func (p *Painter) Clip() geom.Rect { return p.clip }

// Clipped confines what draw does to r.
func (p *Painter) Clipped(r geom.Rect, draw func()) {
	clip, deviceClip := p.clip, p.deviceClip
	p.clip = clip.Intersect(r)
	p.deviceClip = deviceClip.Intersect(p.Device(r))
	if !p.deviceClip.Empty() {
		draw()
	}
	p.clip, p.deviceClip = clip, deviceClip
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

// Wipe sets a rectangle to a colour, which can be transparent.
func (p *Painter) Wipe(r geom.Rect, c color.NRGBA) {
	type wipe struct{ color.NRGBA }
	device := p.Device(r)
	Record(p, wipe{c}, device, func(dst *ebiten.Image) { dst.SubImage(device).(*ebiten.Image).Fill(c) })
}

// Fill paints a rectangle, at least a pixel each way.
func (p *Painter) Fill(r geom.Rect, c color.NRGBA) {
	if r.Empty() {
		return
	}
	device := p.Device(r)
	device.Max = image.Pt(max(device.Max.X, device.Min.X+1), max(device.Max.Y, device.Min.Y+1))
	Record(p, c, device, func(dst *ebiten.Image) {
		p.mesh.quad(device, image.Rect(1, 1, 2, 2), c)
		p.mesh.flush(dst, p.mesh.white)
	})
}

// Round paints a rectangle with round corners.
func (p *Painter) Round(r geom.Rect, radius float64, c color.NRGBA) { p.rounded(r, radius, 0, c) }

// Outline paints the border of a rectangle with round corners.
func (p *Painter) Outline(r geom.Rect, radius, width float64, c color.NRGBA) {
	p.rounded(r, radius, max(p.Pixels(width), 1), c)
}

type tinted struct {
	maskKey
	colour color.NRGBA
}

// rounded stretches a disc or a ring as a nine-slice.
func (p *Painter) rounded(r geom.Rect, radius float64, stroke int, c color.NRGBA) {
	if r.Empty() {
		return
	}
	d := p.Device(r)
	corner := min(p.Pixels(radius), d.Dx()/2, d.Dy()/2)
	key := maskKey{Disc, 2*corner + 1, stroke}
	Record(p, tinted{key, c}, d, func(dst *ebiten.Image) {
		xs := [4]int{d.Min.X, d.Min.X + corner, d.Max.X - corner, d.Max.X}
		ys := [4]int{d.Min.Y, d.Min.Y + corner, d.Max.Y - corner, d.Max.Y}
		cuts := [4]int{0, corner, corner + 1, 2*corner + 1}
		for row := range 3 {
			for column := range 3 {
				if stroke == 0 || row != 1 || column != 1 {
					p.mesh.quad(image.Rect(xs[column], ys[row], xs[column+1], ys[row+1]),
						image.Rect(cuts[column], cuts[row], cuts[column+1], cuts[row+1]), c)
				}
			}
		}
		p.mesh.flush(dst, p.mask(key))
	})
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
	device := src.Add(image.Pt(p.Pixels(at.X-half), p.Pixels(at.Y-half)))
	Record(p, tinted{key, c}, device, func(dst *ebiten.Image) {
		p.mesh.quad(device, src, c)
		p.mesh.flush(dst, p.mask(key))
	})
}

type span struct {
	from, to geom.Point
	measure  float64
	colour   color.NRGBA
}

// subpixel converts a point to device pixels, rounded to a quarter, since a smaller move is not worth a repaint.
func (p *Painter) subpixel(at geom.Point) geom.Point {
	return geom.Pt(math.Round(at.X*p.Scale*4)/4, math.Round(at.Y*p.Scale*4)/4)
}

func boundsOf(a, b geom.Point, margin float64) image.Rectangle {
	return image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-int(margin) - 2)
}

// Line paints a smooth line.
func (p *Painter) Line(from, to geom.Point, width float64, c color.NRGBA) {
	line := span{p.subpixel(from), p.subpixel(to), width * p.Scale, c}
	if line.from != line.to {
		Record(p, line, boundsOf(line.from, line.to, line.measure/2), func(dst *ebiten.Image) {
			p.mesh.line(line.from, line.to, line.measure, c)
			p.mesh.flush(dst, p.mesh.white)
		})
	}
}

// FillUnder fills the area between a line and the horizontal at y = level.
func (p *Painter) FillUnder(from, to geom.Point, level float64, c color.NRGBA) {
	area := span{p.subpixel(from), p.subpixel(to), level * p.Scale, c}
	feet := [2]geom.Point{geom.Pt(area.from.X, area.measure), geom.Pt(area.to.X, area.measure)}
	Record(p, area, boundsOf(area.from, feet[1], 0).Union(boundsOf(area.to, feet[0], 0)), func(dst *ebiten.Image) {
		for _, corner := range [4]geom.Point{area.from, feet[0], area.to, feet[1]} {
			p.mesh.vertex(corner, c)
		}
		p.mesh.strip()
		p.mesh.flush(dst, p.mesh.white)
	})
}

// Sprite paints a part of a sheet of pixel art around a point, at the whole multiple nearest to zoom.
func (p *Painter) Sprite(sheet *ebiten.Image, part image.Rectangle, at geom.Point, zoom float64) {
	type art struct {
		sheet *ebiten.Image
		part  image.Rectangle
	}
	size := part.Size().Mul(max(p.Pixels(zoom), 1))
	device := image.Rectangle{Max: size}.Add(image.Pt(p.Pixels(at.X), p.Pixels(at.Y)).Sub(size.Div(2)))
	Record(p, art{sheet, part}, device, func(dst *ebiten.Image) {
		p.mesh.quad(device, part, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff})
		p.mesh.flush(dst, sheet)
	})
}
