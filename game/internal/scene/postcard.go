package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/ui/palette"
)

// largestPostcard is in pixels, each way.
const largestPostcard = 2048

// postcard is one block with all that stands on it, to be drawn from afar. Each
// of its sizes is the average of one twice as large, so that nothing shimmers.
type postcard struct{ sizes []*ebiten.Image }

func (c *postcard) dispose() {
	for _, texture := range c.sizes {
		texture.Deallocate()
	}
	c.sizes = nil
}

// bakePostcard draws the largest size.
func (v *View) bakePostcard() *ebiten.Image {
	ground, l := v.groundOf(v.blocks.Tiles(0)), lens{zoom: 1}
	for float64(max(ground.Dx(), ground.Dy()))*l.zoom > largestPostcard {
		l.zoom /= 2
	}
	size := vecOf(ground.Size()).times(l.zoom).rounded()
	texture := newTexture(max(size.X, 1), max(size.Y, 1))
	v.painter.begin(texture, ebiten.FilterNearest)
	for _, level := range v.stage.storeys {
		for _, layer := range level.backdrop.layers {
			for tile, to := range level.backdrop.tilesIn(layer, ground) {
				v.painter.draw(pictureOf(v.m, tile), to.through(l), tintOf(layer))
			}
		}
		order := make([]standee, len(level.fixtures))
		for i, f := range level.fixtures {
			order[i] = standee{f.depth, standeeFixture, i}
		}
		sortBackToFront(order)
		for _, next := range order {
			f := &level.fixtures[next.index]
			v.painter.draw(pictureOf(v.m, v.m.Objects[f.object].Sprite.Tile), f.quad.through(l), f.tint)
		}
	}
	return texture
}

// postcardFor gives the smallest size that is at least so wide.
func (v *View) postcardFor(width float64) *ebiten.Image {
	c := &v.postcard
	if c.sizes == nil {
		c.sizes = append(c.sizes, v.bakePostcard())
	}
	for i := 0; ; i++ {
		from := c.sizes[i]
		half := from.Bounds().Size().Div(2)
		if float64(half.X) < width || min(half.X, half.Y) < 2 {
			return from
		}
		if i+1 == len(c.sizes) {
			c.sizes = append(c.sizes, newTexture(half.X, half.Y))
			v.painter.begin(c.sizes[i+1], ebiten.FilterLinear)
			v.painter.add(patch{from, from.Bounds()}, quadOf(image.Rectangle{Max: half}), white)
		}
	}
}

// drawPostcards dims the art as it shrinks, so that the people stand out on it.
func (s *shot) drawPostcards(target *ebiten.Image, l lens) {
	size := vecOf(s.groundOf(s.blocks.Tiles(0)).Size())
	card := s.postcardFor(size.x * l.zoom)
	// Half a pixel in, the filter reads nothing beyond the edge, which would show as a seam.
	from := quadAt(vec{0.5, 0.5}, vecOf(card.Bounds().Size()).minus(vec{1, 1}))
	dusk := palette.Mix(white, palette.Mix(palette.Accent, shade, 0.45), 0.68*math.Sqrt(clamp((afarBelow-s.tile/s.camera.uiScale)/3.5, 0, 1)))
	dusk = palette.Mix(dusk, shade, 0.35*clamp(1.2-s.tile/s.camera.uiScale, 0, 1))
	s.painter.begin(target, ebiten.FilterLinear)
	for _, origin := range s.originsIn(target.Bounds(), l) {
		s.painter.addShaded(card, from, quadAt(vecOf(origin), size).through(l), dusk, dusk)
	}
	s.drawBorders(target, l)
}

// drawBorders parts the blocks, whose streets would otherwise run them together.
func (s *shot) drawBorders(target *ebiten.Image, l lens) {
	s.ink.begin(target, ebiten.FilterNearest)
	for block := range s.blocksUnder(s.tilesIn(target.Bounds(), l)) {
		r := quadOf(s.groundOf(s.blocks.Tiles(block))).through(l).bounds()
		thick := clamp(r.Dx()/100, 1, s.ink.px(2))
		s.ink.fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+thick, r.Max.Y), palette.Fade(shade, 0.7))
		s.ink.fill(image.Rect(r.Min.X+thick, r.Min.Y, r.Max.X, r.Min.Y+thick), palette.Fade(shade, 0.7))
	}
}
