package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/palette"
)

// maxMipmapSide limits the width and height of the largest level, in pixels.
const maxMipmapSide = 2048

// mipmap is a picture of one block, for drawing from afar. Each level is the one before it
// averaged to half the size, so that nothing shimmers.
type mipmap struct{ levels []*ebiten.Image }

func (c *mipmap) dispose() {
	for _, texture := range c.levels {
		texture.Deallocate()
	}
	c.levels = nil
}

// bakeBlock renders one block with its furniture.
func (v *View) bakeBlock() *ebiten.Image {
	ground := v.tilesToPixels(v.blocks.Tiles(0))
	proj := projection{zoom: 1}
	for float64(max(ground.Dx(), ground.Dy()))*proj.zoom > maxMipmapSide {
		proj.zoom /= 2
	}
	size := vecOf(ground.Size()).times(proj.zoom).rounded()
	texture := newTexture(max(size.X, 1), max(size.Y, 1))
	v.painter.begin(texture, ebiten.FilterNearest)
	for _, group := range v.layers.groups {
		for _, layer := range group.backdrop.layers {
			for tile, to := range group.backdrop.tilesIn(layer, ground) {
				v.painter.draw(pictureOf(v.m, tile), to.project(proj), tintOf(layer))
			}
		}
		order := make([]depthSprite, len(group.fixtures))
		for i, f := range group.fixtures {
			order[i] = depthSprite{f.depth, spriteFixture, i}
		}
		sortBackToFront(order)
		for _, next := range order {
			f := &group.fixtures[next.index]
			v.painter.draw(pictureOf(v.m, v.m.Objects[f.object].Sprite.Tile), f.quad.project(proj), f.tint)
		}
	}
	return texture
}

// level returns the smallest level that is at least width wide, and renders it if need be. bake renders the largest.
func (c *mipmap) level(p *painter, width float64, bake func() *ebiten.Image) *ebiten.Image {
	if c.levels == nil {
		c.levels = append(c.levels, bake())
	}
	for i := 0; ; i++ {
		from := c.levels[i]
		half := from.Bounds().Size().Div(2)
		if float64(half.X) < width || min(half.X, half.Y) < 2 {
			return from
		}
		if i+1 == len(c.levels) {
			c.levels = append(c.levels, newTexture(half.X, half.Y))
			p.begin(c.levels[i+1], ebiten.FilterLinear)
			p.add(patch{from, from.Bounds()}, quadOf(image.Rectangle{Max: half}), white)
		}
	}
}

// drawDistantBlocks draws each block in sight from the mipmap. The smaller the blocks, the darker they are, so
// that the people stand out.
func (s *drawState) drawDistantBlocks(target *ebiten.Image, proj projection) {
	size := vecOf(s.tilesToPixels(s.blocks.Tiles(0)).Size())
	card := s.mipmap.level(&s.painter, size.x*proj.zoom, s.bakeBlock)
	// Start half a pixel in, so that the filter reads nothing beyond the edge, which would show as a seam.
	from := quadAt(vec{0.5, 0.5}, vecOf(card.Bounds().Size()).minus(vec{1, 1}))
	tint := palette.Mix(white, palette.Mix(palette.Accent, shade, 0.45), 0.68*s.distance())
	tint = palette.Mix(tint, shade, 0.35*clamp(1.2-s.tile/s.camera.uiScale, 0, 1))
	s.painter.begin(target, ebiten.FilterLinear)
	for _, origin := range s.originsIn(target.Bounds(), proj) {
		s.painter.addShaded(card, from, quadAt(vecOf(origin), size).project(proj), tint, tint)
	}
	s.drawBorders(target, proj)
}

// distance goes from 0, where a repeated map is first seen from afar, to 1. It is 0 from any nearer.
func (s *drawState) distance() float64 {
	if !s.afar {
		return 0
	}
	return math.Sqrt(clamp((afarBelow-s.tile/s.camera.uiScale)/3.5, 0, 1))
}

// drawBorders draws lines between the blocks, which would otherwise merge where their streets meet.
func (s *drawState) drawBorders(target *ebiten.Image, proj projection) {
	s.ink.begin(target, ebiten.FilterNearest)
	for block := range s.blocksUnder(s.tilesIn(target.Bounds(), proj)) {
		r := quadOf(s.tilesToPixels(s.blocks.Tiles(block))).project(proj).bounds()
		thick := clamp(r.Dx()/100, 1, s.ink.px(2))
		s.ink.fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+thick, r.Max.Y), palette.Fade(shade, 0.7))
		s.ink.fill(image.Rect(r.Min.X+thick, r.Min.Y, r.Max.X, r.Min.Y+thick), palette.Fade(shade, 0.7))
	}
}
