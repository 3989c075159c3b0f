package scene

import (
	"image"
	"image/color"

	"github.com/limbic/limbic/ui/palette"
)

// shade is the dark colour of label backgrounds, outlines and shadows.
var shade = palette.Background

// ink draws flat shapes and text on whole device pixels. Shapes with soft edges are rendered once into its atlas,
// because antialiased paths are too slow without a GPU.
type ink struct {
	*batch
	scale  float64
	atlas  atlas
	stamps map[stamp]patch
	dot    patch
	spots  map[int]patch // by their side
	// expressions holds the faces by name, and icons those of the emotions.
	expressions, icons map[string]patch
	textCache
}

// px converts interface pixels to device pixels. The result is at least 1.
func (k *ink) px(size float64) int { return max(round(size*k.scale), 1) }

// prepare empties the atlas when the scale has changed, or when old text has made it grow too large.
func (k *ink) prepare(scale float64) {
	if scale == k.scale && len(k.atlas.pages) > 0 && len(k.atlas.pages) <= 1+round(scale*scale) {
		return
	}
	k.atlas.dispose()
	k.scale = scale
	k.stamps = map[stamp]patch{}
	k.textCache = newTextCache(scale)
	k.expressions = map[string]patch{}
	k.icons = map[string]patch{}
	k.spots = map[int]patch{}
	k.dot = k.patchOf(stamp{shape: shapeBlock, size: image.Pt(1, 1)})
}

func (k *ink) patchOf(s stamp) patch {
	found, ok := k.stamps[s]
	if !ok {
		half := vecOf(s.size).times(0.5)
		found = k.atlas.paint(s.size, func(x, y int) color.NRGBA {
			outside := s.shape.distance(vec{float64(x) + 0.5, float64(y) + 0.5}.minus(half), half) + float64(s.inset)
			if s.stroke > 0 {
				outside = max(outside, -outside-float64(s.stroke))
			}
			return palette.Fade(white, 0.5-outside)
		})
		k.stamps[s] = found
	}
	return found
}

func (k *ink) stamp(s stamp, at image.Point, c color.NRGBA) {
	k.add(k.patchOf(s), quadOf(centredOn(at, s.size)), c)
}

// outlined draws a shape with a dark rim, so that it shows on any floor.
func (k *ink) outlined(s shape, at image.Point, side int, c color.NRGBA) {
	rim := k.px(1)
	size := image.Pt(side+2*rim, side+2*rim)
	k.stamp(stamp{shape: s, size: size}, at, palette.Fade(shade, 0.9*float64(c.A)/255))
	k.stamp(stamp{shape: s, size: size, inset: rim}, at, c)
}

func (k *ink) fill(r image.Rectangle, c color.NRGBA) {
	if !r.Empty() {
		k.add(k.dot, quadOf(r), c)
	}
}

// roundedRect fills a rounded rectangle, with the quarters of a disc for its corners.
func (k *ink) roundedRect(r image.Rectangle, radius int, c color.NRGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	disc := k.patchOf(stamp{shape: shapeDisc, size: image.Pt(2*radius, 2*radius)})
	for corner := range pointsOf(image.Rect(0, 0, 2, 2)) {
		from := image.Rect(0, 0, radius, radius).Add(disc.rect.Min).Add(corner.Mul(radius))
		to := image.Rect(0, 0, radius, radius).Add(r.Min).Add(image.Pt(corner.X*(r.Dx()-radius), corner.Y*(r.Dy()-radius)))
		k.add(patch{disc.texture, from}, quadOf(to), c)
	}
	k.fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Max.Y), c)
	k.fill(image.Rect(r.Min.X, r.Min.Y+radius, r.Min.X+radius, r.Max.Y-radius), c)
	k.fill(image.Rect(r.Max.X-radius, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), c)
}

func (k *ink) line(from, to vec, width float64, c color.NRGBA) { k.taper(from, to, width, width, c) }

// taper draws a line whose width changes along it, with edges that fade over a pixel.
func (k *ink) taper(from, to vec, fromWidth, toWidth float64, c color.NRGBA) {
	across := to.minus(from).across()
	edge := func(side, beyond float64) (vec, vec) {
		return from.plus(across.times(side * (max(fromWidth-1, 0)/2 + beyond))), to.plus(across.times(side * (max(toWidth-1, 0)/2 + beyond)))
	}
	source := quadOf(k.dot.rect)
	var core quad
	for i, side := range [2]float64{-1, 1} {
		core[2*i], core[2*i+1] = edge(side, 0)
		outerFrom, outerTo := edge(side, 1)
		k.addShaded(k.dot.texture, source, quad{core[2*i], core[2*i+1], outerFrom, outerTo}, c, palette.Fade(c, 0))
	}
	k.add(k.dot, core, c)
}

// arrow draws an arrow with a dark rim. Its head is as long as it is wide.
func (k *ink) arrow(from, to vec, width, head float64, c color.NRGBA) {
	k.arrowShape(from, to, width, head, 1.2*k.scale, palette.Fade(shade, 0.9*float64(c.A)/255))
	k.arrowShape(from, to, width, head, 0, c)
}

// arrowShape draws an arrow grown by a margin all round.
func (k *ink) arrowShape(from, to vec, width, head, margin float64, c color.NRGBA) {
	length := to.minus(from).length()
	if length == 0 {
		return
	}
	along := func(distance float64) vec { return from.towards(to, distance/length) }
	neck := along(max(length-head, 0) - margin)
	k.line(along(-margin), neck, width+2*margin, c)
	k.taper(neck, along(length+2*margin), head+3.2*margin, 0, c)
}

// brackets marks the corners of a rectangle.
func (k *ink) brackets(r image.Rectangle, c color.NRGBA) {
	thick := k.px(2)
	arm := clamp(min(r.Dx(), r.Dy())/3, thick, k.px(10))
	for pass, tint := range [2]color.NRGBA{shade, c} {
		for corner := range pointsOf(image.Rect(0, 0, 2, 2)) {
			for _, size := range [2]image.Point{{arm, thick}, {thick, arm}} {
				at := r.Min.Add(image.Pt(corner.X*(r.Dx()-size.X), corner.Y*(r.Dy()-size.Y)))
				k.fill(image.Rectangle{Max: size}.Add(at).Inset((pass-1)*k.px(1)), tint)
			}
		}
	}
}
