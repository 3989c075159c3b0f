package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/internal/geom"
)

// Shape is a marker or an icon.
type Shape uint8

// The shapes.
const (
	Disc Shape = iota
	Square
	Diamond
	Person
	ArrowRight
	ArrowDown
	Tick
	Cross
	Bars
	Bubble
	// Rewind is two arrows to the left, and Fork a line that parts in two.
	Rewind
	Fork
	Flag
	Question
	// Mask is the kind that is worn over the eyes, and Wave a tilde.
	Mask
	Wave
	// Murmur is a bubble with dots in it.
	Murmur
	Pointer
	Hand
	Plus
	Bin
	Undo
)

type maskKey struct {
	shape        Shape
	size, stroke int // in device pixels; no stroke means filled
}

func (p *Painter) mask(key maskKey) *ebiten.Image {
	mask, ok := p.masks[key]
	if !ok {
		mask = ebiten.NewImageFromImage(render(key))
		p.masks[key] = mask
		p.maskPixels += key.size * key.size
	}
	return mask
}

// mostMaskArea is how many square units the masks may take before they are made afresh. Zooming a graph asks for ever more sizes.
const mostMaskArea = 320 * 320

func (p *Painter) dropMasks() {
	for _, mask := range p.masks {
		mask.Deallocate()
	}
	clear(p.masks)
	p.maskPixels = 0
}

// DiscImage returns a disc with a radius in device pixels, to be stretched into a rounded box.
func DiscImage(radius int, c color.NRGBA) *ebiten.Image {
	mask := render(maskKey{shape: Disc, size: 2*radius + 1})
	ball := image.NewNRGBA(mask.Rect)
	for i, cover := range mask.Pix {
		copy(ball.Pix[4*i:], []uint8{c.R, c.G, c.B, uint8(int(cover) * int(c.A) / 255)})
	}
	return ebiten.NewImageFromImage(ball)
}

func render(key maskKey) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, key.size, key.size))
	half := float64(key.size) / 2
	for y := range key.size {
		for x := range key.size {
			outside := key.shape.distance(geom.Pt((float64(x)+0.5)/half-1, (float64(y)+0.5)/half-1)) * half
			cover := geom.Clamp(0.5-outside, 0, 1)
			if key.stroke > 0 {
				cover -= geom.Clamp(0.5-outside-float64(key.stroke), 0, 1)
			}
			mask.Pix[y*mask.Stride+x] = uint8(math.Round(cover * 255))
		}
	}
	return mask
}

// distance is how far p is outside the shape, which spans -1 to 1 each way.
func (s Shape) distance(p geom.Point) float64 {
	switch s {
	case Square:
		return box(p, 1, 1, 0.35)
	case Diamond:
		return (math.Abs(p.X) + math.Abs(p.Y) - 1) / math.Sqrt2
	case Person:
		head := p.Sub(geom.Pt(0, -0.5)).Len() - 0.5
		shoulders := max(p.Sub(geom.Pt(0, 0.9)).Len()-0.88, p.Y-1)
		return min(head, shoulders)
	case ArrowRight:
		return max(-0.7-p.X, (p.X-0.95)*0.5+math.Abs(p.Y)*0.866)
	case ArrowDown:
		return ArrowRight.distance(geom.Pt(p.Y, p.X))
	case Rewind:
		arrow := func(x float64) float64 { return max(p.X-x-0.95, (x-p.X)*0.6+math.Abs(p.Y)*0.8) }
		return min(arrow(-1), arrow(-0.05))
	case Fork:
		p.Y = math.Abs(p.Y)
		crotch, elbow := geom.Pt(-0.25, 0), geom.Pt(0.3, 0.62)
		return min(segment(p, geom.Pt(-0.82, 0), crotch), segment(p, crotch, elbow), segment(p, elbow, geom.Pt(0.82, 0.62))) - 0.17
	case Tick:
		foot := geom.Pt(-0.25, 0.6)
		return min(segment(p, geom.Pt(-0.78, 0.05), foot), segment(p, foot, geom.Pt(0.78, -0.6))) - 0.2
	case Cross:
		return segment(geom.Pt(math.Abs(p.X), math.Abs(p.Y)), geom.Point{}, geom.Pt(0.65, 0.65)) - 0.2
	case Bars:
		return box(geom.Pt(math.Abs(p.X)-0.5, p.Y), 0.28, 0.85, 0.1)
	case Flag:
		pennant := max(-0.6-p.X, (p.X-1)*0.37+math.Abs(p.Y+0.35)*0.93)
		return min(box(geom.Pt(p.X+0.65, p.Y), 0.14, 1, 0.05), pennant)
	case Question:
		hook := math.Abs(p.Sub(geom.Pt(0, -0.42)).Len() - 0.42)
		if p.X < 0 && p.Y > -0.42 {
			hook = p.Sub(geom.Pt(-0.42, -0.42)).Len()
		}
		return min(hook, segment(p, geom.Point{}, geom.Pt(0, 0.25)), p.Sub(geom.Pt(0, 0.8)).Len()-0.03) - 0.16
	case Mask:
		eye := geom.Pt(math.Abs(p.X)-0.47, p.Y).Len()
		return max(eye-0.53, 0.2-eye)
	case Wave:
		return max(math.Abs(p.Y+0.35*math.Sin(p.X*math.Pi))*0.8-0.17, math.Abs(p.X)-1)
	case Bubble:
		return min(box(geom.Pt(p.X, p.Y+0.2), 1, 0.68, 0.4), segment(p, geom.Pt(-0.2, 0.3), geom.Pt(-0.55, 0.8))-0.18)
	case Murmur:
		return murmurIcon(p)
	case Pointer:
		return pointerIcon(p)
	case Hand:
		return handIcon(p)
	case Plus:
		return plusIcon(p)
	case Bin:
		return binIcon(p)
	case Undo:
		return undoIcon(p)
	}
	return p.Len() - 1
}

func box(p geom.Point, halfWidth, halfHeight, radius float64) float64 {
	x, y := math.Abs(p.X)-halfWidth+radius, math.Abs(p.Y)-halfHeight+radius
	return geom.Pt(max(x, 0), max(y, 0)).Len() + min(max(x, y), 0) - radius
}

func segment(p, from, to geom.Point) float64 {
	p, to = p.Sub(from), to.Sub(from)
	share := geom.Clamp((p.X*to.X+p.Y*to.Y)/(to.X*to.X+to.Y*to.Y), 0, 1)
	return p.Sub(to.Mul(share)).Len()
}
