package scene

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/world/tiled"
	"github.com/limbic/limbic/ui/palette"
)

const (
	// widestLight is the most tiles that a light can reach.
	widestLight = 32
	// lampGrain is how many pixels of the picture of all lamplight go to a tile, on a map that is not too large.
	lampGrain = 4
)

// lamplight is the tint of whatever is fully lit at night.
var lamplight = color.NRGBA{R: 255, G: 228, B: 176, A: 255}

// falloff is how much of a light is left at a share of its reach.
func falloff(share float64) float64 {
	left := clamp((1-share)/0.85, 0, 1)
	return left * left * (3 - 2*left)
}

// newPool returns a round light, to be tinted and stretched.
func newPool() picture {
	const radius = 32
	pool := image.NewNRGBA(image.Rect(0, 0, 2*radius, 2*radius))
	for at := range pointsOf(pool.Rect) {
		distance := vecOf(at).minus(vec{radius - 0.5, radius - 0.5}).length()
		pool.SetNRGBA(at.X, at.Y, palette.Fade(white, falloff(distance/radius)))
	}
	return picture{pool, pool.Rect}
}

// lightOf is how many tiles an object of the map lights.
func lightOf(o *tiled.Object) float64 {
	reach, err := strconv.ParseFloat(propertyOf(o.Properties, "light"), 64)
	if err != nil || math.IsNaN(reach) {
		return 0
	}
	return clamp(reach, 0, widestLight)
}

// fixedLamplight paints the light of a block's decoration, which never moves or goes out. A lamp lights only its
// own interior, or only what is out of doors. Things are left out, since their light is a var.
func (v *View) fixedLamplight() *image.Alpha {
	grain := min(lampGrain, maxMipmapSide/float64(max(v.m.Width, v.m.Height)))
	lit := image.NewAlpha(image.Rect(0, 0, int(math.Ceil(float64(v.m.Width)*grain)), int(math.Ceil(float64(v.m.Height)*grain))))
	for i := range v.m.Objects {
		o := &v.m.Objects[i]
		reach := lightOf(o)
		if reach == 0 || o.Name != "" || o.Class != "" {
			continue
		}
		centre, home := middle(o.Footprint), v.interiors.at(o.Tile)
		area := centredOn(centre.times(grain).rounded(), vec{reach + 1, reach + 1}.times(2*grain).rounded())
		for pixel := range pointsOf(area.Intersect(lit.Rect)) {
			at := vecOf(pixel).plus(vec{0.5, 0.5}).times(1 / grain)
			if v.interiors.at(image.Pt(int(at.x), int(at.y))) != home {
				continue
			}
			before := float64(lit.AlphaAt(pixel.X, pixel.Y).A)
			lit.SetAlpha(pixel.X, pixel.Y, color.Alpha{A: uint8(before + (255-before)*falloff(at.minus(centre).length()/reach))})
		}
	}
	return lit
}

func (v *View) bakeLamplight() *ebiten.Image {
	return ebiten.NewImageFromImageWithOptions(v.fixedLamplight(), &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

// bulbOf finds the middle of a picture's bright, warm pixels, as shares of its width and height.
func (a *art) bulbOf(p picture) (vec, bool) {
	bulb, ok := a.bulbs[p]
	if !ok {
		for at := range pointsOf(p.rect) {
			if c := p.image.NRGBAAt(at.X, at.Y); c.A >= solidAlpha && c.R >= 240 && c.G >= 200 && c.B < 160 {
				bulb = bulb.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			}
		}
		a.bulbs[p] = bulb
	}
	at := middle(bulb.Sub(p.rect.Min))
	return vec{at.x / float64(p.rect.Dx()), at.y / float64(p.rect.Dy())}, !bulb.Empty()
}

// panesOf returns the glass of a window, which is its blue pixels, in shades of grey that can be tinted.
func (a *art) panesOf(p picture) picture {
	panes, ok := a.panes[p]
	if !ok {
		panes = image.NewNRGBA(p.rect)
		for at := range pointsOf(p.rect) {
			if c := p.image.NRGBAAt(at.X, at.Y); c.A >= solidAlpha && c.B > 160 && int(c.B) > int(c.R)+30 {
				grey := 204 + c.G/5
				panes.SetNRGBA(at.X, at.Y, color.NRGBA{R: grey, G: grey, B: grey, A: 255})
			}
		}
		a.panes[p] = panes
	}
	return picture{panes, p.rect}
}
