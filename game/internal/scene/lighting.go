package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/palette"
)

// lightPixel is the side of one pixel of the lightmap, in interface pixels. Light is soft, so a coarse picture of it
// looks the same, and many lights cost little even without a GPU.
const lightPixel = 4

var multiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// lightmap is a picture of the light on everything in sight.
type lightmap struct {
	texture *ebiten.Image
	// lamps is one block's fixedLamplight.
	lamps mipmap
}

func (l *lightmap) resize(size image.Point) {
	if l.texture != nil && l.texture.Bounds().Size() == size {
		return
	}
	if l.texture != nil {
		l.texture.Deallocate()
	}
	l.texture = newTexture(size.X, size.Y)
}

func (l *lightmap) dispose() {
	if l.texture != nil {
		l.texture.Deallocate()
	}
	l.lamps.dispose()
	l.texture = nil
}

// drawLighting multiplies what has been drawn so far by the light on it. By day it draws nothing.
func (s *drawState) drawLighting(canvas *ebiten.Image) {
	if !s.sky.tints() {
		return
	}
	// The lightmap is a pixel larger all round, so that the filter never reads beyond its edge.
	pixel := s.ink.px(lightPixel)
	size := s.bounds.Size().Div(pixel).Add(image.Pt(3, 3))
	covered := image.Rectangle{Max: size.Mul(pixel)}.Add(s.bounds.Min.Sub(image.Pt(pixel, pixel)))
	s.lightmap.resize(size)
	s.paintLightmap(func(q quad) quad {
		return q.moved(vecOf(covered.Min).times(-1)).project(projection{zoom: 1 / float64(pixel)})
	})

	s.painter.begin(canvas, ebiten.FilterLinear)
	s.painter.options.Blend = multiply
	for _, part := range s.mapOnScreen() {
		from := quadOf(part.Sub(covered.Min)).project(projection{zoom: 1 / float64(pixel)})
		s.painter.addShaded(s.lightmap.texture, from, quadOf(part), white, white)
	}
	s.painter.begin(canvas, ebiten.FilterLinear)
	for _, at := range s.halos {
		s.painter.draw(s.art.pool, around(at, 0.8*s.tile), palette.Fade(litPane, 0.35*s.sky.night))
	}
}

// mapOnScreen returns the parts of the view that the map covers: its full rows of blocks, and its last row.
func (s *drawState) mapOnScreen() [2]image.Rectangle {
	upper, last := s.tilesOnScreen(s.blocks.Bounds()), s.tilesOnScreen(s.blocks.Tiles(s.blocks.Count-1))
	upper.Max.Y, last.Min.X = last.Min.Y, upper.Min.X
	upper.Min.Y = s.tilesOnScreen(image.Rect(0, -s.m.Headroom, 1, 1)).Min.Y
	return [2]image.Rectangle{upper.Intersect(s.bounds), last.Intersect(s.bounds)}
}

// paintLightmap lays the lights over the sky's tint. shrunk takes a quad from the screen to the lightmap.
func (s *drawState) paintLightmap(shrunk func(quad) quad) {
	texture := s.lightmap.texture
	// From afar the blocks are dimmed already, and would go black.
	texture.Fill(palette.Mix(s.sky.tint, white, 0.4*s.distance()))
	if s.sky.night == 0 {
		return
	}
	block := quadOf(s.tilesToPixels(s.blocks.Tiles(0)))
	lamps := s.lightmap.lamps.level(&s.painter, float64(shrunk(block.project(s.projection)).bounds().Dx()), s.bakeLamplight)
	// Start half a pixel in, so that the filter reads nothing beyond the edge, which would show as a seam.
	from := quadAt(vec{0.5, 0.5}, vecOf(lamps.Bounds().Size()).minus(vec{1, 1}))
	tint := palette.Fade(lamplight, s.sky.night)
	s.painter.begin(texture, ebiten.FilterLinear)
	for _, in := range s.inSight {
		s.painter.addShaded(lamps, from, shrunk(block.moved(vecOf(s.originOf(in))).project(s.projection)), tint, tint)
	}
	for _, l := range s.lights {
		s.painter.draw(l.picture, shrunk(l.quad), l.tint)
	}
}

// fadeSunlight fades the layers named sunlight as night falls. It goes in a few steps, since each bakes the
// backdrops again.
func (s *drawState) fadeSunlight() {
	const steps = 4
	faded := float64(round(s.sky.night*steps)) / steps
	for _, group := range s.layers.groups {
		if b := group.backdrop; b.sunFaded != faded && b.hasSunlight() {
			b.sunFaded = faded
			b.dispose()
			s.floor.dispose()
		}
	}
}
